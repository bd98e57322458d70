// A source file is enough: it is compiled once, and then started like any other program.
import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  onSystem,
  SOURCE_LANGUAGES,
  type SourceLanguage,
  sourceLanguageOf,
} from "../../core/source-languages.ts";
import { decodeSource } from "../../core/text/source.ts";
import { STARTER_LANGUAGES } from "../../judge/problem.ts";
import { YARDSTICKS } from "../../judge/yardsticks.ts";
import { Build, type Builder, UnusableTool } from "./builders/build.ts";
import { buildC } from "./builders/c.ts";
import { buildJava } from "./builders/java.ts";
import { buildJavaScript } from "./builders/javascript.ts";
import { buildGo, buildRust } from "./builders/native.ts";
import { buildPython } from "./builders/python.ts";
import { commandName, languageOf } from "./languages.ts";
import { locate } from "./locate.ts";
import {
  CannotStartError,
  executableNamed,
  findProgram,
  type Program,
  type SourceFile,
} from "./program.ts";
import { temporaryFolder } from "./shutdown.ts";

const BUILDERS: Record<SourceLanguage, Builder> = {
  c: buildC,
  cpp: buildC,
  python: buildPython,
  javascript: buildJavaScript,
  java: buildJava,
  rust: buildRust,
  go: buildGo,
};

/** Null if there is no such file. */
function bytesOf(name: string): Buffer | null {
  try {
    return statSync(name).isFile() ? readFileSync(name) : null;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return null;
    throw new CannotStartError(name, `it cannot be read (${code}).`);
  }
}

export function missingToolAdvice(language: SourceLanguage, platform: NodeJS.Platform): string {
  const { name, tools, install } = SOURCE_LANGUAGES[language];
  const tool = onSystem(tools, platform).find((one) => !/-\d+$/.test(one));
  return `${name} needs ${tool}, and no working one is on the PATH. ${onSystem(install, platform)}`;
}

/** What a `#!` line runs, if that is the language's own interpreter. */
function interpreterNamedIn({ language, text }: SourceFile): string[] {
  const last = text.match(/^#!.*/)?.[0].slice(2).trim().split(/\s+/).at(-1);
  return last && SOURCE_LANGUAGES[language].command?.test(commandName(last)) ? [last] : [];
}

/** Builds this text, whatever its file holds by now. `words` are the file's name and its arguments. */
export async function buildProgram(
  source: SourceFile,
  words: readonly string[],
  { platform = process.platform, stopsAtOverflow = false } = {},
): Promise<Program> {
  const [name, ...args] = words;
  const bytes = bytesOf(source.path);
  const isOnDisk = bytes !== null && new TextDecoder().decode(bytes) === source.text;
  const own = executableNamed(name) ? interpreterNamedIn(source) : [];
  for (const toolName of [...own, ...onSystem(SOURCE_LANGUAGES[source.language].tools, platform)]) {
    const tool = toolName === "node" ? process.execPath : locate(toolName);
    if (!tool) continue;
    try {
      const folder = temporaryFolder("build");
      const build = new Build(source, isOnDisk, tool, folder, platform, stopsAtOverflow);
      const built = await BUILDERS[source.language](build);
      const { warnings } = build;
      return { ...built, words, args: [...built.args, ...args], source, isBuilt: true, warnings };
    } catch (error) {
      if (!(error instanceof UnusableTool)) throw error;
    }
  }
  throw new CannotStartError(name, missingToolAdvice(source.language, platform));
}

/**
 * Throws a `CompileError` with the compiler's text, or a `CannotStartError` that says what to do if
 * the words name nothing that can be started, or a compiler is missing.
 */
export async function prepareProgram(
  words: readonly string[],
  platform = process.platform,
): Promise<Program> {
  const [name] = words;
  const language = sourceLanguageOf(name);
  const bytes = language && bytesOf(name);
  if (!language || !bytes) return findProgram(words);

  const { text, doubt } = decodeSource(bytes, language);
  if (doubt) throw new CannotStartError(name, doubt.en);
  const source = { language, text, path: resolve(name) };
  if (executableNamed(name) && interpreterNamedIn(source).length === 0)
    return { ...findProgram(words), source };
  return buildProgram(source, words, { platform });
}

/** In the program's own language, if we have a yardstick in it and can build that. Node is always here. */
export async function prepareYardstick(program: Program) {
  async function built(language: keyof typeof YARDSTICKS) {
    const name = `yardstick${SOURCE_LANGUAGES[language].extensions[0]}`;
    const path = join(temporaryFolder("yardstick"), name);
    const source = { language, text: YARDSTICKS[language].source, path };
    return { language, yardstick: await buildProgram(source, [path]) };
  }
  const own = STARTER_LANGUAGES.find((one) => SOURCE_LANGUAGES[one] === languageOf(program));
  return built(own ?? "javascript").catch(() => built("javascript"));
}
