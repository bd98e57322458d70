import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import { quote } from "../../core/quote.ts";
import { seededCases } from "../../judge/plan.ts";
import { shellLine } from "../../runners/process/shell.ts";
import { CommandError } from "../exit.ts";
import { newSeed, problemNamed } from "../judging/plan.ts";
import { print } from "../terminal/style.ts";

interface GenOptions {
  seed?: string;
  out: string;
}

export function define(command: Command): void {
  command
    .description(
      "Write each case of a problem as NAME.in, with its answer as NAME.ans. They are the cases that masume judge plays with the same seed. A jigsaw's NAME.in ends with its solution, which a program is not sent.",
    )
    .argument("<id>", "the problem")
    .requiredOption("--out <folder>", "where to write them")
    .option("--seed <text>", "the same seed gives the same cases (default: a new one)")
    .addHelpText("after", "\nExample:\n  masume gen maze --seed 1 --out cases")
    .action(gen);
}

async function gen(id: string, { out, seed = newSeed() }: GenOptions): Promise<void> {
  const problem = problemNamed(id);
  const files = seededCases(problem, seed).flatMap((planned) => {
    const input = planned.input();
    return [
      [`${planned.name}.in`, input],
      [`${planned.name}.ans`, problem.judge.answer(input)],
    ];
  });
  try {
    await mkdir(out, { recursive: true });
    for (const [name, text] of files) await writeFile(join(out, name), text);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CommandError(`Cannot write in the folder ${quote(out, 200)} (${code}).`);
  }
  const what = `${problem.cases.length} cases of ${problem.id}`;
  print([`Wrote ${what} to ${shellLine([out])} (seed ${shellLine([seed])}).`]);
}
