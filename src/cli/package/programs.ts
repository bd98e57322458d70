// Builds a package's own programs, and runs its validator as the Kattis format calls one.
import { mkdirSync, writeFileSync } from "node:fs";
import { mkdtemp, open, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { clip, quote } from "../../core/quote.ts";
import type { BatchJudge, Problem } from "../../judge/problem.ts";
import { CompileError } from "../../judge/runner.ts";
import { commonFolder, textOf } from "../../problems/package/files.ts";
import {
  type PackageProgram,
  type ProblemPackage,
  unsupported,
} from "../../problems/package/package.ts";
import { packageProblem, type Validate } from "../../problems/package/problem.ts";
import { prepareProgram } from "../../runners/process/prepare.ts";
import { Process, within } from "../../runners/process/process.ts";
import type { Program } from "../../runners/process/program.ts";
import { temporaryFolder } from "../../runners/process/shutdown.ts";
import { CommandError } from "../exit.ts";
import { excerpt } from "../terminal/style.ts";

const ACCEPTED = 42;
const REJECTED = 43;
/** The format's own default. */
const VALIDATOR_SECONDS = 60;
const LONGEST_MESSAGE = 400;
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

function problemsFault({ source }: PackageProgram, what: string, words: string): CommandError {
  const heading = `The problem's validator ${quote(source.path, 200)} ${what}. That is a fault of the problem, and not of the program.`;
  return new CommandError(
    [heading, ...excerpt(words, SHOWN_LINES / 2, SHOWN_LINES / 2)].join("\n"),
  );
}

async function builtValidator(validator: PackageProgram): Promise<Validate> {
  const program = await buildPackageProgram(validator).catch((error) => {
    throw error instanceof CompileError
      ? problemsFault(validator, "does not build", error.message)
      : error;
  });
  const scratch = temporaryFolder("validator");

  return async ({ name, input, answer, flags }, output) => {
    const folder = await mkdtemp(join(scratch, "case-"));
    const inFolder = (file: string) => join(folder, file);
    const feedback = (file: string) => readFile(inFolder(file), "utf8").catch(() => null);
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
      if (exit?.code !== ACCEPTED && exit?.code !== REJECTED) {
        const how = exit ? "did not exit with 42 or 43" : `took over ${VALIDATOR_SECONDS} s`;
        throw problemsFault(validator, `${how} on case ${quote(name, 200)}`, running.stderr);
      }
      if ((await feedback("score.txt")) ?? (await feedback("score_multiplier.txt"))) {
        throw new CommandError(unsupported("scores from its validator", "").message);
      }
      if (exit.code === ACCEPTED) return null;
      const said =
        (await feedback("judgemessage.txt")) || (await feedback("teammessage.txt")) || "";
      const words = clip(said.trim().replace(/\s+/g, " "), LONGEST_MESSAGE);
      return {
        en: `The problem's validator rejects the output${words ? `: ${words}` : "."}`,
        ja: `判定プログラムが不正解としました${words ? `: ${words}` : "。"}`,
      };
    } finally {
      await running.stop();
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  };
}

/** With its validator built, if it has one. Its id is the path that named it. */
export async function preparedProblem(
  path: string,
  contents: ProblemPackage,
): Promise<Problem<BatchJudge>> {
  const { validator } = contents;
  return packageProblem(path, contents, validator && (await builtValidator(validator)));
}
