// Parses a request's query and JSON, and words their faults, in the Worker or in an object.
import { z } from "zod";
import { en, ja } from "zod/locales";
import { InputError, type Place } from "../../core/input-error.ts";
import { clip, printable, quote } from "../../core/quote.ts";
import { badRequest, refusalError } from "../../core/refusal.ts";
import { decodeText } from "../../core/text/decode.ts";
import { weightOf } from "../../core/text/json.ts";
import { bytesText, LIMITS } from "./limits.ts";

const MOST_DEPTH = 8;
/** Enough for a submission's outputs. */
const MOST_LARGE_VALUES = 1000;

const LOCALES = { en: en().localeError, ja: ja().localeError };

/** Zod words an issue as it finds it, so a second parse would be needed for a second language. */
function bothLanguages(issue: z.core.$ZodRawIssue): string {
  if (issue.code === "invalid_type" && issue.input === undefined) {
    return JSON.stringify({ en: "is required", ja: "指定が必要です" });
  }
  const own = issue.code === "custom" ? issue.params : undefined;
  return JSON.stringify(own ?? { en: LOCALES.en(issue), ja: LOCALES.ja(issue) });
}

// Hono's validator takes no error map, so ours must be the default.
z.config({ customError: bothLanguages });

function wordsOf({ message }: z.core.$ZodIssue): { en: string; ja: string } {
  // A check's own message bypasses the error map, and has both languages only if made by `bilingualError`.
  return message.startsWith('{"en"') ? JSON.parse(message) : { en: message, ja: message };
}

/** `bad-request`, naming the first field at fault. */
export function fieldError({ issues }: z.ZodError, source: "body" | "query"): InputError {
  // A misspelt field explains the missing one, so it comes first.
  const unknown = issues.find((issue) => issue.code === "unrecognized_keys");
  if (unknown) {
    const name = quote(unknown.keys[0]);
    return source === "query"
      ? badRequest(
          `${name} is not a parameter of this route`,
          `${name} というパラメータはありません`,
        )
      : badRequest(`${name} is not a field of this body`, `${name} というフィールドはありません`);
  }
  const path = issues[0].path.map((key) =>
    typeof key === "number" ? `[${key}]` : `.${String(key)}`,
  );
  const field = path.join("").replace(/^\./, "") || source;
  const words = wordsOf(issues[0]);
  const line = (text: string) => printable(clip(`${field}: ${text}`, 400));
  return badRequest(line(words.en), line(words.ja), { field });
}

/** The value as the schema gives it, for what a route's own validator does not check. */
export function validated<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  source: "body" | "query",
): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw fieldError(parsed.error, source);
  return parsed.data;
}

function placeAt(text: string, position: number): Place {
  const place = { line: 1, column: 1 };
  for (const character of text.slice(0, position)) {
    place.column = character === "\n" ? 1 : place.column + 1;
    if (character === "\n") place.line++;
  }
  return place;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = (error as SyntaxError).message;
    const position = message.match(/ at position (\d+)/);
    const cause = printable(message.slice(0, position?.index));
    throw new InputError(
      "bad-request",
      text.trim() === ""
        ? { en: "the body is empty, and must be JSON", ja: "本文が空です。JSON を送ってください" }
        : {
            en: `the body is not valid JSON: ${cause}`,
            ja: `本文を JSON として読めません: ${cause}`,
          },
      position ? placeAt(text, Number(position[1])) : undefined,
    );
  }
}

/** Refuses JSON that parsing would multiply in size: the deep, and the large unless it is a few strings. */
function checkJsonWeight(bytes: Uint8Array, text: string): void {
  const { depth, values } = weightOf(text);
  if (
    bytes.length > LIMITS.cellsBytes &&
    (values > MOST_LARGE_VALUES || /^\s*\{\s*"cells"/.test(text))
  ) {
    const limit = bytesText(LIMITS.cellsBytes);
    throw refusalError({
      refused: "too-large",
      phrase: {
        en: `A JSON body with cells is limited to ${limit}. Send the grid as text.`,
        ja: `cells を含む JSON の上限は ${limit} です。テキストで送ってください。`,
      },
    });
  }
  if (depth > MOST_DEPTH) {
    throw badRequest(
      `the body nests more than ${MOST_DEPTH} deep, which no route takes`,
      `本文の入れ子が${MOST_DEPTH}段を超えています`,
    );
  }
}

export function jsonIn(bytes: Uint8Array): unknown {
  const text = decodeText(bytes);
  checkJsonWeight(bytes, text);
  return parseJson(text);
}

export function validatedBody<Schema extends z.ZodType>(
  schema: Schema,
  bytes: Uint8Array,
): z.output<Schema> {
  return validated(schema, jsonIn(bytes), "body");
}

/** A request's query parameters, each given at most once. */
export function queryOf(url: URL): Record<string, string> {
  for (const name of url.searchParams.keys()) {
    if (url.searchParams.getAll(name).length > 1) {
      throw badRequest(
        `the parameter ${quote(name)} is given twice`,
        `パラメータ ${quote(name)} が2回指定されています`,
      );
    }
  }
  return Object.fromEntries(url.searchParams);
}
