/** SQL scripts in order; an object's version is how many it has run. Only ever append. */
export type Migrations = readonly string[];

/** Whether the object holds anything. Asking stores nothing. */
export function hasTables({ sql }: DurableObjectStorage): boolean {
  return sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'schema_version'").toArray().length > 0;
}

/** Runs the scripts that the object has not run, all or none. */
export function migrate(storage: DurableObjectStorage, migrations: Migrations): void {
  const { sql } = storage;
  storage.transactionSync(() => {
    // A table, since the platform refuses PRAGMA user_version.
    sql.exec("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER PRIMARY KEY)");
    const { version } = sql
      .exec<{ version: number }>("SELECT coalesce(max(version), 0) AS version FROM schema_version")
      .one();
    if (version > migrations.length) {
      throw new Error(`Stored data has version ${version}, written by a newer release of Masume.`);
    }
    if (version === migrations.length) return;
    for (const script of migrations.slice(version)) sql.exec(script);
    sql.exec("INSERT INTO schema_version VALUES (?)", migrations.length);
  });
}
