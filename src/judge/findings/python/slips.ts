// Beginners' whole slips: a statement that is missing, out of place, or does nothing.
import type { Phrase } from "../../../core/phrase.ts";
import {
  all,
  enclosing,
  inserting,
  is,
  itemsOf,
  type Node,
  type Parsed,
  replacing,
  type Splice,
  sibling,
} from "../syntax.ts";
import { bindingsIn, cellsIn, type Edit, edit, isCompound, onThisLine, RANK } from "./edit.ts";

const COPY: Phrase = {
  en: "how this line makes or copies a list",
  ja: "この行のリストの作り方やコピーのしかた",
};
const EFFECT: Phrase = { en: "what this line really does", ja: "この行が実際にしていること" };
const INDENT: Phrase = { en: "which block this line belongs to", ja: "この行のインデント" };
const PLACE: Phrase = { en: "when this line runs", ja: "この行が実行されるタイミング" };
const MISSING_TEST: Phrase = {
  en: "what is tested before the program goes on from here",
  ja: "ここから先へ進む前に確かめている条件",
};
const MISSING_STEP: Phrase = {
  en: "what else must be done at this point",
  ja: "ここでほかに必要な処理",
};
const JUMP = onThisLine("the jump", "処理の抜け方");

/** Each is about a whole statement on one line. */
const RESTATED: [matches: RegExp, about: Phrase, rank: number, into: string[]][] = [
  [/^([\w.[\]+\-, ]+?)==(?!.*==)/, EFFECT, RANK.sure, ["$1="]],
  [/^[\w.[\]]+\.\w+$/, EFFECT, RANK.sure, ["$&()"]],
  [/^([\w[\]]+) *([-+]) *(\w+)$/, EFFECT, RANK.sure, ["$1 $2= $3"]],
  [/^([\w[\]]+) *=([-+]) *(\w+)$/, EFFECT, RANK.sure, ["$1 $2= $3"]],
  [
    /^(?:sorted|reversed|max|min)\((\w+).*\)$|^(\w+)\.(replace|strip)\(.*\)$/,
    EFFECT,
    RANK.sure,
    ["$1$2 = $&"],
  ],
  [/^\w+ *= *(\w+\.(sort|reverse|append)\(.*\))$/, EFFECT, RANK.sure, ["$1"]],
  [/\binput\(.+?\)/, EFFECT, RANK.sure, ["input()"]],
  [/= *(\w+)\[0\]$/, EFFECT, RANK.likely, ["= $1.popleft()", "= $1.pop(0)"]],
  [/= *(\w+)\[-1\]$/, EFFECT, RANK.likely, ["= $1.pop()"]],
  [
    /^(\w+) *= *(?:list\()?(\w+)(?:\[:\]|\.copy\(\)|\))?$/,
    COPY,
    RANK.likely,
    ["$1 = $2[:]", "$1 = [row[:] for row in $2]"],
  ],
  [/\.append\((\w+)\)$/, COPY, RANK.fair, [".append($1[:])"]],
  [/^return\b.*/, JUMP, RANK.likely, ["continue"]],
  [/^(break|continue)$/, JUMP, RANK.fair, ["return", "exit()"]],
  [/^\w+\(.*\)$/, EFFECT, RANK.fair, ["return $&"]],
];

const statementsOf = (block: Node) =>
  block.children.filter(({ name }) => /Statement|Definition/.test(name));

/** The statements that begin their lines, with the means to move them. */
class Layout {
  readonly statements: Node[];

  constructor(
    readonly source: string,
    root: Node,
  ) {
    this.statements = [root, ...all(root, "Body")]
      .flatMap(statementsOf)
      .filter((one) => this.indentOf(one).trim() === "")
      .sort((a, b) => a.from - b.from);
  }

  indentOf({ from, column }: Node): string {
    return this.source.slice(from - column, from);
  }

  /** Its whole lines, up to the end of `last`. */
  spanOf(first: Node, last = first) {
    const end = this.source.indexOf("\n", last.from + last.text.trimEnd().length);
    return { from: first.from - first.column, to: end < 0 ? this.source.length : end };
  }

  above(statement: Node, text: string): Splice {
    return inserting(statement.from, `${text}\n${this.indentOf(statement)}`);
  }

  below(statement: Node, text: string): Splice {
    return inserting(this.spanOf(statement).to, `\n${this.indentOf(statement)}${text}`);
  }

  without(statement: Node): Splice {
    const { from, to } = this.spanOf(statement);
    const isAlone = statement.parent && statementsOf(statement.parent).length === 1;
    return isAlone ? { from: statement.from, to, text: "pass" } : { from, to: to + 1, text: "" };
  }

  /** As far in as `like` is. */
  indented(first: Node, last: Node, like: Node): Splice {
    const span = this.spanOf(first, last);
    const start = new RegExp(`^${this.indentOf(first)}`, "gm");
    return {
      ...span,
      text: this.source.slice(span.from, span.to).replace(start, this.indentOf(like)),
    };
  }
}

function* restated({ root }: Parsed): Generator<Edit> {
  for (const statement of all(
    root,
    "ExpressionStatement",
    "AssignStatement",
    "ReturnStatement",
    "BreakStatement",
    "ContinueStatement",
  )) {
    for (const [matches, about, rank, into] of RESTATED) {
      if (!matches.test(statement.text)) continue;
      for (const one of into)
        yield edit(
          statement,
          rank,
          about,
          replacing(statement, statement.text.replace(matches, one)),
        );
    }
  }
  for (const product of all(root, "BinaryExpression")) {
    const [list, operator, count] = product.children;
    const [row, ...others] =
      is(list, "ArrayExpression") && operator.text === "*" ? itemsOf(list) : [];
    if (!row || others.length > 0 || is(row, "Number", "Boolean", "String", "None")) continue;
    const copy = is(row, "VariableName") ? `${row.text}[:]` : row.text;
    yield edit(
      product,
      RANK.sure,
      COPY,
      replacing(product, `[${copy} for _ in range(${count.text})]`),
    );
  }
}

/** A run of statements goes into the block above it, or out of the block that it ends. */
function* indents(_: Parsed, layout: Layout): Generator<Edit> {
  for (const first of layout.statements) {
    const own = statementsOf(first.parent ?? first);
    const rest = own.slice(own.indexOf(first));
    const lastIn = (one?: Node) =>
      one && isCompound(one)
        ? statementsOf(one.children[one.children.length - 1]).at(-1)
        : undefined;
    for (
      let like = lastIn(sibling(first, -1));
      like && layout.statements.includes(like);
      like = lastIn(like)
    ) {
      for (const last of rest)
        yield edit(first, RANK.likely, INDENT, layout.indented(first, last, like));
    }
    for (
      let like = enclosing(first, "Body")?.parent;
      like && first !== own[0];
      like = enclosing(like, "Body")?.parent
    ) {
      const last = rest[rest.length - 1];
      if (layout.spanOf(like).to !== layout.spanOf(last).to) break;
      yield edit(first, RANK.likely, INDENT, layout.indented(first, last, like));
    }
  }
  // The `else` of a loop, lined up with the `if` within it, or the other way round.
  for (const word of all(_.root, "else")) {
    const [owner, body] = [word.parent, sibling(word, 1)];
    const outer = owner && enclosing(owner, "Body")?.parent;
    if (outer && body && is(body, "Body"))
      yield edit(word, RANK.fair, INDENT, layout.indented(word, body, outer));
  }
}

const isReset = ({ name, children }: Node) =>
  name === "AssignStatement" &&
  is(children[0], "VariableName") &&
  !/input|read/.test(children[children.length - 1].text) &&
  /^(-?\d|True|False|None|[["'{]|(set|list|deque|dict|float)\()/.test(
    children[children.length - 1].text,
  );

function* moves({ text }: Parsed, layout: Layout): Generator<Edit> {
  const { statements } = layout;
  for (const statement of statements) {
    const next = sibling(statement, 1);
    const [own, other] = [statement, next ?? statement].map((one) => layout.spanOf(one));
    if (next && statements.includes(next)) {
      const traded = [
        { ...own, text: text.slice(other.from, other.to) },
        { ...other, text: text.slice(own.from, own.to) },
      ];
      yield edit(statement, RANK.fair, PLACE, ...traded);
    }
    const isPrint = statement.text.startsWith("print(");
    if (!is(statement, "ImportStatement", "FunctionDefinition"))
      yield edit(statement, isPrint ? RANK.likely : RANK.adding, EFFECT, layout.without(statement));
    if (!isReset(statement)) continue;
    const name = statement.children[0].text;
    const about = {
      en: `when \`${name}\` is set to its first value`,
      ja: `\`${name}\` を初期化する場所`,
    };
    const mentions = (one: Node) =>
      all(one, "VariableName", "CallExpression").some(
        (use) => use.text === name || (!enclosing(use, "ArgList") && is(use, "CallExpression")),
      );
    for (const place of statements.filter(
      (one) => one.parent !== statement.parent && mentions(one),
    )) {
      const put = layout.above(place, statement.text);
      yield edit(statement, RANK.likely, about, put, layout.without(statement));
      yield edit(statement, RANK.fair, about, put);
    }
  }
}

/** A cell is used without asking whether it is inside the grid, open, or new. */
function* guards({ root }: Parsed, layout: Layout): Generator<Edit> {
  const cells = cellsIn(root);
  const grids = new Set(cells.map(({ grid }) => grid.text));
  const sets = new Set(
    all(root, "CallExpression").flatMap(({ text }) => text.match(/^(\w+)\.add\(/)?.[1] ?? []),
  );
  const compared = (grid: string) =>
    new Set(
      cells.flatMap(({ node, grid: one }) => {
        const [operator, value] = [sibling(node, 1), sibling(node, 2)];
        return one.text === grid &&
          is(operator, "CompareOp", "AssignOp") &&
          value &&
          /^(-?\d+|["'].["'])$/.test(value.text)
          ? value.text
          : [];
      }),
    );
  for (const statement of layout.statements) {
    const jump = {
      FunctionDefinition: "return",
      ForStatement: "continue",
      WhileStatement: "continue",
    }[enclosing(statement, "FunctionDefinition", "ForStatement", "WhileStatement")?.name ?? ""];
    const head = isCompound(statement) ? statement.children[1] : statement;
    const places = new Set(
      cellsIn(head).map(({ row, column }) => JSON.stringify([row.text, column.text])),
    );
    for (const [y, x] of jump ? Array.from(places, (one): string[] => JSON.parse(one)) : []) {
      const [{ text: grid }] = cellsIn(head).map((cell) => cell.grid);
      const outside = [
        `${y} < 0 or ${x} < 0`,
        `not (0 <= ${y} < len(${grid}) and 0 <= ${x} < len(${grid}[0]))`,
      ];
      const closed = [...grids].flatMap((one) => [
        `${one}[${y}][${x}]`,
        ...[...compared(one)].flatMap((value) =>
          ["==", "!="].map((operator) => `${one}[${y}][${x}] ${operator} ${value}`),
        ),
      ]);
      for (const test of [
        ...outside,
        ...closed,
        ...Array.from(sets, (one) => `(${y}, ${x}) in ${one}`),
      ]) {
        for (const leave of jump === "return" ? ["return", "return 0"] : [jump]) {
          // Where the program tests already, the new test belongs with that one.
          const before = sibling(statement, -1);
          const blamed =
            before && is(before, "IfStatement") && !is(statement, "IfStatement")
              ? before
              : statement;
          const isWithinTest = is(statement.parent?.parent, "IfStatement") && is(before, ":");
          yield edit(
            (isWithinTest && statement.parent?.parent) || blamed,
            RANK.adding,
            MISSING_TEST,
            layout.above(statement, `if ${test}: ${leave}`),
          );
        }
      }
    }
  }
}

/** Nothing marks a cell, steps a counter, shares a global, or leaves a loop. */
function* omissions({ root }: Parsed, layout: Layout): Generator<Edit> {
  const flags = new Set(
    all(root, "AssignStatement").flatMap(
      ({ text }) => text.match(/^(\w+) *= *\[\[ *(False|0)\b/)?.[1] ?? [],
    ),
  );
  for (const statement of layout.statements.filter((one) => !isCompound(one))) {
    const added = (rank: number, text: string) =>
      edit(statement, rank, MISSING_STEP, layout.below(statement, text));
    const [, y, x] = statement.text.match(/[([] *(\w+), *(\w+)\b/) ?? [];
    for (const flag of y ? flags : []) yield added(RANK.adding, `${flag}[${y}][${x}] = True`);
    if (!is(statement.parent?.parent, "IfStatement") || sibling(statement, 1)) continue;
    for (const jump of ["break", "continue", "return", "exit()"]) yield added(RANK.adding, jump);
  }
  for (const loop of layout.statements.filter((one) => is(one, "WhileStatement"))) {
    const last = statementsOf(loop.children[2]).at(-1) ?? loop;
    for (const { text } of all(loop.children[1], "VariableName")) {
      for (const step of [" += 1", " -= 1", ".pop()", ".popleft()"])
        yield edit(loop, RANK.adding, MISSING_STEP, layout.below(last, text + step));
    }
  }
  for (const body of all(root, "FunctionDefinition").map(
    ({ children }) => children[children.length - 1],
  )) {
    const [first] = statementsOf(body);
    const updated = all(body, "UpdateStatement").map(({ children }) => children[0]);
    for (const name of first ? [...bindingsIn(body), ...updated] : []) {
      for (const scope of ["global", "nonlocal"])
        yield edit(
          name,
          RANK.likely,
          {
            en: `which \`${name.text}\` this line sets`,
            ja: `この行が代入している \`${name.text}\` の有効範囲`,
          },
          layout.above(first, `${scope} ${name.text}`),
        );
    }
  }
}

export function slipEdits(parsed: Parsed): Edit[] {
  const layout = new Layout(parsed.text, parsed.root);
  return [restated, indents, moves, guards, omissions].flatMap((rule) => [...rule(parsed, layout)]);
}
