// What the tests of all three readers share: texts saved untidily, and texts damaged.
import fc from "fast-check";
import { expect } from "vitest";
import { InputError } from "../../src/core/input-error.ts";

export const codes = ({ warnings }) => warnings.map(({ code }) => code);

/** The refusal that `read` ends in, with its place as `line:column`. */
export function refusal(read) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { code, phrase, place } = error;
    return { code, at: place && `${place.line}:${place.column}`, message: phrase.en };
  }
  throw new Error("The input was accepted.");
}

/** The options of each reading that is offered for a text. */
export function readingsOf(read) {
  try {
    read();
  } catch (error) {
    expect(error.code).toBe("ambiguous");
    return error.facts.remedies.map(({ options }) => options);
  }
  throw new Error("The input was accepted.");
}

const shiftJis = new Map();
for (let lead = 0x81; lead <= 0x9f; lead++) {
  const decoder = new TextDecoder("shift_jis");
  for (let trail = 0x40; trail <= 0xfc; trail++)
    shiftJis.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
}

const utf16 = (text) => Buffer.from(text, "utf16le");
export const ENCODINGS = {
  "a string": (text) => text,
  "a string with a BOM": (text) => `\ufeff${text}`,
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE with a BOM": (text) => utf16(`\ufeff${text}`),
  "UTF-16BE with a BOM": (text) => utf16(`\ufeff${text}`).swap16(),
  Shift_JIS: (text) =>
    Uint8Array.from(
      [...text.replaceAll("\u00a0", " ")].flatMap(
        (character) => shiftJis.get(character) ?? character.charCodeAt(0),
      ),
    ),
};

const fullWidth = (text) =>
  text.replace(/[#,.0-9;A-Za-z]/g, (character) =>
    String.fromCharCode(character.charCodeAt(0) + 0xfee0),
  );

/** A function that saves a clean text in some untidy way, and whether it adds lines of text. */
export const untidy = fc
  .record({
    separator: fc.constantFrom(" ", "  ", "\t", ",", ";", ", ", "\u00a0", "\u3000"),
    trailing: fc.constantFrom("", " ", " \t"),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r", "\n\n", "\r\r\n"),
    ending: fc.constantFrom("", "\n", "\n\n\n", "\r\n\x1a", "\x1a"),
    around: fc.constantFrom(
      ["", ""],
      ["", ""],
      ["Sample Input 1\n", ""],
      ["入力例 1\n\n", ""],
      ["```text\n", "\n```"],
      ["## Input\n```\n", "\n```\nThanks in advance"],
    ),
    wide: fc.boolean(),
    encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
  })
  .map((way) => ({
    ...way,
    addsText: way.around[0] !== "",
    save(text) {
      const data = text.trimEnd().replaceAll(" ", way.separator);
      const whole = way.around[0] + (way.wide ? fullWidth(data) : data) + way.around[1];
      return ENCODINGS[way.encoding](
        whole.replaceAll("\n", way.trailing + way.lineEnd) + way.ending,
      );
    },
  }));

const list = (items, [open, close], between = ", ") => open + items.join(between) + close;
const nested = (brackets, cell, inRow, betweenRows) => (rows) =>
  list(
    rows.map((row) => list(row.map(cell), brackets, inRow)),
    brackets,
    betweenRows,
  );
const python = (cell) => (typeof cell === "string" ? `'${cell}'` : cell);
const flat = (rows, between) => rows.map((row) => row.map(python).join(", ")).join(between);

/** Ways in which programs and people write rows of numbers or strings as an array. */
export const arrays = fc.constantFrom(
  (rows) => JSON.stringify(rows),
  (rows) => JSON.stringify(rows, null, 2),
  (rows) => JSON.stringify({ cells: rows }),
  (rows) => JSON.stringify({ grid: rows }, null, "\t"),
  (rows) => JSON.stringify({ text: JSON.stringify(rows) }),
  (rows) => `const grid = ${JSON.stringify(rows.map((row) => row.map(String)))};`,
  (rows) => `grid = ${nested("[]", python, ", ", ",  # a row\n  ")(rows)}\n`,
  (rows) => `grid = ${nested(["(", ",)"], python, ", ", ",\r\n")(rows)}`,
  nested("[]", python, " ", "\n "),
  (rows) => `array(${nested("[]", python, ",  ", ",\n       ")(rows)}, dtype=int8)`,
  (rows) => `int a[9][9] = ${nested(["{ ", ", }"], python, ", ", ", /* row */\n")(rows)};`,
  (rows) => `int a[${rows.length}][${rows[0].length}] = {${flat(rows, ", ")}};`,
  (rows) => `let grid = ${nested(["vec![", "]"], python, ", ", ", // row\n")(rows)};`,
);

/** A heading of output with some output, as the judges' pages have them. */
export const outputs = fc
  .tuple(
    fc.constantFrom(
      "Sample Output",
      "Sample Output 1",
      "Output:",
      "**Expected output**",
      "SAMPLE OUTPUT (file castle.out)",
      "出力例 1",
      "出力例１",
      "【样例输出】",
      "输出样例：",
      "範例輸出 #1",
      "예제 출력 1 복사",
    ),
    fc.constantFrom("3", "2\n2", "1 1\n15", "Yes", "YES\n2\nRR", "..#\nSo it is 3."),
  )
  .map((lines) => `${lines.join("\n")}\n`);

const SCRAPS = [
  ...'[]{}0123456789#.SG-x \n\r,;"`\0\x1b１😀\ud800',
  "99999999999",
  "0 0\n",
  "\nTitle here\n",
  "",
];

/** A text with a few stretches replaced by scraps. */
export function damaged(texts) {
  const edit = fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom(...SCRAPS));
  return fc.tuple(texts, fc.array(edit, { minLength: 1, maxLength: 4 })).map(([clean, edits]) =>
    edits.reduce((text, [seed, length, scrap]) => {
      const at = seed % (text.length + 1);
      return text.slice(0, at) + scrap + text.slice(at + length);
    }, clean),
  );
}

/** Gives the report, or checks that the refusal is one clean line with a place inside the text. */
export function reportOrStatedError(read, input) {
  try {
    return read(input);
  } catch {
    const { at, message } = refusal(() => read(input));
    expect(message).not.toMatch(/\p{Cc}|undefined|NaN/u);
    if (at && typeof input === "string") {
      const [line, column] = at.split(":").map(Number);
      expect([...input.split(/\r\n|\r|\n/)[line - 1]].length).toBeGreaterThanOrEqual(column);
    }
    return undefined;
  }
}

/** Every node of a picture that has the class. */
export function partsOf(node, name) {
  if (typeof node === "string") return [];
  const own = node.attributes.class?.split(" ").includes(name) ? [node] : [];
  return [...own, ...node.children.flatMap((child) => partsOf(child, name))];
}

export const wordsOf = (node) =>
  typeof node === "string" ? [node] : node.children.flatMap(wordsOf);
