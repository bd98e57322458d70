import type { Query } from "../../../problems/jigsaw/puzzle.ts";
import type { Session } from "../../../server/sessions/schemas.ts";

export type Side = [piece: number, side: number];

const LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";

/** What the replies say outright. Anything that takes reasoning is left to the player. */
export class Facts {
  readonly #mates = new Map<string, { mate: Side; label: string }>();
  readonly #refused = new Set<string>();

  constructor({ queries, replies }: Pick<Session, "queries" | "replies">) {
    queries.forEach(([a, sideA, b, sideB], index) => {
      const [one, other]: Side[] = [
        [a, sideA],
        [b, sideB],
      ];
      if (!replies[index]) this.#refused.add(`${one},${other}`).add(`${other},${one}`);
      else if (!this.jointAt(one)) this.#join(one, other);
    });
  }

  /** The side that this one is known to be joined to, and the letter that both carry. */
  jointAt(side: Side): { mate: Side; label: string } | undefined {
    return this.#mates.get(String(side));
  }

  /** Undefined when the question is still worth asking. */
  replyTo(query: Query): boolean | undefined {
    const [a, sideA, b, sideB] = query;
    const joint = this.jointAt([a, sideA]);
    if (joint) return String(joint.mate) === String([b, sideB]);
    return this.jointAt([b, sideB]) || this.#refused.has(String(query)) ? false : undefined;
  }

  #join(one: Side, other: Side): void {
    const count = this.#mates.size / 2;
    const label = LETTERS[count % LETTERS.length] + (Math.floor(count / LETTERS.length) || "");
    this.#mates.set(String(one), { mate: other, label }).set(String(other), { mate: one, label });
  }
}
