// Builds a package's own programs, and runs its validator as the Kattis format calls one.
import { mkdirSync, writeFileSync } from "node:fs";
import { mkdtemp, open, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { BatchJudge, Problem } from "../../judge/problem.ts";
import { CompileError } from "../../judge/runner.ts";
import { commonFolder, textOf } from "../../problems/package/files.ts";
import type { PackageProgram, ProblemPackage } from "../../problems/package/package.ts";
import { packageProblem, type Validate } from "../../problems/package/problem.ts";
import {
  DOES_NOT_BUILD,
  FEEDBACK_FILES,
  objectionIn,
  VALIDATOR_SECONDS,
  ValidatorError,
  validatorSource,
} from "../../problems/package/validator.ts";
import { buildProgram, prepareProgram } from "../../runners/process/prepare.ts";
import { Process, within } from "../../runners/process/process.ts";
import type { Program } from "../../runners/process/program.ts";
import { temporaryFolder } from "../../runners/process/shutdown.ts";
import { CommandError } from "../exit.ts";
import { excerpt } from "../terminal/style.ts";

const SHOWN_LINES = 12;

/** Builds it from a copy, since it may come from a zip. */
export function buildPackageProgram({ source, files }: PackageProgram): Promise<Program> {
  const folder = temporaryFolder("program");
  const top = commonFolder(files.map(({ path }) => path));
  const copyOf = (path: string) => join(folder, path.slice(top.length));
  for (const { path, bytes } of files) {
    mkdirSync(dirname(copyOf(path)), { recursive: true });
    writeFileSync(copyOf(path), bytes());
  }
  return prepareProgram([copyOf(source.path)]);
}

/** With no contest to leave the case open in, a fault of the validator's ends the command. */
function asTrouble(error: unknown): unknown {
  if (!(error instanceof ValidatorError)) return error;
  const words = excerpt(error.words, SHOWN_LINES / 2, SHOWN_LINES / 2);
  return new CommandError([error.message, ...words].join("\n"));
}

async function builtValidator(
  validator: PackageProgram,
  build = buildPackageProgram,
): Promise<Validate> {
  const program = await build(validator).catch((error) => {
    throw error instanceof CompileError
      ? asTrouble(new ValidatorError(validator, DOES_NOT_BUILD, error.message))
      : error;
  });
  const scratch = temporaryFolder("validator");

  return async ({ name, input, answer, flags }, output) => {
    const folder = await mkdtemp(join(scratch, "case-"));
    const inFolder = (file: string) => join(folder, file);
    const textIn = (file: string) => readFile(inFolder(file), "utf8").catch(() => undefined);
    await writeFile(inFolder("case.in"), textOf(input));
    await writeFile(inFolder("case.ans"), textOf(answer));
    await writeFile(inFolder("case.out"), output);
    const args = [
      ...program.args,
      inFolder("case.in"),
      inFolder("case.ans"),
      inFolder("/"),
      ...flags,
    ];
    const stdin = await open(inFolder("case.out"));
    const running = await Process.start(
      { ...program, args },
      { cwd: folder, stdin: stdin.fd },
    ).finally(() => void stdin.close());
    try {
      running.stdout.resume();
      const exit = (await within(VALIDATOR_SECONDS * 1000, running.ended))
        ? await running.ended
        : null;
      const texts = await Promise.all(
        FEEDBACK_FILES.map(async (file) => [file, await textIn(file)]),
      );
      return objectionIn(validator, name, {
        status: exit?.code,
        isOutOfTime: !exit,
        stderr: running.stderr,
        feedback: Object.fromEntries(texts),
      });
    } catch (error) {
      throw asTrouble(error);
    } finally {
      await running.stop();
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  };
}

/** -S leaves out installed packages, but also `exit`, which the page has. */
const WITHOUT_PACKAGES =
  "import runpy, site, sys; site.setquit(); del sys.argv[0]; runpy.run_path(sys.argv[0], run_name='__main__')";

/** A player's page has only the one text, and of Python's modules only the standard ones. */
async function buildAsHosted(validator: PackageProgram): Promise<Program> {
  const source = validatorSource(validator);
  const path = join(temporaryFolder("program"), basename(validator.source.path));
  const program = await buildProgram({ ...source, path }, [path]);
  const { copy } = program;
  if (source.language !== "python" || !copy) return program;
  return { ...program, args: ["-Xutf8", "-I", "-S", "-c", WITHOUT_PACKAGES, copy] };
}

/** Has it judge the first test's answer, as the owner's page does before an upload. */
export async function tryValidatorAsHosted({ validator, tests }: ProblemPackage): Promise<void> {
  if (!validator) return;
  const validate = await builtValidator(validator, buildAsHosted);
  await validate(tests[0], textOf(tests[0].answer));
}

/** With its validator built, if it has one. Its id is the path that named it. */
export async function preparedProblem(
  path: string,
  contents: ProblemPackage,
): Promise<Problem<BatchJudge>> {
  const { validator } = contents;
  return packageProblem(path, contents, validator && (await builtValidator(validator)));
}
