// Which numbers a question or an answer may hold, whether it came as a line or as JSON.
import type { Phrase } from "../../core/phrase.ts";
import type { Layout, Query } from "./puzzle.ts";

/** Questions and answers alike alternate a piece with a side or a direction. */
function pairsFault(numbers: readonly number[], pieceCount: number, second: Phrase): Phrase | null {
  for (const [index, value] of numbers.entries()) {
    const [name, most] =
      index % 2 === 0 ? [{ en: "piece", ja: "ピース" }, pieceCount] : [second, 4];
    if (value < 1 || value > most) {
      return {
        en: `there is no ${name.en} ${value}; they count from 1 to ${most}`,
        ja: `${name.ja} ${value} はありません。1 から ${most} までで指定してください`,
      };
    }
  }
  return null;
}

export function queryRangeFault(query: Query, pieceCount: number): Phrase | null {
  return pairsFault(query, pieceCount, { en: "side", ja: "辺" });
}

export function answerLengthFault(found: number, pieceCount: number): Phrase {
  return {
    en: `an answer needs ${pieceCount * 2} numbers, a piece and a direction for each of ${pieceCount} cells, but has ${found}`,
    ja: `解答には${pieceCount}マス分のピースと向きで${pieceCount * 2}個の数が必要ですが、${found}個あります`,
  };
}

export function layoutRangeFault(layout: Layout, pieceCount: number): Phrase | null {
  if (layout.length !== pieceCount) return answerLengthFault(layout.length * 2, pieceCount);
  return pairsFault(layout.flat(), pieceCount, { en: "direction", ja: "向き" });
}
