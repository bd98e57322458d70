// Release 1.0.0 left an alarm on every session. After a long break the runtime would run them all
// at once, and run out of files. So its list of alarms is put aside before it starts, and the
// sweeper visits those sessions instead, a few at a time; each then sets whatever alarm it needs.
import { existsSync } from "node:fs";
import { readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Miniflare } from "miniflare";

const sessionsIn = (data: string) => join(data, "do", "masume-SessionObject");
/** There from before the alarms go until the sweeper has the sessions, in case of a crash between. */
const markIn = (data: string) => join(data, "sessions-to-visit");

/** Call before the runtime starts. Only a folder from 1.0.0 has sessions and no sweeper. */
export async function dropOldAlarms(data: string): Promise<void> {
  if (!existsSync(sessionsIn(data)) || existsSync(join(data, "do", "masume-SweeperObject"))) return;
  await writeFile(markIn(data), "");
  for (const suffix of ["-wal", "-shm", ""]) {
    await rm(join(sessionsIn(data), `metadata.sqlite${suffix}`), { force: true });
  }
}

export async function visitOldSessions(
  data: string,
  server: Miniflare,
  worker: string,
): Promise<void> {
  if (!existsSync(markIn(data))) return;
  const files = await readdir(sessionsIn(data));
  const ids = files.flatMap((file) => file.match(/^([0-9a-f]{64})\.sqlite$/)?.[1] ?? []);
  const sweepers = await server.getDurableObjectNamespace("SWEEPER", worker);
  const sweeper = sweepers.get(sweepers.idFromName("sweeper"));
  const visits = ids.map((session) => ({ session }));
  await (sweeper as unknown as { note(visits: object[], time: number): Promise<void> }).note(
    visits,
    Date.now(),
  );
  await rm(markIn(data));
}
