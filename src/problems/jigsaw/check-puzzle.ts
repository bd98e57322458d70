import type { Phrase } from "../../core/phrase.ts";
import { cellPhrase } from "./check-answer.ts";
import {
  BOTTOM,
  FLAT,
  jointsOf,
  LEFT,
  onRim,
  type Puzzle,
  RIGHT,
  repeatedPiece,
  shapeOf,
  shapesFit,
  sideFacing,
  TOP,
} from "./puzzle.ts";
import { layoutRangeFault } from "./ranges.ts";

/** Why someone's own puzzle cannot be played, or null when its solution fits its pieces. */
export function puzzleFault(puzzle: Puzzle): Phrase | null {
  const { rows, cols, pieces, solution } = puzzle;
  if (pieces.length !== rows * cols) {
    return {
      en: `pieces: ${rows}×${cols} needs ${rows * cols} pieces, but there are ${pieces.length}`,
      ja: `pieces: ${rows}×${cols} には${rows * cols}個のピースが必要ですが、${pieces.length}個あります`,
    };
  }
  const fault = layoutRangeFault(solution, pieces.length) ?? misfit(puzzle);
  return fault && { en: `solution: ${fault.en}`, ja: `solution: ${fault.ja}` };
}

function misfit(puzzle: Puzzle): Phrase | null {
  const { pieces, solution } = puzzle;
  const repeated = repeatedPiece(solution);
  if (repeated !== undefined) {
    return {
      en: `piece ${repeated} is placed twice`,
      ja: `ピース ${repeated} が2回使われています`,
    };
  }
  for (const [cell, placement] of solution.entries()) {
    for (const direction of [TOP, RIGHT, BOTTOM, LEFT]) {
      const piece = placement[0];
      const side = sideFacing(placement, direction);
      if (!onRim(puzzle, cell, direction) || shapeOf(pieces, piece, side) === FLAT) continue;
      const where = cellPhrase(puzzle, cell);
      return {
        en: `at ${where.en}, side ${side} of piece ${piece} is on the rim but is not flat`,
        ja: `${where.ja}で、外周に来るピース ${piece} の辺 ${side} が平らではありません`,
      };
    }
  }
  const joint = jointsOf(puzzle, solution).find(({ query }) => !shapesFit(pieces, query));
  if (!joint) return null;
  const from = cellPhrase(puzzle, joint.from);
  const to = cellPhrase(puzzle, joint.to);
  return {
    en: `the sides that meet between ${from.en} and ${to.en} are not a tab and a socket`,
    ja: `${from.ja}と${to.ja}の間で接する辺が凸と凹の組になっていません`,
  };
}
