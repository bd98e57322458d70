import { InputError } from "../../../core/input-error.ts";
import type { Board, Layout, Query } from "../puzzle.ts";
import { Knowledge } from "../search/knowledge.ts";
import { layoutOf, pairKey, pairOf, queryOf, sidesOf } from "../search/poses.ts";
import { Forecast } from "./forecast.ts";
import { bestJoint, withReply } from "./plan.ts";
import { type ListedLayout, shortlistOf } from "./shortlist.ts";

type SolverMove = { kind: "question"; query: Query } | { kind: "answer"; layout: Layout };

/** Listing is tried once the layouts left are estimated at under 2 to this power. */
const LIST_BITS = 12;
/** How long the odds take to settle: a no disturbs them little, and a yes more. */
const ROUNDS = { afresh: 20, afterYes: 8, afterNo: 2 };

/**
 * Plays the jigsaw from the pieces and the replies alone, and answers only when one layout is
 * left. The same calls always give the same moves. docs/solver.md explains the method.
 */
export class Solver {
  readonly #knowledge: Knowledge;
  readonly #forecast: Forecast;
  /** Every layout left, once they are few enough to list. */
  #shortlist: ListedLayout[] | undefined;
  #listBelow = LIST_BITS;
  #rounds = ROUNDS.afresh;
  #move: SolverMove | undefined;

  /** The board must have rows × cols pieces, and be within JIGSAW_LIMITS. */
  constructor(board: Board) {
    this.#knowledge = new Knowledge(board);
    this.#forecast = new Forecast(this.#knowledge);
  }

  /** Takes the reply to any question in range, in any order. */
  learn(query: Query, joined: boolean): void {
    const sides = sidesOf(query);
    if (this.#move?.kind === "question" && String(this.#move.query) === String(query)) {
      this.#rounds = joined ? ROUNDS.afterYes : ROUNDS.afterNo;
    } else {
      // The estimate misses much of what questions between loose pieces reveal.
      this.#rounds = ROUNDS.afresh;
      this.#listBelow = Infinity;
      this.#shortlist = undefined;
    }
    this.#move = undefined;
    this.#knowledge.learn(sides, joined);
    this.#shortlist &&= withReply(this.#shortlist, pairKey(...sides), joined);
  }

  /**
   * The next question, or the one layout left. The work is bounded by steps.
   * Throws an InputError on finding that no layout fits.
   */
  next(): SolverMove {
    this.#move ??= this.#estimatedMove() ?? this.#exactMove();
    return this.#move;
  }

  /** Gives no move when the layouts are listed, which it does as soon as it can. */
  #estimatedMove(): SolverMove | undefined {
    if (this.#shortlist) return undefined;
    const { bits, question } = this.#forecast.outlook(this.#rounds);
    if (!question || bits < this.#listBelow) {
      this.#shortlist = shortlistOf(this.#knowledge);
      this.#listBelow = Math.min(LIST_BITS, bits - 1);
    }
    if (this.#shortlist || !question) return undefined;
    return { kind: "question", query: queryOf(question) };
  }

  #exactMove(): SolverMove {
    const layouts = this.#shortlist ?? [];
    if (layouts.length > 1) return { kind: "question", query: queryOf(pairOf(bestJoint(layouts))) };
    if (layouts.length === 1) return { kind: "answer", layout: layoutOf(layouts[0].poses) };
    throw new InputError("no-layout", {
      en: "No layout fits these pieces and replies.",
      ja: "これらのピースと返答に合う配置はありません。",
    });
  }
}
