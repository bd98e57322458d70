/** By problem id. */
export type ByProblem<Value> = Partial<Record<string, Value>>;

/** A table with one row of JSON for each player, and a cache of all of it. */
export class SeatTable<Value> {
  readonly #sql: SqlStorage;
  readonly #table: string;
  #cached: Map<number, Value> | null = null;

  constructor(sql: SqlStorage, table: string) {
    this.#sql = sql;
    this.#table = table;
  }

  all(): ReadonlyMap<number, Value> {
    if (!this.#cached) {
      const rows = this.#sql.exec<{ seat: number; value: string }>(`SELECT * FROM ${this.#table}`);
      this.#cached = new Map(Array.from(rows, ({ seat, value }) => [seat, JSON.parse(value)]));
    }
    return this.#cached;
  }

  get(seat: number): Value | undefined {
    if (this.#cached) return this.#cached.get(seat);
    const query = `SELECT value FROM ${this.#table} WHERE seat = ?`;
    const [row] = this.#sql.exec<{ value: string }>(query, seat);
    return row && JSON.parse(row.value);
  }

  /** Writes nothing if the row would stay the same. */
  set(seat: number, value: Value): void {
    const text = JSON.stringify(value);
    if (text === JSON.stringify(this.get(seat))) return;
    this.#sql.exec(`INSERT OR REPLACE INTO ${this.#table} VALUES (?, ?)`, seat, text);
    this.#cached?.set(seat, value);
  }

  delete(seat: number): void {
    this.#sql.exec(`DELETE FROM ${this.#table} WHERE seat = ?`, seat);
    this.#cached?.delete(seat);
  }

  forget(): void {
    this.#cached = null;
  }
}
