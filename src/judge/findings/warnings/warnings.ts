import { isLargeCase } from "../../manifest.ts";
import { isBatch } from "../../problem.ts";
import type { Result } from "../../result.ts";
import { passed } from "../../verdicts.ts";
import type { Finding, Subject } from "../finding.ts";
import type { Parsed } from "../syntax.ts";
import { compilerWarnings } from "./compiler.ts";
import { GRID_RULES } from "./grids.ts";
import { STATEMENT_RULES } from "./statements.ts";
import { lineEndRule, strayWords } from "./streams.ts";
import { variableRule } from "./variables.ts";

const RULES = [...STATEMENT_RULES, ...GRID_RULES, variableRule, lineEndRule];

/** A program that passes gets only those that are certain. */
export function warningsOn(
  { problem, text, warnings }: Subject,
  parsed: Parsed | undefined,
  results: readonly Result[],
): Finding[] {
  let answers: string[] | undefined;
  function rightAnswers(): string[] {
    answers ??= isBatch(problem)
      ? problem.cases
          .filter((one) => problem.hasFixedCases || !isLargeCase(one))
          .map(({ name }) => problem.judge.answer(problem.generate(name, "answers"), name))
      : [];
    return answers;
  }
  const linted = parsed
    ? [...strayWords(parsed, results, rightAnswers), ...RULES.flatMap((rule) => [...rule(parsed)])]
    : [];
  const hasFailed = results.some((one) => !passed(one));
  return [...linted, ...compilerWarnings(warnings, text)]
    .filter(({ isCertain }) => isCertain || hasFailed)
    .sort((a, b) => Number(b.isCertain) - Number(a.isCertain) || a.line - b.line)
    .filter(({ phrase }, at, all) => all.findIndex((one) => one.phrase.en === phrase.en) === at)
    .map(({ line, phrase }) => ({ line, basis: "warning", phrase }));
}
