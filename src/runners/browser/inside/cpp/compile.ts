// biome-ignore assist/source/organizeImports: this must load before Clang does
import { serveFiles } from "../offline.ts";
import { commands, Exit, type Tree } from "@yowasp/clang";
import { uncheckedPlaces, withRangeEnds } from "../../../../judge/cpp/addresses.ts";
import { withoutWarnings } from "../../../../judge/cpp/checks.ts";
import { widened, withWideLong } from "../../../../judge/cpp/long.ts";
import { byNewestStandard, CPP_STANDARDS } from "../../../../judge/cpp/standards.ts";
import { bytesIn } from "../../../../judge/limits.ts";
import type { Compiled, CompileJob, Unpacked } from "../../messages.ts";
import { serveCompiler } from "../job.ts";
import { promising } from "../wasi.ts";
import { diagnosticsIn, isClash, lackIn, mended } from "./dialect.ts";
import { COMPILE_FLAGS, EMULATED, OVERFLOW_FLAGS } from "./flags.ts";
import { withDeepRecursion } from "./recursion.ts";
import { widenedSizes } from "./sizes.ts";
import { withStackDepth } from "./stack-depth.ts";

const MOST_ATTEMPTS = 5;
const MOST_TEXT = 2 ** 20;
const TEXT_SHOWN = 2 ** 14;
const LARGEST_BINARY = 2 ** 26;

const INCLUDES_EVERYTHING = /^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h/m;
/** C's headers are quicker to read than the precompiled one. */
const INCLUDES_CPP = /^\s*#\s*include\s*[<"](bits\/stdc|complex>|chrono>|[^c.][^.>]*>)/m;

const PRECOMPILED = ["-include-pch", "/judge/stdc++.pch", "-Xclang", "-fno-validate-pch"];
const PLAIN = ["-include", "/judge/gnu.h"];

const STACK_BYTES = 2 ** 28;
const linkFlags = (memoryLimit: number) => [
  ...EMULATED.map((name) => `-lwasi-emulated-${name}`),
  "-lc-printscan-long-double",
  "/judge/start.o",
  "/judge/checks.o",
  "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc",
  // With the stack first, running off its end traps instead of overwriting the globals.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${STACK_BYTES + bytesIn(memoryLimit)},--strip-all`,
];

const UNSYNCED = ["/judge/unsynced.o", "-Wl,--wrap=_ZNSt3__28ios_base15sync_with_stdioEb"];
const OWN_FILES = [
  "gnu.h",
  "__assertion_handler",
  "stdc++.pch",
  "start.o",
  "checks.o",
  "unsynced.o",
  "numbers.o",
];

interface Binary {
  bytes: Uint8Array<ArrayBuffer>;
  warnings: string;
}

/** What every attempt at one source is built against. */
interface Target extends Pick<CompileJob, "memoryLimit" | "stopsAtOverflow"> {
  judge: Tree;
}

/** The binary, or what the compiler said. */
async function build(source: string, flags: string[], target: Target): Promise<Binary | string> {
  const decoder = new TextDecoder();
  let text = "";
  function hear(bytes: Uint8Array | null) {
    if (bytes && text.length < MOST_TEXT) text += decoder.decode(bytes, { stream: true });
  }
  const words = [
    ...COMPILE_FLAGS,
    ...flags,
    ...(target.stopsAtOverflow ? OVERFLOW_FLAGS : []),
    "-include",
    "unchecked.h",
    "-ferror-limit=200",
    "main.cpp",
    ...(source.includes("sync_with_stdio") ? UNSYNCED : []),
    ...(/\bc(in|out)\b/.test(source) ? ["/judge/numbers.o"] : []),
  ];
  try {
    const made = await commands["clang++"](
      [...words, ...linkFlags(target.memoryLimit), "-o", "main.wasm"],
      {
        "main.cpp": new TextEncoder().encode(source),
        "unchecked.h": uncheckedPlaces(source),
        judge: target.judge,
      },
      { stdout: hear, stderr: hear, decodeASCII: false },
    );
    return { bytes: made?.["main.wasm"] as Binary["bytes"], warnings: text };
  } catch (error) {
    if (error instanceof Exit) return withoutWarnings(text);
    throw error;
  }
}

/** Builds again while what only Clang and its library mind can be mended. */
async function buildAsGcc(
  given: string,
  standard: string,
  target: Target,
): Promise<Binary | string> {
  let source = given;
  let headers = standard === CPP_STANDARDS[0] && INCLUDES_CPP.test(source) ? PRECOMPILED : PLAIN;
  for (let attempt = 1; ; attempt++) {
    const built = await build(source, [`-std=${standard}`, ...headers], target);
    if (typeof built !== "string" || attempt === MOST_ATTEMPTS) return built;
    const mendedSource = mended(source, diagnosticsIn(built, source));
    const hasExtraHeaders = headers === PRECOMPILED && !INCLUDES_EVERYTHING.test(source);
    if (mendedSource !== source) source = mendedSource;
    else if (hasExtraHeaders && isClash(built)) headers = PLAIN;
    else return built;
  }
}

/** Wide sizes get one try, since a source may need them to be the very type size_t. */
async function buildAsOnJudge(source: string, target: Target): Promise<Binary | string | null> {
  const sized = widenedSizes(source);
  const built = sized === source ? "" : await buildAsGcc(widened(sized), CPP_STANDARDS[0], target);
  if (typeof built !== "string") return built;
  return withWideLong(source, (text) =>
    byNewestStandard(CPP_STANDARDS, (standard) => buildAsGcc(text, standard, target)),
  );
}

function rejection(errors: string, source: string): Compiled {
  const said = errors.includes("symbol: main_function")
    ? "error: there is no main function"
    : errors;
  const text = said.length > TEXT_SHOWN ? `${said.slice(0, TEXT_SHOWN)}…` : said;
  return { kind: "rejected", text, diagnostics: diagnosticsIn(said, source) };
}

async function compile(job: CompileJob, files: Unpacked): Promise<Compiled> {
  serveFiles(files);
  await commands["clang++"](undefined, {}, { fetchProgress() {} });
  const file = (name: string) => new Uint8Array(files[name] as ArrayBuffer);
  const judge = {
    bits: { "stdc++.h": file("stdc++.h") },
    ...Object.fromEntries(OWN_FILES.map((name) => [name, file(name)])),
  };

  const source = job.source.replace(/^\uFEFF/, "");
  const built = await buildAsOnJudge(withRangeEnds(source), { ...job, judge });
  if (built === null) return { kind: "lacking", lack: "long" };
  if (typeof built === "string") return lackIn(built) ?? rejection(built, source);
  const { bytes, warnings } = built;
  if (bytes.length > LARGEST_BINARY) return { kind: "lacking", lack: "size" };
  const measured = withStackDepth(bytes.slice(), STACK_BYTES);
  const executable = promising ? withDeepRecursion(measured) : measured;
  return { kind: "compiled", executable, warnings };
}

serveCompiler(compile);
