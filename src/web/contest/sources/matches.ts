// Which of a problem's sources are the same but for comments, spaces and names.
import { hashOfBytes } from "../../../problems/package/document.ts";
import type { Source } from "../../../server/submissions/schemas.ts";
import { shapeOf } from "./shape.ts";

const hashOf = (text: string) => hashOfBytes(new TextEncoder().encode(text));

/** It holds no source, so that a large class fits in memory. */
export class Matches<Entry extends { player: { id: string } }> {
  readonly #starters: Set<string | null>;
  readonly #byShape = new Map<string, Entry[]>();

  constructor(starters: readonly Source[]) {
    this.#starters = new Set(starters.map(shapeOf));
  }

  add(source: Source, entry: Entry): void {
    const shape = shapeOf(source);
    if (shape === null || this.#starters.has(shape)) return;
    const hash = hashOf(shape);
    const group = this.#byShape.get(hash) ?? [];
    group.push(entry);
    this.#byShape.set(hash, group);
  }

  /** Each has the sources of two players or more. */
  groups(): Entry[][] {
    return [...this.#byShape.values()].filter((group) =>
      group.some(({ player }) => player.id !== group[0].player.id),
    );
  }
}
