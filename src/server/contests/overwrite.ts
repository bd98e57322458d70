// SQLite leaves what was deleted in its pages and its log, and the platform refuses both
// `secure_delete` and `VACUUM`. Where the files lie on someone's own disk, this does their work.

const MIB = 1024 * 1024;
/** Over the thousand pages at which the log is folded into the database, and begun again. */
const LOG_BYTES = 5 * MIB;

const LARGEST_SIZE = "largest-size";

/** Moves every row to fresh pages. Copies come before any drop, so that none reuses a page. */
function rewriteTables(sql: SqlStorage): void {
  const query = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'";
  const tables = sql.exec<{ name: string; sql: string }>(query).toArray();
  for (const { name, sql: creation } of tables) {
    sql.exec(`ALTER TABLE ${name} RENAME TO old_${name}; ${creation};
      INSERT INTO ${name} SELECT * FROM old_${name}`);
  }
  for (const { name } of tables) sql.exec(`DROP TABLE old_${name}`);
}

async function writeZeros(storage: DurableObjectStorage, bytes: number): Promise<void> {
  storage.sql.exec("CREATE TABLE IF NOT EXISTS _zeros (bytes BLOB)");
  for (let done = 0; done < bytes; done += MIB) {
    storage.sql.exec(`INSERT INTO _zeros VALUES (zeroblob(${MIB}))`);
  }
  await storage.sync();
  storage.sql.exec("DROP TABLE IF EXISTS _zeros");
  await storage.sync();
}

const largestSize = ({ kv }: DurableObjectStorage) => kv.get<number>(LARGEST_SIZE) ?? 0;

/**
 * Makes a change, and notes the size before it if that frees pages: `databaseSize` leaves those out,
 * and nothing else counts them. It is noted only to the mebibyte, so that it is seldom written.
 */
export function notingFreed<T>(storage: DurableObjectStorage, change: () => T): T {
  const before = storage.sql.databaseSize;
  const outcome = change();
  if (storage.sql.databaseSize < before && before > largestSize(storage) + MIB)
    storage.kv.put(LARGEST_SIZE, before);
  return outcome;
}

/** Leaves no deleted row in the object's files. It writes each of the other rows once more. */
export async function overwriteDeleted(storage: DurableObjectStorage): Promise<void> {
  await storage.sync();
  storage.transactionSync(() => rewriteTables(storage.sql));
  // The first ends the log, and the second covers it from its start to past the rewriting.
  await writeZeros(storage, LOG_BYTES);
  const size = Math.max(storage.sql.databaseSize, largestSize(storage));
  await writeZeros(storage, 2 * (LOG_BYTES + size));
}
