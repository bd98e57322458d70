// Slips in C++ that the compilers pass over, or report together with much that is harmless.
import { tokensOf } from "../../cpp/tokens.ts";
import { all, contains, enclosing, is, type Node, type Parsed } from "../syntax.ts";
import { neverSet } from "./compiler.ts";
import type { Warning } from "./warning.ts";

const NUMBER_TYPE = /^(unsigned|signed|int|long|short|ll|double|bool)\b/;
const SCOPES = [
  "CompoundStatement",
  "ForStatement",
  "ForRangeLoop",
  "FunctionDefinition",
  "LambdaExpression",
  "Program",
];

interface Variable {
  name: Node;
  scope: Node;
  hasValue: boolean;
  isNumber: boolean;
}

function variablesOf(root: Node): Variable[] {
  return all(root, "Declaration", "ParameterDeclaration", "ForRangeLoop").flatMap((declaration) => {
    const isPlain = is(declaration, "Declaration");
    const scope = is(declaration, "ForRangeLoop")
      ? declaration
      : (enclosing(declaration, ...SCOPES) ?? root);
    return declaration.children
      .filter(({ name }) => /^Identifier$|Declarator$/.test(name))
      .slice(0, isPlain ? undefined : 1)
      .flatMap((declarator) => {
        const [bindings] = all(declarator, "StructuredBindingDeclarator");
        const names = bindings
          ? all(bindings, "Identifier")
          : all(declarator, "Identifier").slice(0, 1);
        const hasValue = !isPlain || is(declarator, "InitDeclarator");
        const isNumber = NUMBER_TYPE.test(declaration.text) && /^\w+\s*(=|$)/.test(declarator.text);
        return names.map((name) => ({ name, scope, hasValue, isNumber }));
      });
  });
}

/** By tokens, since the parser is not shown what a macro is given. Each use comes with the text around it. */
function usesOf(source: string, variable: Variable, all: readonly Variable[]) {
  const { name, scope } = variable;
  const hiding = all.filter(
    (one) =>
      one !== variable &&
      one.name.text === name.text &&
      contains(scope, one.scope) &&
      one.name.from > name.from,
  );
  const tokens = tokensOf(source);
  const textOf = (from: number, to: number) =>
    tokens
      .slice(Math.max(0, from), to)
      .map(({ text }) => text)
      .join("");
  return tokens.flatMap(({ text, at, line }, index) => {
    const isOwn =
      text === name.text &&
      name.from < at &&
      at < scope.to &&
      !/^(\.|->)$/.test(tokens[index - 1].text);
    if (!isOwn || hiding.some((one) => one.name.from <= at && at < one.scope.to)) return [];
    return { line, before: textOf(index - 3, index), after: textOf(index + 1, index + 8) };
  });
}

type Use = ReturnType<typeof usesOf>[number];

/** Anything but an operand may set it, such as an argument. */
const isOnlyRead = ({ before, after }: Use) =>
  !/(>>|&|\+\+|--)$/.test(before) &&
  !/^([-+*/%|&^]?=(?!=)|\+\+|--)/.test(after) &&
  !(/[(,]$/.test(before) && /^[),]/.test(after));

function* variables({ root, text }: Parsed): Generator<Warning> {
  const known = variablesOf(root);
  for (const variable of known.filter(({ isNumber }) => isNumber)) {
    const { name, scope, hasValue } = variable;
    const uses = usesOf(text, variable, known);
    const [first] = uses;
    const isCounted =
      first &&
      (/(\+\+|--)$/.test(first.before) ||
        new RegExp(String.raw`^(\+\+|--|[-+*|]=|=(max\(|min\()?${name.text}\b)`).test(first.after));
    if (scope !== root && !hasValue && isCounted)
      yield { line: name.line, isCertain: true, phrase: neverSet(name.text) };

    const inner = known.filter(
      (one) =>
        one.name.text === name.text &&
        one.scope !== scope &&
        contains(scope, one.scope) &&
        one.name.from > name.from &&
        is(one.name.parent, "Declaration", "InitDeclarator"),
    );
    const isNeverSet = scope === root && !hasValue && uses.length > 0 && uses.every(isOnlyRead);
    const hider = inner.find(
      (one) =>
        isNeverSet ||
        (one.hasValue &&
          usesOf(text, one, known).every((use) => use.line === one.name.line) &&
          is(one.scope, "CompoundStatement")),
    );
    if (!hider) continue;
    yield {
      line: hider.name.line,
      isCertain: isNeverSet || undefined,
      phrase: {
        en: `This line declares a new \`${name.text}\`, so the \`${name.text}\` of line ${name.line} is not the one that gets the value.`,
        ja: `ここで新しい \`${name.text}\` を宣言しているため、${name.line}行目の \`${name.text}\` には値が入りません。`,
      },
    };
  }
}

function* loopHeads({ root }: Parsed): Generator<Warning> {
  for (const { text, line } of all(root, "ForStatement")) {
    const [, own, test, step] =
      text.match(/^for\s*\([\w ]+ (\w+)\s*=[^,;]*;([^;]+);([^)]+)\)/) ?? [];
    const leavesOut = (part: string) => !new RegExp(String.raw`\b${own}\b`).test(part);
    if (own && leavesOut(step))
      yield {
        line,
        phrase: {
          en: `This loop starts \`${own}\`, but steps another variable.`,
          ja: `このループは \`${own}\` を宣言していますが、進めているのは別の変数です。`,
        },
      };
    else if (own && leavesOut(test) && /^\s*\w+\s*[<>]/.test(test))
      yield {
        line,
        phrase: {
          en: `This loop steps \`${own}\`, but tests another variable.`,
          ja: `このループは \`${own}\` を進めていますが、条件で調べているのは別の変数です。`,
        },
      };
  }
}

/** After a number, the end of its line is still to be read. */
function* lineEnds({ root, text }: Parsed): Generator<Warning> {
  const calls = all(root, "CallExpression");
  const found = calls.find((call) =>
    /^(scanf\s*\(\s*"%c"|(std::)?getline\s*\(|getchar\s*\(|(std::)?cin\.get\s*\()/.test(call.text),
  );
  const readsNumber = found && /scanf\s*\(\s*"[^"]*d"|cin\s*>>/.test(text.slice(0, found.from));
  const isHandled =
    /ignore|\bws\b|[=!]=\s*'\\n'|%\*c|\.empty\(\)\)\s*(std::)?getline/.test(text) ||
    all(root, "ExpressionStatement").some((one) =>
      /^(getchar|(std::)?cin\.get)\s*\(\s*\)/.test(one.text),
    );
  const isOnlyOne =
    calls.filter(
      (call) => call.children[0].text === found?.children[0].text && !/%\w*d/.test(call.text),
    ).length === 1;
  if (!readsNumber || isHandled || !isOnlyOne) return;
  yield {
    line: found.line,
    phrase: {
      en: "The end of the line before has not been read yet, so that is what this reads first.",
      ja: "前の行の改行がまだ残っているので、ここで最初に読み込まれるのはその改行です。",
    },
  };
}

export const CPP_RULES = [variables, loopHeads, lineEnds];
