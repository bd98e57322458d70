// Programs work out addresses beyond an array that they never read, as in `fill(a[0], a[0] + H * W, 0)`.
// Every judge takes that, so it is kept from the checks.
import { closingOf, type Token, tokensOf, withTokens } from "./tokens.ts";

const ALGORITHM =
  /^(accumulate|binary_search|(copy|count|find|remove|replace)(_if)?|equal(_range)?|fill|for_each|iota|is_sorted|(all|any|none)_of|(low|upp)er_bound|(min|max|minmax|nth)_element|(next|prev)_permutation|partial_sum|reverse|rotate|(random_)?shuffle|(partial_|stable_)?sort|transform|unique|(make|pop|push|sort)_heap|assign)$/;

/** The `a[i][j]` or `&a[i][j]` that an argument is, or adds to, by the indices of its tokens. */
interface Element {
  isAddress: boolean;
  /** How many dimensions below the whole array it lies. */
  level: number;
  name: number;
  /** Each subscript's opening bracket. */
  subscripts: number[];
  /** The token after it. */
  end: number;
}

function elementAt(tokens: readonly Token[], start: number): Element | null {
  const isAddress = tokens[start]?.text === "&";
  let name = start + Number(isAddress);
  while (tokens[name]?.text === "*") name++;
  const subscripts: number[] = [];
  let end = name + 1;
  for (; end > name && tokens[end]?.text === "["; end = closingOf(tokens, end) + 1) {
    subscripts.push(end);
  }
  const level = subscripts.length + name - start - 2 * Number(isAddress);
  const isWhole = /^[,)+]$/.test(tokens[end]?.text ?? "");
  return isWhole ? { isAddress, level, name, subscripts, end } : null;
}

/** Where an algorithm is given two places in one array, as in `sort(&v[0], &v[n])`, the second. */
function rangeEnds(tokens: readonly Token[]): Element[] {
  const ends: Element[] = [];
  tokens.forEach(({ text }, at) => {
    if (!ALGORITHM.test(text) || tokens[at + 1]?.text !== "(") return;
    const first = elementAt(tokens, at + 2);
    for (let last = first; first && last && tokens[last.end].text === ","; ) {
      last = elementAt(tokens, last.end + 1);
      if (!last?.subscripts.length || tokens[last.name].text !== tokens[first.name].text) break;
      if (last.level === first.level) ends.push(last);
    }
  });
  return ends;
}

/** The end of a range, `&v[n]`, becomes `&v[0]+(n)`, since a vector checks its own index. */
export function withRangeEnds(source: string): string {
  const changes = new Map<number, string>();
  for (const { isAddress, subscripts, end } of rangeEnds(tokensOf(source))) {
    if (isAddress) changes.set(subscripts[subscripts.length - 1], "[0]+(").set(end - 1, ")");
  }
  return withTokens(source, ({ text }, at) => changes.get(at) ?? text);
}

/** A sum that is an address: in `a[0], a[0] + n`, or in `*(a[0] + n)`. */
const ADDRESS_SUM = /([*\w[\]]+),\1\+|(?:^|[^\w\]])\*\w+\[[^,]*\]\+/;

/** A macro is checked at its name, whatever in it is checked, so one that works out an address cannot be. */
function rangeMacros(tokens: readonly Token[], unchecked: ReadonlySet<Token>): Set<string> {
  const names = new Set<string>();
  tokens.forEach(({ text }, at) => {
    if (text !== "define" || tokens[at - 1]?.text !== "#") return;
    let end = at;
    while (end < tokens.length && tokens[end].text !== "\n") end++;
    const [name, ...body] = tokens.slice(at + 1, end);
    // Round brackets hide neither shape, but those of the parameters would join the body.
    const hasParameters = body[0]?.text === "(" && body[0].at === name.at + name.text.length;
    const words = body.slice(hasParameters ? closingOf(body, 0) : 0).map((token) => token.text);
    const holdsRange = body.some((token) => unchecked.has(token) || names.has(token.text));
    if (holdsRange || ADDRESS_SUM.test(words.join("").replace(/[()]/g, ""))) names.add(name.text);
  });
  return names;
}

/** A header that lists what goes unchecked, each as a line with a first and a last column. */
export function uncheckedPlaces(source: string): string {
  const tokens = tokensOf(source);
  // In `&a[H][0]` the row after the last is named. Its place is not the same to every compiler.
  const ends = new Set(rangeEnds(tokens).flatMap(({ name, end }) => tokens.slice(name, end)));
  const operators = new Set(["+", "-", ...rangeMacros(tokens, ends)]);
  const bytesOf = (text: string) => new TextEncoder().encode(text).length;
  const spans = tokens
    .filter((token) => ends.has(token) || operators.has(token.text))
    .map(({ text, at, line }) => {
      const before = bytesOf(source.slice(source.lastIndexOf("\n", at) + 1, at));
      return `{${line}, ${before + 1}, ${before + bytesOf(text)}}, `;
    });
  return `unsigned masume_unchecked[][3] = {${spans.join("")}{0, 0, 0}};\n`;
}
