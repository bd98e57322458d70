// A judge's `long` has 64 bits. In WebAssembly and on Windows it has 32, so there it is rewritten.
import { type Token, withTokens } from "./tokens.ts";

const WIDER_NAMES = new Map([
  ["LONG_MAX", "LLONG_MAX"],
  ["LONG_MIN", "LLONG_MIN"],
  ["ULONG_MAX", "ULLONG_MAX"],
  ["__LONG_MAX__", "__LONG_LONG_MAX__"],
  ["to_ulong", "to_ullong"],
  ...["atol", "stol", "stoul", "strtol", "strtoul"].map((name) => [name, `${name}l`] as const),
  ...["labs", "ldiv", "ldiv_t", "lround", "lrint"].map((name) => [name, `l${name}`] as const),
  ...["clz", "ctz", "ffs", "parity", "popcount"].map(
    (name) => [`__builtin_${name}l`, `__builtin_${name}ll`] as const,
  ),
]);

const SPECIFIER = /^(long|int|double|signed|unsigned|const|volatile|static|constexpr)$/;
const LONG_NUMBER = /^(0x[\da-f']+|0b[01']+|[\d']+)(u?)l(u?)$/i;
const CONVERSION = /%%|(%[-+ #*.\d]*)([lz])(?=[diuxX])/g;

/** A format for `printf` or `scanf`, with `ll` in place of this length modifier. */
export function widenedFormat(format: string, modifier: "l" | "z"): string {
  return format.replace(CONVERSION, (all, start, own) => (own === modifier ? `${start}ll` : all));
}

/** Whether the `long` at this index is no part of a `long long` or a `long double`. */
function isLone(tokens: readonly Token[], index: number): boolean {
  for (const step of [-1, 1]) {
    for (let at = index + step; SPECIFIER.test(tokens[at]?.text ?? ""); at += step) {
      if (/^(long|double)$/.test(tokens[at].text)) return false;
    }
  }
  return true;
}

/** Whether it is the cast `long(x)`, where a type of two words cannot stand. */
function isCast(tokens: readonly Token[], index: number): boolean {
  const [before, after] = [-1, 1].map((step) => tokens[index + step]?.text ?? "");
  return !SPECIFIER.test(before) && /^[({]$/.test(after);
}

/** No line moves. On the lines of `overloads`, the type of a parameter stays as it is. */
export function widened(source: string, overloads: readonly number[] = []): string {
  const isMacro = /^\s*#\s*define\s+long\b/m.test(source);
  let isInBrackets = false;
  return withTokens(source, ({ text, line }, index, tokens) => {
    if (text === "(" || text === ")") isInBrackets = text === "(";
    if (isInBrackets && overloads.includes(line)) return text;
    if (text === "long" && !isMacro && isLone(tokens, index)) {
      return isCast(tokens, index) ? "decltype(0LL)" : "long long";
    }
    if (text.startsWith('"')) return widenedFormat(text, "l");
    return WIDER_NAMES.get(text) ?? text.replace(LONG_NUMBER, "$1$2$3LL");
  });
}

const REDEFINITION =
  /:(\d+):\d+: (?:error: .*(?:redefin|redeclar|overloaded)|note: .*previous(?:ly)? de)/g;

/**
 * Builds the source with a wide `long`. `build` gives its product, or the compiler's errors. The
 * result is null if only the rewriting is at fault.
 */
export async function withWideLong<Built extends object>(
  source: string,
  build: (source: string) => Promise<Built | string>,
): Promise<Built | string | null> {
  const wide = widened(source);
  let built = await build(wide);
  if (typeof built !== "string" || wide === source) return built;

  // Overloads for `long` and for `long long` have met. The first can stay narrow, and unused.
  const overloads = Array.from(built.matchAll(REDEFINITION), ([, line]) => Number(line));
  if (overloads.length > 0) built = await build(widened(source, overloads));
  if (typeof built !== "string") return built;

  const asWritten = await build(source);
  return typeof asWritten === "string" ? asWritten : null;
}
