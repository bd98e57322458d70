// Slips that have the same shape in C++, Python and JavaScript.
import {
  all,
  contains,
  enclosing,
  is,
  itemsOf,
  type Node,
  type Parsed,
  sibling,
} from "../syntax.ts";
import type { Warning } from "./warning.ts";

const LISTS = ["InitializerList", "ArrayExpression", "TupleExpression"];
const LOOPS = ["ForStatement", "ForRangeLoop", "WhileStatement"];
const squeezed = ({ text }: Node) => text.replace(/\s/g, "");

function* withoutEffect({ root }: Parsed): Generator<Warning> {
  for (const {
    line,
    children: [expression],
  } of all(root, "ExpressionStatement")) {
    if (/^\w+(\[[^=]*\]|\.\w+)*\s*==[^=&|?]*$/.test(expression?.text ?? "")) {
      const en = "This line compares with `==`, and assigns nothing.";
      yield {
        line,
        isCertain: true,
        phrase: { en, ja: "この行の `==` は比較なので、何も代入されません。" },
      };
    }
    const method = expression?.text.match(/^\w+\.(pop|popleft|shift|sort|reverse|clear)$/)?.[1];
    if (!method) continue;
    const en = `Without brackets, \`${method}\` is not called.`;
    yield {
      line,
      isCertain: true,
      phrase: { en, ja: `かっこがないので、\`${method}\` は呼び出されません。` },
    };
  }
}

function* conditions({ root }: Parsed): Generator<Warning> {
  const isJoined = ({ name, children }: Node) =>
    name === "BinaryExpression" && /^(and|or|&&|\|\|)$/.test(children[1].text);
  const termsOf = (node: Node, joint: string): Node[] =>
    isJoined(node) && node.children[1].text === joint
      ? [node.children[0], node.children[2]].flatMap((one) => termsOf(one, joint))
      : [node];
  for (const node of all(root, "BinaryExpression").filter(isJoined)) {
    const [left, joint, right] = node.children;
    const { line, text } = right;
    const earlier = termsOf(left, joint.text);
    const isConstant =
      is(right, "String", "CharLiteral") &&
      /^[=!]==?$/.test(earlier.at(-1)?.children[1]?.text ?? "");
    if (
      isConstant &&
      enclosing(node, "IfStatement", "WhileStatement")?.line === node.line &&
      !(node.parent && isJoined(node.parent) && joint.text !== node.parent.children[1].text)
    ) {
      const en = `\`${text}\` is compared with nothing here, so it counts as true.`;
      yield {
        line,
        isCertain: true,
        phrase: { en, ja: `\`${text}\` は何とも比較されていないので、常に真になります。` },
      };
    }
    if (earlier.some((one) => squeezed(one) === squeezed(right)) && !/\w\(|>>/.test(text))
      yield {
        line,
        phrase: {
          en: `This condition tests \`${text}\` twice.`,
          ja: `この条件は \`${text}\` を2回調べています。`,
        },
      };
  }
}

/** `[[0] * w] * h`, or `Array(h).fill([])`, whose rows are then changed and never replaced. */
function* sharedRows({ root, text }: Parsed): Generator<Warning> {
  const SHARED =
    /^(?:\w+ )?(\w+)\s*=\s*(?:\[\s*\[.*\].*\]\s*\*\s*[^\]]*$|.*\.fill\(\s*(?:new |\[|Array))/;
  for (const { line, text: statement } of all(root, "AssignStatement", "VariableDeclaration")) {
    const name = statement.match(SHARED)?.[1];
    const row = String.raw`\b${name}\[[^\][]*\]`;
    const isChanged = new RegExp(
      String.raw`${row}(\[[^\][]*\]\s*[-+]?=(?!=)|\.(append|push)\()`,
    ).test(text);
    if (
      !name ||
      !isChanged ||
      /\.map\(/.test(statement) ||
      new RegExp(String.raw`${row}\s*=(?!=)`).test(text)
    )
      continue;
    const en = `Every row of \`${name}\` is one and the same list, so a change to one row shows in all.`;
    yield {
      line,
      isCertain: true,
      phrase: {
        en,
        ja: `\`${name}\` の各行はすべて同じリストです。1行を書き換えると全部の行が変わります。`,
      },
    };
  }
}

/** Its steps, if it is a list of 4 or 8 such as -1, 0 and 1. */
function stepsIn(list: Node, lengths = [4, 8]): number[] | null {
  const steps = is(list, ...LISTS) ? itemsOf(list).map((item) => Number(squeezed(item))) : [];
  return lengths.includes(steps.length) && steps.every((step) => Math.abs(step) <= 2)
    ? steps
    : null;
}

/** One list of pairs, or two lists side by side. The line is that of a list whose steps do not cancel out. */
function stepTables(root: Node): { line: number; moves: string[] }[] {
  const lists = all(root, ...LISTS);
  const paired = lists.flatMap((list) => {
    const moves = itemsOf(list).map((item) => stepsIn(item, [2])?.join(", ") ?? "");
    return [4, 8].includes(moves.length) && moves.every(Boolean) ? { line: list.line, moves } : [];
  });
  const single = lists.filter((list) => stepsIn(list));
  const apart = single.flatMap((first, at) => {
    const second = single[at + 1];
    const [ys, xs] = [first, second].map((list) => (list && stepsIn(list)) ?? []);
    if (at % 2 === 1 || ys.length !== xs.length || second.line > first.line + 1) return [];
    const isEven = ys.reduce((sum, step) => sum + step) === 0;
    const isOtherEven = xs.reduce((sum, step) => sum + step) === 0;
    return {
      line: (isEven && !isOtherEven ? second : first).line,
      moves: ys.map((y, k) => `${y}, ${xs[k]}`),
    };
  });
  return [...paired, ...apart].filter(({ moves }) => moves.join().includes("-"));
}

function* steps({ root }: Parsed): Generator<Warning> {
  const tables = stepTables(root);
  for (const { line, moves } of tables) {
    const twice = moves.find((move, at) => moves.indexOf(move) < at);
    if (twice)
      yield {
        line,
        phrase: {
          en: `This table has the step (${twice}) twice, so one direction is never taken.`,
          ja: `この表には移動 (${twice}) が2回あり、進めない方向があります。`,
        },
      };
    else if (moves.includes("0, 0"))
      yield {
        line,
        phrase: {
          en: "This table has the step (0, 0), which goes nowhere.",
          ja: "この表には、どこにも進まない移動 (0, 0) があります。",
        },
      };
  }
  for (const jump of tables.length > 0 ? all(root, "ReturnStatement", "BreakStatement") : []) {
    const [test, loop] = [enclosing(jump, "IfStatement"), enclosing(jump, ...LOOPS)];
    const isAlone =
      test && /[):]\{?(return|break);?\}?$/.test(squeezed(test)) && !/else/.test(test.text);
    if (
      !loop ||
      !isAlone ||
      !contains(loop, test) ||
      !/^[^{:]*(<[48];|range\([48]\))/.test(squeezed(loop)) ||
      !/<0|>=/.test(squeezed(test))
    )
      continue;
    const word = jump.children[0].text;
    yield {
      line: jump.line,
      phrase: {
        en: `At one neighbour that is of no use, this \`${word}\` gives up the remaining directions too.`,
        ja: `進めない方向が1つあると、この \`${word}\` で残りの方向も調べずに終わってしまいます。`,
      },
    };
  }
}

/** What looks like the body of an `if` or a loop, and is not. */
function* bodies({ root, language, text }: Parsed): Generator<Warning> {
  const beginsLine = ({ from, column }: Node) => text.slice(from - column, from).trim() === "";
  for (const node of language === "python" ? [] : all(root, "IfStatement", ...LOOPS)) {
    const [body, next] = [node.children[node.children.length - 1], sibling(node, 1)];
    if (!next || is(next, "}") || !beginsLine(node)) continue;
    const word = node.text.match(/^\w+/)?.[0];
    const isFurtherIn = beginsLine(next) && next.column > node.column;
    if (body.text === ";" && (next.text.startsWith("{") || isFurtherIn))
      yield {
        line: body.line,
        isCertain: true,
        phrase: {
          en: `The \`;\` ends this \`${word}\`, so what follows is not its body.`,
          ja: `この \`${word}\` は \`;\` で終わっているので、続く部分は本体になっていません。`,
        },
      };
    else if (
      isFurtherIn &&
      beginsLine(body) &&
      body.column === next.column &&
      !body.text.startsWith("{")
    )
      yield {
        line: next.line,
        phrase: {
          en: `This line is indented as part of the \`${word}\` above, but without braces it is not.`,
          ja: `この行は上の \`${word}\` の中に見えますが、波かっこがないので外にあります。`,
        },
      };
  }
}

export const SHAPE_RULES = [withoutEffect, conditions, sharedRows, steps, bodies];
