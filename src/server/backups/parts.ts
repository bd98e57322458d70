// A contest's tables as parts, which are lines of JSON. Nothing here knows what a table means.
import type { JsonBuffer } from "./json-buffer.ts";
import type { BackupManifest, Part } from "./schemas.ts";

export type Table = BackupManifest["tables"][number];
export type Row = Record<string, SqlStorageValue>;

/** Where a part begins: at this row of this table, or after it. */
export interface Cursor {
  table: string;
  rowid: number;
}

/** In characters. Small, so that a few submissions change little of a backup. */
const USUAL_LENGTH = 64 * 1024;
const MOST_LENGTH = 4 * USUAL_LENGTH;
const BEFORE_ALL = Number.MIN_SAFE_INTEGER;

/** The manifest has the version, and a draft's pieces may be no more than half uploaded. */
const LEFT_OUT = ["schema_version", "drafts", "rejudged"];

// The runtime has these, and its types do not yet.
const Bytes = Uint8Array as unknown as {
  new (buffer: ArrayBuffer): { toBase64(): string };
  fromBase64(text: string): Uint8Array<ArrayBuffer>;
};

/** Those of the platform and of work in hand begin with `_`. */
export function tableNames(sql: SqlStorage): string[] {
  const query = `SELECT name FROM sqlite_master
    WHERE type = 'table' AND name NOT GLOB '_*' AND name NOT GLOB 'sqlite_*' ORDER BY name`;
  return Array.from(sql.exec<{ name: string }>(query), ({ name }) => name);
}

/** The tables that a backup holds. */
export function tablesIn(sql: SqlStorage): Table[] {
  return tableNames(sql)
    .filter((name) => !LEFT_OUT.includes(name))
    .map((name) => ({ name, columns: sql.exec(`SELECT * FROM "${name}" LIMIT 0`).columnNames }));
}

export function partValue(value: SqlStorageValue): Part["rows"][number][number] {
  return value instanceof ArrayBuffer ? { base64: new Bytes(value).toBase64() } : value;
}

/** By the row alone, so that a change to one part does not move the ends of all that follow. */
function endsPart(rowid: number, length: number): boolean {
  let mixed = Math.imul(rowid ^ Math.floor(rowid / 2 ** 32), 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return ((mixed ^ (mixed >>> 13)) >>> 0) % USUAL_LENGTH < length;
}

/**
 * Writes each part in turn, from the start or from a cursor, and then gives its own cursor. It is
 * exactly as `JSON.stringify` would write it, so that any client can find its hash.
 */
export function* writeParts(sql: SqlStorage, out: JsonBuffer, from?: Cursor): Generator<Cursor> {
  for (const { name: table } of tablesIn(sql)) {
    if (from && table < from.table) continue;
    let start = table === from?.table ? from.rowid : BEFORE_ALL;
    let length = 0;
    const query = `SELECT rowid, * FROM "${table}" WHERE rowid >= ? ORDER BY rowid`;
    for (const [rowid, ...values] of sql.exec(query, start).raw()) {
      const text = JSON.stringify(values.map(partValue));
      out.write(length === 0 ? `{"table":"${table}","rows":[` : ",");
      out.write(text);
      length += text.length;
      if (length < MOST_LENGTH && !endsPart(Number(rowid), text.length)) continue;
      out.write("]}");
      yield { table, rowid: start };
      start = Number(rowid) + 1;
      length = 0;
    }
    if (length === 0) continue;
    out.write("]}");
    yield { table, rowid: start };
  }
}

/** A part's rows, by the names of its table's columns. */
export function rowsIn({ rows }: Part, { columns }: Table): Row[] {
  return rows.map((row) => {
    if (row.length !== columns.length) throw new RangeError("A row does not fit its table.");
    const values = row.map((one) =>
      typeof one === "object" && one !== null ? Bytes.fromBase64(one.base64).buffer : one,
    );
    return Object.fromEntries(columns.map((name, at) => [name, values[at]]));
  });
}

/** `table` must have been checked against `tablesIn`, since its names go into the statement. */
export function insertRow(sql: SqlStorage, { name, columns }: Table, row: Row): void {
  sql.exec(
    `INSERT INTO "${name}" ("${columns.join('", "')}") VALUES (${columns.map(() => "?")})`,
    ...columns.map((column) => row[column]),
  );
}
