import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/**
 * Steps in order; an object's version is how many it has run. Only ever append. A step in code is
 * told the version that the object had, which is 0 for a new one.
 */
export type Migrations = readonly (string | ((sql: SqlStorage, foundVersion: number) => void))[];

/** A row holds at most 2 MB, and a character takes at most three bytes. */
const ROW_LENGTH = 600_000;
/** What is longer is mostly a program's repetitions. */
const PLAIN_LENGTH = 2000;

/** A JSON list, which is deflated if it is long. */
export type Packed = string | ArrayBuffer;

/** The items in as few lists as will each fit in a row. */
export function packed(items: readonly unknown[]): Packed[] {
  const rows: string[] = [];
  for (const text of items.map((item) => JSON.stringify(item))) {
    const fits = (rows.at(-1)?.length ?? Infinity) + text.length < ROW_LENGTH;
    rows.push(fits ? `${rows.pop()},${text}` : text);
  }
  return rows.map((row) =>
    row.length > PLAIN_LENGTH ? deflateSync(strToU8(`[${row}]`)).slice().buffer : `[${row}]`,
  );
}

export function unpacked<Item>(row: Packed): Item[] {
  return JSON.parse(typeof row === "string" ? row : strFromU8(inflateSync(new Uint8Array(row))));
}

/** Whether the object holds anything. Asking stores nothing. */
export function hasTables({ sql }: DurableObjectStorage): boolean {
  return (
    sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'schema_version' LIMIT 1").toArray().length >
    0
  );
}

// A table, since the platform refuses PRAGMA user_version.
const VERSION_TABLE = "CREATE TABLE IF NOT EXISTS schema_version (version INTEGER PRIMARY KEY)";

/** Records how many steps the tables have run. */
export function setVersion(sql: SqlStorage, version: number): void {
  sql.exec(`${VERSION_TABLE}; INSERT INTO schema_version VALUES (?)`, version);
}

/** Runs the steps that the object has not run, all or none. */
export function migrate(storage: DurableObjectStorage, migrations: Migrations): void {
  const { sql } = storage;
  storage.transactionSync(() => {
    sql.exec(VERSION_TABLE);
    const { version } = sql
      .exec<{ version: number }>("SELECT coalesce(max(version), 0) AS version FROM schema_version")
      .one();
    if (version > migrations.length) {
      throw new Error(`Stored data has version ${version}, written by a newer release of Masume.`);
    }
    if (version === migrations.length) return;
    for (const step of migrations.slice(version)) {
      if (typeof step === "string") sql.exec(step);
      else step(sql, version);
    }
    setVersion(sql, migrations.length);
  });
}
