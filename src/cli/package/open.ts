// A coach's problem on this machine: a folder or a zip.
import { readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError } from "../../core/input-error.ts";
import { printable, quote } from "../../core/quote.ts";
import { sourceLanguageOf } from "../../core/source-languages.ts";
import { counted } from "../../core/wording.ts";
import { CompileError } from "../../judge/runner.ts";
import {
  checkModel,
  type MadeAnswers,
  MODEL_SECONDS,
  ModelError,
  makeAnswers,
  NoAnswersError,
  withModel,
} from "../../problems/package/answers.ts";
import { type Entry, folderOf, isLitter } from "../../problems/package/files.ts";
import {
  fileOf,
  type PackageFile,
  type PackageProgram,
  type ProblemPackage,
} from "../../problems/package/package.ts";
import { readPackage } from "../../problems/package/read.ts";
import { checkZipSize, entriesOfZip } from "../../problems/package/zip.ts";
import { prepareProgram } from "../../runners/process/prepare.ts";
import { processRunner } from "../../runners/process/runner.ts";
import { CommandError } from "../exit.ts";
import { isFile } from "../is-file.ts";
import { progressBar } from "../terminal/progress.ts";
import { excerpt, stderrLines } from "../terminal/style.ts";
import { preparedProblem } from "./programs.ts";

const COMPILER_LINES = 12;
const MODULE = /\.(h|hh|hpp|py)$/;

function* entriesBelow(top: string, folder = ""): Generator<Entry> {
  for (const found of readdirSync(join(top, folder), { withFileTypes: true })) {
    const path = folder + found.name;
    const file = join(top, path);
    if (isLitter(path)) continue;
    if (found.isDirectory()) yield* entriesBelow(top, `${path}/`);
    else if (found.isSymbolicLink()) {
      yield { path, size: 0, isLink: true, bytes: () => readlinkSync(file, "buffer") };
    } else if (found.isFile()) {
      yield { path, size: statSync(file).size, isLink: false, bytes: () => readFileSync(file) };
    }
  }
}

/** They can be gone through more than once. */
function entriesAt(path: string): Iterable<Entry> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new CommandError(`There is no folder or zip ${quote(path, 200)}.`);
  if (found.isDirectory()) return { [Symbol.iterator]: () => entriesBelow(path) };
  if (!found.isFile() || !/\.zip$/i.test(path)) {
    throw new CommandError(
      `${quote(path, 200)} is neither a folder nor a zip. Give the folder of the tests, after unpacking any other archive.`,
    );
  }
  checkZipSize(found.size);
  return entriesOfZip(readFileSync(path));
}

/** Under its path in the problem's folder, if it lies there, and with what it may import from beside it. */
function modelProgram(model: string, top: string): PackageProgram {
  if (!sourceLanguageOf(model) || !isFile(model)) {
    throw new CommandError(
      `--model needs a source file, such as solution.cpp, and ${quote(model, 200)} is none.`,
    );
  }
  const parts = relative(top, model).split(sep);
  const isInside = parts[0] !== ".." && !isAbsolute(parts.join(sep));
  const source = fileOf(isInside ? parts.join("/") : basename(model), readFileSync(model));
  const beside = (name: string) => join(dirname(model), name);
  const modules = readdirSync(dirname(model))
    .filter((name) => MODULE.test(name) && name !== basename(model) && isFile(beside(name)))
    .map((name) => fileOf(folderOf(source.path) + name, readFileSync(beside(name))));
  return { source, files: [source, ...modules] };
}

async function answeredBy(
  model: string,
  path: string,
  inputs: readonly PackageFile[],
  read: (answers: MadeAnswers) => ProblemPackage,
): Promise<ProblemPackage> {
  const runner = processRunner(await prepareProgram([model]), { timeLimit: MODEL_SECONDS });
  const progress = progressBar(inputs.length, true);
  const answers = await makeAnswers(inputs, runner, (made, input) =>
    progress.show(made, `answering ${printable(input.path)}`),
  ).finally(progress.clear);
  const contents = read(answers);
  const answered = contents.tests.filter(({ input }) => !answers.has(input.path));
  await checkModel(await preparedProblem(path, contents), answered, runner);
  process.stderr.write(`The model solution made ${counted(answers.size, "answer")}.\n`);
  return contents;
}

async function packageAt(path: string, model?: string): Promise<ProblemPackage> {
  const name = basename(resolve(path)).replace(/\.zip$/i, "");
  const entries = entriesAt(path);
  const read = (answers?: MadeAnswers) => readPackage(name, entries, answers);
  if (model === undefined) return read();
  const program = modelProgram(model, path);
  try {
    return withModel(read(), program);
  } catch (error) {
    if (!(error instanceof NoAnswersError)) throw error;
    return withModel(await answeredBy(model, path, error.inputs, read), program);
  }
}

/** Null for a fault of ours. */
function refusalLines(error: unknown): string[] | null {
  if (error instanceof NoAnswersError) {
    return [`${error.message} Add the answers, or have a right program make them: --model FILE.`];
  }
  if (error instanceof ModelError) return [error.message, ...stderrLines(error.stderr)];
  if (error instanceof CompileError) {
    return ["The model solution does not build.", ...excerpt(error.message, COMPILER_LINES, 0)];
  }
  const isUnreadable = error instanceof Error && "syscall" in error;
  return error instanceof InputError || isUnreadable ? [error.message] : null;
}

/**
 * `model` is the source file that `--model` names, which answers the inputs that have no answer.
 * A problem that cannot be used is trouble, and not a program's failure.
 */
export async function openPackage(path: string, model?: string): Promise<ProblemPackage> {
  try {
    return await packageAt(path, model);
  } catch (error) {
    const lines = refusalLines(error);
    throw lines ? new CommandError(`${quote(path, 200)}: ${lines.join("\n")}`) : error;
  }
}
