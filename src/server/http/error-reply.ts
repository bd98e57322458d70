import { advised, InputError, placed } from "../../core/input-error.ts";
import type { Language } from "../../core/phrase.ts";
import { type Refusal, refusalError } from "../../core/refusal.ts";
import { formatsOf } from "./definition.ts";
import { logFault } from "./faults.ts";
import type { ApiContext } from "./middleware.ts";
import { formatOf } from "./negotiate.ts";
import { isOutage, problemOf, statusOf } from "./refusals.ts";
import { refusedSocket } from "./sockets.ts";

const OUR_FAULT: Refusal = {
  refused: "internal",
  phrase: {
    en: "Masume failed. This is a fault of ours, not of your request.",
    ja: "Masume の内部でエラーが起きました。リクエストの誤りではありません。",
  },
};

/** Refusals as they are; anything else is logged, and shown as a fault of ours. */
function asInputError(error: unknown): InputError {
  if (error instanceof InputError) return error;
  logFault("answering a request", error);
  return refusalError(OUR_FAULT);
}

function withCurlHint({ code, phrase, place, facts }: InputError): InputError {
  const hinted = {
    en: `${phrase.en} (the text has no line ends: if curl sent it with -d, use --data-binary)`,
    ja: `${phrase.ja}（改行がありません。curl の -d で送った場合は、--data-binary を使ってください）`,
  };
  return new InputError(code, hinted, place, facts);
}

function problemResponse(error: InputError, language: Language, asText: boolean): Response {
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

/** The reply to whatever was thrown. A handler refuses by throwing an `InputError`. */
export function errorReply(thrown: unknown, c: ApiContext): Response {
  const error = asInputError(thrown);
  const { language, route, mayHaveLostLineEnds } = c.var;
  // An unknown path or method has none.
  if (!route) return problemResponse(error, language, false);

  // A failed handshake cannot say why, and a client would go on trying in vain.
  if (101 in route.responses && isOutage(error.facts)) {
    return refusedSocket({ refused: "busy", phrase: error.phrase, ...error.facts });
  }
  const blamesCurl = mayHaveLostLineEnds && statusOf(error.code) === 422;
  const offered = formatsOf(route).filter((format) => format === "json" || format === "text");
  const asText = formatOf(c.req, route, offered) === "text";
  return problemResponse(blamesCurl ? withCurlHint(error) : error, language, asText);
}
