import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mazeReport } from "../../../src/problems/maze/report.ts";
import { codes, damaged, refusal, reportOrStatedError, untidy } from "../../core/reading.ts";
import { find } from "../../oracles/maze.ts";
import { testRuns } from "../runs.ts";
import { bodyOf, headerOf, mazes, textOf } from "./mazes.ts";

const files = fc.array(mazes, { minLength: 1, maxLength: 3 });
const solved = (input, options) =>
  mazeReport(input, { ...options, include: ["padded"] }).json().cases;
const spaced = (rows) => rows.map((row) => [...row].join(" "));
const unmarked = (rows, open = ".", wall = "#") =>
  rows.map((row) => row.replace(/./g, (cell) => (cell === "#" ? wall : open)));
const endsOf = (rows) => ["S", "G"].map((letter) => find(rows, letter).map((index) => index + 1));

describe("what is accepted", () => {
  testRuns("every judge's way of marking the ends gives the same maze", 300, (numRuns) => {
    const property = fc.property(mazes, (rows) => {
      const lettered = ["SG", "sg", "AB", "SE"].map(([start, goal]) =>
        textOf(rows).replace("S", start).replace("G", goal),
      );
      const numbered = headerOf(rows) + bodyOf(endsOf(rows).map((end) => end.join(" ")));
      for (const text of [
        ...lettered,
        numbered + bodyOf(unmarked(rows)),
        numbered + bodyOf(rows),
        // Two wide, the ends would have the shape of rows.
        ...(rows[0].length === 2 ? [] : [numbered + bodyOf(spaced(unmarked(rows, "0", "1")))]),
      ]) {
        expect(solved(text)).toEqual(solved(bodyOf(rows)));
      }
    });
    fc.assert(property, { numRuns });
  });

  testRuns(
    "a matrix of 0 and 1 is a maze, spaced or not, with a header or without",
    1000,
    (numRuns) => {
      const property = fc.property(
        mazes,
        fc.nat(1),
        fc.boolean(),
        fc.boolean(),
        (rows, open, spaces, header) => {
          const matrix = unmarked(rows, open, 1 - open);
          const text = (header ? headerOf(rows) : "") + bodyOf(spaces ? spaced(matrix) : matrix);
          const [start, goal] = endsOf(rows).map(([row, col]) => ({ row, col }));
          expect(solved(text, { open, start, goal })).toEqual(solved(bodyOf(rows)));
        },
      );
      fc.assert(property, { numRuns });
    },
  );

  testRuns(
    "several mazes are solved in order, with a count of cases or without",
    1000,
    (numRuns) => {
      const styles = fc.constantFrom(
        (rows) => rows,
        (rows) => unmarked(rows, "0", "1"),
        (rows) => spaced(unmarked(rows, "0", "1")),
      );
      const property = fc.property(files, styles, fc.boolean(), (all, style, count) => {
        const texts = all.map((rows) => headerOf(rows) + bodyOf(style(rows)));
        expect(solved((count ? `${all.length}\n` : "") + texts.join(""))).toEqual(
          texts.flatMap((text) => solved(text)),
        );
      });
      fc.assert(property, { numRuns });
    },
  );

  testRuns(
    "a file saved untidily gives the clean file's answer, and a warning for skipped text",
    1000,
    (numRuns) => {
      const property = fc.property(
        mazes,
        untidy,
        fc.boolean(),
        fc.boolean(),
        (rows, way, spaces, header) => {
          const text = (header ? headerOf(rows) : "") + bodyOf(spaces ? spaced(rows) : rows);
          // With no dot and no header, two spaces could as well be open ground.
          fc.pre(text.includes(".") || way.separator !== "  ");
          expect(solved(way.save(text))).toEqual(solved(bodyOf(rows)));
          expect(codes(mazeReport(way.save(text)))).toEqual(way.addsText ? ["skipped-text"] : []);
        },
      );
      fc.assert(property, { numRuns });
    },
  );

  test.each([
    ["3 2\nS.#\n..G\n", "3\n", ["swapped-header"]],
    ["2\n3\nS.#\n..G\n", "3\n", []],
    ["1 3\nS.G\n1 2\nSG\n0 0\n", "2\n1\n", []],
    ["2\nCase 1:\n1 3\nS.G\nCase 2:\n1 2\nSG\n", "2\n1\n", ["skipped-text"]],
    ["Maze\nS..G\n", "3\n", ["skipped-text"]],
    ["# Maze 1\nS.G\nmaze.txt\n", "2\n", ["skipped-text"]],
    ["S01\n10G\n", "3\n", []],
  ])("%j gives %j with %j", (text, answer, warnings) => {
    const report = mazeReport(text);
    expect([report.text(), codes(report)]).toEqual([answer, warnings]);
  });

  test("a chosen end replaces the text's", () => {
    expect(mazeReport("S..G\n", { start: { row: 1, col: 3 } }).text()).toBe("1\n");
  });
});

describe("what is refused", () => {
  test.each([
    ["", "wrong-count", undefined, /no cells/],
    ["S.G\n..\n", "wrong-count", "2:1", /expected 3 cells, found 2/],
    ["3 3\nS.#\n..G\n", "wrong-count", "1:1", /expected 3 rows, found 2/],
    ["2 3\nS.#\n..G\n...\n", "wrong-count", "1:1", /expected 2 rows, found 3/],
    ["2 3\nS.G\n1 3\nS.G\n", "wrong-count", "1:1", /expected 2 rows, found 1/],
    ["3\n1 3\nS.G\n", "wrong-count", "1:1", /cases.*expected 3, found 1/],
    ["1 3\nS.G\n0 0\n1 3\nS.G\n", "wrong-count", "3:1", /after 0 0/],
    ["xxx\nS.G\n", "bad-value", "1:1", /"x"/],
    ["S.G\n***\n", "bad-value", "2:1", /"\*"/],
    ["S.G\nx.\n", "bad-value", "2:1", /"x"/],
    ["S.G\n...\nxxx\nxxx\n", "bad-value", "3:1", /"x"/],
    ["1 3\nS.G\n.x.\n", "bad-value", "3:1", /expected a row/],
    ["S.#\nsome words\n..G\n", "bad-value", "2:1", /"some words"/],
    ["S.......\n.....!.G\n", "bad-value", "2:6", /"!"/],
    ["迷路です\nＳ．．\n．■Ｇ\n", "bad-value", "3:2", /"■"/],
    ["#####\n#S.G#\n## ##\n", "bad-value", "3:3", /" "/],
    ["S,#DIV/0!,1\n1,0,G\n", "bad-value", "1:3", /"#DIV\/0!"/],
    ["S,,#,.\n.,#,,G\n", "bad-value", "1:3", /cell 2 .* empty/],
    ["S.G\n..# last row\n", "bad-value", "2:4", /" "/],
    ["S.#\n01G\n", "bad-value", "2:1", /"0"/],
    ["0 1 0\n0 2 0\n", "bad-value", "2:3", /"2"/],
    ["2 3 4\nS.#\n..G\n", "bad-value", "1:1", /header/],
    ["0 3\nS.G\n", "bad-value", "1:1", /at least 1/],
    ["S.G\n.S.\n", "bad-end", "2:2", /second start.*line 1, column 1/],
    ["1 3\n1 1\n1 2\n.#.\n", "bad-end", "3:1", /goal.*on a wall/],
    ["1 3\n0 1\n1 3\n...\n", "bad-end", "2:1", /start.*outside/],
    ["100000 100000\nS.G\n", "too-large", "1:1", /2,097,152/],
  ])("%j is %s at %s", (text, code, at, words) => {
    expect(refusal(() => mazeReport(text))).toEqual({
      code,
      at,
      message: expect.stringMatching(words),
    });
  });

  test.each([
    [1, 2],
    [1, 5],
    [2, 1],
    [0, 1],
  ])("a start chosen at %i,%i is off open ground", (row, col) => {
    expect(refusal(() => mazeReport("S#.G\n", { start: { row, col } })).code).toBe("bad-end");
  });

  testRuns(
    "damaged text gives a stated error, or an answer that used every cell or warned",
    3000,
    (numRuns) => {
      const texts = damaged(
        fc.oneof(
          mazes.map(bodyOf),
          files.map((all) => all.map(textOf).join("")),
        ),
      );
      const property = fc.property(
        fc.oneof({ arbitrary: texts, weight: 9 }, fc.uint8Array()),
        (input) => {
          const report = reportOrStatedError((text) => mazeReport(text, { ask: "areas" }), input);
          if (
            !report ||
            typeof input !== "string" ||
            report.warnings.length > 0 ||
            !/[#.]/.test(input)
          )
            return;
          const cells = report.json().cases.reduce((sum, { rows, cols }) => sum + rows * cols, 0);
          expect(cells).toBeGreaterThanOrEqual(input.match(/[#.SG]/g).length);
        },
      );
      fc.assert(property, { numRuns });
    },
  );
});
