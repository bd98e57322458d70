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

/** For `stopsAtOverflow`. It checks nothing while `-fwrapv` defines the result. */
export const OVERFLOW_CHECK = "signed-integer-overflow";

/** Beyond the compiler's own choice. `findings/warnings/compiler.ts` picks out the few that mean a bug. */
export const WARNING_FLAGS = [
  "-Wparentheses",
  "-Wuninitialized",
  "-Wno-maybe-uninitialized",
  "-Wunused-value",
  "-Wformat",
  "-Wsizeof-pointer-memaccess",
  "-Wmemset-elt-size",
];

/** What a compiler said of a source that it refused. A warning goes with its notes and quoted lines. */
export function withoutWarnings(said: string): string {
  const messages = said.split(
    /^(?=\S.*: (?:warning|error|fatal error|In (?:member )?function|undefined reference))/m,
  );
  return messages.filter((one) => !/^.*: warning: /.test(one)).join("") || said;
}

/** C that the checks call, since the compilers' own library is often missing. See `crashes.ts`. */
export const CHECK_HANDLERS = String.raw`#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct place { const char *file; uint32_t line, column; };
struct type { uint16_t kind, size; char name[1]; };
struct subscript { struct place place; struct type *array, *index; };
struct arithmetic { struct place place; struct type *type; };

/* From addresses.ts. */
extern unsigned masume_unchecked[][3];

static void stop(struct place *place, const char *what) {
  fprintf(stderr, "\n%s:%u: %s\n", place->file, (unsigned)place->line, what);
  abort();
}

/* A number that is wider than a pointer comes by its address. */
static long long number(struct type *type, void *value) {
  int bits = 1 << (type->size >> 1);
  long long whole = bits > 8 * (int)sizeof value ? *(long long *)value : (intptr_t)value;
  return bits < 64 && type->size & 1 ? whole << (64 - bits) >> (64 - bits) : whole;
}

static void overflow(void *data, void *a, char sign, void *b) {
  struct arithmetic *it = (struct arithmetic *)data;
  char what[200];
  snprintf(what, sizeof what, "%lld %c %lld overflows %s", number(it->type, a), sign, number(it->type, b), it->type->name);
  stop(&it->place, what);
}

#ifdef __cplusplus
extern "C" {
#endif
void __ubsan_handle_out_of_bounds(void *data, void *value) {
  struct subscript *it = (struct subscript *)data;
  int at;
  char what[200];
  for (at = 0; masume_unchecked[at][0]; at++) {
    unsigned *span = masume_unchecked[at], column = it->place.column;
    if (span[0] == it->place.line && span[1] <= column && column <= span[2]) return;
  }
  snprintf(what, sizeof what, "index %lld is out of range for %s", number(it->index, value), it->array->name);
  stop(&it->place, what);
}
void __ubsan_handle_type_mismatch_v1(void *at, void *value) { stop((struct place *)at, "null pointer"); }
void __ubsan_handle_type_mismatch(void *at, void *value) { stop((struct place *)at, "null pointer"); }
void __ubsan_handle_divrem_overflow(void *at, void *a, void *b) { stop((struct place *)at, "division by zero"); }
void __ubsan_handle_add_overflow(void *at, void *a, void *b) { overflow(at, a, '+', b); }
void __ubsan_handle_sub_overflow(void *at, void *a, void *b) { overflow(at, a, '-', b); }
void __ubsan_handle_mul_overflow(void *at, void *a, void *b) { overflow(at, a, '*', b); }
void __ubsan_handle_negate_overflow(void *at, void *a) {}
void __ubsan_handle_missing_return(void *at) { stop((struct place *)at, "no value returned"); }
#ifdef __cplusplus
}
#endif
`;
