import fc from "fast-check";
import { expect, test } from "vitest";
import { svgText } from "../../../src/core/svg.ts";
import { COLOUR_COUNT, colourRooms } from "../../../src/problems/castle/colours.ts";
import { drawCastles } from "../../../src/problems/castle/draw.ts";
import { castleReport } from "../../../src/problems/castle/report.ts";
import { findRooms } from "../../../src/problems/castle/solve.ts";
import { CELL, cellAtPoint } from "../../../src/problems/grid/drawing.ts";
import { partsOf, wordsOf } from "../../core/reading.ts";
import { castles, SAMPLE } from "./castles.ts";

const draw = (text, language) => drawCastles(castleReport(text).grids, language);

test("rooms that touch never share a colour", () => {
  const property = fc.property(castles, (cells) => {
    const rooms = findRooms(castleReport(cells).grids[0]);
    const { labels, cols } = rooms;
    const colours = colourRooms(rooms);
    expect(Math.max(...colours)).toBeLessThan(COLOUR_COUNT);
    const clashes = [...labels].filter((room, cell) =>
      [cell % cols ? labels[cell - 1] : room, labels[cell - cols] ?? room].some(
        (other) => other !== room && colours[other - 1] === colours[room - 1],
      ),
    );
    expect(clashes).toEqual([]);
  });
  fc.assert(property, { numRuns: 300 });
});

test("the picture shows each room's size, hatches the largest and marks the best wall", () => {
  const { node } = draw(SAMPLE);
  expect(wordsOf(partsOf(node, "room-sizes")[0])).toEqual(["9", "3", "8", "1", "7"]);
  expect(partsOf(node, "largest")[0].attributes.d.match(/M/g)).toHaveLength(9);
  expect(partsOf(node, "best-wall-line")[0].attributes.d).toBe(
    `M${CELL} ${3 * CELL + 2}v${CELL - 4}`,
  );
  expect(svgText(node)).not.toContain("style");
  expect(svgText(draw(SAMPLE, "ja").node)).toContain("部屋は5個");
});

test("every case is in the picture, and a point names its case and cell", () => {
  const { node, grids } = draw(`${SAMPLE}1 1\n15\n`);
  expect(partsOf(node, "castle")).toHaveLength(2);
  expect(partsOf(node, "best-wall")).toHaveLength(1);
  expect(cellAtPoint(grids, grids[0].x + 6.5 * CELL, grids[0].y + 1.5 * CELL)).toEqual({
    index: 0,
    row: 2,
    col: 7,
  });
  expect(cellAtPoint(grids, grids[1].x + 1, grids[1].y + 1)).toEqual({ index: 1, row: 1, col: 1 });
  expect(cellAtPoint(grids, 0, 0)).toBeUndefined();
});
