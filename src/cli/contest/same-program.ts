// A submission is one program from its first case to its last.
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { quote } from "../../core/quote.ts";
import {
  SOURCE_LANGUAGES,
  type SourceLanguage,
  sourceLanguageOf,
} from "../../core/source-languages.ts";
import { smallestFirst } from "../../judge/plan.ts";
import { playCase } from "../../judge/play.ts";
import type { Runner } from "../../judge/runner.ts";
import { buildProgram, prepareProgram } from "../../runners/process/prepare.ts";
import type { Program } from "../../runners/process/program.ts";
import type { Source } from "../../server/submissions/schemas.ts";
import { CommandError, EXIT_FAILED } from "../exit.ts";
import { isFile } from "../is-file.ts";
import type { ProcessAttempt } from "../judging/attempt.ts";
import { sourceIn } from "./choices.ts";
import { commandFiles, filesBeside } from "./unstored.ts";

const isBuildable = (language: string): language is SourceLanguage =>
  Object.hasOwn(SOURCE_LANGUAGES, language);

function holds(path: string, { text }: Source): boolean {
  return isFile(path) && sourceIn(path).text === text;
}

/**
 * The program that finishes a submission. The user's own words stand if they name its source as it
 * was, or if it has none to compare.
 */
export async function programToResume(
  { number, source }: { number: number; source: Source | null },
  words: readonly string[],
  sourcePath?: string,
): Promise<Program> {
  const named = words.find(sourceLanguageOf) ?? sourcePath;
  if (words.length > 0 && (!source || (named && holds(named, source))))
    return prepareProgram(words);
  if (!source || !isBuildable(source.language)) {
    const what = source ? "its command, and --source with the file unchanged" : "its command";
    throw new CommandError(
      `Submission ${number} has no source that Masume can build. To finish it, give ${what}. A changed program is a new submission: leave out --resume.`,
    );
  }
  if (words.length > 0) {
    console.error(
      `masume: submission ${number} began with another program, and is finished with that one. To submit this one, leave out --resume.`,
    );
  }
  // Its headers and modules are looked for beside the file that it was.
  const { language, text } = source;
  const isSameKind = named !== undefined && sourceLanguageOf(named) === language;
  const name = isSameKind ? named : `main${SOURCE_LANGUAGES[language].extensions[0]}`;
  return buildProgram({ language, text, path: resolve(name) }, [name]);
}

const MISSING_MODULE = /^.*(ModuleNotFoundError|Cannot find (module|package)).*/m;

/** What lay beside the source is not stored, and without it every case that is left would fail. */
export async function checkModules({ problem, runner }: ProcessAttempt): Promise<void> {
  const [{ name }] = smallestFirst(problem.cases);
  const { stderr } = await playCase(problem, problem.generate(name), runner, name);
  const missing = stderr.match(MISSING_MODULE)?.[0];
  if (!missing) return;
  throw new CommandError(
    `The submission needs a module that is not here: ${quote(missing, 200)}. Name its source file, beside which that lies.`,
  );
}

export class ProgramChanged extends CommandError {
  constructor(path: string) {
    super(
      `${quote(path, 200)} has changed, so the submission stops here, with the results so far. A changed program is a new submission.`,
      EXIT_FAILED,
    );
  }
}

const INTERPRETED = /\.(py|[cm]?js|json)$/;

/**
 * Modules, and the files of a command of the user's own, run where they lie, since a copy might not
 * find what is beside them. So no case starts once one of them has changed.
 */
export function whileUnchanged(runner: Runner, program: Program, sourcePath?: string): Runner {
  const stampOf = (path: string) => {
    const found = statSync(path, { throwIfNoEntry: false });
    return found?.isFile() ? `${found.size} ${found.mtimeMs}` : null;
  };
  // What a compiler has read can no longer reach the program.
  const modules = filesBeside(program, sourcePath).filter((path) => INTERPRETED.test(path));
  const files = [...commandFiles(program, sourcePath), ...modules];
  const stamps = files.map(stampOf);
  return async (input) => {
    const changed = files.find((path, index) => stampOf(path) !== stamps[index]);
    if (changed === undefined) return runner(input);
    throw new ProgramChanged(changed);
  };
}
