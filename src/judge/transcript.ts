import { printable } from "../core/quote.ts";
import type { InteractiveJudge, Judged } from "./problem.ts";
import { type Ending, verdictLine } from "./verdicts.ts";

/** The line that ends a dialogue has no reply. */
export interface Exchange {
  line: string;
  reply?: string;
}

/** A whole dialogue: `<` marks the judge's lines and `>` the program's. */
export function dialogueText(
  opening: string,
  exchanges: readonly Exchange[],
  ending: Ending | null,
): string {
  const fromJudge = (text: string) => `${text.trimEnd().replace(/^/gm, "< ")}\n`;
  const turns = exchanges.map(
    ({ line, reply }) => `> ${printable(line)}\n${reply ? fromJudge(reply) : ""}`,
  );
  return fromJudge(opening) + turns.join("") + (ending ? `< ${verdictLine(ending)}\n` : "");
}

/** The dialogue of a case, found by saying its lines to the judge again. */
export function transcriptOf(
  judge: InteractiveJudge,
  { input, output }: Pick<Judged, "input" | "output">,
  ending: Ending | null = null,
): string {
  const dialogue = judge.start(input);
  const exchanges = (output.match(/[^\n]+/g) ?? []).map((line) => {
    const reply = dialogue.hear(line);
    return typeof reply === "string" ? { line, reply } : { line };
  });
  return dialogueText(dialogue.opening, exchanges, ending);
}
