// Statements and conditions that do not do what they look like, in C++, Python or JavaScript.
import { all, INDEXED, is, LOOPS, type Node, type Parsed, sibling, squeezed } from "../syntax.ts";
import { certain, type Rule, suspect } from "./warning.ts";

function* withoutEffect({ root }: Parsed) {
  for (const statement of all(root, "ExpressionStatement")) {
    const { text } = statement;
    const [target, sign] = statement.children[0]?.children ?? [];
    if (sign?.text === "==" && is(target, "VariableName", "Identifier", ...INDEXED))
      yield certain(
        statement,
        "This line compares with `==`, and assigns nothing.",
        "この行の `==` は比較なので、何も代入されません。",
      );
    const method = text.match(/^\w+\.(pop|popleft|shift|sort|reverse|clear);?$/)?.[1];
    if (method)
      yield certain(
        statement,
        `Without brackets, \`${method}\` is not called.`,
        `かっこがないので、\`${method}\` は呼び出されません。`,
      );
  }
}

const jointOf = (node?: Node) =>
  (is(node, "BinaryExpression") && node?.children[1].text.match(/^(and|or|&&|\|\|)$/)?.[0]) || "";

function termsOf(node: Node, joint: string): Node[] {
  if (jointOf(node) !== joint) return [node];
  return [node.children[0], node.children[2]].flatMap((one) => termsOf(one, joint));
}

/** Whether it is the condition of an `if` or a `while`, or a term of that. */
function isTest({ parent }: Node): boolean {
  const isPart = jointOf(parent) || is(parent, "ParenthesizedExpression", "ConditionClause");
  return isPart && parent ? isTest(parent) : is(parent, "IfStatement", "WhileStatement");
}

function* conditions({ root }: Parsed) {
  for (const node of all(root, "BinaryExpression").filter(jointOf)) {
    const [left, , right] = node.children;
    const earlier = termsOf(left, jointOf(node));
    const followsComparison = /^[=!]==?$/.test(earlier.at(-1)?.children[1]?.text ?? "");
    if (isTest(node) && followsComparison && is(right, "String", "CharLiteral"))
      yield certain(
        right,
        `\`${right.text}\` is compared with nothing here, so it counts as true.`,
        `\`${right.text}\` は何とも比較されていないので、常に真になります。`,
      );
    if (earlier.some((one) => squeezed(one) === squeezed(right)) && !/\w\(|>>/.test(right.text))
      yield suspect(
        right,
        `This condition tests \`${right.text}\` twice.`,
        `この条件は \`${right.text}\` を2回調べています。`,
      );
  }
  for (const loop of all(root, "WhileStatement")) {
    if (
      /^\(?\w+!==?[a-zA-Z][\w.]*(&&|and)\w+!==?[a-zA-Z][\w.]*\)?$/.test(squeezed(loop.children[1]))
    )
      yield suspect(
        loop,
        "This loop ends as soon as one of the two is equal, though the other may not be.",
        "このループは、2つのうち片方が等しくなっただけで終わります。",
      );
  }
}

/** What looks like the body of an `if` or a loop, and is not. */
function* bodies({ root, language, text }: Parsed) {
  const beginsLine = ({ from, column }: Node) => text.slice(from - column, from).trim() === "";
  for (const node of language === "python" ? [] : all(root, "IfStatement", ...LOOPS)) {
    const [body, next] = [node.children[node.children.length - 1], sibling(node, 1)];
    if (!next || is(next, "}") || !beginsLine(node)) continue;
    const word = node.text.match(/^\w+/)?.[0];
    const isFurtherIn = beginsLine(next) && next.column > node.column;
    if (body.text === ";" && (next.text.startsWith("{") || isFurtherIn))
      yield certain(
        body,
        `The \`;\` ends this \`${word}\`, so what follows is not its body.`,
        `この \`${word}\` は \`;\` で終わっているので、続く部分は本体になっていません。`,
      );
    else if (
      isFurtherIn &&
      beginsLine(body) &&
      body.column === next.column &&
      !body.text.startsWith("{")
    )
      yield suspect(
        next,
        `This line is indented as part of the \`${word}\` above, but without braces it is not.`,
        `この行は上の \`${word}\` の中に見えますが、波かっこがないので外にあります。`,
      );
  }
  for (const branch of all(root, "CaseStatement")) {
    const hasSteps = branch.children.some(({ name }) => name.endsWith("Statement"));
    if (
      hasSteps &&
      is(sibling(branch, 1), "CaseStatement") &&
      !/break|return|continue|goto|exit|fallthrough/.test(branch.text)
    )
      yield suspect(
        branch,
        "Without a `break`, this case runs on into the next.",
        "`break` がないので、この case の後に次の case も実行されます。",
      );
  }
}

function* loopHeads({ root }: Parsed) {
  for (const loop of all(root, "ForStatement")) {
    const [, own, test, step] =
      loop.text.match(/^for\s*\([\w ]+ (\w+)\s*=[^,;]*;([^;]+);([^)]+)\)/) ?? [];
    const leavesOut = (part: string) => !part.split(/\W/).includes(own);
    if (own && leavesOut(step))
      yield suspect(
        loop,
        `This loop starts \`${own}\`, but steps another variable.`,
        `このループは \`${own}\` を宣言していますが、進めているのは別の変数です。`,
      );
    else if (own && leavesOut(test) && /^\s*\w+\s*[<>]/.test(test))
      yield suspect(
        loop,
        `This loop steps \`${own}\`, but tests another variable.`,
        `このループは \`${own}\` を進めていますが、条件で調べているのは別の変数です。`,
      );
  }
}

/** Calls and initialisers that beginners expect more of. Each pattern is tried on a call or a declarator, without its spaces. */
const MISUSES: [language: string, pattern: RegExp, en: string, ja: string][] = [
  [
    "cpp",
    /^\w+(\[[^\]]+\])+=\{+(-\d+|[1-9]\w*|true|[A-Z]{3,})\}+$/,
    "This sets only the first element. All the others become 0.",
    "この書き方で値が入るのは最初の要素だけです。残りはすべて 0 になります。",
  ],
  [
    "cpp",
    /^memset\(\w+,(\d{4,}|1e\d+|INT_MAX),/,
    "`memset` sets each byte, and not each number, to the value.",
    "`memset` は要素ごとではなく、1バイトごとに値を入れます。",
  ],
  [
    "javascript",
    /\.sort\(\)$/,
    "Without a function to compare by, `sort` orders numbers as text: 10 comes before 9.",
    "比較関数のない `sort` は数値を文字列として並べます。10 が 9 より前になります。",
  ],
  [
    "javascript",
    /^\w+\.(has|includes)\(\[/,
    "Two arrays are never the same to JavaScript, so this finds nothing.",
    "JavaScript では中身が同じでも別の配列は等しくないので、これは常に false です。",
  ],
];

function* misuses({ root, language }: Parsed) {
  for (const node of all(root, "CallExpression", "InitDeclarator")) {
    for (const [only, pattern, en, ja] of MISUSES) {
      if (only === language && pattern.test(squeezed(node))) yield suspect(node, en, ja);
    }
  }
}

export const STATEMENT_RULES: Rule[] = [withoutEffect, conditions, bodies, loopHeads, misuses];
