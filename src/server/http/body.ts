import { badRequest, refusalError, refuse } from "../../core/refusal.ts";
import { BodyBudget, type Share } from "./body-budget.ts";
import { bodyTooLarge } from "./refusals.ts";

/** Room for a multipart upload's boundaries and headers. */
const MULTIPART_SLACK = 16 * 1024;
/** This much of a body is read without a share of the budget, so small requests never wait. */
const FREE_BYTES = 64 * 1024;
/** An upload moves on each time that it brings this much. */
const STEP_BYTES = 128 * 1024;
const WATCH_MS = 500;
/** An upload that has not moved on for this long is ended, even if nobody needs its share. */
const ABANDONED_MS = 120_000;

const NO_ROOM = refuse(
  "busy",
  "The server is receiving too many large bodies at once. Try again shortly.",
  "大きなデータの受信が集中しています。少し待ってからもう一度試してください。",
  { retryAfterSeconds: 2 },
);
const TOO_SLOW = refuse(
  "busy",
  "The body stopped arriving, and the server could not wait. Send it again.",
  "本文の送信が止まったため、受信を打ち切りました。もう一度送ってください。",
  { retryAfterSeconds: 2 },
);

const budget = new BodyBudget();

export function mediaTypeOf(request: Request): string {
  return (request.headers.get("content-type") ?? "").split(";")[0].trim().toLowerCase();
}

/** The body, refused as soon as it is known to pass `limit`. Read in place, it leaves no chunks behind. */
async function readUpTo(request: Request, limit: number, slack = 0): Promise<Uint8Array> {
  const most = limit + slack;
  const declared = Number(request.headers.get("content-length"));
  if (declared > most) throw refusalError(bodyTooLarge(limit));
  if (!request.body) return new Uint8Array(0);

  const reader = request.body.getReader({ mode: "byob" });
  const share: Share = { bytes: 0, movedAt: Date.now() };
  // Only this request can end its own read, so it must look to see whether its share is gone.
  const watch = setInterval(() => {
    if (Date.now() - share.movedAt >= ABANDONED_MS) share.isLost = true;
    if (share.isLost) reader.cancel().catch(() => {});
  }, WATCH_MS);
  const bytes = await readPast(reader, share, most, declared).catch(() => null);
  clearInterval(watch);
  budget.release(share);
  reader.releaseLock();
  if (share.isLost) throw refusalError(TOO_SLOW);
  if (bytes === undefined) throw refusalError(NO_ROOM);
  if (!bytes) throw badRequest("the body was cut short", "本文が途中で切れています");
  if (bytes.length > most) throw refusalError(bodyTooLarge(limit));
  return bytes;
}

/** Reads to the end, to one byte past `most`, or until the share is lost. Undefined if there is no room. */
async function readPast(
  reader: ReadableStreamBYOBReader,
  share: Share,
  most: number,
  declared: number,
): Promise<Uint8Array | undefined> {
  // One byte to spare: a buffer that fills up means that there is more.
  let bytes = new Uint8Array(Math.min(declared || most, FREE_BYTES) + 1);
  let length = 0;
  while (!share.isLost) {
    const wanted = Math.min(bytes.length - length, STEP_BYTES);
    const { value, done } = await reader.readAtLeast(
      wanted,
      bytes.subarray(length, length + wanted),
    );
    if (!value) throw new Error("The body was cancelled.");
    bytes = new Uint8Array(value.buffer);
    length += value.length;
    share.movedAt = Date.now();
    if (done || value.length < wanted || length > most) break;
    if (length < bytes.length) continue;
    const size = Math.min(declared >= length ? declared : length * 16, most) + 1;
    if (!budget.grow(share, size, share.movedAt)) return undefined;
    const larger = new Uint8Array(size);
    larger.set(bytes);
    bytes = larger;
  }
  return bytes.subarray(0, length);
}

async function uploadedFile(request: Request, limit: number): Promise<Uint8Array> {
  const bytes = await readUpTo(request, limit, MULTIPART_SLACK);
  const form = await new Response(bytes, { headers: request.headers }).formData().catch(() => null);
  const [part, ...others] = form?.values() ?? [];
  if (part === undefined || others.length > 0) {
    throw badRequest(
      "A multipart upload must hold one file and nothing else. Options go in the query.",
      "マルチパートではファイルを1つだけ送ってください。オプションはクエリで指定します。",
    );
  }
  return typeof part === "string" ? new TextEncoder().encode(part) : part.bytes();
}

/** The body's bytes, or those of its one uploaded file. */
export async function readBody(request: Request, limit: number): Promise<Uint8Array> {
  if (mediaTypeOf(request) !== "multipart/form-data") return readUpTo(request, limit);
  const bytes = await uploadedFile(request, limit);
  if (bytes.length > limit) throw refusalError(bodyTooLarge(limit));
  return bytes;
}
