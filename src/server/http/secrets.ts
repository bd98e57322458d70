import { sha256 } from "hono/utils/crypto";
import { randomKey } from "../../core/random.ts";
import { badRequest } from "../../core/refusal.ts";
import { LIMITS } from "./limits.ts";

const SECRET_DIGITS = 32;
const CHECK_DIGITS = 8;

export async function hashOf(...parts: unknown[]): Promise<string> {
  return String(await sha256(JSON.stringify(parts)));
}

/** 128 bits for one purpose. The same key gives the same bits, which makes a creation repeatable. */
export async function derived(key: string, ...purpose: string[]): Promise<string> {
  return (await hashOf(key, ...purpose)).slice(0, SECRET_DIGITS);
}

/** Check digits let a mistyped or made-up id be refused without waking an object for it. */
export async function withCheckDigits(secret: string): Promise<string> {
  return secret + (await hashOf(secret)).slice(0, CHECK_DIGITS);
}

export async function isWellFormedId(id: string): Promise<boolean> {
  return id === (await withCheckDigits(id.slice(0, SECRET_DIGITS)));
}

/** The request's `Idempotency-Key`, or a fresh one. */
export function creationKey(request: Request): string {
  const key = request.headers.get("idempotency-key") ?? randomKey();
  const least = LIMITS.minIdempotencyKeyLength;
  if (key.length >= least) return key;
  throw badRequest(
    `Idempotency-Key: it is a secret, and needs at least ${least} random characters`,
    `Idempotency-Key: 秘密の値なので、${least}文字以上のランダムな文字列にしてください`,
  );
}

/** The hash of the request's bearer token, which is all that an object ever sees of it. */
export async function callerOf(request: Request): Promise<string | null> {
  const token = request.headers.get("authorization")?.match(/^Bearer +(\S+)$/i)?.[1];
  return token ? hashOf(token) : null;
}
