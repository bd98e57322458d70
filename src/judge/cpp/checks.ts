// Undefined behaviour gets a verdict by luck, and each compiler's luck differs. So both runners
// build C and C++ with the commonest kinds either defined or stopped.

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

/* From addresses.ts. */
extern unsigned masume_unchecked[][3];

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
    unsigned *span = masume_unchecked[at], column = it->place.column;
    if (span[0] == it->place.line && span[1] <= column && column <= span[2]) return;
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
