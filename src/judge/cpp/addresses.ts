// Programs work out addresses beyond an array that they never read, as in `fill(a[0], a[0] + H * W, 0)`.
// Every judge takes that, so it is kept from the checks.
import { type Token, tokensOf } from "./tokens.ts";

const ALGORITHMS =
  "fill|iota|copy|sort|stable_sort|reverse|unique|count|find|accumulate|m(?:in|ax)_element|(?:low|upp)er_bound";
const INDEX = String.raw`\[(?:[^[\]]|\[[^[\]]*\])*\]`;

/** A call on a range, up to the end of its second argument, if that is an element or its address. */
const RANGE = new RegExp(
  String.raw`(\b(?:${ALGORITHMS})\s*\([^,;()]*,\s*)(&?)(\w+(?:${INDEX})*)(${INDEX})(?=\s*[,)])`,
  "g",
);

/** The end of a range, `&v[n]`, becomes `&v[0] + n`, since a vector checks its own index. */
export function withRangeEnds(source: string): string {
  return source.replace(RANGE, (all, call, address, array, index) =>
    address && index !== "[0]" ? `${call}&${array}[0] + (${index.slice(1, -1)})` : all,
  );
}

/** A macro is checked at its name, whatever in it is checked. */
function addingMacros(source: string): string[] {
  const macros = source.matchAll(/^[ \t]*#\s*define\s+(\w+)((?:.*\\\r?\n)*.*)/gm);
  return [...macros]
    .filter(([, , body]) => /[^+]\+[^+=]/.test(body.replace(new RegExp(INDEX, "g"), "")))
    .map(([, name]) => name);
}

/** A header that lists the lines and columns that go unchecked. Column 0 is a whole line. */
export function uncheckedPlaces(source: string): string {
  const adders = new Set(["+", "-", ...addingMacros(source)]);
  const columnOf = ({ at }: Token) =>
    new TextEncoder().encode(source.slice(source.lastIndexOf("\n", at) + 1, at)).length + 1;
  const sums = tokensOf(source).filter(({ text }) => adders.has(text));
  // In `&a[H][0]` the row after the last is named. Its place is not the same to every compiler.
  const rangeEnds = Array.from(
    source.matchAll(RANGE),
    ({ index, 1: call }) => source.slice(0, index + call.length).split("\n").length,
  );
  const places = [
    ...sums.map((token) => `{${token.line}, ${columnOf(token)}}`),
    ...rangeEnds.map((line) => `{${line}, 0}`),
    "{0, 0}",
  ];
  return `unsigned masume_unchecked[][2] = {${places.join(", ")}};\n`;
}
