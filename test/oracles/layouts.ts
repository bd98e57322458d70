// Brute force for small boards, sharing nothing with the searches that it checks.
import type { Size } from "../../src/core/cell.ts";
import {
  type Board,
  FLAT,
  joinedIn,
  jointsOf,
  type Layout,
  onRim,
  type Placement,
  type Query,
  shapeOf,
  sideFacing,
} from "../../src/problems/jigsaw/puzzle.ts";

/** The same text for a question and for that question asked the other way round. */
export function jointName([a, sideA, b, sideB]: Query): string {
  return [`${a}.${sideA}`, `${b}.${sideB}`].sort().join("-");
}

/** The same text for layouts that differ only by turning the whole picture. */
export function layoutName(size: Size, layout: Layout): string {
  return jointsOf(size, layout)
    .map(({ query }) => jointName(query))
    .sort()
    .join(" ");
}

/** Every layout that fits the shapes, in one of its turns. */
export function allLayouts(board: Board): Layout[] {
  const { cols, pieces } = board;
  const shape = (placement: Placement, direction: number) =>
    shapeOf(pieces, placement[0], sideFacing(placement, direction));
  const fits = (laid: Layout, next: Placement, cell = laid.length) =>
    [1, 2, 3, 4].every((to) => (shape(next, to) === FLAT) === onRim(board, cell, to)) &&
    (cell < cols || shape(laid[cell - cols], 3) !== shape(next, 1)) &&
    (cell % cols === 0 || shape(laid[cell - 1], 2) !== shape(next, 4));

  const found = new Map<string, Layout>();
  const extend = (laid: Layout) => {
    if (laid.length === pieces.length) found.set(layoutName(board, laid), laid);
    for (let piece = 1; piece <= pieces.length; piece++) {
      if (laid.some(([used]) => used === piece)) continue;
      for (let direction = 1; direction <= 4; direction++) {
        if (fits(laid, [piece, direction])) extend([...laid, [piece, direction]]);
      }
    }
  };
  extend([]);
  return [...found.values()];
}

/** The layouts that would give this reply. */
export function replying(size: Size, layouts: Layout[], query: Query, joined: boolean): Layout[] {
  return layouts.filter((layout) => joinedIn(size, layout)(query) === joined);
}

/** The fewest questions, added up over these layouts, with which any strategy tells them apart. */
export function optimalTotal(size: Size, layouts: Layout[]): number {
  // A set of layouts is a number with one bit for each.
  const having = new Map<string, bigint>();
  layouts.forEach((layout, index) => {
    for (const name of layoutName(size, layout).split(" ")) {
      having.set(name, (having.get(name) ?? 0n) | (1n << BigInt(index)));
    }
  });
  const known = new Map<bigint, number>();
  const total = (set: bigint, count: number, questions: bigint[]): number => {
    if (count === 1) return 0;
    let best = known.get(set) ?? Infinity;
    if (best < Infinity) return best;
    const parts = [...new Set(questions.map((yes) => yes & set))].filter(
      (yes) => yes && yes !== set,
    );
    for (const [part, yes] of mostEvenFirst(parts, count)) {
      if (count + halvingTotal(yes) + halvingTotal(count - yes) >= best) break;
      best = Math.min(
        best,
        count + total(part, yes, parts) + total(set ^ part, count - yes, parts),
      );
    }
    known.set(set, best);
    return best;
  };
  const everything = (1n << BigInt(layouts.length)) - 1n;
  return total(everything, layouts.length, [...having.values()]);
}

function mostEvenFirst(parts: bigint[], count: number): [part: bigint, size: number][] {
  return parts
    .map((part): [bigint, number] => [part, part.toString(2).replaceAll("0", "").length])
    .sort(([, a], [, b]) => Math.abs(2 * a - count) - Math.abs(2 * b - count));
}

/** The questions over all of `count` layouts if every question halved them: none can do better. */
export function halvingTotal(count: number): number {
  return count === 1 ? 0 : count + halvingTotal(count >> 1) + halvingTotal(count - (count >> 1));
}
