import { advised, InputError, placed } from "../../core/input-error.ts";
import type { Language } from "../../core/phrase.ts";
import { type Refusal, refusalError } from "../../core/refusal.ts";
import { logFault } from "./faults.ts";
import { problemOf, statusOf } from "./refusals.ts";

const OUR_FAULT: Refusal = {
  refused: "internal",
  phrase: {
    en: "Masume failed. This is a fault of ours, not of your request.",
    ja: "Masume の内部でエラーが起きました。リクエストの誤りではありません。",
  },
};

/** Refusals as they are; anything else is logged, and shown as a fault of ours. */
export function asInputError(error: unknown): InputError {
  if (error instanceof InputError) return error;
  logFault("answering a request", error);
  return refusalError(OUR_FAULT);
}

export function problemResponse(error: InputError, language: Language, asText: boolean): Response {
  const { code, phrase, place } = error;
  const { retryAfterSeconds, remedies } = error.facts;
  const status = statusOf(code);
  const headers = new Headers({
    "content-type": asText ? "text/plain; charset=utf-8" : "application/problem+json",
    "content-language": language,
    "masume-error": code,
  });
  if (status === 401) headers.set("www-authenticate", "Bearer");
  if (retryAfterSeconds) headers.set("retry-after", String(retryAfterSeconds));
  const body = asText
    ? `${placed(advised(phrase, remedies), place, language)}\n`
    : JSON.stringify(problemOf(error, language));
  return new Response(body, { status, headers });
}
