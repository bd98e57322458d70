// Moving an uploaded problem between its contest and this machine, a piece at a time.
import { concatBytes } from "@noble/hashes/utils.js";
import { sideBySide } from "../judge/suite.ts";
import {
  type BundleName,
  type Hashed,
  hashOfBytes,
  type PackageDocument,
} from "../problems/package/document.ts";
import type { Packed } from "../problems/package/pack.ts";
import type { ProblemPackage } from "../problems/package/package.ts";
import { unpackPackage } from "../problems/package/unpack.ts";
import type { Draft } from "../server/packages/schemas.ts";
import type { Client, Pass } from "./client.ts";
import { UnreachableError } from "./requester.ts";

const PIECES_AT_ONCE = 3;

/** Where a problem is, and who asks for it. */
export interface ProblemAddress {
  client: Client;
  pass: Pass;
  id: string;
}

/** For a machine whose `fetch` keeps nothing. A browser's does. */
export interface PieceCache {
  read(hash: string): Promise<Uint8Array | undefined>;
  write(hash: string, bytes: Uint8Array): Promise<void>;
}

export interface DownloadedPackage {
  /** Only the statement and the samples can be read at first. */
  contents: ProblemPackage;
  /** Fetches all its other files that the caller may read, once. */
  loadRest(): Promise<void>;
}

export async function checkedPiece(
  { client, pass, id }: ProblemAddress,
  hash: string,
): Promise<Uint8Array> {
  const bytes = await client.piece(pass, id, hash);
  if (hashOfBytes(bytes) === hash) return bytes;
  const cause = new Error("A piece of the problem arrived damaged.");
  throw new UnreachableError(client.requester.options.server, cause);
}

export async function downloadPackage(
  address: ProblemAddress,
  document: PackageDocument,
  cache?: PieceCache,
): Promise<DownloadedPackage> {
  async function pieceOf({ hash }: Hashed): Promise<Uint8Array> {
    const kept = await cache?.read(hash);
    if (kept && hashOfBytes(kept) === hash) return kept;
    const bytes = await checkedPiece(address, hash);
    await cache?.write(hash, bytes);
    return bytes;
  }

  const bundles: Uint8Array[] = [];
  const loaded = new Set<BundleName>();
  async function load(name: BundleName): Promise<void> {
    const wanted = document.bundles[name];
    if (loaded.has(name) || wanted.length === 0) return;
    const pieces: Uint8Array[] = [];
    await sideBySide(wanted.entries(), PIECES_AT_ONCE, async ([at, piece]) => {
      pieces[at] = await pieceOf(piece);
      return "go on";
    });
    loaded.add(name);
    bundles.push(concatBytes(...pieces));
  }

  await load("statement");
  return {
    contents: unpackPackage(document, bundles),
    loadRest: () => load("tests").then(() => load("private")),
  };
}

export interface UploadOptions {
  /** The hash of the package that this one replaces, or null for a new problem. */
  replaces: string | null;
  uploadKey?: string;
  onProgress?(sent: number, of: number): void;
}

/** Makes it the problem's draft, and sends the pieces that the server lacks. */
export async function uploadDraft(
  { client, pass, id }: ProblemAddress,
  { document, pieces }: Packed,
  { replaces, uploadKey, onProgress }: UploadOptions,
): Promise<Draft> {
  const draft = await client.putDraft(pass, id, { document, replaces }, uploadKey);
  const missing = [...pieces].filter(([hash]) => draft.missing.includes(hash));
  let sent = pieces.size - missing.length;
  await sideBySide(missing, PIECES_AT_ONCE, async ([hash, bytes]) => {
    await client.putPiece(pass, id, hash, bytes);
    onProgress?.(++sent, pieces.size);
    return "go on";
  });
  return { ...draft, missing: [] };
}

/** Whether publishing it must wait for sources to be judged again, or for the owner to look. */
export function needsReview({ waiting, unrunnable, changes }: Draft): boolean {
  return waiting.length + unrunnable.length + changes.length > 0;
}
