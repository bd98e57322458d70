// Reading a contest out. The server keeps nothing of a backup: the client says which parts it holds.
import { bytesToHex } from "@noble/hashes/utils.js";
import { isRefusal, outcomeOf, type Refusal } from "../../core/refusal.ts";
import { distinct, piecesOf } from "../../problems/package/document.ts";
import type { ContestStore, NewContestRecord } from "../contests/store.ts";
import { validatedBody } from "../http/validate.ts";
import { MIGRATIONS } from "../migrations/contest-tables.ts";
import { isoTime } from "../sessions/view.ts";
import { BACKUP_FORMAT, BACKUP_VERSION, BATCH_LENGTH } from "./format.ts";
import { partsOf, tablesIn } from "./parts.ts";
import { type Backup, type BackupManifest, heldPartsSchema } from "./schemas.ts";

/** The characters of changed parts that may come with the manifest: about thirty submissions' worth. */
const MOST_CHANGED = 4 * BATCH_LENGTH;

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
  parts: string[],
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
  };
}

/** It uses one buffer again, since the collector would let a whole contest's pile up. */
function hasher(): (text: string) => Promise<string> {
  const encoder = new TextEncoder();
  let room = new Uint8Array(0);
  return async (text) => {
    if (room.length < 3 * text.length) room = new Uint8Array(3 * text.length);
    const { written } = encoder.encodeInto(text, room);
    const digest = await crypto.subtle.digest("SHA-256", room.subarray(0, written));
    return bytesToHex(new Uint8Array(digest));
  };
}

/**
 * A `Backup` as JSON, which a Worker has no time to write. It reads every row, and nothing else
 * may run meanwhile, so that the manifest is of one moment.
 */
export async function backupText(
  sql: SqlStorage,
  store: ContestStore,
  contest: NewContestRecord,
  body: Uint8Array,
): Promise<string | Refusal> {
  const asked = outcomeOf(() => validatedBody(heldPartsSchema, body));
  if (isRefusal(asked)) return asked;
  const held = new Set(asked.held);
  const hashOf = hasher();
  const hashes: string[] = [];
  const missing: Backup["missing"] = [];
  const texts: string[] = [];
  let length = 0;
  let longest = 0;
  const areFew = () => length - longest <= MOST_CHANGED;
  for (const { table, rowid, text } of partsOf(sql)) {
    const hash = await hashOf(text);
    hashes.push(hash);
    if (held.has(hash)) continue;
    missing.push({ hash, cursor: `${table}.${rowid}` });
    length += text.length;
    longest = Math.max(longest, text.length);
    if (areFew()) texts.push(text);
    else texts.length = 0;
  }
  const manifest = JSON.stringify(manifestOf(sql, store, contest, hashes));
  const rest = JSON.stringify(areFew() ? [] : missing);
  return `{"manifest":${manifest},"parts":[${texts.join()}],"missing":${rest}}`;
}

/** A batch of `Parts` as JSON, from this cursor on. */
export function partsText(sql: SqlStorage, cursor: string): string {
  const [table, rowid] = cursor.split(".");
  const texts: string[] = [];
  let length = 0;
  for (const { text } of partsOf(sql, { table, rowid: Number(rowid) })) {
    texts.push(text);
    length += text.length;
    if (length >= BATCH_LENGTH) break;
  }
  return `{"parts":[${texts.join()}]}`;
}
