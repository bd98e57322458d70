// Tests that come with no answers get them from a model solution.
import { InputError } from "../../core/input-error.ts";
import { printable, quote } from "../../core/quote.ts";
import { playCase, runBatch } from "../../judge/play.ts";
import type { Problem } from "../../judge/problem.ts";
import type { Runner } from "../../judge/runner.ts";
import { passed } from "../../judge/verdicts.ts";
import { someOf, textOf } from "./files.ts";
import {
  checkSize,
  OUTPUT_LIMIT,
  PACKAGE_LIMITS,
  type PackageFile,
  type PackageProgram,
  type ProblemPackage,
  type Test,
  textFile,
} from "./package.ts";

/** For each input. It is generous, since a plain and slow solution makes answers just as well. */
export const MODEL_SECONDS = 60;

/** By the path of their inputs. */
export type MadeAnswers = ReadonlyMap<string, PackageFile>;

/** The last of a package's refusals, so that no answers are made for one that cannot be used. */
export class NoAnswersError extends InputError {
  constructor(readonly inputs: PackageFile[]) {
    const { en, ja } = someOf(inputs.map(({ path }) => path));
    super("no-answers", {
      en: `There is no answer file for ${en}.`,
      ja: `${ja} に対応する正解ファイルがありません。`,
    });
  }
}

export class ModelError extends InputError {
  constructor(
    en: string,
    ja: string,
    readonly stderr = "",
  ) {
    super("model-failed", { en, ja });
  }
}

/** `onProgress` hears how many answers are made, before each run. Throws a `ModelError`. */
export async function makeAnswers(
  inputs: readonly PackageFile[],
  runner: Runner,
  onProgress?: (made: number, input: PackageFile) => void,
): Promise<MadeAnswers> {
  const answers = new Map<string, PackageFile>();
  let total = 0;
  let hasPrinted = false;
  for (const input of inputs) {
    onProgress?.(answers.size, input);
    const { output, fault, stderr } = await runBatch(runner, textOf(input), {
      outputLimit: OUTPUT_LIMIT,
    });
    if (fault) {
      const name = quote(input.path, 200);
      throw new ModelError(
        `The model solution failed on ${name}. ${fault.phrase.en}`,
        `模範解答が ${name} で失敗しました。${fault.phrase.ja}`,
        stderr,
      );
    }
    const answer = textFile(`${input.path}.ans`, output);
    answers.set(input.path, answer);
    hasPrinted ||= /\S/.test(output);
    total += answer.size;
    checkSize(
      { en: "The model solution's output", ja: "模範解答の出力の合計" },
      total,
      PACKAGE_LIMITS.unpackedBytes,
    );
  }
  if (hasPrinted || inputs.length === 0) return answers;
  throw new ModelError(
    "The model solution printed nothing. It must write to standard output. For an answer that is meant to be empty, add an empty file.",
    "模範解答が何も出力しませんでした。標準出力に書いてください。正解が空でよい場合は、空のファイルを置いてください。",
  );
}

/** One that fails a test with a given answer would make wrong ones. Throws a `ModelError`. */
export async function checkModel(
  problem: Problem,
  answered: readonly Test[],
  runner: Runner,
): Promise<void> {
  for (const test of answered) {
    const result = await playCase(problem, textOf(test.input), runner, printable(test.name));
    if (passed(result)) continue;
    const name = quote(test.answer.path, 200);
    throw new ModelError(
      `The model solution disagrees with ${name}. ${result.phrase.en}`,
      `模範解答が ${name} と一致しません。${result.phrase.ja}`,
      result.stderr,
    );
  }
}

/** The model solution is kept as an accepted example, unless it is one already. */
export function withModel(contents: ProblemPackage, model: PackageProgram): ProblemPackage {
  const text = textOf(model.source);
  const isKnown = contents.examples.some(
    (one) => one.declared === "accepted" && textOf(one.source) === text,
  );
  if (isKnown) return contents;
  return {
    ...contents,
    examples: [{ ...model, declared: "accepted" }, ...contents.examples],
    leftOut: contents.leftOut.filter((path) => path !== model.source.path),
  };
}
