// Makes a package into a problem that the judge can play.
import type { Phrase } from "../../core/phrase.ts";
import { printable, quote } from "../../core/quote.ts";
import type { BatchJudge, Problem } from "../../judge/problem.ts";
import { type Comparison, comparisonOf, firstWrongToken } from "../../judge/tokens.ts";
import { endingFor } from "../../judge/verdicts.ts";
import { textOf } from "./files.ts";
import { packageManifest } from "./manifest.ts";
import { badPackage, OUTPUT_LIMIT, type ProblemPackage, type Test } from "./package.ts";

/** Runs the package's own validator, and gives its objection to an output, if it has one. */
export type Validate = (test: Test, output: string) => Promise<Phrase | null>;

/** A right program's lines end in CRLF on Windows, and the answer's never do. */
const asOnUnix = (output: string) => output.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");

/** For a problem with no validator of its own. */
export function comparisonFor({ flags }: Test): Comparison {
  const comparison = comparisonOf(flags);
  if (!("badFlag" in comparison)) return comparison;
  const flag = quote(comparison.badFlag);
  throw badPackage(
    `The validator flag ${flag} is unknown, or lacks its number.`,
    `判定のフラグ ${flag} が不明か、数値がありません。`,
  );
}

/** `validate` is needed if the package has a validator. */
export function packageProblem(
  id: string,
  contents: ProblemPackage,
  validate?: Validate,
): Problem<BatchJudge> {
  const { tests, validator } = contents;
  if (validator && !validate) throw new Error("The package's validator was not made ready.");
  const byName = new Map(tests.map((test) => [printable(test.name), test]));
  function testNamed(name = ""): Test {
    const test = byName.get(name);
    if (!test) throw new RangeError(`There is no case ${name}.`);
    return test;
  }

  const judge: BatchJudge = {
    kind: "batch",
    outputLimit: OUTPUT_LIMIT,
    hasOtherAnswers: validator !== undefined,
    answer: (_, name) => textOf(testNamed(name).answer),
    check(_, output, name) {
      const test = testNamed(name);
      const comparison = comparisonFor(validator ? { ...test, flags: [] } : test);
      return endingFor(firstWrongToken(textOf(test.answer), asOnUnix(output), comparison));
    },
    validate:
      validate &&
      (async (output, name) => endingFor(await validate(testNamed(name), asOnUnix(output)))),
    tidy: (input) => input,
    simpler: () => [],
    suspects: () => [],
    misreadings: [],
    sketch: () => null,
  };
  return {
    ...packageManifest(id, contents),
    hasFixedCases: true,
    generate: (name) => textOf(testNamed(name).input),
    judge,
  };
}
