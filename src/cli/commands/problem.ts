import { type Command, Option } from "commander";
import stringWidth from "string-width";
import { LANGUAGES, type Language, type Phrase } from "../../core/phrase.ts";
import { printable } from "../../core/quote.ts";
import { limitsOf, memoryName } from "../../judge/limits.ts";
import {
  type BuiltInProblem,
  STARTER_LANGUAGES,
  STATEMENT_HEADINGS,
  type StarterLanguage,
} from "../../judge/problem.ts";
import { fullScoreOf } from "../../judge/score.ts";
import { transcriptOf } from "../../judge/transcript.ts";
import { PROBLEMS } from "../../problems/catalogue.ts";
import { PLAIN_STARTERS } from "../../problems/package/starters.ts";
import type { SavedPlayer } from "../contest/player-file.ts";
import { CommandError, EXIT_FAILED } from "../exit.ts";
import { isProblemPath, playerFor, problemNamed } from "../judging/plan.ts";
import { type ModelOptions, refuseModel, takesModel } from "../options/model.ts";
import { masumeLine } from "../terminal/shell.ts";
import { paint, print, section, wrapped } from "../terminal/style.ts";

interface ProblemOptions extends ModelOptions {
  starter?: StarterLanguage;
  lang: Language;
  verify?: boolean;
}

const HELP = `
Examples:
  masume problem
  masume problem maze --lang ja
  masume problem maze --starter python > main.py
  masume problem ./my-tests
  masume problem ./inputs --model solution.py
  masume problem package.zip --verify`;

export function define(command: Command): void {
  const isJapanese = Intl.DateTimeFormat().resolvedOptions().locale.startsWith("ja");
  takesModel(command)
    .description(
      "List the problems, or print one's statement or a program to start from. Of your own folder or zip, say what was understood.",
    )
    .argument("[id]", "the problem, or the path of a folder or zip")
    .option("--verify", "run a package's example programs, and check their verdicts")
    .addOption(new Option("--starter <language>", "print a starter").choices(STARTER_LANGUAGES))
    .addOption(
      new Option("--lang <language>", "the language of the statement, or of a starter's comments")
        .choices(LANGUAGES)
        .default(isJapanese ? "ja" : "en"),
    )
    .addHelpText("after", HELP)
    .action(printProblem);
}

const HEADINGS = {
  ...STATEMENT_HEADINGS,
  dialogue: {
    en: "Sample dialogue (< judge, > program)",
    ja: "対話の例（< ジャッジ、> プログラム）",
  },
};

function listLines(language: Language): string[] {
  const widest = (texts: string[]) => Math.max(...texts.map((text) => stringWidth(text)));
  const idWidth = widest(PROBLEMS.map(({ id }) => id));
  const titleWidth = widest(PROBLEMS.map(({ title }) => title[language]));
  return PROBLEMS.map((problem) => {
    const title = problem.title[language];
    const gap = " ".repeat(titleWidth - stringWidth(title));
    const points = `${fullScoreOf(problem)}${language === "ja" ? "点" : " points"}`;
    return `${problem.id.padEnd(idWidth)}  ${title}${gap}  ${points}  ${problem.judge.kind}`;
  });
}

function scoring(problem: BuiltInProblem): Phrase {
  const count = problem.cases.length;
  const points = fullScoreOf(problem);
  const shared = problem.groups.filter(
    ({ name }) => problem.cases.filter(({ group }) => group === name).length > 1,
  );
  const list = shared.map((group) => `${group.name} ${group.points}`).join(", ");
  return {
    en: `${count} cases, for ${points} points.${list && ` A group scores only when all its cases pass: ${list}.`}`,
    ja: `${count}ケースで${points}点満点です。${list && `グループ（${list}）は、全ケースに正解すると得点になります。`}`,
  };
}

function allowance(problem: BuiltInProblem): Phrase {
  const { timeLimit, memoryLimit } = limitsOf(problem);
  const memory = memoryName(memoryLimit);
  return {
    en: `A case may take ${memory} and ${timeLimit} s, or longer on a slow machine.`,
    ja: `1ケースの制限は ${memory}、${timeLimit} 秒です。遅いコンピューターでは時間が延びます。`,
  };
}

function statementLines(problem: BuiltInProblem, language: Language): string[] {
  const { title, statement, judge } = problem;
  const { sample } = statement;
  const prose = (phrases: readonly Phrase[]) => phrases.map((one) => wrapped(one[language]));
  const part = (heading: Phrase, lines: string[]) => ["", paint.bold(heading[language]), ...lines];
  // Samples are not indented, so that they can be pasted into a file.
  const samples =
    judge.kind === "batch"
      ? [
          ...part(HEADINGS.sampleInput, [sample.input.trimEnd()]),
          ...part(HEADINGS.sampleOutput, [sample.output.trimEnd()]),
        ]
      : part(HEADINGS.dialogue, [transcriptOf(judge, sample).trimEnd()]);
  return [
    paint.bold(`${title[language]} (${problem.id})`),
    ...prose(statement.task).flatMap((paragraph) => ["", paragraph]),
    ...part(HEADINGS.input, prose(statement.input)),
    ...part(HEADINGS.output, prose(statement.output)),
    ...part(HEADINGS.constraints, prose(statement.constraints)),
    ...(statement.speed.length > 0 ? part(HEADINGS.speed, prose(statement.speed)) : []),
    ...part(HEADINGS.scoring, prose([scoring(problem), allowance(problem)])),
    ...samples,
    "",
    ...prose([sample.note]),
  ];
}

async function printPackage(
  path: string,
  { starter, lang, verify, model }: ProblemOptions,
): Promise<void> {
  if (starter) throw new CommandError("Only a built-in problem has starters.");
  const contents = await (await import("../package/open.ts")).openPackage(path, model);
  print((await import("../package/describe.ts")).packageLines(contents, lang));
  if (!verify) return;
  if (contents.examples.length === 0) {
    throw new CommandError(
      "There is nothing to verify. Give a right program with --model FILE, or put one in submissions/accepted/, beside data/.",
    );
  }
  const { verifyExamples } = await import("../package/verify.ts");
  if (!(await verifyExamples(path, contents))) process.exitCode = EXIT_FAILED;
}

/** Those of this folder's contest, if it has joined one that can be reached. */
async function uploadedLines(language: Language): Promise<string[]> {
  const { player } = await (await import("../contest/player-file.ts")).loadPlayerFile();
  if (!player) return [];
  const { uploadedProblems } = await import("../contest/uploaded.ts");
  const uploaded = await uploadedProblems(player).catch(() => []);
  const heading = { en: "In your contest", ja: "参加中のコンテストの問題" }[language];
  return section(
    heading,
    uploaded.map(({ id, title }) => printable(`${id}  ${title[language]}`)),
  );
}

async function printUploaded(
  player: SavedPlayer,
  id: string,
  { starter, lang }: ProblemOptions,
): Promise<void> {
  const contents = await (await import("../contest/uploaded.ts")).uploadedStatement(player, id);
  if (starter) process.stdout.write(PLAIN_STARTERS[starter][lang]);
  else print((await import("../package/describe.ts")).statementLines(contents, lang));
}

async function printProblem(id: string | undefined, options: ProblemOptions): Promise<void> {
  const { starter, lang, verify } = options;
  if (id !== undefined && isProblemPath(id)) return printPackage(id, options);
  refuseModel(options);
  if (verify) throw new CommandError("--verify needs the path of a package, such as ./my-problem.");
  if (id === undefined) {
    if (starter)
      throw new CommandError(
        `Name the problem: ${masumeLine(["problem", "maze", "--starter", starter])}`,
      );
    print([...listLines(lang), ...(await uploadedLines(lang))]);
    return;
  }
  const player = await playerFor(id);
  if (player) return printUploaded(player, id.toLowerCase(), options);
  if (starter) process.stdout.write(problemNamed(id).starters[starter][lang]);
  else print(statementLines(problemNamed(id), lang));
}
