// Near misses: one operator, number, name or call is not the one that was meant.
import type { Phrase } from "../../../core/phrase.ts";
import {
  all,
  contains,
  enclosing,
  is,
  isCalled,
  itemsOf,
  type Node,
  type Parsed,
  replacing,
  sibling,
} from "../syntax.ts";
import { bindingsIn, cellsIn, type Edit, edit, onThisLine, RANK } from "./edit.ts";

const OPERATOR = onThisLine("the operators", "演算子");
const CONDITION = onThisLine("the condition", "条件");
const NUMBER = onThisLine("the numbers", "数値");
const NAME = onThisLine("the variables", "変数");
const CALL = onThisLine("the calls", "関数やメソッドの使い方");
const TEXT = onThisLine("the text in quotes", "文字列");
const ORDER = onThisLine("the order of things", "順序");
const VALUE = onThisLine("the values", "値");

/** Each word is mistaken for the others in its group. */
const CONFUSED: [about: Phrase, rank: number, groups: string[]][] = [
  [CONDITION, RANK.likely, ["< <=", "> >=", "== !=", "and or", "any all", "if elif"]],
  [OPERATOR, RANK.likely, ["+ -", "/ //", "+= -= =", "<< >>", "& |"]],
  [VALUE, RANK.likely, ["True False", "min max", "break continue"]],
  [CALL, RANK.likely, ["pop popleft", "append appendleft", "append extend", "index rindex"]],
  [CONDITION, RANK.fair, ["< <= > >= == !="]],
  [OPERATOR, RANK.fair, ["+ - * // %", "* **", "& | ^ % and", "+= *= |="]],
];

/** `$` stands for the expression. */
const REWRITES: [matches: RegExp, about: Phrase, rank: number, into: string[]][] = [
  [/^len\((\w+)\)$/, VALUE, RANK.likely, ["len($1[0])"]],
  [/^len\((\w+)\[\w+\]\)$/, VALUE, RANK.likely, ["len($1)"]],
  [/^(\w+)\.pop\(\)$/, CALL, RANK.likely, ["$1.pop(0)"]],
  [/^(\w+)\.pop\(0\)$/, CALL, RANK.fair, ["$1.pop()"]],
  [
    /^.*(input|readline)\(\)$/,
    CALL,
    RANK.likely,
    ["$&.strip()", "list($&)", "$&.split()", "int($&)"],
  ],
  [/^(.*)\.split\(\)$/, CALL, RANK.likely, ["$1", "list(map(int, $&))", "map(int, $&)"]],
  [/^list\((.*input\(\).*)\)$/, CALL, RANK.fair, ["list(map(int, $1.split()))"]],
  [
    /^print\(([^*].*)\)$/,
    CALL,
    RANK.likely,
    ["print(*$1)", 'print("".join($1))', 'print($1, end=" ")', 'print($1, end="")'],
  ],
  [/^print\((.*), *(end|sep) *=.*\)$/, CALL, RANK.likely, ["print($1)"]],
  [/^(sorted\(.+|.*\.sort\()\)$/, ORDER, RANK.fair, ["$1, reverse=True)", "$1reverse=True)"]],
  [/^(.*?),? *reverse *= *True\)$/, ORDER, RANK.likely, ["$1)"]],
  [/^range\(([^,]*)\)$/, VALUE, RANK.adding, ["range(1, $1)", "reversed($&)"]],
  [/^range\(1, *([^,]*)\)$/, VALUE, RANK.fair, ["range($1)", "range(1, $1 + 1)"]],
];

function* confusedWords(root: Node): Generator<Edit> {
  const words = all(
    root,
    "CompareOp",
    "ArithOp",
    "BitOp",
    "UpdateOp",
    "AssignOp",
    "Boolean",
    "PropertyName",
    "VariableName",
    "and",
    "or",
    "if",
    "elif",
    "break",
    "continue",
  );
  for (const [about, rank, groups] of CONFUSED) {
    for (const group of groups.map((one) => one.split(" "))) {
      for (const word of words.filter(({ text }) => group.includes(text))) {
        // Nearly every line has a `=`, which is seldom the fault.
        const own = word.text === "=" ? RANK.fair : rank;
        if (word.text === "=" && !enclosing(word, "Body")) continue;
        for (const other of group) yield edit(word, own, about, replacing(word, other));
      }
    }
  }
}

function* calls(root: Node): Generator<Edit> {
  for (const call of all(root, "CallExpression")) {
    for (const [matches, about, rank, into] of REWRITES) {
      if (!matches.test(call.text)) continue;
      for (const one of into)
        yield edit(call, rank, about, replacing(call, call.text.replace(matches, one)));
    }
    const [callee, list] = call.children;
    if (!/^(set|abs|sorted|reversed|min|max|int|str|list)$/.test(callee.text)) continue;
    for (const item of itemsOf(list)) yield edit(call, RANK.likely, CALL, replacing(call, item.text));
  }
}

function* literals(root: Node): Generator<Edit> {
  const strings = all(root, "String").filter(({ text }) => /^(["']).{1,8}\1$/.test(text));
  for (const number of all(root, "Number").filter(({ text }) => /^\d{1,15}$/.test(text))) {
    const isNegative = is(number.parent, "UnaryExpression") && sibling(number, -1)?.text === "-";
    const whole = (isNegative && number.parent) || number;
    const value = Number(number.text) * (isNegative ? -1 : 1);
    const others =
      Math.abs(value) > 8 ? [value + 1, value - 1, 10 ** 9] : [value + 1, value - 1, -value, 0];
    for (const other of others)
      yield edit(whole, RANK.likely, NUMBER, replacing(whole, `${other}`));
    for (const other of [2 * value, value >> 1, 10 ** 9, `"${value}"`])
      yield edit(whole, RANK.remote, NUMBER, replacing(whole, `${other}`));
  }
  for (const string of strings) {
    const { text } = string;
    const bare = text.slice(1, -1);
    const titled = text.slice(0, 2).toUpperCase() + text.slice(2).toLowerCase();
    const cased = [
      text.toUpperCase(),
      text.toLowerCase(),
      titled,
      /^\d+$/.test(bare) ? bare : '""',
    ];
    for (const other of cased) yield edit(string, RANK.likely, TEXT, replacing(string, other));
    for (const other of strings) yield edit(string, RANK.fair, TEXT, replacing(string, other.text));
    for (const at of bare.length > 2 ? [...bare.slice(1)].keys() : []) {
      for (let to = at + 1; to < bare.length; to++) {
        const letters = [...bare].with(at, bare[to]).with(to, bare[at]).join("");
        yield edit(string, RANK.fair, TEXT, replacing(string, `${text[0]}${letters}${text[0]}`));
      }
    }
  }
}

function* operands(root: Node): Generator<Edit> {
  for (const node of all(root, "BinaryExpression")) {
    const [left, { text: operator }, ...rest] = node.children;
    const right = rest[rest.length - 1];
    const isLogic = /^(and|or)$/.test(operator);
    if (isLogic || /^[-+*%]$/.test(operator)) {
      const rank = right.text === "1" ? RANK.likely : RANK.fair;
      for (const kept of [left, right])
        yield edit(node, rank, isLogic ? CONDITION : VALUE, replacing(node, kept.text));
    }
    if (operator === "-")
      yield edit(node, RANK.fair, ORDER, replacing(left, right.text), replacing(right, left.text));
    if (operator === "in")
      yield edit(node, RANK.fair, CONDITION, replacing(node, `${left.text} not in ${right.text}`));
    if (operator === "not")
      yield edit(node, RANK.fair, CONDITION, replacing(node, `${left.text} in ${right.text}`));
    // `a and b or c`, where `a and (b or c)` was meant, and the like.
    for (const inner of [left, right].filter((one) => is(one, "BinaryExpression"))) {
      const [from, to] =
        inner === left ? [inner.children[2].from, node.to] : [node.from, inner.children[0].to];
      yield edit(
        node,
        RANK.fair,
        OPERATOR,
        { from, to: from, text: "(" },
        { from: to, to, text: ")" },
      );
    }
    // `c == "S" or "G"`
    if (isLogic && is(right, "String", "Number") && is(left.children[1], "CompareOp")) {
      const [compared, comparison] = left.children;
      yield edit(
        node,
        RANK.sure,
        CONDITION,
        replacing(right, `${compared.text} ${comparison.text} ${right.text}`),
      );
    }
  }
  for (const node of all(root, "UnaryExpression"))
    yield edit(node, RANK.fair, OPERATOR, replacing(node, node.children[1].text));
  for (const test of all(root, "if", "elif", "while").flatMap((word) => sibling(word, 1) ?? []))
    yield edit(test, RANK.fair, CONDITION, replacing(test, `not (${test.text})`));
  // `g[y][x] == "."`, where S and G are open too.
  for (const string of all(root, "String")) {
    const comparison = sibling(string, -1);
    if (!comparison || !/^[=!]=$/.test(comparison.text)) continue;
    const opposite = replacing(comparison, comparison.text === "==" ? "!=" : "==");
    for (const other of ['"#"', '"."'])
      yield edit(string, RANK.fair, CONDITION, opposite, replacing(string, other));
  }
}

const isSum = (node: Node) =>
  is(node, "VariableName", "MemberExpression", "CallExpression") || is(node.children[1], "ArithOp");

/** Something is left out: a 1, a remainder, a sorting. */
function* additions({ root, text }: Parsed): Generator<Edit> {
  const moduli = new Set(text.match(/\b(mod|MOD|\d{9,10})\b/g));
  const holders = all(
    root,
    "ArgList",
    "Subscript",
    "Slice",
    "TupleExpression",
    "AssignStatement",
    "UpdateStatement",
    "ReturnStatement",
    "BinaryExpression",
  );
  const bound = new Set(bindingsIn(root));
  for (const holder of holders) {
    if (is(holder, "BinaryExpression") && !is(holder.children[1], "CompareOp")) continue;
    const items = /Assign|Update/.test(holder.name) ? holder.children.slice(-1) : holder.children;
    const isResult = /Statement/.test(holder.name) || sibling(holder, -1)?.text === "print";
    for (const item of items.filter((one) => isSum(one) && !bound.has(one))) {
      const into = [`${item.text} + 1`, `${item.text} - 1`];
      if (isResult) into.push(...Array.from(moduli, (modulus) => `(${item.text}) % ${modulus}`));
      if (
        !is(holder, "Subscript", "BinaryExpression") &&
        is(item, "VariableName", "CallExpression")
      )
        into.push(`sorted(${item.text})`, `${item.text}[::-1]`);
      for (const one of into) yield edit(item, RANK.adding, VALUE, replacing(item, one));
      const target = holder.children[0].text;
      for (const best of is(holder, "AssignStatement") && enclosing(holder, "Body")
        ? ["max", "min"]
        : [])
        yield edit(item, RANK.fair, VALUE, replacing(item, `${best}(${target}, ${item.text})`));
    }
  }
}

function* swaps(root: Node): Generator<Edit> {
  const swap = (a: Node, b: Node) => [replacing(a, b.text), replacing(b, a.text)];
  for (const comma of all(root, ",")) {
    const [a, b] = [sibling(comma, -1), sibling(comma, 1)];
    if (a && b && !is(b, ")", "]")) yield edit(a, RANK.likely, ORDER, ...swap(a, b));
  }
  for (const { node, row, column } of cellsIn(root))
    yield edit(node, RANK.likely, ORDER, ...swap(row, column));
}

const differByOne = (a: string, b: string) =>
  Math.abs(a.length - b.length) <= 1 &&
  (a.length === b.length
    ? [...a].filter((letter, at) => letter !== b[at]).length === 1
    : a.endsWith(b) || b.endsWith(a));

/** A name in place of another of its sort, above all of one that was bound with it or looks like it. */
function* names(root: Node): Generator<Edit> {
  const bindings = bindingsIn(root);
  const bound = new Set(bindings.map(({ text }) => text));
  const uses = all(root, "VariableName").filter((use) => bound.has(use.text) && !isCalled(use));
  const containers = new Set(
    uses.filter((use) => is(use.parent, "MemberExpression")).map(({ text }) => text),
  );
  const lines = (name: string) =>
    bindings.filter(({ text }) => text === name).map(({ line }) => line);
  const areKin = (a: string, b: string) =>
    (a.length + b.length > 2 && differByOne(a, b)) ||
    lines(a).some((one) => lines(b).some((other) => Math.abs(one - other) <= 1));
  for (const use of uses.filter((one) => !bindings.includes(one))) {
    const visible = bindings.filter((one) =>
      contains(enclosing(one, "FunctionDefinition") ?? root, use),
    );
    for (const other of new Set(visible.map(({ text }) => text))) {
      if (other === use.text || other === "_" || containers.has(other) !== containers.has(use.text))
        continue;
      const isKin = areKin(use.text, other);
      yield edit(use, isKin ? RANK.likely : RANK.remote, NAME, replacing(use, other));
      if (!isKin) continue;
      // The two change places in the whole line.
      const both = uses.filter(
        ({ line, text }) => line === use.line && [use.text, other].includes(text),
      );
      yield edit(
        use,
        RANK.fair,
        NAME,
        ...both.map((one) => replacing(one, one.text === other ? use.text : other)),
      );
    }
    if (!containers.has(use.text)) yield edit(use, RANK.remote, VALUE, replacing(use, "0"));
  }
}

export function smallEdits(parsed: Parsed): Edit[] {
  const rules = [confusedWords, swaps, literals, calls, operands, names];
  return [...rules.flatMap((rule) => [...rule(parsed.root)]), ...additions(parsed)];
}
