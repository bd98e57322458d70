// What was understood of a coach's problem.
import type { Language } from "../../core/phrase.ts";
import { printable } from "../../core/quote.ts";
import { counted } from "../../core/wording.ts";
import { limitsOf, memoryName, TIME_LIMIT_SECONDS } from "../../judge/limits.ts";
import { STATEMENT_HEADINGS } from "../../judge/problem.ts";
import { roundedPoints } from "../../judge/score.ts";
import { comparisonsIn, namesText, statementLanguage } from "../../problems/package/describe.ts";
import { textOf } from "../../problems/package/files.ts";
import type { PackageStatement, ProblemPackage } from "../../problems/package/package.ts";
import { harmless, paint, section } from "../terminal/style.ts";

const LAYOUTS = { pairs: "pairs of files", kattis: "a Kattis package" };

const pointsText = (points: number) => counted(roundedPoints(points), "point");

function groupLines({ groups, tests }: ProblemPackage): string[] {
  return groups.map(({ name, points }) => {
    const own = tests.filter(({ group }) => group === name);
    return `${name}: ${pointsText(points)} for ${counted(own.length, "test")} (${namesText(own).en})`;
  });
}

function statementText({ texts, files }: PackageStatement): string {
  const parts = [
    ...Object.keys(texts).map((language) => `Text (${language})`),
    ...files.map(({ path }) => path),
  ];
  return parts.join(", ") || "None";
}

export function packageLines(contents: ProblemPackage, language: Language): string[] {
  const { title, layout, tests, groups, timeLimit, examples, leftOut } = contents;
  const part = (heading: string, lines: string[]) => section(heading, lines.map(printable));
  const points = groups.reduce((sum, group) => sum + group.points, 0);
  const samples = tests.filter(({ isSample }) => isSample).length;
  const heldBack = tests.flatMap(({ name, isHeldBack }) => (isHeldBack ? name : []));
  const time = timeLimit
    ? `${timeLimit} s`
    : `${TIME_LIMIT_SECONDS} s, since the problem sets none`;
  return [
    paint.bold(printable(title[language])),
    `Read as ${LAYOUTS[layout]}: ${counted(tests.length, "test")}, with ${counted(samples, "sample")}, for ${pointsText(points)}.`,
    ...part("Groups, each of which scores only when all its tests pass", groupLines(contents)),
    ...part("Limits", [`Time: ${time}`, `Memory: ${memoryName(limitsOf(contents).memoryLimit)}`]),
    ...part(
      "Comparison",
      comparisonsIn(contents).map(({ en }) => en),
    ),
    ...part("Held back for the final test", heldBack.length > 0 ? [heldBack.join(", ")] : []),
    ...part("Statement", [statementText(contents.statement)]),
    ...part(
      "Example programs",
      examples.map(({ source }) => source.path),
    ),
    ...part("Left out", leftOut),
  ];
}

/** For a player. Samples are not indented, so that they can be pasted into a file. */
export function statementLines(contents: ProblemPackage, language: Language): string[] {
  const { title, statement, tests } = contents;
  const { timeLimit, memoryLimit } = limitsOf(contents);
  const lines = (text = "") => text.trimEnd().split("\n").map(harmless);
  const samples = tests
    .filter(({ isSample }) => isSample)
    .flatMap(({ input, answer }) => [
      ...["", paint.bold(STATEMENT_HEADINGS.sampleInput[language]), ...lines(textOf(input))],
      ...["", paint.bold(STATEMENT_HEADINGS.sampleOutput[language]), ...lines(textOf(answer))],
    ]);
  return [
    paint.bold(printable(title[language])),
    "",
    ...lines(statement.texts[statementLanguage(statement, language)]),
    ...section(
      "In the page only",
      statement.files.map(({ path }) => printable(path)),
    ),
    ...section("Groups", groupLines(contents).map(printable)),
    ...section("Time limit", [`${timeLimit} s`]),
    ...section("Memory limit", [memoryName(memoryLimit)]),
    ...samples,
  ];
}
