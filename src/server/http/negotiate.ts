// Which format and which language a request asks for.
import type { Context } from "hono";
import { accepts } from "hono/accepts";
import type { Language } from "../../core/phrase.ts";
import { mediaTypeOf } from "./body.ts";
import { type Endpoint, type Format, formatsOf, MEDIA_TYPES } from "./endpoint.ts";

export function sendsText(request: Request, { body }: Endpoint): boolean {
  return (
    body?.textExample !== undefined && !(body.json && mediaTypeOf(request) === MEDIA_TYPES.json)
  );
}

/** `?format=`, then an `Accept` header with exactly one type, then text for text and JSON otherwise. */
export function formatOf(
  context: Context,
  endpoint: Endpoint,
  offered: readonly Format[] = formatsOf(endpoint),
): Format {
  const accept = context.req.header("accept") ?? "";
  const onlyType = accept.includes(",") ? "" : accept.split(";")[0].trim().toLowerCase();
  return (
    offered.find((format) => format === context.req.query("format")) ??
    offered.find((format) => MEDIA_TYPES[format] === onlyType) ??
    (sendsText(context.req.raw, endpoint) ? "text" : "json")
  );
}

export function languageOf(context: Context): Language {
  return accepts(context, {
    header: "Accept-Language",
    supports: ["en", "ja"],
    default: "en",
    match: (wishes) =>
      wishes
        .filter(({ q }) => q > 0)
        .toSorted((a, b) => b.q - a.q)
        .map(({ type }) => type.toLowerCase().split("-")[0])
        .find((language) => language === "en" || language === "ja") ?? "en",
  }) as Language;
}
