import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { quote } from "../../core/quote.ts";
import { seededCases } from "../../judge/plan.ts";
import { shellLine } from "../../runners/process/shell.ts";
import { CommandError } from "../exit.ts";
import { newSeed, problemNamed } from "../judging/plan.ts";
import { print } from "../terminal/style.ts";
import type { GenOptions } from "./commands.ts";

export async function gen(id: string, { out, seed = newSeed() }: GenOptions): Promise<void> {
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
