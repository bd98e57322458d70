// No route shows the pieces that nobody needs, or the count of space, so this reads the server's files.
import { deepStrictEqual } from "node:assert";
import { execa } from "execa";

/** Node 20 has no SQLite. */
const READ_OBJECTS = `import hashlib, json, pathlib, sqlite3, sys
from contextlib import closing
def rows(file, table, columns="*"):
    with closing(sqlite3.connect(file)) as database:
        exists = database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchall()
        return database.execute(f"SELECT {columns} FROM {table}").fetchall() if exists else []
def files(kind, name="?" * 64):
    return pathlib.Path(sys.argv[1]).glob(f"do/*{kind}Object/{name}.sqlite")
alarms = dict(row for file in files("Package", "metadata") for row in rows(file, "_cf_ALARM", "actor_id, scheduled_time"))
objects = {
    "/".join(place): {
        "pieces": {hashlib.sha256(piece).hexdigest(): len(piece) for [piece] in rows(file, "pieces", "bytes")},
        "alarm": alarms.get(file.stem, 0) / 1e6,
    }
    for file in files("Package") for place in rows(file, "place")
}
contests = {id for file in files("Contest") for [id] in rows(file, "contest", "id") + rows(file, "_restore", "json_extract(manifest, '$.contest')")}
# A restored contest's tables are counted under its id, for as long as it is there.
claims = dict(row for file in files("Space") for row in rows(file, "claims") if row[0] not in contests)
print(json.dumps({"objects": objects, "claims": claims}))`;

/** An alarm that is overdue by less than this may be about to run. */
const GRACE_MS = 10_000;

/** Each problem has exactly the pieces in the ledger, and is counted for exactly their bytes. */
export async function checkSpace(drill, data) {
  const stoppedAt = Date.now();
  const { stdout } = await execa("python3", ["-c", READ_OBJECTS, data]);
  const { objects, claims } = JSON.parse(stdout);
  const names = [...drill.pieces.keys(), ...Object.keys(objects), ...Object.keys(claims)];
  for (const name of new Set(names)) {
    const expected = drill.pieces.get(name);
    const { pieces = {}, alarm = 0 } = objects[name] ?? {};
    const bytes = Object.values(expected ?? {}).reduce((sum, size) => sum + size, 0);
    // A deletion that was cut leaves its pieces to an alarm, five minutes later.
    if (expected && bytes === 0 && alarm > stoppedAt - GRACE_MS) continue;
    deepStrictEqual(
      { name, pieces, counted: claims[name] ?? 0 },
      { name, pieces: expected, counted: bytes },
    );
    drill.count("problems whose space is right");
  }
}
