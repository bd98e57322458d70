// Linked into every program.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// This C library would flush the first line, and so hide a missing flush that a judge does not.
__attribute__((constructor(101))) static void buffer_output(void) {
  static char buffer[4096];
  setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

// For system("pause"), which a judge's shell does not find either.
__attribute__((weak)) int system(const char *command) { return 127 << 8; }

// Old judges' programs read lines so, and this C library only declares it.
__attribute__((weak)) char *gets(char *line) {
  if (!fgets(line, 1 << 30, stdin)) return NULL;
  line[strcspn(line, "\n")] = 0;
  return line;
}

// The linker would let a program with no main pass. This is kept only if nothing replaces it.
int main_function(void);
__attribute__((weak)) int __main_argc_argv(int count, char **words) { return main_function(); }

// See run.ts.
#define IMPORT(name) __attribute__((import_module("masume"), import_name(#name))) void name
IMPORT(out_of_memory)(void);
IMPORT(on_new_stack)(int function, int depth);

// Keeps that import, for recursion.ts.
__attribute__((export_name("on_new_stack"))) void keep(int function, int depth) { on_new_stack(function, depth); }

static void *granted(void *memory, size_t size) {
  if (!memory && size) out_of_memory();
  return memory;
}
void *__real_calloc(size_t, size_t), *__real_realloc(void *, size_t);
// On a judge new memory is mostly zero, and programs that never clear `new int[n]` pass there.
void *__wrap_malloc(size_t size) { return granted(__real_calloc(1, size), size); }
void *__wrap_calloc(size_t count, size_t size) { return granted(__real_calloc(count, size), size); }
void *__wrap_realloc(void *old, size_t size) { return granted(__real_realloc(old, size), size); }

// Packs the slots of gnu.h, in place, to the widths that the format reads.
va_list __lay_out(const char *format, char (*slots)[16], int count) {
  char *laid = *slots;
  int taken = 0, end = 0;
  for (const char *at = format; (at = strchr(at, '%')) && *++at; at++) {
    int size = 4;
    for (int is_last = *at == '%'; !is_last && *at && taken < count; at += !is_last) {
      is_last = !strchr("-+ #'.*0123456789hljztL", *at);
      if (*at == 'j' || (*at == 'l' && at[1] == 'l')) size = 8;
      if (strchr("aefgAEFG", *at)) size = at[-1] == 'L' ? 16 : 8;
      if (!is_last && *at != '*') continue;
      end = (end + size - 1) & -size;
      memmove(laid + end, slots[taken++], size);
      end += size;
    }
    if (!*at) break;
  }
  return (va_list)laid;
}
