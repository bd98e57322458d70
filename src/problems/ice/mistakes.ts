import type { LetterGrid } from "../grid/letters.ts";
import type { Model } from "../grid/models.ts";
import type { Offset } from "../grid/neighbourhood.ts";
import { cheapestBy, type Move, type MoveVariant } from "../maze/mistakes/moves.ts";
import { distanceBy, MOVE_ORDERS } from "../maze/mistakes/search-variants.ts";
import { endOfSlide } from "./solve.ts";

interface Slip {
  /** The letters that it takes for walls. */
  walls?: string;
  stopsOnGoal?: boolean;
  /** It drops a slide that no wall ends. */
  needsWall?: boolean;
  countsCells?: boolean;
}

const sliding =
  ({ walls = "#", stopsOnGoal, needsWall, countsCells }: Slip): Move =>
  ([i, j], [di, dj], letterAt) => {
    const ahead = (steps: number) => letterAt(i + steps * di, j + steps * dj);
    let steps = 0;
    while (!walls.includes(ahead(steps + 1) ?? "#") && !(stopsOnGoal && ahead(steps) === "G"))
      steps++;
    if (steps === 0 || (needsWall && !ahead(steps + 1))) return null;
    return { to: [i + steps * di, j + steps * dj], cost: countsCells ? steps : 1 };
  };

export const slidesBy = (grid: LetterGrid, variant?: MoveVariant) =>
  cheapestBy(grid, sliding({}), variant);

const solver = (slip: Slip, variant?: MoveVariant) => (grid: LetterGrid) => [
  String(cheapestBy(grid, sliding(slip), variant)),
];

/**
 * Each cell's slides, if a slide is dropped where it meets an earlier stop. That stop may have as
 * many slides as this one would, so what lies beyond it comes out one too far.
 */
export function slidesCutShort(grid: LetterGrid, offsets: readonly Offset[]): Int32Array {
  const slides = new Int32Array(grid.letters.length).fill(-1);
  const waiting = [grid.letters.indexOf("S")];
  slides[waiting[0]] = 0;
  for (const cell of waiting) {
    for (const offset of offsets) {
      const end = endOfSlide(grid, cell, offset);
      const step = offset[0] * grid.cols + offset[1];
      let at = end;
      while (at !== cell && slides[at] === -1) at -= step;
      if (at !== cell || end === cell) continue;
      slides[end] = slides[cell] + 1;
      waiting.push(end);
    }
  }
  return slides;
}

export const MODELS = {
  passing: {
    id: "passing-counts",
    summary: { en: "count passing over G", ja: "G を通り過ぎただけで着いたとしている" },
    advice: {
      en: "The program takes G for reached as soon as a slide touches it. G is ice: finish the slide first, and only then ask whether you stand on G.",
      ja: "滑走が G に触れた時点で着いたことにしています。G も氷です。最後まで滑ってから、G の上にいるかどうかを調べてください。",
    },
    solvers: [solver({ stopsOnGoal: true })],
  },
  ends: {
    id: "ends-as-walls",
    summary: { en: "take S or G for a wall", ja: "S や G を壁として扱っている" },
    advice: {
      en: "A slide stops in front of S or G, but both are ice. Go on while the next cell is not #, and not only while it is a dot.",
      ja: "S や G の手前で止まっていますが、どちらも氷です。「次が . の間」ではなく「次が # でない間」進んでください。",
    },
    solvers: [solver({ walls: "#S" }), solver({ walls: "#SG" })],
  },
  rim: {
    id: "no-stop-at-rim",
    summary: { en: "do not stop at the edge", ja: "リンクの端で止まっていない" },
    advice: {
      en: "A slide that reaches the edge of the grid is thrown away. The edge stops you as a wall does, and you go on from that last cell.",
      ja: "リンクの端に達した滑走を捨てています。端では壁と同じように止まり、そのマスから次の滑走を始められます。",
    },
    solvers: [solver({ needsWall: true })],
  },
  cells: {
    id: "cells-counted",
    summary: { en: "count cells, not slides", ja: "滑走の回数ではなくマスの数を数えている" },
    advice: {
      en: "The program counts the cells that it crosses. A whole slide, from one stop to the next, counts as 1.",
      ja: "通ったマスの数を数えています。止まってから次に止まるまでの滑走全体で、1回と数えてください。",
    },
    solvers: [
      solver({ countsCells: true }),
      solver({ countsCells: true }, { settlesIn: "queue" }),
      (grid) => [String(distanceBy(grid))],
    ],
  },
  cutShort: {
    id: "slide-cut-short",
    summary: {
      en: "give up a slide at an earlier stop",
      ja: "訪問済みのマスで滑走を打ち切っている",
    },
    advice: {
      en: "A slide is given up where it meets a cell that is already marked, but it may be the quickest way to what lies beyond. Slide on to the wall, and only there ask whether the cell is marked.",
      ja: "印の付いたマスに出会ったところで滑走を打ち切っていますが、その先のマスへはこの滑走が最短かもしれません。壁まで滑ってから、止まったマスの印だけを調べてください。",
    },
    solvers: MOVE_ORDERS.map((offsets) => (grid) => [
      String(slidesCutShort(grid, offsets)[grid.letters.indexOf("G")]),
    ]),
  },
  stack: {
    id: "not-fewest",
    summary: { en: "find a way that is not the shortest", ja: "最小でない回数を答えている" },
    advice: {
      en: "The way found has more slides than it needs, as happens with a stack. Search with a queue, and take from its front.",
      ja: "見つけた経路の滑走の回数が最小ではありません。スタックで探索するとこうなります。キューを使い、先頭から取り出してください。",
    },
    solvers: MOVE_ORDERS.map((offsets) => solver({}, { offsets, settlesIn: "stack" })),
  },
} satisfies Record<string, Model<LetterGrid>>;
