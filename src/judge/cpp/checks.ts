// Undefined behaviour gets a verdict by luck, and each compiler's luck differs. So both runners
// build C and C++ with the commonest kinds either defined or stopped.
import { type Token, tokensOf } from "./tokens.ts";

export const DEFINING_FLAGS = [
  "-ftrivial-auto-var-init=zero",
  "-fwrapv",
  "-fsigned-char",
  // The last array of a struct has bounds too.
  "-fstrict-flex-arrays=2",
  // A loop or a recursion that never ends is not to be optimised into something else.
  "-fno-finite-loops",
  "-fno-optimize-sibling-calls",
  "-D_GLIBCXX_ASSERTIONS",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

/** For `-fsanitize`. GCC calls the first `bounds-strict`. */
export const CHECKS = ["array-bounds", "null", "integer-divide-by-zero", "return"];

/** C that the checks call, since the compilers' own library is often missing. See `crashes.ts`. */
export const CHECK_HANDLERS = String.raw`#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct place { const char *file; uint32_t line, column; };
struct type { uint16_t kind, size; char name[1]; };
struct subscript { struct place place; struct type *array, *index; };

extern unsigned masume_unchecked[][2];

static void stop(struct place *place, const char *what) {
  fprintf(stderr, "\n%s:%u: %s\n", place->file, (unsigned)place->line, what);
  abort();
}

#ifdef __cplusplus
extern "C" {
#endif
void __ubsan_handle_out_of_bounds(void *data, void *value) {
  struct subscript *it = (struct subscript *)data;
  int bits = 1 << (it->index->size >> 1), at;
  long long index = bits > 8 * (int)sizeof value ? *(long long *)value : (intptr_t)value;
  char what[200];
  for (at = 0; masume_unchecked[at][0]; at++) {
    unsigned line = masume_unchecked[at][0], column = masume_unchecked[at][1];
    if (line == it->place.line && (column == 0 || column == it->place.column)) return;
  }
  if (bits < 64 && it->index->size & 1) index = index << (64 - bits) >> (64 - bits);
  snprintf(what, sizeof what, "index %lld is out of range for %s", index, it->array->name);
  stop(&it->place, what);
}
void __ubsan_handle_type_mismatch_v1(void *at, void *value) { stop((struct place *)at, "null pointer"); }
void __ubsan_handle_type_mismatch(void *at, void *value) { stop((struct place *)at, "null pointer"); }
void __ubsan_handle_divrem_overflow(void *at, void *a, void *b) { stop((struct place *)at, "division by zero"); }
void __ubsan_handle_missing_return(void *at) { stop((struct place *)at, "no value returned"); }
#ifdef __cplusplus
}
#endif
`;

/** As in `fill(&a[0][0], &a[H][0], 0)`, where the row after the last is named but never read. */
const WHOLE_TABLE = /(\w+)(\[0\]){2,}\s*,\s*&?\1\[[^\]]+\](\[0\])+\s*[,)]/;

/** The macros that may add to an array, as `a[0] + n` does, and index none. */
function addingMacros(source: string): string[] {
  const macros = source.matchAll(/^[ \t]*#\s*define\s+(\w+)(.*)/gm);
  return [...macros]
    .filter(([, , body]) => body.includes("+") && !/\[(?!0\])/.test(body))
    .map(([, name]) => name);
}

/**
 * A header that lists the lines and columns where an address is only worked out. Clang checks
 * `a[0] + H * W` as if it were read, though every judge takes it.
 */
export function uncheckedPlaces(source: string): string {
  const adders = new Set(["+", "-", ...addingMacros(source)]);
  const columnOf = ({ at }: Token) =>
    new TextEncoder().encode(source.slice(source.lastIndexOf("\n", at) + 1, at)).length + 1;
  const sums = tokensOf(source).filter(({ text }) => adders.has(text));
  const places = [
    ...sums.map((token) => `{${token.line}, ${columnOf(token)}}`),
    ...source.split("\n").flatMap((text, at) => (WHOLE_TABLE.test(text) ? `{${at + 1}, 0}` : [])),
    "{0, 0}",
  ];
  return `unsigned masume_unchecked[][2] = {${places.join(", ")}};\n`;
}
