// Edits that a table can state: a word for another, or a pattern and what it becomes.
import { all, enclosing, type Node, type Parsed } from "../syntax.ts";
import { type About, ADDING, type Edit, FAIR, instead, LIKELY, SURE } from "./edit.ts";

/** Each word is mistaken for the others in its group. */
const CONFUSED: [rank: number, about: About, ...groups: string[]][] = [
  [LIKELY, "condition", "< <=", "> >=", "== !=", "and or", "any all", "if elif"],
  [LIKELY, "operator", "+ -", "/ //", "+= -=", "<< >>", "& |"],
  [LIKELY, "value", "True False", "min max"],
  [LIKELY, "jump", "break continue"],
  [LIKELY, "call", "pop popleft", "append appendleft", "append extend", "index rindex"],
  [FAIR, "condition", "< <= > >= == !="],
  [FAIR, "operator", "+ - * // %", "* **", "& | ^ % and", "= += *= |="],
];

/** Each pattern is tried on every call, comparison and simple statement. */
const PATTERNS: [rank: number, about: About, matches: RegExp, ...into: string[]][] = [
  [SURE, "effect", /^([\w.[\]+\-, ]+?)==(?!.*==)/, "$1="],
  [SURE, "effect", /^[\w.[\]]+\.\w+$/, "$&()"],
  [SURE, "effect", /^([\w[\]]+) *=([-+]) *(\w+)$/, "$1 $2= $3"],
  [SURE, "effect", /^\w+ *= *(\w+\.(sort|reverse|append)\(.*\))$/, "$1"],
  [SURE, "effect", /^input\(.+\)$/, "input()"],
  [SURE, "call", /\.join\((\w+)\)$/, ".join(map(str, $1))"],
  [SURE, "call", /^(max|min|sum)\(\1\((\w+)\)\)$/, "$1(map($1, $2))"],
  [SURE, "condition", /^([^=!]+[=!]=) *(["'].*["']) (or|and) (["'][^=]*["'])$/, "$1 $2 $3 $1 $4"],
  [LIKELY, "condition", /^([^=!]+)== *["'].["']$/, '$1!= "#"', '$1!= "."'],
  [LIKELY, "condition", /^([^=!]+)!= *["'].["']$/, '$1== "."', '$1== "#"'],
  [LIKELY, "effect", /= *(\w+)\[0\]$/, "= $1.popleft()", "= $1.pop(0)"],
  [LIKELY, "effect", /= *(\w+)\[-1\]$/, "= $1.pop()"],
  [
    LIKELY,
    "copy",
    /^(\w+) *= *(?:list\()?(\w+)(?:\[:\]|\.copy\(\)|\))?$/,
    "$1 = $2[:]",
    "$1 = [row[:] for row in $2]",
  ],
  [LIKELY, "jump", /^return\b.*/, "continue"],
  [LIKELY, "value", /^len\((\w+)\)$/, "len($1[0])"],
  [LIKELY, "value", /^len\((\w+)\[\w+\]\)$/, "len($1)"],
  [LIKELY, "call", /^(\w+)\.pop\(\)$/, "$1.pop(0)"],
  [
    LIKELY,
    "call",
    /^[\w.]*(input|readline)\(\)$/,
    "$&.strip()",
    "list($&)",
    "$&.split()",
    "int($&)",
  ],
  [LIKELY, "call", /^(.*)\.split\(\)$/, "$1", "list(map(int, $&))"],
  [LIKELY, "call", /^(set|abs|sorted|reversed|int|str|list)\((.*)\)$/, "$2"],
  [
    LIKELY,
    "call",
    /^print\((.*)\)$/,
    "print(*$1)",
    'print("".join($1))',
    'print($1, end=" ")',
    'print($1, sep="")',
  ],
  [LIKELY, "call", /, *(end|sep|reverse) *=[^,]*\)$|\breverse *= *True\)$/, ")"],
  [FAIR, "call", /^(\w+)\.pop\(0\)$/, "$1.pop()"],
  [FAIR, "call", /^list\((.*input\(\).*)\)$/, "list(map(int, $1.split()))"],
  [FAIR, "copy", /\.append\((\w+)\)$/, ".append($1[:])"],
  [FAIR, "jump", /^(break|continue)$/, "return", "exit()"],
  [FAIR, "order", /^(sorted\(.+)\)$/, "$1, reverse=True)"],
  [FAIR, "order", /\.sort\(\)$/, ".sort(reverse=True)"],
  [FAIR, "condition", / not in /, " in "],
  [FAIR, "condition", /^(\S+) in /, "$1 not in "],
  [FAIR, "value", /^range\(1, *([^,]*)\)$/, "range($1)", "range(1, $1 + 1)"],
  [ADDING, "value", /^range\(([^,]*)\)$/, "range(1, $1)", "reversed($&)"],
];

/** The same, for a statement whose value is thrown away. */
const UNUSED: typeof PATTERNS = [
  [SURE, "effect", /^([\w[\]]+) *([-+]) *(\w+)$/, "$1 $2= $3"],
  [SURE, "effect", /^(?:sorted|reversed|max|min)\((\w+).*\)$/, "$1 = $&"],
  [SURE, "effect", /^(\w+)\.(replace|strip)\(.*\)$/, "$1 = $&"],
  [FAIR, "effect", /^\w+\(.*\)$/, "return $&"],
];

const WORDS =
  "CompareOp ArithOp BitOp UpdateOp AssignOp Boolean PropertyName VariableName and or if elif break continue";
const MATCHED =
  "CallExpression BinaryExpression ExpressionStatement AssignStatement ReturnStatement BreakStatement ContinueStatement";

function* confusedWords({ root }: Parsed): Generator<Edit> {
  // Outside a block, `=` is seldom meant to be `+=`.
  const words = all(root, ...WORDS.split(" ")).filter(
    (word) => word.text !== "=" || enclosing(word, "Body"),
  );
  for (const [rank, about, ...groups] of CONFUSED) {
    for (const group of groups.map((one) => one.split(" "))) {
      for (const word of words)
        if (group.includes(word.text)) yield* instead(word, rank, about, group);
    }
  }
}

function matching(nodes: Node[], patterns: typeof PATTERNS): Edit[] {
  return patterns.flatMap(([rank, about, matches, ...into]) =>
    nodes
      .filter(({ text }) => matches.test(text))
      .flatMap((node) =>
        instead(
          node,
          rank,
          about,
          into.map((one) => node.text.replace(matches, one)),
        ),
      ),
  );
}

export function rewrites(parsed: Parsed): Edit[] {
  return [
    ...matching(all(parsed.root, ...MATCHED.split(" ")), PATTERNS),
    ...matching(all(parsed.root, "ExpressionStatement"), UNUSED),
    ...confusedWords(parsed),
  ];
}
