// What people paste in place of a judge's input, for castles, mazes and diagonals alike.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { castleReport } from "../../src/problems/castle/report.ts";
import { diagonalsReport } from "../../src/problems/diagonals/report.ts";
import { mazeReport } from "../../src/problems/maze/report.ts";
import {
  arrays,
  codes,
  damaged,
  ENCODINGS,
  outputs,
  readingsOf,
  refusal,
  reportOrStatedError,
} from "../core/reading.ts";
import { castles } from "./castle/castles.ts";
import { mazes } from "./maze/mazes.ts";
import { testRuns } from "./runs.ts";

/** `body` is given `check`, which takes what `fc.property` does. */
function testProperty(name, body) {
  testRuns(name, 120, (numRuns) =>
    body((...parts) => fc.assert(fc.property(...parts), { numRuns })),
  );
}

const linesOf = (rows, between) => rows.map((row) => `${row.join(between)}\n`).join("");
const sizeOf = (rows) => `${rows.length} ${rows[0].length}\n`;
const drawn = mazes.map((rows) => rows.map((row) => [...row]));
const asMatrix = (rows) => rows.map((row) => row.map((cell) => Number(cell === "#")));
const gridsOf = (values) =>
  fc.integer({ min: 1, max: 5 }).chain((cols) =>
    fc.array(fc.array(values, { minLength: cols, maxLength: cols }), {
      minLength: 1,
      maxLength: 5,
    }),
  );

const readMaze = (input, options) =>
  mazeReport(input, { ask: "areas", include: ["padded"], ...options });
const readCastle = (input) => castleReport(input, { include: ["labels"] });
/** Values read from text are strings, so answers are compared as text, with the grid's size. */
const answer = (report) => [report.text(), report.grids.map(({ rows, cols }) => [rows, cols])];

describe.each([
  ["a castle", readCastle, castles, " "],
  ["a drawn maze", readMaze, drawn, ""],
  ["a matrix", readMaze, drawn.map(asMatrix), " "],
  ["a grid of numbers", diagonalsReport, gridsOf(fc.integer({ min: -99, max: 999 })), " "],
  ["a grid of letters", diagonalsReport, gridsOf(fc.constantFrom(..."abc#.")), ""],
])("%s", (_, read, grids, between) => {
  const encodings = fc.constantFrom(...Object.values(ENCODINGS).slice(0, -1));
  const plainly = (rows, size) => read(size + linesOf(rows, between), { header: true });

  testProperty("is the same as an array, with no warning", (check) => {
    check(grids, arrays, encodings, (rows, write, encode) => {
      const report = read(encode(write(rows)));
      expect([answer(report), codes(report)]).toEqual([answer(read(rows)), codes(read(rows))]);
    });
  });

  testProperty("is the same as a list of its lines", (check) => {
    check(grids, (rows) => {
      const lines = (sizeOf(rows) + linesOf(rows, between)).split("\n");
      expect(answer(read(JSON.stringify(lines), { header: true }))).toEqual(answer(read(rows)));
    });
  });

  testProperty("is the same above its sample's output, with a warning", (check) => {
    check(grids, outputs, fc.constantFrom("", "Sample Input 1\n"), (rows, output, title) => {
      fc.pre(!title || rows.length > 1);
      const report = plainly(rows, title + sizeOf(rows));
      const pasted = read(title + sizeOf(rows) + linesOf(rows, between) + output, { header: true });
      expect(answer(pasted)).toEqual(answer(report));
      expect(pasted.warnings.map(({ phrase }) => phrase.en).join()).toContain("which is output");
    });
  });

  testProperty("is the same under one number, if it is square", (check) => {
    check(
      grids.filter((rows) => rows.length > 1 && rows.length === rows[0].length),
      (rows) => {
        expect(answer(read(`${rows.length}\n${linesOf(rows, between)}`))).toEqual(
          answer(read(rows)),
        );
      },
    );
  });

  testProperty("is the same with commas under a header with a space, at any width", (check) => {
    check(grids, (rows) => {
      expect(answer(read(sizeOf(rows) + linesOf(rows, ",")))).toEqual(answer(read(rows)));
    });
  });

  testProperty("gives an answer or a stated error as a damaged array", (check) => {
    const texts = fc.tuple(grids, arrays).map(([rows, write]) => write(rows));
    check(damaged(texts), (text) => {
      if (!text.includes('"text"')) reportOrStatedError(read, text);
    });
  });
});

describe("a maze", () => {
  const endsOf = (rows, from) =>
    ["S", "G"].map((end) => {
      const i = rows.findIndex((row) => row.includes(end));
      return `${i + from} ${rows[i].indexOf(end) + from}`;
    });
  const redrawn = (rows, characters) =>
    rows.map((row) => row.map((cell) => characters[cell] ?? cell));
  const styles = fc.constantFrom(
    (rows) => linesOf(redrawn(rows, { S: ".", G: "." }), ""),
    (rows) => linesOf(asMatrix(rows), ""),
    (rows) => linesOf(asMatrix(rows), " "),
  );

  testProperty(
    "may have its ends on one line or two, before or after it, counted from 0 or 1",
    (check) => {
      const files = fc.array(drawn, { minLength: 1, maxLength: 2 });
      check(
        files,
        styles,
        fc.constantFrom(" ", "\n"),
        fc.boolean(),
        fc.nat(1),
        (all, style, between, after, from) => {
          const ends = all.map((rows) => `${endsOf(rows, from).join(between)}\n`);
          fc.pre(from === 1 || /\b0\b/.test(ends.join("")));
          // In a narrow matrix, a line of 0 and 1 is a row.
          fc.pre(
            all.every(
              (rows, at) =>
                Math.min(rows.length, rows[0].length) > 4 || !/^[01 ]+$/m.test(ends[at]),
            ),
          );
          const text = all.map(
            (rows, at) => sizeOf(rows) + (after ? style(rows) + ends[at] : ends[at] + style(rows)),
          );
          const report = readMaze(text.join(""));
          expect(report.json().cases).toEqual(all.flatMap((rows) => readMaze(rows).json().cases));
          expect(codes(report)).toEqual(from === 0 ? ["counted-from-zero"] : []);
        },
      );
    },
  );

  testProperty("may have spaces for open ground, indented, trimmed or as strings", (check) => {
    check(drawn, fc.constantFrom("", "    "), (inner, indent) => {
      const wall = Array(inner[0].length + 1).fill("#");
      const rows = [wall, ...inner.map((row) => ["#", ...row]), wall];
      const lines = redrawn(rows, { ".": " " }).map((row) => row.join(""));
      const text = lines.map((line) => `${indent}${line}\n`).join("");
      for (const pasted of [text, sizeOf(rows) + text, JSON.stringify(lines)]) {
        expect([answer(readMaze(pasted)), codes(readMaze(pasted))]).toEqual([
          answer(readMaze(rows)),
          [],
        ]);
      }
      if (lines.some((line) => / \S/.test(line)))
        expect(answer(readMaze(text.replace(/ +$/gm, ""), { empty: "keep" }))).toEqual(
          answer(readMaze(rows)),
        );
    });
  });

  testProperty("may be drawn in any characters that the options name", (check) => {
    const legends = fc.constantFrom("@.SG", "X-PQ", "■□始終", "|_@.", "1023", "🧱.🐭🧀");
    check(drawn, legends, (rows, [wall, open, start, goal]) => {
      const text = linesOf(redrawn(rows, { "#": wall, ".": open, S: start, G: goal }), "");
      fc.pre(rows[0].length > 2);
      expect(answer(readMaze(sizeOf(rows) + text, { wall, start, goal }))).toEqual(
        answer(readMaze(rows)),
      );
    });
  });

  test.each([
    ["1 0\n1 1\n", { start: { row: 1, col: 1 } }, { open: "1" }],
    ["@.#\n..G\n", {}, { start: "@" }],
    ["S.#\n..$\n", {}, { goal: "$" }],
    ["type octile\nheight 2\nwidth 4\nmap\n.@..\n.@T.\n", {}, { wall: undefined }],
    ["█████\n█S G█\n█████\n", {}, { wall: undefined }],
    ["S. #\n###G\n", {}, { wall: "#" }],
  ])("%j with %j is refused with the remedy %j", (text, options, remedy) => {
    const facts = { remedies: [expect.objectContaining({ options: remedy })] };
    expect(() => mazeReport(text, options)).toThrow(expect.objectContaining({ facts }));
  });
});

test.each([
  [mazeReport, "2\n01\n10\n", "2\n", ["no-ends"]],
  [mazeReport, "2\n2\nS.\n.G\n3\nS..\n...\n..G\n", "2\n4\n", []],
  [mazeReport, "3\n1 1\n3 3\n...\n...\n...\n", "4\n", []],
  [mazeReport, "1\n1 2\n0 0\n", "1\n", ["no-ends"]],
  [mazeReport, "2 3\n0 0\n0 0\nS G\n", "1\n", ["swapped-header"]],
  [mazeReport, "2 3 1 1 2 3\n...\n...\n", "3\n", []],
  [mazeReport, "..#\n#..\n1 1\n2 3\n", "3\n", []],
  [mazeReport, "S#G\n   \n###\n", "4\n", []],
  [mazeReport, "2 4\nS  #\n#  G\n", "4\n", []],
  [mazeReport, "[[S, .], [#, G]]", "2\n", []],
  [mazeReport, "```\nS00\n00G\n```\n", "3\n", ["skipped-text"]],
  [
    mazeReport,
    "Input 1\n1 2\nSG\nOutput 1\n1\nInput 2\n1 3\nS.G\nOutput 2\n2\n",
    "1\n2\n",
    ["skipped-text", "skipped-text"],
  ],
  [castleReport, "[[ 3.  6.  7.]\n [ 9. 12. 13.]]", "2\n4\n", []],
  [castleReport, "int a[2][3] = {\n3, 6, 7,\n9, 12, 13,\n};", "2\n4\n", []],
  [castleReport, "Output:\n1 2\n15 15\n", "2\n1\n", ["skipped-text"]],
  [castleReport, "size = [1, 2]\n1 2\n15 15\n", "2\n1\n", ["skipped-text"]],
  [
    diagonalsReport,
    "Input: mat = [[1,2],[3,4]], k = 2\nOutput: [1,2,3,4]",
    "1\n2 3\n4\n",
    ["skipped-text", "skipped-text"],
  ],
  [
    mazeReport,
    "maze = [[0,0,1],[1,0,0]], start = [0,0], destination = [1,2]",
    "3\n",
    ["counted-from-zero"],
  ],
  [mazeReport, "S.\n.G\nthe route goes to (1, 2) first\n", "2\n", ["skipped-text"]],
  [castleReport, "2 3 3 6 7\n9 12 13\n", "2\n4\n", []],
  [
    castleReport,
    "Two castles\n1\n2\n15 15\n1\n1\n15\n",
    "2\n1\n1\n1\n",
    ["skipped-text", "one-room"],
  ],
  [mazeReport, "3 4 A..# ##.# B..#", "6\n", []],
  [mazeReport, "2 3\nS.#\n..G\n3\n", "3\n", ["skipped-text"]],
  [mazeReport, "S.G\n\nS#\n.G\n", "2\n2\n", []],
  [mazeReport, "0 0 1 1\n1 0 0 1\n", "1\n", ["no-ends"]],
  [mazeReport, "m = 'S..\\n' \\\n'##.\\n' \\\n'G..'\n", "6\n", []],
  [diagonalsReport, "[1, 2]\n[3, 4]\n", "1\n2 3\n4\n", []],
  [diagonalsReport, `[['a,b', "c\\"d", '\\u3042']]`, 'a,b\nc"d\nあ\n', []],
  [diagonalsReport, '{"rows": 1, "cols": 2}', "0\n1\n", []],
  [diagonalsReport, "[].\n.[]\n", "[\n] .\n. [\n]\n", []],
  [diagonalsReport, "a 1\noutput 2\n", "a\n1 output\n2\n", []],
])("%o reads %j", (read, text, printed, warnings) => {
  expect([read(text).text(), codes(read(text))]).toEqual([printed, warnings]);
});

test.each([
  [diagonalsReport, "[[4,8,1],[7,2,9]", "1:1", /never closed/],
  [diagonalsReport, "[[4,8,1],\n [7,2]]", "2:3", /expected 3 cells, found 2/],
  [diagonalsReport, "[[4,,1]]", "1:5", /empty/],
  [diagonalsReport, "[[[1,2]]]", "1:3", /array of rows/],
  [diagonalsReport, "[[1 2 ... 9]]", "1:7", /print all of it/],
  [castleReport, "g = [[3, 6],\n  [9, 1x]]", "2:7", /"1x"/],
  [castleReport, "3,,6\n9,8,12\n", "1:3", /cell 2 of this row is empty/],
  [castleReport, "3\n3 2 6\n1 0 4\n", "1:1", /expected 3 rows, found 2/],
  [mazeReport, "[[0,0]]\nPoint start = new Point(0, 0);", "2:1", /seems to give an end/],
  [mazeReport, "####\n#S\n# ?G#\n", "3:3", /"\?"/],
  [mazeReport, `1 2\nSG\n${"..\n".repeat(2000)}`, "1:1", /found 2001/],
])("%o refuses case %#", (read, text, at, words) => {
  expect(refusal(() => read(text))).toMatchObject({ at, message: expect.stringMatching(words) });
});

testProperty("an empty cell in a castle's CSV is named", (check) => {
  const wide = castles.filter((rows) => rows.length > 1 && rows[0].length > 3);
  check(wide, fc.nat(), fc.nat(), fc.boolean(), (rows, a, b, header) => {
    const [i, j] = [a % rows.length, b % rows[0].length];
    const text = (header ? sizeOf(rows) : "") + linesOf(rows.with(i, rows[i].with(j, "")), ",");
    expect(refusal(() => castleReport(text))).toMatchObject({
      at: expect.stringMatching(`^${i + 1 + Number(header)}:`),
      message: `cell ${j + 1} of this row is empty`,
    });
  });
});

test.each([
  [
    castleReport,
    "3 2\n0 4 1\n0 4 1\n",
    { "layout=width,height,rows": "2\n4\n", "layout=height,width,cells": "1\n6\n" },
  ],
  [mazeReport, "S 1 0\n0 1 0\n0 1 E\n", { "open=0": "-1\n", "open=1": "4\n" }],
  [mazeReport, "..\n\n..\n..\n", { "layout=rows": "1\n", "layout=blocks": "1\n1\n" }],
  [mazeReport, "S  #\n#  G\n", { "split=characters": "4\n", "split=spaces": "-1\n" }],
  [
    mazeReport,
    "# # # # #\n# S   G #\n# # # # #\n",
    { "split=characters": "4\n", "split=alternate": "2\n" },
  ],
  [mazeReport, "# #S\n# #\n#  G\n", { "empty=keep": "2\n", "empty=drop": "-1\n" }],
  [mazeReport, "S,,#\n#,,G\n", { "empty=keep": "3\n" }],
  [
    mazeReport,
    "[[0,0,0,0],[0,0,1,0],[0,0,0,0],[0,0,0,0]]\n[1,1]\n[1,3]\n",
    { "origin=0": "4\n", "origin=1": "2\n" },
  ],
  [
    diagonalsReport,
    "2 2\n1 2\n3 4\n",
    { "header=true": "1\n2 3\n4\n", "header=false": "2\n2 1\n2 3\n4\n" },
  ],
  [diagonalsReport, "10\n20\n", { "split=characters": "1\n0 2\n0\n", "split=values": "10\n20\n" }],
  [diagonalsReport, "123\n45\n678\n", { "split=values": "123\n45\n678\n" }],
  [
    diagonalsReport,
    "name,age\n5,6\n",
    { "layout=rows": "name\nage 5\n6\n", "layout=text,rows": "5\n6\n" },
  ],
  [
    diagonalsReport,
    "a,b,\nc,d,\n",
    { "empty=drop": "a\nb c\nd\n", "empty=keep": 'a\nb c\n"" d\n""\n' },
  ],
  [diagonalsReport, "1,5 200\n", { "split=commas": '1\n"5 200"\n', "split=spaces": "1,5\n200\n" }],
])("%o offers the readings of %j", (read, text, answers) => {
  const offered = readingsOf(() => read(text)).map((options) => {
    const [[name, value]] = Object.entries(options);
    const typed = /^(\d|true|false)$/.test(value) ? JSON.parse(value) : value;
    return [`${name}=${value}`, read(text, { [name]: typed }).text()];
  });
  expect(Object.fromEntries(offered)).toEqual(answers);
});

test("readings that differ in nothing that is asked are one", () => {
  const text = "# # # # #\n# S   G #\n# # # # #\n";
  expect(mazeReport(text, { ask: "reachable" }).text()).toBe("Yes\n");
  expect(readingsOf(() => mazeReport(text, { ask: "reachable", format: "json" }))).toHaveLength(2);
});

test("under named walls, an indent that one row lacks is not taken for open ground", () => {
  const read = () => mazeReport("S.X.G\n  ..X..\n  ..X..\n", { wall: "X" });
  expect(readingsOf(read)).toEqual([{ empty: "keep" }, { empty: "drop" }]);
});

test("under named walls, the line that is unlike the rows is the ends", () => {
  expect(mazeReport("3 4\n1 2 2 1\n2 1 1 1\n1 1 1 1\n3 1 1 4\n", { wall: "2" }).text()).toBe("5\n");
});

test("no answer rests on a guess at the encoding", () => {
  expect(diagonalsReport(ENCODINGS.Shift_JIS("例です\n１，２，３\n")).text()).toBe("1\n2\n3\n");
  expect(refusal(() => diagonalsReport(ENCODINGS.Shift_JIS("あ,い\nう,え\n"))).message).toMatch(
    /save it as UTF-8/,
  );
  expect(refusal(() => castleReport(Buffer.from("1 2\n15 15\n", "utf16le"))).message).toMatch(
    /byte order mark/,
  );
});

test("a place counts code points, and CR, LF and CRLF each end one line", () => {
  expect(refusal(() => diagonalsReport("a b\rc d\ne f\r\n😀😀 \x1b")).at).toBe("4:4");
});
