// Reading a contest out. The server keeps nothing of a backup: the client says which parts it holds.
import { isRefusal, outcomeOf, type Refusal } from "../../core/refusal.ts";
import { distinct, piecesOf } from "../../problems/package/document.ts";
import type { ContestStore, NewContestRecord } from "../contests/store.ts";
import { validatedBody } from "../http/validate.ts";
import { MIGRATIONS } from "../migrations/contest-tables.ts";
import { isoTime } from "../sessions/view.ts";
import { BACKUP_FORMAT, BACKUP_VERSION } from "./format.ts";
import { JsonBuffer } from "./json-buffer.ts";
import { tablesIn, writeParts } from "./parts.ts";
import { type Backup, type BackupManifest, heldPartsSchema } from "./schemas.ts";

/** About so much of parts comes in one reply. A submission changes three parts or so. */
const REPLY_BYTES = 2 * 1024 * 1024;
const OPENING = '{"parts":[';

export function problemsOf(
  store: ContestStore,
  { settings }: NewContestRecord,
): BackupManifest["problems"] {
  return settings.problems.map((problem) => {
    const document = problem.package && store.packages.document(problem, problem.package.version);
    const pieces = document ? distinct(piecesOf(document)) : [];
    return { id: problem.id, cases: problem.cases, pieces };
  });
}

export function manifestOf(
  sql: SqlStorage,
  store: ContestStore,
  contest: NewContestRecord,
  { parts, bytes }: Pick<BackupManifest, "parts" | "bytes">,
): BackupManifest {
  return {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    tablesVersion: MIGRATIONS.length,
    contest: contest.id,
    title: contest.settings.title,
    ownerHash: contest.ownerHash,
    takenAt: isoTime(Date.now()),
    problems: problemsOf(store, contest),
    tables: tablesIn(sql),
    parts,
    bytes,
  };
}

/**
 * A `Backup` as JSON, which a Worker has no time to write. It reads every row, and nothing else
 * may run meanwhile, so that the manifest is of one moment.
 */
export async function backupJson(
  sql: SqlStorage,
  store: ContestStore,
  contest: NewContestRecord,
  body: Uint8Array,
): Promise<ReadableStream | Refusal> {
  const asked = outcomeOf(() => validatedBody(heldPartsSchema, body));
  if (isRefusal(asked)) return asked;
  const held = new Set(asked.held);
  const listed = { parts: [] as string[], bytes: 0 };
  const missing: Backup["missing"] = [];
  const out = new JsonBuffer();
  out.write(OPENING);
  let kept = out.length;
  let areFew = true;
  for (const { table, rowid } of writeParts(sql, out)) {
    const hash = await out.hashFrom(kept);
    listed.parts.push(hash);
    listed.bytes += out.length - kept;
    if (!held.has(hash)) {
      missing.push({ hash, cursor: `${table}.${rowid}` });
      areFew &&= kept < REPLY_BYTES;
      out.write(",");
      kept = areFew ? out.length : OPENING.length;
    }
    out.length = kept;
  }
  const manifest = JSON.stringify(manifestOf(sql, store, contest, listed));
  return closed(out, `,"manifest":${manifest},"missing":${JSON.stringify(areFew ? [] : missing)}`);
}

/** A batch of `Parts` as JSON, from this cursor on. */
export function partsJson(sql: SqlStorage, cursor: string): ReadableStream {
  const [table, rowid] = cursor.split(".");
  const out = new JsonBuffer();
  out.write(OPENING);
  for (const _ of writeParts(sql, out, { table, rowid: Number(rowid) })) {
    out.write(",");
    if (out.length >= REPLY_BYTES) break;
  }
  return closed(out);
}

/** Takes back the comma after the last part, and ends the reply. */
function closed(out: JsonBuffer, otherFields = ""): ReadableStream {
  if (out.length > OPENING.length) out.length--;
  out.write(`]${otherFields}}`);
  return out.send();
}
