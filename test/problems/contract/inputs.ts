// Reads a case strictly, and apart from the product.

/** Its rows and the lines after them; or null unless it is `H W`, at most `side`, and such rows. */
export function gridIn(input, { side, cell, gap = "" }) {
  const [header, ...lines] = input.split("\n");
  if (lines.pop() !== "" || !/^[1-9]\d* [1-9]\d*$/.test(header)) return null;
  const [height, width] = header.split(" ").map(Number);
  const row = new RegExp(`^${cell}(${gap}${cell}){${width - 1}}$`);
  const rows = lines.slice(0, height);
  const fits = Math.max(height, width) <= side && rows.length === height;
  return fits && rows.every((one) => row.test(one)) ? { rows, rest: lines.slice(height) } : null;
}

export const INTEGERS = { cell: "(0|[1-9]\\d{0,2})", gap: " " };

export const numbersIn = (rows) => rows?.map((row) => row.split(" ").map(Number));
