// Moving a whole contest between its server and this machine.
import { strToU8 } from "fflate";
import { refuse } from "../core/refusal.ts";
import { hashOfBytes } from "../problems/package/document.ts";
import { OTHER_OWNER } from "../server/backups/format.ts";
import type { BackupManifest, Part } from "../server/backups/schemas.ts";
import type { Contest } from "../server/contests/schemas.ts";
import { type BackupFile, backupChunks, piecesIn } from "./backup-file.ts";
import type { Client, Pass } from "./client.ts";
import { checkedPiece, type PieceCache } from "./packages.ts";
import { apiErrorOf, isRefused } from "./requester.ts";

/** Each is shorter than the last, unless the class writes faster than the line carries. */
const MOST_ROUNDS = 12;

const TOO_BUSY = refuse(
  "busy",
  "The contest is changing faster than this line can fetch it. Back it up again in a quieter minute: what has arrived is kept.",
  "コンテストの更新に受信が追いつきません。提出が落ち着いてから、もう一度バックアップしてください。受信済みの分は残っています。",
);

type Progress = (done: number, of: number) => void;

export interface TakenBackup {
  manifest: BackupManifest;
  /** The bytes of its file. */
  chunks: AsyncIterable<Uint8Array>;
}

/** What a backup has fetched, by hash. It outlives a cut line as long as its cache does. */
class Fetched {
  readonly #checked = new Set<string>();

  constructor(private readonly cache: PieceCache) {}

  async has(hash: string): Promise<boolean> {
    if (this.#checked.has(hash)) return true;
    const kept = await this.cache.read(hash);
    if (kept && hashOfBytes(kept) === hash) this.#checked.add(hash);
    return this.#checked.has(hash);
  }

  async add(bytes: Uint8Array): Promise<string> {
    const hash = hashOfBytes(bytes);
    await this.cache.write(hash, bytes);
    this.#checked.add(hash);
    return hash;
  }

  addParts(parts: readonly Part[]): Promise<string[]> {
    return Promise.all(parts.map((part) => this.add(strToU8(JSON.stringify(part)))));
  }

  async read(hash: string): Promise<Uint8Array> {
    const bytes = await this.cache.read(hash);
    if (bytes && hashOfBytes(bytes) === hash) return bytes;
    throw new Error("A part of the backup was lost on this machine. Back up again.");
  }
}

/** Fetches what the contest lists, and asks again, until one reply brings all that has changed. */
export async function takeBackup(
  client: Client,
  pass: Pass,
  cache: PieceCache,
  onProgress?: Progress,
): Promise<TakenBackup> {
  const fetched = new Fetched(cache);
  let held: string[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { manifest, parts, missing } = await client.takeBackup(pass, held);
    await fetched.addParts(parts);
    const total = manifest.parts.length + piecesIn(manifest).length;
    let done = manifest.parts.length - missing.length;
    const step = () => onProgress?.(Math.min(++done, total), total);

    const hasPieces = await fetchPieces(client, pass, manifest, fetched, step);
    const newer: string[] = [];
    let next = 0;
    for (const { hash, cursor } of missing) {
      // One that the last batch should have had has changed meanwhile, and came as it now is.
      const place = manifest.parts.indexOf(hash);
      if (place >= next && !(await fetched.has(hash))) {
        const batch = await client.backupParts(pass, cursor);
        newer.push(...(await fetched.addParts(batch.parts)));
        next = place + batch.parts.length;
      }
      step();
    }
    held = [];
    for (const hash of manifest.parts) if (await fetched.has(hash)) held.push(hash);
    if (hasPieces && held.length === manifest.parts.length)
      return { manifest, chunks: backupChunks(manifest, (hash) => fetched.read(hash)) };
    held = [...new Set([...held, ...newer])];
  }
  throw apiErrorOf(TOO_BUSY, client.requester.options);
}

/** False if a problem has been replaced since the manifest was made. */
async function fetchPieces(
  client: Client,
  pass: Pass,
  { problems }: BackupManifest,
  fetched: Fetched,
  step: () => void,
): Promise<boolean> {
  try {
    for (const { id, pieces } of problems) {
      for (const { hash } of pieces) {
        if (!(await fetched.has(hash)))
          await fetched.add(await checkedPiece({ client, pass, id }, hash));
        step();
      }
    }
    return true;
  } catch (error) {
    if (isRefused(error, "not-found")) return false;
    throw error;
  }
}

/** Sends what the server lacks, so a second try goes on where the first stopped. */
export async function restoreBackup(
  client: Client,
  pass: Pass,
  { manifest, batches, piece }: BackupFile,
  { uploadKey, onProgress }: { uploadKey?: string; onProgress?: Progress } = {},
): Promise<Contest> {
  if (pass.contest !== manifest.contest) throw apiErrorOf(OTHER_OWNER, client.requester.options);
  const lacking = await client.beginRestore(pass, manifest, uploadKey);
  const parts = new Set(lacking.parts);
  const wanted = batches.filter(({ hashes }) => hashes.some((hash) => parts.has(hash)));
  const total = wanted.length + lacking.pieces.length;
  let done = 0;
  for (const { lines } of wanted) {
    await client.postRestoreParts(pass, strToU8(lines().join("\n")));
    onProgress?.(++done, total);
  }
  for (const { problem, hash } of lacking.pieces) {
    await client.putPiece(pass, problem, hash, piece(hash));
    onProgress?.(++done, total);
  }
  return client.finishRestore(pass, manifest.takenAt);
}
