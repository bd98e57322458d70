// A random grid, written in a random framing, gives its own answer or a refusal, and never another.
import fc from "fast-check";
import { describe, expect } from "vitest";
import { InputError } from "../../src/core/input-error.ts";
import { castleReport } from "../../src/problems/castle/report.ts";
import { diagonalsReport } from "../../src/problems/diagonals/report.ts";
import { mazeReport } from "../../src/problems/maze/report.ts";
import { castles } from "./castle/castles.ts";
import { mazes } from "./maze/mazes.ts";
import { testRuns } from "./runs.ts";

const RUNS = Number(process.env.FRAMINGS ?? 1500);

const code = (cell) => (/^-?\d+$/.test(cell) ? cell : `'${cell}'`);
const separated =
  (mark, end = "") =>
  (rows) =>
    rows.map((row) => row.join(mark) + end);
const BODIES = {
  spaces: separated(" "),
  aligned: (rows) => rows.map((row) => row.map((cell) => cell.padStart(5)).join("")),
  commas: separated(","),
  "commas and spaces": separated(", "),
  semicolons: separated(";"),
  tabs: separated("\t"),
  quoted: (rows) => rows.map((row) => row.map((cell) => `"${cell}"`).join(",")),
  markdown: (rows) => rows.map((row) => `| ${row.join(" | ")} |`),
  "an empty last column": separated(",", ","),
  json: (rows) => [JSON.stringify(rows)],
  assigned: (rows) => ["k = 3", `mat = [${rows.map((row) => `[${row.map(code)}]`)}]`],
  "a list to a line": (rows) => rows.map((row) => `[${row.map(code).join(", ")}]`),
  "in C": (rows) => ["int a[9][9] = {", ...rows.map((row) => `  {${row.map(code)}},`), "};"],
};
const CHARACTER_BODIES = {
  characters: separated(""),
  indented: (rows) => rows.map((row) => `    ${row.join("")}`),
  "a list of strings": (rows) => [JSON.stringify(rows.map((row) => row.join("")))],
  "joined strings": (rows) => ["grid = \\", ...rows.map((row) => `'${row.join("")}\\n' \\`)],
  "one long string": (rows) => ['grid = """', ...rows.map((row) => row.join("")), '"""'],
};
const HEADERS = {
  none: () => [],
  size: (h, w) => [`${h} ${w}`],
  "on two lines": (h, w) => [h, w],
  swapped: (h, w) => [`${w} ${h}`],
  counted: (h, w) => [1, `${h} ${w}`],
  side: (h, w) => (h === w ? [h] : []),
  named: (h, w) => [`H = ${h}, W = ${w}`],
};
const AROUND = [
  [[], []],
  [[], []],
  [["Sample Input 1"], ["Sample Output 1", "3"]],
  [["入力例 1", ""], []],
  [["Week one data"], []],
  [
    ["Here it is:", "```"],
    ["```", "Thanks in advance"],
  ],
];

const framings = (bodies) =>
  fc.record({
    body: fc.constantFrom(...Object.keys(bodies)),
    header: fc.constantFrom(...Object.keys(HEADERS)),
    around: fc.constantFrom(...AROUND),
    lineEnd: fc.constantFrom("\n", "\n", "\r\n", "\n\n"),
  });

function written(rows, { body, header, around, lineEnd }, { before = [], after = [] } = {}) {
  const lines = { ...BODIES, ...CHARACTER_BODIES }[body](rows);
  const size = HEADERS[header](rows.length, rows[0].length);
  return [...around[0], ...size, ...before, ...lines, ...after, ...around[1], ""].join(lineEnd);
}

const optionOf = ([name, value]) => [
  name,
  /^(\d|true|false)$/.test(value) ? JSON.parse(value) : value,
];

/** Most texts must be answered, and where readings are offered, one must be the right one. */
function check(cases, read, leastAnswered, numRuns) {
  let answered = 0;
  const property = fc.property(cases, ({ text, options = {}, own }) => {
    try {
      expect(read(text, options).text()).toBe(own);
      answered++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (process.env.SHOW_REFUSALS) console.log(JSON.stringify(text), error.message);
      const offered = error.code === "ambiguous" ? error.facts.remedies : [];
      const answers = offered.map((remedy) =>
        read(text, {
          ...options,
          ...Object.fromEntries(Object.entries(remedy.options).map(optionOf)),
        }).text(),
      );
      if (answers.length > 1) expect(answers).toContain(own);
    }
  });
  fc.assert(property, { numRuns });
  expect(answered / numRuns).toBeGreaterThan(leastAnswered);
}

testRuns("a castle", RUNS, (numRuns) => {
  const options = { dialect: "ioi", include: ["labels"] };
  const cases = fc.tuple(castles, framings(BODIES)).map(([cells, framing]) => ({
    text: written(
      cells.map((row) => row.map(String)),
      framing,
    ),
    options,
    own: castleReport(cells, options).text(),
  }));
  check(cases, castleReport, 0.9, numRuns);
});

testRuns("a maze", RUNS, (numRuns) => {
  const ways = fc.record({
    characters: fc.constantFrom("#.", "#.", "10", "01"),
    ends: fc.constantFrom("letters", "letters", "before", "after", "options"),
    between: fc.constantFrom(" ", "\n"),
  });
  const cases = fc
    .tuple(mazes, framings({ ...BODIES, ...CHARACTER_BODIES }), ways)
    .map(([lines, framing, way]) => {
      const [wall, open] = way.characters;
      const cellOf = (cell) =>
        cell === "#" ? wall : cell !== "." && way.ends === "letters" ? cell : open;
      const [start, goal] = ["S", "G"].map((letter) => {
        const row = lines.findIndex((line) => line.includes(letter));
        return { row: row + 1, col: lines[row].indexOf(letter) + 1 };
      });
      const numbers = [start, goal]
        .map(({ row, col }) => `${row} ${col}`)
        .join(way.between)
        .split("\n");
      const rows = lines.map((line) => [...line].map(cellOf));
      return {
        text: written(rows, framing, { [way.ends]: numbers }),
        options: {
          include: ["padded"],
          ...(open === "1" && { open: 1 }),
          ...(way.ends === "options" && { start, goal }),
        },
        own: mazeReport(lines.join("\n"), { include: ["padded"] }).text(),
      };
    });
  // With no header, ends of 0 and 1 that are as wide as a matrix are rows of it.
  const isRows = ({ text }) => /^1 1( 1 1)?\r?$/m.test(text) && !/[#.]/.test(text);
  // A list of single characters is one row, and never one column.
  const isColumn = ({ text }) => /^\["."(,".")*\]\r?$/m.test(text);
  check(
    cases.filter((one) => !isRows(one) && !isColumn(one)),
    mazeReport,
    0.9,
    numRuns,
  );
});

const gridsOf = (values) =>
  fc.integer({ min: 2, max: 6 }).chain((cols) =>
    fc.array(fc.array(values, { minLength: cols, maxLength: cols }), {
      minLength: 2,
      maxLength: 6,
    }),
  );

describe.each([
  ["numbers", fc.integer({ min: -20, max: 120 }).map(String), BODIES],
  ["small numbers", fc.integer({ min: 0, max: 5 }).map(String), BODIES],
  ["words", fc.constantFrom("oak", "elm", "x", "7", "10", "2.5"), BODIES],
  ["letters", fc.constantFrom(..."abcXY#."), { ...BODIES, ...CHARACTER_BODIES }],
])("a grid of %s", (_, values, bodies) => {
  testRuns("is read", RUNS, (numRuns) => {
    const cases = fc.tuple(gridsOf(values), framings(bodies)).map(([rows, framing]) => ({
      text: written(rows, framing),
      own: diagonalsReport(rows).text(),
    }));
    // Three words above rows of three that have words too are a row.
    const isRow = ({ text }) =>
      /^Week one data\s+(\S+ +){2}\S+\r?\n/.test(text) && /oak|elm/.test(text);
    check(
      cases.filter((one) => !isRow(one)),
      diagonalsReport,
      0.75,
      numRuns,
    );
  });
});
