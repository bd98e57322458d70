// C++ variables that are not the ones meant. The compilers pass over these, or report them together
// with much that is harmless.
import { type Token, tokensOf } from "../../cpp/tokens.ts";
import { all, callsItself, enclosing, FUNCTIONS, is, type Node, type Parsed } from "../syntax.ts";
import { neverSet, type Rule, suspect } from "./warning.ts";

const NUMBER_TYPE = /^(unsigned|signed|int|long|short|ll|double|bool)\b/;
const SCOPES = ["CompoundStatement", "ForStatement", "ForRangeLoop", ...FUNCTIONS];

interface Declared {
  name: Node;
  declaration: Node;
  scope: Node;
  hasValue: boolean;
  isNumber: boolean;
}

/** With the text on either side, which has no spaces. */
interface Use extends Token {
  before: string;
  after: string;
}

interface Variable extends Declared {
  uses: Use[];
  /** Others of its name, within its scope. */
  hiders: Declared[];
}

function declaredIn(root: Node): Declared[] {
  return all(root, "Declaration", "ParameterDeclaration", "ForRangeLoop").flatMap((declaration) => {
    const isPlain = is(declaration, "Declaration");
    const scope = is(declaration, "ForRangeLoop")
      ? declaration
      : (enclosing(declaration, ...SCOPES) ?? root);
    const declarators = declaration.children.filter(({ name }) =>
      /^Identifier$|Declarator$/.test(name),
    );
    return declarators.slice(0, isPlain ? undefined : 1).flatMap((declarator) => {
      const [bindings] = all(declarator, "StructuredBindingDeclarator");
      const names = bindings
        ? all(bindings, "Identifier")
        : all(declarator, "Identifier").slice(0, 1);
      const hasValue = !isPlain || is(declarator, "InitDeclarator");
      const isNumber = NUMBER_TYPE.test(declaration.text) && /^\w+\s*(=|$)/.test(declarator.text);
      return names.map((name) => ({ name, declaration, scope, hasValue, isNumber }));
    });
  });
}

/** Uses are found among the tokens, since the parser is not shown what a macro is given. */
function variablesOf({ root, text: source }: Parsed): Variable[] {
  const declared = declaredIn(root);
  const tokens = tokensOf(source);
  const textOf = (from: number, to: number) =>
    tokens
      .slice(Math.max(0, from), to)
      .map(({ text }) => text)
      .join("");
  const sees = ({ name, scope }: Declared, at: number) => name.from <= at && at < scope.to;
  return declared.map((one) => {
    const hiders = declared.filter(
      (other) => other !== one && other.name.text === one.name.text && sees(one, other.name.from),
    );
    const uses = tokens.flatMap((token, at) => {
      if (token.text !== one.name.text || token.at === one.name.from || !sees(one, token.at))
        return [];
      const use = { ...token, before: textOf(at - 3, at), after: textOf(at + 1, at + 16) };
      return /(\.|->)$/.test(use.before) || hiders.some((other) => sees(other, token.at))
        ? []
        : use;
    });
    return { ...one, uses, hiders };
  });
}

/** An argument may be set too. */
const maySet = ({ before, after }: Use) =>
  /(>>|[(,]&|\+\+|--)$/.test(before) ||
  /^([-+*/%|&^]?=(?!=)|\+\+|--)/.test(after) ||
  (/[(,]$/.test(before) && /^[),]/.test(after));

function* unsetCounter({ name, scope, hasValue, isNumber, uses: [first] }: Variable) {
  const goesOn = new RegExp(String.raw`^(\+\+|--|[-+*|]=|=(max\(|min\()?${name.text}\b)`);
  const isCounted = first && (/(\+\+|--)$/.test(first.before) || goesOn.test(first.after));
  const isLocal = scope.parent && !/\bstatic\b/.test(name.parent?.text ?? "");
  // A lambda runs later than it stands.
  const isLater = all(scope, "LambdaExpression").some(
    ({ from, to }) => name.from < from && from < first?.at && first.at < to,
  );
  if (isNumber && isLocal && !hasValue && isCounted && !isLater) yield neverSet(name, name.text);
}

/** A global that is read and never set, or a local that is set and never read. */
function* hidden(
  { name, scope, hasValue, isNumber, uses, hiders }: Variable,
  variables: Variable[],
) {
  const isNeverSet = !scope.parent && !hasValue && uses.length > 0 && !uses.some(maySet);
  const hider = variables.find(
    (one) =>
      hiders.some((other) => other.name === one.name) &&
      is(one.scope, "CompoundStatement") &&
      (isNeverSet || (one.hasValue && one.uses.every(({ line }) => line === one.name.line))),
  );
  if (!isNumber || !hider) return;
  const en = `This line declares a new \`${name.text}\`, so the \`${name.text}\` of line ${name.line} is not the one that gets the value.`;
  const ja = `ここで新しい \`${name.text}\` を宣言しているため、${name.line}行目の \`${name.text}\` には値が入りません。`;
  yield { ...suspect(hider.name, en, ja), isCertain: isNeverSet };
}

function* copiedParameter({ name, declaration, uses }: Variable) {
  const isCopy =
    is(declaration, "ParameterDeclaration") && /^(std::)?vector\b[^&*]*$/.test(declaration.text);
  if (isCopy && uses.some(({ after }) => /^(\[[^\]]*\]){2}=(?!=)/.test(after)))
    yield suspect(
      name,
      `Without \`&\`, \`${name.text}\` is a copy: the caller never sees what is changed in it.`,
      `\`&\` がないので \`${name.text}\` はコピーです。書き換えても呼び出し元には伝わりません。`,
    );
}

/** A loop's counter that the function's own inner calls change too. */
function* sharedCounter({ name, scope, uses }: Variable) {
  for (const loop of scope.parent ? [] : all(scope, "ForStatement")) {
    const starts = uses.some(
      ({ at, before }) => before.endsWith("for(") && loop.from < at && at < loop.children[3].from,
    );
    if (starts && all(loop, "CallExpression").some(callsItself))
      yield suspect(
        loop,
        `\`${name.text}\` is global, so every inner call changes this loop's counter.`,
        `\`${name.text}\` はグローバル変数なので、再帰呼び出しのたびにこのループのカウンターが書き換えられます。`,
      );
  }
}

export const variableRule: Rule = (parsed) => {
  const variables = parsed.language === "cpp" ? variablesOf(parsed) : [];
  const rules = [unsetCounter, hidden, copiedParameter, sharedCounter];
  return variables.flatMap((variable) => rules.flatMap((rule) => [...rule(variable, variables)]));
};
