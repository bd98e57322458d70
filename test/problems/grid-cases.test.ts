import { expect, test } from "vitest";
import { generateGrid, ordinaryCases } from "../../src/problems/grid/cases.ts";
import { scattered } from "../../src/problems/grid/letters.ts";

test("a case that no grid can meet is named, and does not hang", () => {
  const table = ordinaryCases(scattered(35), {});
  const hasTwoCells = ({ letters }) => letters.length >= 2;
  expect(() => generateGrid(table, hasTwoCells, "one-cell", "1")).toThrow(/case one-cell/);
});
