// Slow and plainly right: every cell is asked for its keys.
const KEYS = { "down-left": (i, j) => i + j, "down-right": (i, j) => i - j };

/** Each diagonal's cells from the top, in order of their keys. `across` is a cell's other key. */
export function naiveDiagonals(rows, cols, direction) {
  const other = direction === "down-left" ? "down-right" : "down-left";
  const cells = Array.from({ length: rows * cols }, (_, index) => {
    const [i, j] = [Math.floor(index / cols), index % cols];
    return { index, i, j, key: KEYS[direction](i, j), across: KEYS[other](i, j) };
  });
  const keys = [...new Set(cells.map(({ key }) => key))].sort((a, b) => a - b);
  return keys.map((key) => cells.filter((cell) => cell.key === key));
}

export function naivePairs(first, second) {
  return first.flatMap((one) =>
    second.filter(({ across }) => across === one.across).map(({ index }) => [one.index, index]),
  );
}
