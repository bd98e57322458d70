/** What is kept under a key keeps its shape for ever. A new shape takes a new version. */
const PREFIX = "masume.v1.";

/** One item of the browser's storage. Where storage is blocked or full, it lasts until a reload. */
export class Stored<T> {
  readonly #key: string;
  readonly #check: (found: unknown) => T;
  #unsaved?: T;

  /** `check` turns whatever is found, or null, into a usable value. */
  constructor(name: string, check: (found: unknown) => T) {
    this.#key = PREFIX + name;
    this.#check = check;
  }

  read(): T {
    try {
      return this.#unsaved ?? this.#check(JSON.parse(localStorage.getItem(this.#key) ?? "null"));
    } catch {
      return this.#check(null);
    }
  }

  /** Whether the value will outlive the page. */
  write(value: T): boolean {
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
      this.#unsaved = undefined;
      return true;
    } catch {
      this.#unsaved = value;
      return false;
    }
  }
}

/** A check for a stored list, which keeps the entries that have these string fields. */
export function listWith<T>(...fields: (keyof T & string)[]): (found: unknown) => T[] {
  return (found) =>
    Array.isArray(found)
      ? found.filter((entry) => fields.every((field) => typeof entry?.[field] === "string"))
      : [];
}
