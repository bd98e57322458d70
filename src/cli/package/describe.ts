// What was understood of a coach's problem.
import type { Language } from "../../core/phrase.ts";
import { printable } from "../../core/quote.ts";
import { counted } from "../../core/wording.ts";
import { MEMORY_LIMIT, TIME_LIMIT_SECONDS } from "../../judge/limits.ts";
import { roundedPoints } from "../../judge/score.ts";
import type { ProblemPackage, Test } from "../../problems/package/package.ts";
import { comparisonFor } from "../../problems/package/read.ts";
import { paint, section } from "../terminal/style.ts";

const LAYOUTS = { pairs: "pairs of files", kattis: "a Kattis package" };

const pointsText = (points: number) => counted(roundedPoints(points), "point");

function namesText(tests: readonly Test[]): string {
  const names = tests.map(({ name }) => name);
  return names.length > 3 ? `${names[0]} to ${names.at(-1)}` : names.join(", ");
}

function groupLines({ groups, tests }: ProblemPackage): string[] {
  return groups.map(({ name, points }) => {
    const own = tests.filter(({ group }) => group === name);
    return `${name}: ${pointsText(points)} for ${counted(own.length, "test")} (${namesText(own)})`;
  });
}

function comparisonText(test: Test): string {
  const { isCaseSensitive, isSpaceSensitive, absoluteTolerance, relativeTolerance } =
    comparisonFor(test);
  const tolerances = [
    absoluteTolerance === undefined ? [] : `${absoluteTolerance} absolute`,
    relativeTolerance === undefined ? [] : `${relativeTolerance} relative`,
  ].flat();
  return [
    "Word by word",
    isCaseSensitive ? "capital letters count" : "capital letters are ignored",
    isSpaceSensitive
      ? "spaces and line ends must match"
      : "any spaces or line ends may separate them",
    tolerances.length > 0
      ? `numbers may be off by ${tolerances.join(" or ")}`
      : "numbers must be written alike",
  ].join("; ");
}

function comparisonLines({ validator, tests }: ProblemPackage): string[] {
  if (validator) return [`By the problem's own validator, ${validator.source.path}`];
  const texts = tests.map(comparisonText);
  const different = [...new Set(texts)];
  if (different.length === 1) return different;
  return different.map(
    (text) => `${text} (${namesText(tests.filter((_, at) => texts[at] === text))})`,
  );
}

export function packageLines(contents: ProblemPackage, language: Language): string[] {
  const { title, layout, tests, groups, timeLimit, examples, leftOut } = contents;
  const part = (heading: string, lines: string[]) => section(heading, lines.map(printable));
  const points = groups.reduce((sum, group) => sum + group.points, 0);
  const samples = tests.filter(({ isSample }) => isSample).length;
  const time = timeLimit
    ? `${timeLimit} s`
    : `${TIME_LIMIT_SECONDS} s, since the problem sets none`;
  return [
    paint.bold(printable(title[language])),
    `Read as ${LAYOUTS[layout]}: ${counted(tests.length, "test")}, with ${counted(samples, "sample")}, for ${pointsText(points)}.`,
    ...part("Groups, each of which scores only when all its tests pass", groupLines(contents)),
    ...part("Limits", [`Time: ${time}`, `Memory: ${MEMORY_LIMIT.name}, as for every problem`]),
    ...part("Comparison", comparisonLines(contents)),
    ...part(
      "Example programs",
      examples.map(({ source }) => source.path),
    ),
    ...part("Left out", leftOut),
  ];
}
