// How to lay the standings out so that a projector shows every row, in the largest type.

const SMALLEST_PX = 13;
const LARGEST_PX = 44;
/** Where the rows cannot all fit, the page scrolls, and this size reads well. */
const SCROLLING_PX = 16;
const ROW_EMS = 1.55;
const HEAD_ROWS = 1.2;
const GAP_PX = 24;
const MOST_PARTS = 4;

export interface Room {
  width: number;
  height: number;
}

/**
 * The tables side by side, the size of their type, and whether all is then on the screen. `rowEms`
 * is the width that a row needs.
 */
export function layoutFor({ width, height }: Room, rows: number, rowEms: number) {
  const layouts = Array.from({ length: MOST_PARTS }, (_, index) => {
    const parts = index + 1;
    const byWidth = (width - GAP_PX * index) / parts / rowEms;
    const byHeight = height / (Math.ceil(rows / parts) + HEAD_ROWS) / ROW_EMS;
    return { parts, byWidth, pixels: Math.min(byWidth, byHeight, LARGEST_PX) };
  });
  const best = layouts.reduce((a, b) => (b.pixels > a.pixels ? b : a));
  if (best.pixels >= SMALLEST_PX) return { ...best, fits: true };
  const widest = layouts.findLast(({ byWidth }) => byWidth >= SMALLEST_PX) ?? layouts[0];
  const pixels = Math.max(Math.min(widest.byWidth, SCROLLING_PX), SMALLEST_PX);
  return { ...widest, pixels, fits: false };
}
