import type { Phrase } from "../../core/phrase.ts";
import { notNext, type Refusal } from "../../core/refusal.ts";
import type { Move } from "../../judge/interactor.ts";
import type { Dialogue, InteractiveJudge, ProgramLine } from "../../judge/problem.ts";
import type { Ending } from "../../judge/verdicts.ts";
import { keptOutput } from "../submissions/evidence.ts";

export interface CaseStart {
  /** Empty in a practice session. */
  name: string;
  /** A dialogue's own secret, which becomes its replay's id. */
  session: string | null;
  /** Empty in a large case, which is made again from its `seed` whenever it is needed. */
  input: string;
  seed?: string;
  startedAt: number;
  expiresAt: number;
}

export interface CaseEnd extends Ending {
  /** The line that ended a dialogue, if one did. */
  output: string | null;
  finishedAt: number;
}

export interface Heard {
  /** One for each question answered, whether new or repeated. */
  replies: string[];
  /** The new questions among them. */
  asked: string[];
  /** Set when one of these moves ended the case, or repeated the move that did. */
  ending: Omit<CaseEnd, "finishedAt"> | null;
}

export class HostedCase {
  readonly lines: string[] = [];
  /** How many of the lines are in storage. */
  saved = 0;
  end: CaseEnd | null = null;
  /** Why a runner could not judge it. It stays open, for another runner. */
  notJudged: Phrase | null = null;
  #live?: { dialogue: Dialogue; replies: string[] };

  constructor(
    public start: CaseStart,
    private readonly judge: InteractiveJudge | null,
  ) {}

  get opening(): string {
    return this.#dialogue().dialogue.opening;
  }

  get replies(): readonly string[] {
    return this.#dialogue().replies;
  }

  /** All that the program said in its dialogue. */
  get output(): string {
    return this.lines
      .concat(this.end?.output ?? [])
      .map((line) => `${line}\n`)
      .join("");
  }

  /** The moves in a text of whole lines, up to the first that is not a question. */
  movesIn(text: string): ProgramLine[] {
    const reader = this.#interactive().reader(this.opening);
    const moves: ProgramLine[] = [];
    for (const line of text.split(/[\r\n]/)) {
      const move = reader.line(line);
      if (move) moves.push(move);
      if (move && move.kind !== "question") return moves;
    }
    return moves.concat(reader.end() ?? []);
  }

  /**
   * Hears moves that follow the first `at` questions; the caller records what is new. Repeats are
   * free, moves after the one that ends the case are ignored, and a refusal changes nothing.
   */
  hear(moves: readonly Move[], at = this.lines.length): Heard | Refusal {
    const { lines, end } = this;
    if (at > lines.length) return notNext(lines.length, end);
    const { dialogue, replies } = this.#dialogue();
    const heard: Heard = { replies: [], asked: [], ending: null };
    for (const move of moves) {
      const position = at + heard.replies.length;
      const isFault = "reason" in move;
      if (!isFault && move.kind === "question" && position < lines.length) {
        if (move.text !== lines[position]) return notNext(lines.length, end);
        heard.replies.push(replies[position]);
        continue;
      }
      if (end) {
        const isRepeat = isFault
          ? move.reason === end.reason
          : keptOutput(move.text) === end.output;
        return isRepeat ? { ...heard, ending: end } : notNext(lines.length, end);
      }
      const reply = isFault ? move : dialogue.hear(move.text);
      const line = isFault ? null : move.text;
      if (typeof reply !== "string") {
        return { ...heard, ending: { ...reply, output: line && keptOutput(line) } };
      }
      replies.push(reply);
      heard.replies.push(reply);
      heard.asked.push(line ?? "");
    }
    return heard;
  }

  #interactive(): InteractiveJudge {
    if (!this.judge) throw new Error("A batch case has no dialogue.");
    return this.judge;
  }

  /** Replies are not stored: the judge gives the same ones to the same lines. */
  #dialogue() {
    if (!this.#live) {
      const dialogue = this.#interactive().start(this.start.input);
      this.#live = { dialogue, replies: this.lines.map((line) => String(dialogue.hear(line))) };
    }
    return this.#live;
  }
}
