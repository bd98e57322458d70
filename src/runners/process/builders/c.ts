// C and C++, built as the page builds them.
import { dirname } from "node:path";
import { uncheckedPlaces, withRangeEnds } from "../../../judge/cpp/addresses.ts";
import {
  CHECK_HANDLERS,
  CHECKS,
  DEFINING_FLAGS,
  OVERFLOW_CHECK,
  WARNING_FLAGS,
  withoutWarnings,
} from "../../../judge/cpp/checks.ts";
import { withWideLong } from "../../../judge/cpp/long.ts";
import { byNewestStandard, CPP_STANDARDS } from "../../../judge/cpp/standards.ts";
import { withTokens } from "../../../judge/cpp/tokens.ts";
import { CompileError } from "../../../judge/runner.ts";
import { linkerStackFlags, OVERFLOW_REPORTER } from "../stack.ts";
import { type Build, type Builder, UnusableTool } from "./build.ts";
import { copyName, executableIn, executableName } from "./executable.ts";

const STANDARDS = { c: ["gnu17", "gnu11"], cpp: CPP_STANDARDS };
const WANTED_FLAGS = [
  ...DEFINING_FLAGS,
  ...WARNING_FLAGS,
  ...["bounds-strict", ...CHECKS].map((check) => `-fsanitize=${check}`),
];

const STANDARD_HEADERS =
  `algorithm any array bit bitset cassert cctype cfloat charconv chrono cinttypes
  climits cmath compare complex concepts cstddef cstdint cstdio cstdlib cstring ctime deque
  forward_list fstream functional iomanip iostream iterator limits list map memory numbers numeric
  optional queue random ranges regex set span sstream stack stdexcept string string_view tuple
  type_traits unordered_map unordered_set utility valarray variant vector`.split(/\s+/);

/** Stands in for GCC's bits/stdc++.h where the library has none, as with Apple's clang. */
const EVERY_HEADER = STANDARD_HEADERS.map(
  (name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`,
).join("");

/** Until version 15, GCC's library checks the index of every vector but one of bool. */
const CHECKED_VECTOR = `#include_next <vector>
#if !defined(MASUME_VECTOR) && !defined(_GLIBCXX_DEBUG) && _GLIBCXX_RELEASE >= 8 && _GLIBCXX_RELEASE < 15
#define MASUME_VECTOR
namespace std {
template <> inline vector<bool>::reference vector<bool>::operator[](size_type __n) {
  __glibcxx_assert(__n < size());
  return begin()[__n];
}
template <> inline bool vector<bool>::operator[](size_type __n) const {
  __glibcxx_assert(__n < size());
  return begin()[__n];
}
}
#endif
`;

const SAVED_AS_C = /^\s*(#\s*include\s*<(\w+|bits\/stdc\+\+\.h)>|using\s+namespace\b)/m;
const NARROW_LONG =
  "On Windows a long has 32 bits, and on a judge 64. Masume could not widen this program's: write long long in place of long, and LL in place of L.";

/** C leaves the exit status of a `void main` to chance, so a proper one calls it. */
function withIntMain(source: string): string {
  const renamed = withTokens(source, ({ text }, at, tokens) =>
    text === "main" && tokens[at - 1]?.text === "void" ? "void_main" : text,
  );
  const caller = "int main(int n, char **words) { ((void (*)(int, char **))void_main)(n, words); }";
  return renamed === source ? source : `${renamed}\n${caller}\n`;
}

/** Null if it succeeded. */
async function errorsOf(build: Build, args: readonly string[]): Promise<string | null> {
  try {
    await build.run(args);
    return null;
  } catch (error) {
    if (error instanceof CompileError) return withoutWarnings(error.message);
    throw error;
  }
}

/** Those that this compiler takes. Schools keep compilers for a long time. */
async function knownFlags(build: Build, empty: string, flags: string[]): Promise<string[]> {
  const errors = await errorsOf(build, [...flags, "-fsyntax-only", empty]);
  if (errors === null) return flags;
  // A suggestion may name a flag that it does know.
  const words = errors.replace(/;.*/g, "").split(/[^\w+-]+/);
  const known = flags.filter((flag) => !words.includes(flag.replace(/.*=/, "")));
  if (known.length === flags.length) throw new CompileError(errors);
  return knownFlags(build, empty, known);
}

/** The arguments that link `main.o` with our own code, in a folder that holds the files that they name. */
export function linkArguments(support: string, platform: NodeJS.Platform): string[] {
  return [
    "-o",
    executableName(platform),
    support,
    "main.o",
    // Without it, Windows looks for the compiler's DLLs on the PATH.
    ...(platform === "win32" ? ["-static"] : []),
    ...linkerStackFlags(platform),
    "-lm",
  ];
}

export const buildC: Builder = async (build) => {
  const { source, platform } = build;
  const language = source.language === "c" ? "c" : "cpp";
  if (language === "c" && SAVED_AS_C.test(source.text)) {
    throw new CompileError(
      "This is C++, but the file's name ends in .c. Rename it to end in .cpp.",
    );
  }
  const file = copyName(source.path, `.${language}`);
  const support = `_support.${language}`;
  build.write(support, (platform === "win32" ? "" : OVERFLOW_REPORTER) + CHECK_HANDLERS);
  build.write("after/bits/stdc++.h", EVERY_HEADER);
  build.write("before/vector", CHECKED_VECTOR);

  const empty = build.write(`_empty.${language}`, "");
  const wanted = [...STANDARDS[language].map((name) => `-std=${name}`), ...WANTED_FLAGS];
  const known = await knownFlags(build, empty, wanted);
  const standards = known.filter((flag) => flag.startsWith("-std="));
  if (standards.length === 0) throw new UnusableTool();
  const flags = [
    "-O2",
    "-DONLINE_JUDGE",
    ...known.slice(standards.length),
    ...(build.stopsAtOverflow ? ["-fno-wrapv", `-fsanitize=${OVERFLOW_CHECK}`] : []),
    "-include",
    "_unchecked.h",
    "-isystem",
    "before",
    "-idirafter",
    dirname(source.path),
    "-idirafter",
    "after",
  ];

  function compile(text: string) {
    build.write(file, text);
    build.write("_unchecked.h", uncheckedPlaces(text));
    return byNewestStandard(standards, async (standard) => {
      const errors =
        (await errorsOf(build, [standard, ...flags, "-c", "-o", "main.o", file])) ??
        (await errorsOf(build, linkArguments(support, platform)));
      return errors ?? executableIn(build);
    });
  }
  const text = language === "c" ? withIntMain(source.text) : withRangeEnds(source.text);
  const built = await (platform === "win32" ? withWideLong(text, compile) : compile(text));
  if (built === null || typeof built === "string") throw new CompileError(built ?? NARROW_LONG);
  return built;
};
