import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Store } from "./store.ts";

/** What is kept under a key keeps its shape for ever. A new shape takes a new version. */
const PREFIX = "masume.v1.";

/** By key, the texts that storage refused. */
const unsaved = new Map<string, string>();

/** Counts the times that any item may have changed, in this tab or in another. */
const changes = new Store(0);
const countChange = () => changes.set(changes.value + 1);
addEventListener("storage", countChange);
// A page that comes back from the history has missed the events in between.
addEventListener("pageshow", countChange);

/** One item of the browser's storage. Where storage is blocked or full, it lasts until a reload. */
export class Stored<T> {
  readonly key: string;
  readonly #check: (found: unknown) => T;
  readonly #area: "localStorage" | "sessionStorage";

  /**
   * `check` turns whatever is found, or null, into a usable value. An item of the `tab` outlives a
   * reload, but no other tab sees it and it goes when the tab is closed.
   */
  constructor(name: string, check: (found: unknown) => T, scope: "browser" | "tab" = "browser") {
    this.key = PREFIX + name;
    this.#check = check;
    this.#area = scope === "tab" ? "sessionStorage" : "localStorage";
  }

  get text(): string | null {
    try {
      return unsaved.get(this.key) ?? window[this.#area].getItem(this.key);
    } catch {
      return null;
    }
  }

  /** Whether the value will outlive the page. */
  get isSaved(): boolean {
    return !unsaved.has(this.key);
  }

  read(): T {
    try {
      return this.#check(JSON.parse(this.text ?? "null"));
    } catch {
      return this.#check(null);
    }
  }

  /** Returns `isSaved`. */
  write(value: T): boolean {
    const text = JSON.stringify(value);
    try {
      window[this.#area].setItem(this.key, text);
      unsaved.delete(this.key);
    } catch {
      unsaved.set(this.key, text);
    }
    countChange();
    return this.isSaved;
  }

  /** Changes what is stored now, which may be newer than what this tab shows. */
  update(change: (now: T) => T): void {
    this.write(change(this.read()));
  }

  clear(): void {
    unsaved.delete(this.key);
    try {
      window[this.#area].removeItem(this.key);
    } catch {
      // Blocked storage holds nothing.
    }
    countChange();
  }
}

/** An item as it is now, whichever tab wrote it. A view that keeps no copy cannot overwrite a newer. */
export function useStored<T>(stored: Stored<T>): T {
  const { key, text } = stored;
  const [, show] = useState<unknown>();
  useLayoutEffect(() => changes.watch(() => show(key + stored.text)), [key]);
  return useMemo(() => stored.read(), [key, text]);
}

/** A check for stored fields. One that is missing, or of another type than its default, gets that. */
export function fieldsLike<T extends object>(defaults: T): (found: unknown) => T {
  return (found) => {
    const fields = Object.entries(defaults).map(([name, usual]) => {
      const value = Object(found)[name] ?? usual;
      return [name, typeof value === typeof usual ? value : usual];
    });
    return Object.fromEntries(fields);
  };
}

/** A check for a stored list, which keeps the entries that have these string fields. */
export function listWith<T>(...fields: (keyof T & string)[]): (found: unknown) => T[] {
  return (found) =>
    Array.isArray(found)
      ? found.filter((entry) => fields.every((field) => typeof entry?.[field] === "string"))
      : [];
}
