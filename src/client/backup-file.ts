// A backup as one file. It is a zip of the manifest and its hash, the parts in batches with one on
// each line, and the uploaded problems' pieces, each named by its hash.
import { strFromU8, strToU8, unzipSync, Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { refusalError, refuse } from "../core/refusal.ts";
import { distinct, hashOfBytes } from "../problems/package/document.ts";
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  BATCH_LENGTH,
  DAMAGED,
  TOO_NEW,
} from "../server/backups/format.ts";
import type { BackupManifest } from "../server/backups/schemas.ts";
import { LIMITS } from "../server/http/limits.ts";
import { pause } from "./requester.ts";

const MANIFEST = "masume-backup.json";
const MANIFEST_HASH = "masume-backup.sha256";
const PARTS = "parts/";
const PIECES = "pieces/";
/** A zip cannot hold every time that a clock may show. The manifest has the true one. */
const ENTRY_TIME = new Date(2000, 0);

const NOT_A_BACKUP = refuse(
  "bad-request",
  "This file is not a backup of Masume's. Give the zip as it was saved, without unpacking it.",
  "このファイルは Masume のバックアップではありません。保存した zip を展開せずに指定してください。",
);

/** A backup whose every part and piece has been checked. */
export interface BackupFile {
  manifest: BackupManifest;
  /** The parts that lie together, by their hashes, and a way to read them in that order. */
  batches: { hashes: string[]; lines(): string[] }[];
  piece(hash: string): Uint8Array;
}

export const piecesIn = ({ problems }: BackupManifest) =>
  distinct(problems.flatMap(({ pieces }) => pieces));

/** The file's bytes, a little at a time. `read` gives a part or a piece by its hash. */
export async function* backupChunks(
  manifest: BackupManifest,
  read: (hash: string) => Promise<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  function add(entry: ZipDeflate | ZipPassThrough, bytes: Uint8Array): Uint8Array[] {
    entry.mtime = ENTRY_TIME;
    zip.add(entry);
    entry.push(bytes, true);
    return chunks.splice(0);
  }

  const json = strToU8(JSON.stringify(manifest));
  yield* add(new ZipDeflate(MANIFEST), json);
  yield* add(new ZipPassThrough(MANIFEST_HASH), strToU8(hashOfBytes(json)));
  let batch = "";
  for (const [at, hash] of manifest.parts.entries()) {
    batch += `${strFromU8(await read(hash))}\n`;
    if (batch.length < BATCH_LENGTH && at < manifest.parts.length - 1) continue;
    yield* add(new ZipDeflate(`${PARTS}${at}.ndjson`), strToU8(batch));
    batch = "";
  }
  for (const { hash } of piecesIn(manifest))
    yield* add(new ZipPassThrough(PIECES + hash), await read(hash));
  zip.end();
  yield* chunks;
}

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw refusalError(DAMAGED);
  }
}

function namesIn(zip: Uint8Array): string[] {
  const names: string[] = [];
  if (strFromU8(zip.subarray(0, 2)) !== "PK") return names;
  orDamaged(() => unzipSync(zip, { filter: ({ name }) => names.push(name) < 0 }));
  return names;
}

/** An entry is unpacked only when it is read, and never if it claims to be larger than ours are. */
function entryIn(zip: Uint8Array, wanted: string): Uint8Array {
  const entries = orDamaged(() =>
    unzipSync(zip, {
      filter: ({ name, originalSize }) => name === wanted && originalSize <= LIMITS.textBytes,
    }),
  );
  if (!entries[wanted]) throw refusalError(DAMAGED);
  return entries[wanted];
}

function manifestIn(zip: Uint8Array): BackupManifest {
  const json = entryIn(zip, MANIFEST);
  const manifest: BackupManifest | null = orDamaged(() => JSON.parse(strFromU8(json)));
  if (manifest?.format !== BACKUP_FORMAT) throw refusalError(DAMAGED);
  if (manifest.version > BACKUP_VERSION) throw refusalError(TOO_NEW);
  if (strFromU8(entryIn(zip, MANIFEST_HASH)) !== hashOfBytes(json)) throw refusalError(DAMAGED);
  return manifest;
}

/** Reads all of it, and throws an `InputError` unless it is whole. */
export async function openBackup(zip: Uint8Array): Promise<BackupFile> {
  const names = namesIn(zip);
  if (!names.includes(MANIFEST)) throw refusalError(NOT_A_BACKUP);
  const manifest = manifestIn(zip);
  const batches: BackupFile["batches"] = [];
  for (const name of names.filter((one) => one.startsWith(PARTS))) {
    const lines = () => strFromU8(entryIn(zip, name)).split("\n").filter(Boolean);
    batches.push({ hashes: lines().map((line) => hashOfBytes(strToU8(line))), lines });
    // A page must go on drawing.
    await pause(0);
  }
  if (String(batches.flatMap(({ hashes }) => hashes)) !== String(manifest.parts))
    throw refusalError(DAMAGED);
  const piece = (hash: string) => entryIn(zip, PIECES + hash);
  for (const { hash } of orDamaged(() => piecesIn(manifest))) {
    if (hashOfBytes(piece(hash)) !== hash) throw refusalError(DAMAGED);
    await pause(0);
  }
  return { manifest, batches, piece };
}
