// One number, text, operand or name is not the one that was meant.
import {
  all,
  cellsIn,
  contains,
  enclosing,
  inserting,
  is,
  isCalled,
  itemsOf,
  type Node,
  type Parsed,
  replacing,
  sibling,
} from "../syntax.ts";
import {
  ADDING,
  bindingsIn,
  type Edit,
  edit,
  FAIR,
  instead,
  LIKELY,
  NEAR_LINES,
  REMOTE,
} from "./edit.ts";

const INFINITE = 10 ** 9;

const traded = (a: Node, b: Node) => [replacing(a, b.text), replacing(b, a.text)];

function* swaps({ root }: Parsed): Generator<Edit> {
  for (const comma of all(root, ",")) {
    const [a, b] = [sibling(comma, -1), sibling(comma, 1)];
    if (a && b && !is(b, ")", "]")) yield edit(a, LIKELY, "order", ...traded(a, b));
  }
  for (const { row, column } of cellsIn(root))
    yield edit(row, LIKELY, "order", ...traded(row, column));
}

function* numbers({ root }: Parsed): Generator<Edit> {
  for (const digits of all(root, "Number")) {
    const node = digits.parent?.text === `-${digits.text}` ? digits.parent : digits;
    const value = Number(node.text);
    if (!Number.isSafeInteger(value)) continue;
    const near = Math.abs(value) > 8 ? [INFINITE] : [-value, 0];
    yield* instead(node, LIKELY, "number", [value + 1, value - 1, ...near]);
    yield* instead(node, REMOTE, "number", [2 * value, value >> 1, INFINITE, `"${value}"`]);
  }
}

function* texts({ root }: Parsed): Generator<Edit> {
  const strings = all(root, "String").filter(({ text }) => /^(["']).{1,8}\1$/.test(text));
  for (const string of strings) {
    const { text } = string;
    const titled = text.slice(0, 2).toUpperCase() + text.slice(2).toLowerCase();
    const bare = text.match(/^.(\d+).$/)?.[1] ?? '""';
    yield* instead(string, LIKELY, "text", [text.toUpperCase(), text.toLowerCase(), titled, bare]);
    yield* instead(
      string,
      FAIR,
      "text",
      strings.map((other) => other.text),
    );
    // Two letters change places, as in "UDLR".
    for (let a = 1; a < text.length - 1; a++) {
      for (let b = 1; b < a; b++)
        yield* instead(string, FAIR, "text", [
          text.split("").with(a, text[b]).with(b, text[a]).join(""),
        ]);
    }
  }
}

function* operands({ root }: Parsed): Generator<Edit> {
  for (const node of all(root, "BinaryExpression").filter(
    ({ children }) => children.length === 3,
  )) {
    const [left, { text: operator }, right] = node.children;
    const either = [left.text, right.text];
    if (/^(and|or)$/.test(operator)) yield* instead(node, FAIR, "condition", either);
    if (/^[-+*%]$/.test(operator))
      yield* instead(node, right.text === "1" ? LIKELY : FAIR, "value", either);
    if (operator === "-") yield edit(node, FAIR, "order", ...traded(left, right));
    // `a and b or c`, where `a and (b or c)` was meant, and the other way round.
    const bracketed = (first: Node, last: Node) =>
      edit(node, FAIR, "operator", inserting(first.from, "("), inserting(last.to, ")"));
    if (is(left, "BinaryExpression")) yield bracketed(left.children[2], right);
    if (is(right, "BinaryExpression")) yield bracketed(left, right.children[0]);
  }
  for (const node of all(root, "UnaryExpression"))
    yield* instead(node, FAIR, "operator", [node.children[1].text]);
  for (const test of all(root, "if", "elif", "while").flatMap((word) => sibling(word, 1) ?? []))
    yield* instead(test, FAIR, "condition", [`not (${test.text})`]);
}

/** What a statement assigns, adds or returns. */
const resultsIn = (root: Node) =>
  all(root, "AssignStatement", "UpdateStatement", "ReturnStatement").flatMap(({ children }) =>
    children.slice(1).slice(-1),
  );

/** Something is left out: a 1, a remainder, a sorting, or the best so far. */
function* omitted({ root, text: source }: Parsed): Generator<Edit> {
  const args = all(root, "ArgList").flatMap(itemsOf);
  const printed = args.filter(({ parent }) => parent?.parent?.text.startsWith("print("));
  const compared = all(root, "CompareOp").flatMap((sign) => sibling(sign, 1) ?? []);
  const iterated = all(root, "ForStatement").flatMap(({ children }) => children.at(-2) ?? []);
  const results = resultsIn(root);
  const parts = all(root, "Subscript", "Slice", "TupleExpression").flatMap(itemsOf);
  const isSum = (node: Node) =>
    is(node, "VariableName", "MemberExpression", "CallExpression") ||
    is(node.children[1], "ArithOp");
  const moduli = [...new Set(source.match(/\b(mod|MOD|\d{9,10})\b/g))];

  for (const node of results.filter(
    (one) => is(one.parent, "AssignStatement") && enclosing(one, "Body"),
  )) {
    const both = `${node.parent?.children[0].text}, ${node.text}`;
    yield* instead(node, FAIR, "value", [`max(${both})`, `min(${both})`]);
  }
  for (const node of [...results, ...args, ...compared, ...parts].filter(isSum))
    yield* instead(node, ADDING, "value", [`${node.text} + 1`, `${node.text} - 1`]);
  for (const node of [...results, ...printed].filter(isSum))
    yield* instead(
      node,
      ADDING,
      "value",
      moduli.map((modulus) => `(${node.text}) % ${modulus}`),
    );
  for (const node of [...iterated, ...results, ...args].filter((one) =>
    is(one, "VariableName", "CallExpression"),
  ))
    yield* instead(node, ADDING, "order", [`sorted(${node.text})`, `${node.text}[::-1]`]);
}

/** As `ny` and `nx` do, or `y` and `ny`. */
function lookAlike(a: string, b: string): boolean {
  if (a.length !== b.length) return a.slice(1) === b || b.slice(1) === a;
  return a.length > 1 && [...a].filter((letter, at) => letter !== b[at]).length === 1;
}

/** A name in place of another of its sort, above all of one that was bound beside it or looks like it. */
function* names({ root }: Parsed): Generator<Edit> {
  const bindings = bindingsIn(root).filter(({ text }) => text !== "_");
  const lines = new Map<string, number[]>();
  for (const { text, line } of bindings) lines.set(text, [...(lines.get(text) ?? []), line]);
  const linesOf = (name: string) => lines.get(name) ?? [];
  const areKin = (a: string, b: string) =>
    lookAlike(a, b) ||
    linesOf(a).some((line) => linesOf(b).some((other) => Math.abs(line - other) <= 1));
  const uses = all(root, "VariableName").filter(
    (use) => linesOf(use.text).length > 0 && !isCalled(use),
  );
  const containers = new Set(
    uses.filter((use) => is(use.parent, "MemberExpression")).map(({ text }) => text),
  );

  for (const use of uses.filter((one) => !bindings.includes(one))) {
    const scope = enclosing(use, "FunctionDefinition") ?? root;
    const visible = uses.filter(
      (one) =>
        Math.abs(one.line - use.line) <= NEAR_LINES &&
        (contains(scope, one) || !enclosing(one, "FunctionDefinition")),
    );
    const others = [...new Set(visible.map(({ text }) => text))].filter(
      (other) => containers.has(other) === containers.has(use.text),
    );
    const kin = others.filter((other) => areKin(use.text, other));
    yield* instead(use, LIKELY, "name", kin);
    yield* instead(use, REMOTE, "name", [...others, 0]);
    for (const other of kin) {
      const both = uses.filter(
        ({ line, text }) => line === use.line && (text === use.text || text === other),
      );
      yield edit(
        use,
        FAIR,
        "name",
        ...both.map((one) => replacing(one, one.text === other ? use.text : other)),
      );
    }
  }
}

export function nearMisses(parsed: Parsed): Edit[] {
  return [swaps, operands, numbers, texts, names, omitted].flatMap((rule) => [...rule(parsed)]);
}
