// Beginners' whole slips: a statement that is missing or out of place, and rows that are shared.
import {
  all,
  callsItself,
  cellsIn,
  enclosing,
  FUNCTIONS,
  inserting,
  is,
  itemsOf,
  LOOPS,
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
  SURE,
} from "./edit.ts";
import { isCompound, Layout, statementsOf } from "./layout.ts";

const RESET =
  /^(\w+) *= *(?!.*(input|read))(-?\d|True|False|None|[["'{]|(set|list|deque|dict|float)\()/;

const CONTAINER = /^([[{]|(list|set|dict|deque)\()|\* *\[/;

const lastIn = (compound?: Node) =>
  statementsOf(compound?.children.findLast((one) => is(one, "Body"))).at(-1);
const ownerOf = (statement: Node) => enclosing(statement, "Body")?.parent;

function* sharedRows({ root }: Parsed): Generator<Edit> {
  for (const product of all(root, "BinaryExpression")) {
    const [list, operator, count] = product.children;
    const [row] = is(list, "ArrayExpression") && operator.text === "*" ? itemsOf(list) : [];
    // Repeating a number such as -1 is harmless, and an edit there would blame an innocent line.
    if (!row || !(is(row, "VariableName") || CONTAINER.test(row.text))) continue;
    const copy = is(row, "VariableName") ? `${row.text}[:]` : row.text;
    yield* instead(product, SURE, "copy", [`[${copy} for _ in range(${count.text})]`]);
  }
}

/** A run of statements goes into the block above it, or out of the block that it ends. */
function* indents({ root }: Parsed, layout: Layout): Generator<Edit> {
  for (const first of layout.statements) {
    const block = statementsOf(first.parent);
    const rest = block.slice(block.indexOf(first));
    const shifted = (last: Node, like: Node) =>
      edit(first, LIKELY, "indent", layout.indented(first, last, like));
    for (let like = lastIn(sibling(first, -1)); like; like = lastIn(like)) {
      if (layout.statements.includes(like)) for (const last of rest) yield shifted(last, like);
    }
    const last = rest[rest.length - 1];
    for (let like = ownerOf(first); like && first !== block[0]; like = ownerOf(like)) {
      if (layout.linesOf(like).to === layout.linesOf(last).to) yield shifted(last, like);
    }
  }
  // The `else` of a loop, lined up with the `if` within it.
  for (const word of all(root, "else")) {
    const [loop, body] = [ownerOf(word), sibling(word, 1)];
    if (loop && body && word.column === word.parent?.column)
      yield edit(word, FAIR, "indent", layout.indented(word, body, loop));
  }
}

function* chains({ root }: Parsed): Generator<Edit> {
  for (const { children } of all(root, "IfStatement")) {
    const words = children.filter((one) => is(one, "elif"));
    if (words.length > 1)
      yield edit(words[0], LIKELY, "condition", ...words.map((word) => replacing(word, "if")));
  }
}

/** A variable gets its first value in another block, or there too. */
function* resets(_: Parsed, layout: Layout): Generator<Edit> {
  for (const reset of layout.statements) {
    const name = reset.text.match(RESET)?.[1];
    // A function may use it without its name in sight.
    const mayUse = (one: Node) =>
      one.text.split(/\W/).includes(name ?? "") || all(one, "CallExpression").length > 0;
    for (const place of name
      ? layout.statements.filter(
          (one) => Math.abs(one.line - reset.line) <= NEAR_LINES && mayUse(one),
        )
      : []) {
      if (place.parent === reset.parent) continue;
      const put = layout.above(place, reset.text);
      yield edit(reset, LIKELY, "place", put, layout.without(reset));
      yield edit(reset, FAIR, "place", put);
    }
  }
}

/** A statement comes too early or too late, or should not be there. */
function* places(_: Parsed, layout: Layout): Generator<Edit> {
  for (const statement of layout.statements) {
    if (is(statement, "ImportStatement", "FunctionDefinition")) continue;
    yield edit(
      statement,
      statement.text.startsWith("print(") ? LIKELY : ADDING,
      "needless",
      layout.without(statement),
    );
    const next = sibling(statement, 1);
    if (!next || !layout.statements.includes(next)) continue;
    const [own, other] = [layout.linesOf(statement), layout.linesOf(next)];
    yield edit(
      statement,
      FAIR,
      "place",
      { ...own, text: other.text },
      { ...other, text: own.text },
    );
    // The second needs a value that the first has just replaced.
    const [first, second] = [statement, next].map(({ text }) => text.match(/^(\w+) *= *(.*)$/));
    const together = first && second && `${first[1]}, ${second[1]} = ${first[2]}, ${second[2]}`;
    if (together)
      yield edit(statement, FAIR, "place", { from: statement.from, to: next.to, text: together });
  }
}

/** Tests that a cell might need, in the program's own terms: is it outside, shut, or seen already? */
function testsFor(root: Node, { grid, row, column }: ReturnType<typeof cellsIn>[number]): string[] {
  const [y, x] = [row.text, column.text];
  const known = cellsIn(root).flatMap((other) => {
    const cell = `${other.grid.text}[${y}][${x}]`;
    const value = sibling(other.node, 2)?.text.match(/^(-?\d+|["'].["'])$/)?.[0];
    return value ? [cell, `${cell} == ${value}`, `${cell} != ${value}`] : cell;
  });
  const sets = Array.from(
    root.text.matchAll(/(\w+)\.add\(/g),
    ([, name]) => `(${y}, ${x}) in ${name}`,
  );
  const inside = `0 <= ${y} < len(${grid.text}) and 0 <= ${x} < len(${grid.text}[0])`;
  return [...new Set([`${y} < 0 or ${x} < 0`, `not (${inside})`, ...known, ...sets])];
}

function* guards({ root }: Parsed, layout: Layout): Generator<Edit> {
  for (const statement of layout.statements) {
    const within = enclosing(statement, ...FUNCTIONS, ...LOOPS);
    const [cell] = cellsIn(isCompound(statement) ? statement.children[1] : statement);
    if (!within || !cell) continue;
    // Where the program has just tested something else, the new test belongs with that one.
    const isFirst = is(sibling(statement, -1), ":");
    const before = isFirst ? ownerOf(statement) : sibling(statement, -1);
    const belongs = is(before, "IfStatement") && (isFirst || !is(statement, "IfStatement"));
    const blamed = (belongs && before) || statement;
    for (const test of testsFor(root, cell)) {
      for (const jump of is(within, ...LOOPS) ? ["continue"] : ["return", "return 0"])
        yield edit(blamed, ADDING, "missingTest", layout.above(statement, `if ${test}: ${jump}`));
    }
  }
}

/** Nothing marks a cell, leaves a block, steps a loop, or does for the last item what the loop did for the others. */
function* missingSteps({ text: source }: Parsed, layout: Layout): Generator<Edit> {
  const flags = Array.from(source.matchAll(/(\w+) *= *\[\[ *(False|0)\b/g), ([, name]) => name);
  for (const statement of layout.statements) {
    const below = (texts: string[], after = statement) =>
      texts.map((text) => edit(statement, ADDING, "missingStep", layout.below(after, text)));
    const [, y, x] = statement.text.match(/^[^\n:]*[([] *(\w+), *(\w+)\b/) ?? [];
    const [owner, loop] = [ownerOf(statement), enclosing(statement, ...LOOPS)];
    if (y) yield* below(flags.map((flag) => `${flag}[${y}][${x}] = True`));
    if (!sibling(statement, 1) && is(owner, "IfStatement"))
      yield* below(["break", "continue", "return", "exit()"]);
    if (!sibling(statement, 1) && is(owner, "FunctionDefinition"))
      yield* below(["return -1", "return 0"]);
    if (loop && /^\w+(\.append\(| *= *(max|min)\()/.test(statement.text))
      yield* below([statement.text], loop);
    if (!is(statement, "WhileStatement")) continue;
    for (const { text } of all(statement.children[1], "VariableName"))
      yield* below(
        [`${text} += 1`, `${text} -= 1`, `${text}.pop()`, `${text}.popleft()`],
        lastIn(statement),
      );
  }
}

function* globals({ root }: Parsed, layout: Layout): Generator<Edit> {
  for (const body of all(root, "Body").filter(({ parent }) => is(parent, "FunctionDefinition"))) {
    const [first] = statementsOf(body);
    const updated = all(body, "UpdateStatement").map(({ children }) => children[0]);
    for (const name of first ? [...updated, ...bindingsIn(body)] : []) {
      for (const word of ["global", "nonlocal"])
        yield edit(name, LIKELY, "scope", layout.above(first, `${word} ${name.text}`));
    }
  }
}

function* depth({ root }: Parsed): Generator<Edit> {
  const call = all(root, "CallExpression").find(callsItself);
  if (call)
    yield edit(call, LIKELY, "depth", inserting(0, "import sys\nsys.setrecursionlimit(10**6)\n"));
}

export function slips(parsed: Parsed): Edit[] {
  const layout = new Layout(parsed);
  const rules = [sharedRows, depth, indents, chains, resets, globals, places, guards, missingSteps];
  return rules.flatMap((rule) => [...rule(parsed, layout)]);
}
