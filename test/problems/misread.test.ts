// Texts that look like one grid and may be another: each has its answer, or offers its readings.
import { describe, expect, test } from "vitest";
import { castleReport } from "../../src/problems/castle/report.ts";
import { readGrid } from "../../src/problems/diagonals/read.ts";
import { mazeReport } from "../../src/problems/maze/report.ts";
import { readingsOf, refusal } from "../core/reading.ts";

function grid(text, options) {
  const [{ rows, cols, values }] = readGrid(text, options).grids;
  const row = (_, i) => values.slice(i * cols, (i + 1) * cols).join("|");
  return Array.from({ length: rows }, row).join("/");
}
const maze = (text, options) => mazeReport(text, options).text().trim();

/** Each text gives one answer, or is refused with an offer for each of a list of answers. */
function testAnswers(read, cases) {
  test.each(cases)("%j with %j is %j", (text, options, expected) => {
    if (!Array.isArray(expected)) return expect(read(text, options)).toBe(expected);
    const answers = readingsOf(() => read(text, options)).map((offer) =>
      read(text, {
        ...options,
        ...offer,
        ...(offer.header && { header: offer.header === "true" }),
      }),
    );
    expect(answers.sort()).toEqual(expected.toSorted());
  });
}

describe("a list with a declared size", () => {
  const [wide, tall, flat] = ["1|2|3/4|5|6", "1|2/3|4/5|6", "1|2|3|4|5|6"];
  testAnswers(grid, [
    ["m = 2; n = 3;\nA = [1 2 3; 4 5 6]", {}, wide],
    ["rows = 3; cols = 2;\nA = [1 2 3; 4 5 6]", {}, wide],
    ["m = 2, n = 3\na = [1, 2, 3,\n 4, 5, 6]", {}, wide],
    ["m = 2, n = 3\na = [1, 2,\n 3, 4,\n 5, 6]", {}, tall],
    ["const int M = 2, N = 3;\nint a[M][N] = {1,2,3,4,5,6};", {}, wide],
    ["const int M = 2, N = 3;\nint a[N][M] = {1,2,3,4,5,6};", {}, tall],
    ["#define ROWS 2\n#define K 3\nint a[ROWS][K] =\n{1,2,3,4,5,6};", {}, wide],
    ["int a[][3] = {1,2,3,4,5,6};", {}, wide],
    ["int a[2][3] = {1,2,\n3,4,\n5,6};", {}, wide],
    ["cols = 3\na = [1,2,3,4,5,6]", {}, wide],
    ["rows, cols = 2, 3\na = [1,2,3,4,5,6]", {}, wide],
    ["width, height = 2, 3\na = [1,2,3,4,5,6]", {}, tall],
    ["n, m = 2, 3\na = [1,2,3,4,5,6]", {}, [wide, tall, flat]],
    ["cols = 2 * 3\na = [1,2,3,4,5,6]", {}, flat],
    ["w = 3, h = 2\na = [1,2,3,4,\n5,6]", {}, wide],
    ["N = 2, M = 100\na = [1,2,3,4]", {}, "1|2/3|4"],
    ["n = 2, m = 3, r = 1, c = 1\na = [1,2,3,4,5,6]", {}, [wide, tall, flat]],
    ["a = [1,2,3,4,5,6], n = 6", {}, flat],
    ["a = [1,2,3,4,5,6], w = 3", {}, flat],
    ["original = [1,2,3,4,5,6], m = 2, n = 3", {}, [wide, tall, flat]],
    ["n = 2, m = 3\na = [1,2,3,4,\n5,6]", {}, [wide, tall]],
    ["rows = 2, cols = 3\na = [1,2,\n3,4,\n5,6]", {}, [wide, tall]],
  ]);
  testAnswers(maze, [
    ["const int M = 2, N = 3;\nint a[M][N] = {\n 0,1,0,\n 0,1,0\n};", {}, "2"],
    ["m = 2, n = 3\na = [0,1,0,0,1,0]", {}, ["2", "1", "3"]],
  ]);
  test.each(["int a[3][3]", "const int N = 2;\nint a[N][N+1]"])(
    "is no single row under %s",
    (lead) => {
      expect(refusal(() => grid(`${lead} = {1,2,3,4,5,6};`)).code).toBe("wrong-count");
    },
  );
  test("is told by a castle's walls", () => {
    expect(castleReport("m = 2, n = 3\na = [3,6,7,9,12,13]").text()).toBe("2\n4\n");
  });
});

describe("spaces beside a drawn maze", () => {
  const open = "S   \n### \nG   \n";
  testAnswers(maze, [
    [open, {}, ["8", "-1"]],
    [open, { wall: "#" }, ["8", "-1"]],
    [open, { wall: "#", empty: "keep" }, "8"],
    [`3 4\n${open}`, {}, "8"],
    ["S   \n### \nG", {}, ["8", "-1"]],
    [" S \n ##\n G \n", {}, ["4", "-1"]],
    ["#S \n## \n#G \n", {}, ["4", "-1"]],
    ["#S \n## \n#G \n", { wall: "#" }, ["4", "-1"]],
    ["#S \n## \n#G \n", { empty: "keep" }, "4"],
    ["S#G \n    \n### \n", {}, "4"],
    ["#   \n### \n#   \n", { ask: "areas" }, ["1", "2"]],
    ["#   \n### \n#   \n", { start: { row: 1, col: 4 }, goal: { row: 3, col: 2 } }, "4"],
    ['["S   ", "### ", "G   "]', {}, "8"],
    ['[" S ", " ##", " G "]', {}, "4"],
    ['"S   \\n"\n"### \\n"\n"G   \\n"', {}, "8"],
    ["S    \n##   \nG    \n", {}, ["6", "-1"]],
    ["S  #  \n## #  \nG  #  \n", {}, "6"],
    ["  #  S\n  # ##\n  #  G\n", {}, "6"],
    ["  S..\n  ##.\n  G..\n", { wall: "#" }, "6"],
  ]);
  test.each(["  S  #\n  #  #\n  #  G\n", "S  # \n#  # \n#  G \n"])(
    "are no part of %j, whose route they do not change",
    (text) => {
      for (const empty of [undefined, "keep"]) {
        const { cases } = mazeReport(text, { format: "json", split: "characters", empty }).json();
        expect(cases).toMatchObject([{ cols: 4, distance: 5 }]);
      }
    },
  );
});

describe("a note that gives an end in another form", () => {
  const matrix = "grid = [[0,0,0],[1,1,0],[0,0,0]]";
  test.each([
    "\ns = [0,0]\nt = [2,0]",
    ", s = [0,0], t = [2,0]",
    "\nfrom = [0, 0]\nto = [2, 0]",
    "\nint s[] = {0, 0}, t[] = {2, 0};",
    "\nbfs(grid, [0,0], [2,0])",
    "\nbfs(grid, 0, 0, 2, 0)",
    "\ns = 0, 0\nt = 2, 0",
    "\ns = {x: 0, y: 0}",
  ])("is refused: %j", (note) => {
    expect(refusal(() => maze(matrix + note)).code).toBe("bad-end");
    expect(maze(matrix + note, { ask: "areas" })).toBe("1");
    const ends = { start: { row: 1, col: 1 }, goal: { row: 3, col: 1 } };
    expect(maze(matrix + note, ends)).toBe("6");
  });
  testAnswers(maze, [["int a[2][2] = {{0,1},{1,0}};\nprint(a[0][1])", {}, "2"]]);
});

describe("a title with the shape of a row", () => {
  const drawn = "# abc #\n#S###G#\n#######";
  testAnswers(maze, [
    [drawn, { wall: "#", layout: "rows" }, "6"],
    [drawn, { wall: "#" }, ["6", "-1"]],
    [`3 7\n${drawn}`, { wall: "#" }, "6"],
    [`2 7\n${drawn}`, { wall: "#" }, "-1"],
    ["#######\n#S###G#\n# abc #", { wall: "#" }, ["6", "-1"]],
    ["#S###G#\n# abc #\n#######", { wall: "#" }, "6"],
  ]);
  testAnswers(grid, [
    ["x = 3\ny > 2\nz < 5", {}, ["x|=|3/y|>|2/z|<|5", "y|>|2/z|<|5"]],
    ["y > 2\nz < 5\nx = 3", {}, ["y|>|2/z|<|5/x|=|3", "y|>|2/z|<|5"]],
    ["Case 1\nAnn 2\nBob 3", {}, ["Case|1/Ann|2/Bob|3", "Ann|2/Bob|3"]],
    ["3 3\nx = 3\ny > 2\nz < 5", {}, "x|=|3/y|>|2/z|<|5"],
    ["h = 2\nw = 3\n1 2 3\n4 5 6", {}, "1|2|3/4|5|6"],
    ["n = 3\n1 2 3", { layout: "rows" }, "n|=|3/1|2|3"],
    ["A =\n\n   5   6\n   7   8\n", {}, "5|6/7|8"],
    ["A =\n\n   1   2   3\n   4   5   6\n", {}, "1|2|3/4|5|6"],
  ]);
  test.each(["3 3\n1 2 3\n4 5 6\nk = 3", "3\n# the matrix\n1 2 3\n4 5 6"])(
    "does not make up for the row of numbers that %j lacks",
    (text) => expect(refusal(() => grid(text)).code).toBe("wrong-count"),
  );
  test("does not hide the rows of words below it", () => {
    const text = "Week one data\nH = 2, W = 3\noak elm oak\nash oak fir\n";
    expect(refusal(() => grid(text))).toMatchObject({ code: "bad-value", at: "2:1" });
  });
});

describe("tabs", () => {
  testAnswers(grid, [
    ["5\t6\t7\t\n8\t9\t1\t\n", {}, "5|6|7/8|9|1"],
    ["5\t6\t7\t\n8\t9\t1\t\n", { empty: "keep" }, "5|6|7|/8|9|1|"],
    ["5\t\t7\t4\n8\t9\t\t2\n3\t1\t6", {}, ["5|7|4/8|9|2/3|1|6", "5||7|4/8|9||2/3|1|6|"]],
    ["\t5\t7\t4\n8\t9\t2", {}, ["5|7|4/8|9|2", "|5|7|4/8|9|2|"]],
    ["1\t\t2\n123456789\t3\n", {}, "1|2/123456789|3"],
  ]);
});

describe("spaces in an array's row", () => {
  testAnswers(grid, [
    ["[[New York, Paris],[Los Angeles, Rome]]", {}, "New York|Paris/Los Angeles|Rome"],
    ["[[1 + 2j, 3 + 1j], [0 + 1j, 2 + 2j]]", {}, "1 + 2j|3 + 1j/0 + 1j|2 + 2j"],
    ["n = 2\na = [New York, Paris, Los Angeles, Rome]", {}, "New York|Paris/Los Angeles|Rome"],
    ["[[1, 2 /* two */], [3, 4]]", {}, "1|2/3|4"],
    ["[[1 2], [3 4]]", {}, "1|2/3|4"],
    ["[[oak elm] [ash fir]]", {}, "oak|elm/ash|fir"],
    ["[[New York], [Los Angeles]]", {}, ["New York/Los Angeles", "New|York/Los|Angeles"]],
    ["[[1 2, 3], [4 5, 6]]", {}, ["1 2|3/4 5|6", "1|2|3/4|5|6"]],
  ]);
  test("do not fill out a short row", () => {
    expect(refusal(() => grid("[[a, b], [Los Angeles]]")).code).toBe("wrong-count");
  });
});

test.each([
  ["Week 3\t\t\n1\t2\t3\n4\t5\t6\n", "1|2|3/4|5|6"],
  ["Week 3\n1,2,3\n4,5,6\n", "1|2|3/4|5|6"],
  ["Puzzle\nABCD\nEFGH", "A|B|C|D/E|F|G|H"],
])("the refusal of %j offers to leave its first line out", (text, rows) => {
  const options = { layout: "text,rows" };
  const facts = { remedies: [expect.objectContaining({ options })] };
  expect(() => grid(text)).toThrow(expect.objectContaining({ facts }));
  expect(grid(text, options)).toBe(rows);
});
