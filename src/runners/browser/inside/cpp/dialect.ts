// Programs are written for GCC and its library. This reads Clang's errors, and mends what only it minds.

import { withTokens } from "../../../../judge/cpp/tokens.ts";
import type { Diagnostic } from "../../../../judge/runner.ts";
import type { Compiled } from "../../messages.ts";

const ERROR = /^(.+?):(\d+):(\d+): (?:fatal )?error: (.*)$/;
const PLACE_IN_SOURCE = /^(?:In file included from )?main\.cpp:(\d+):/;
const GCC_ONLY_NAME =
  /'(_[A-Z][a-z]+_\w+|__gnu_pbds|__builtin_(?:ia32_\w+|\w+_p)|__float128|__popcount|__count[lr]_zero|__int64_t)'/;
const GLIBC_TYPE = /(?:undeclared identifier|unknown type name) '(u_?(?:int|long|short)|u_char)'/;
const GCC_ONLY_HEADER = /^(ext|bits|tr1|atcoder|boost|sys)\/|intrin\.h$|^c?setjmp/;

/** Clang counts a column in bytes, and the editor in characters. */
function columnIn(line: string, byteColumn: number): number {
  const before = new TextEncoder().encode(line).subarray(0, byteColumn - 1);
  return new TextDecoder().decode(before).length + 1;
}

/** An error inside a header is put on the line of the program that led to it. */
export function diagnosticsIn(text: string, source: string): Diagnostic[] {
  const sourceLines = source.split("\n");
  const diagnostics: Diagnostic[] = [];
  let unplaced: string | null = null;
  for (const said of text.split("\n")) {
    const [, file, row, byteColumn, message] = said.match(ERROR) ?? [];
    const line = Number(row ?? said.match(PLACE_IN_SOURCE)?.[1]);
    if (file === "main.cpp") {
      const column = columnIn(sourceLines[line - 1] ?? "", Number(byteColumn));
      diagnostics.push({ line, column, message });
      unplaced = null;
    } else if (file) {
      unplaced = message;
    } else if (unplaced && line && said.includes(": note: ")) {
      diagnostics.push({ line, message: unplaced });
      unplaced = null;
    }
  }
  return diagnostics;
}

const ZEROED_ARRAY = /(\w+)\s*((?:\[[^=;]+?\]\s*)+)=?\s*\{[\s{]*(?:0|false)?[\s}]*\}([^;]*;)/;
const OF_NUMBERS = /\b(int|long|bool|char|short|double|float|ll)\s+\w/;

/** The line as GCC takes it, where that is what the error is about. */
function mendedLine(text: string, { column = 1, message }: Diagnostic): string {
  const before = text.slice(0, column - 1);
  const rest = text.slice(column - 1);
  // LLVM's headers declare more than GCC's, so a global `size` or `count` may meet one of std's.
  const name = message.match(/^reference to '(\w+)' is ambiguous/)?.[1];
  if (name && rest.match(/^\w+/)?.[0] === name) return `${before} ::${rest}`;
  if (message.startsWith("a type specifier is required")) {
    return before + rest.replace(/^main\b/, "signed main");
  }
  if (message.startsWith("variable-sized object may not") && OF_NUMBERS.test(text)) {
    return text.replace(ZEROED_ARRAY, "$1$2$3 __builtin_memset($1, 0, sizeof $1);");
  }
  return text;
}

/** The source with no line moved. */
export function mended(source: string, diagnostics: readonly Diagnostic[]): string {
  const lines = source.split("\n");
  const places = new Map(diagnostics.map((one) => [`${one.line} ${one.column}`, one]));
  const fromTheRight = [...places.values()].sort((a, b) => (b.column ?? 0) - (a.column ?? 0));
  for (const diagnostic of fromTheRight) {
    const at = diagnostic.line - 1;
    if (diagnostic.column && at in lines) lines[at] = mendedLine(lines[at], diagnostic);
  }
  const types = new Set(diagnostics.map(({ message }) => message.match(GLIBC_TYPE)?.[1]));
  // LLVM's containers include <math.h>, whose Bessel functions have the names of coordinates.
  const isBessel = diagnostics.some(({ message }) =>
    /^redefinition of '[yj][01n]' as/.test(message),
  );
  return withTokens(lines.join("\n"), ({ text }) => {
    if (types.has(text)) return `__masume::${text}`;
    return isBessel && /^[yj][01n]$/.test(text) ? `${text}_` : text;
  });
}

/** Whether a name of the program's may have met one from a header that it never included. */
export function isClash(text: string): boolean {
  return /ambiguous|redefinition|redeclar|conflicting|^\/usr.*expanded from macro/m.test(text);
}

/** What the browser lacks, if that is why the program did not compile. */
export function lackIn(text: string): Compiled | null {
  const errors = text.split("\n").filter((line) => /^\S+ (fatal )?error: /.test(line));
  const [first = ""] = errors;
  const header = first.match(/'(.+)' file not found/)?.[1];
  if (header && GCC_ONLY_HEADER.test(header))
    return { kind: "lacking", lack: "module", name: header };
  const name = first.match(GCC_ONLY_NAME)?.[1];
  if (name) return { kind: "lacking", lack: "module", name };
  if (/memory too small/.test(first)) return { kind: "lacking", lack: "globals" };
  if (/variable-sized object may not/.test(first)) return { kind: "lacking", lack: "initializer" };
  const needsExceptions =
    errors.length > 0 && errors.every((one) => /with exceptions disabled/.test(one));
  return needsExceptions ? { kind: "lacking", lack: "exceptions" } : null;
}
