import { type Command, Option } from "commander";
import { LANGUAGES, type Language } from "../../core/phrase.ts";
import { STARTER_LANGUAGES, type StarterLanguage } from "../../judge/problem.ts";

export interface ProblemOptions {
  starter?: StarterLanguage;
  lang: Language;
}

export interface GenOptions {
  seed?: string;
  out: string;
}

const PROBLEM_HELP = `
Examples:
  masume problem
  masume problem maze --lang ja
  masume problem maze --starter python > main.py`;

export function addProblemCommands(program: Command): void {
  const isJapanese = Intl.DateTimeFormat().resolvedOptions().locale.startsWith("ja");
  program
    .command("problem")
    .summary("list the problems, or print a statement or a starter")
    .description("List the problems, or print one's statement or a program to start from.")
    .argument("[id]", "the problem")
    .addOption(new Option("--starter <language>", "print a starter").choices(STARTER_LANGUAGES))
    .addOption(
      new Option("--lang <language>", "the language of the statement, or of a starter's comments")
        .choices(LANGUAGES)
        .default(isJapanese ? "ja" : "en"),
    )
    .addHelpText("after", PROBLEM_HELP)
    .action(async (id: string | undefined, options: ProblemOptions) =>
      (await import("./problem.ts")).printProblem(id, options),
    );

  program
    .command("gen")
    .summary("write a problem's cases to files")
    .description(
      "Write each case of a problem as NAME.in, with its answer as NAME.ans. They are the cases that masume judge plays with the same seed.",
    )
    .argument("<id>", "the problem")
    .requiredOption("--out <folder>", "where to write them")
    .option("--seed <text>", "the same seed gives the same cases (default: a new one)")
    .addHelpText("after", "\nExample:\n  masume gen maze --seed 1 --out cases")
    .action(async (id: string, options: GenOptions) => (await import("./gen.ts")).gen(id, options));
}
