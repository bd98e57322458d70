// The judge as the dialogue loop meets it: in this process, or behind a server's socket.
import type { InteractiveJudge, Judged, ProgramLine } from "./problem.ts";
import type { Fault } from "./verdicts.ts";

/** What a program does next: it says a line, or it fails. */
export type Move = ProgramLine | Fault;

export interface Interactor {
  /** The text that the program reads first. */
  opening: string;
  /** The reply to a question, with its newline; or the case, if this ended it. */
  play(move: Move): Promise<string | Judged>;
}

export function localInteractor(judge: InteractiveJudge, input: string): Interactor {
  const dialogue = judge.start(input);
  let output = "";
  let used = 0;
  return {
    opening: dialogue.opening,
    async play(move) {
      if ("reason" in move) return { ...move, input, output, used };
      output += `${move.text}\n`;
      const reply = dialogue.hear(move.text);
      if (typeof reply !== "string") return { ...reply, input, output, used };
      used++;
      return reply;
    },
  };
}
