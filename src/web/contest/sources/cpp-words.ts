// The words of a C or C++ source, read from tokens since the parser knows no macros. A name is the
// author's only where the source is seen to declare it, so no list of the library's names is needed.
import { tokensOf } from "../../../judge/cpp/tokens.ts";
import type { Word } from "./shape.ts";

const CPP_WORDS = new Set(
  `auto bool break case catch char class const constexpr continue default define delete do double else
  endif enum false float for goto if ifdef ifndef inline int long namespace new nullptr operator pragma
  private public return short signed sizeof static struct switch template this throw true try typedef
  typename union unsigned using void volatile while and or not xor main std`.split(/\s+/),
);
const NAME = /^[a-zA-Z_]\w*$/;
const TYPE =
  /^(auto|bool|char|double|float|int|long|short|signed|unsigned|void|string|FILE|\w+_t)$/;
const BEFORE_A_TYPE = /^(struct|class|union|enum|typename|using)$/;
/** Any other word that is straight before a name declares it. */
const DECLARES_NOTHING =
  /^(return|else|do|new|delete|throw|case|and|or|not|xor|sizeof|operator|const|constexpr|static|extern|inline|volatile|typedef|public|private|protected|if|elif|ifdef|ifndef|undef)$/;
const AFTER_A_DECLARED_NAME = /^[,;=:()[\]{}>\n]$/;

/** What is within a pair of brackets, or outside them all. */
interface Level {
  holdsMembers?: boolean;
  /** Whether its first word is a new name, as in `auto [a, b]`. */
  startsWithName?: boolean;
  /** Whether a new name follows each comma, as in `int a, b`. */
  isDeclaring?: boolean;
  isTypedef?: boolean;
}

/** Whether the `>` at `end` is that of `vector<int>`, and not a comparison. */
function closesTemplate(texts: readonly string[], end: number): boolean {
  let [angles, rounds] = [0, 0];
  for (let at = end; at > 0 && at > end - 100; at--) {
    const text = texts[at];
    rounds += Number(text === ")") - Number(text === "(");
    if (rounds < 0 || (rounds === 0 && !/^(\w+|[<>,:*+(])$/.test(text))) return false;
    if (rounds === 0) angles += Number(text === ">") - Number(text === "<");
    if (angles === 0) return NAME.test(texts[at - 1]);
  }
  return false;
}

export function cppWords(source: string): Word[] {
  // The tokenizer's words are ASCII, so other letters are spelled out first.
  const ascii = source.replace(/[^\P{L}a-zA-Z]/gu, (letter) => `_u${letter.codePointAt(0)}`);
  const texts = tokensOf(ascii).map(({ text }) => text);
  const levels: Level[] = [{}];
  const [own, types] = [new Set<string>(), new Set<string>()];
  /** Macros such as `rep(i, n)`, which declare their first argument. */
  const binders = new Set<string>();
  /** Where the `#` of the present directive is, and where the last struct ended. */
  let [directive, structEnd] = [-1, -1];
  const isType = (text = "") => TYPE.test(text) || types.has(text);

  function opened(at: number): Level {
    const [earlier, before, text] = [texts[at - 2], texts[at - 1], texts[at]];
    const isEnum = text === "{" && [before, earlier, texts[at - 3]].includes("enum");
    const isBinding = text === "[" && (before === "&" ? earlier : before) === "auto";
    // A space before the bracket makes it the start of a macro's body.
    const isParameters = text === "(" && earlier === "define" && ascii.includes(`${before}(`);
    const isDeclaring = isEnum || isBinding || isParameters;
    return {
      holdsMembers:
        text === "{" ? !isEnum && /^(struct|class)$/.test(earlier) : levels.at(-1)?.holdsMembers,
      startsWithName: isDeclaring || (text === "(" && binders.has(before)),
      isDeclaring,
    };
  }

  function followsType(at: number): boolean {
    let end = at - 1;
    while (/^[*&]$/.test(texts[end]) || (texts[end] === "const" && end > at - 4)) end--;
    const text = texts[end] ?? "";
    if (text === ",") return levels.at(-1)?.isDeclaring === true;
    if (text === ">") return closesTemplate(texts, end);
    if (end === structEnd) return end >= 0;
    if (texts[end - 1] === "define") return false;
    if (!NAME.test(text) || DECLARES_NOTHING.test(text)) return false;
    // `ostream &out` declares a name, and `count * M_PI` does not.
    const isValue =
      own.has(text) || text === text.toUpperCase() || /^(\.|->)$/.test(texts[end - 1]);
    return end === at - 1 || isType(text) || !isValue;
  }

  return texts.flatMap((text, at): Word | Word[] => {
    const [before = "", after = ";"] = [texts[at - 1], texts[at + 1]];
    if (/^[([{]$/.test(text)) levels.push(opened(at));
    if (/^[)\]}]$/.test(text) && levels.length > 1 && levels.pop()?.holdsMembers && text === "}")
      structEnd = at;
    const level = levels[levels.length - 1];
    if (text === ";" || text === "\n") level.isDeclaring = level.isTypedef = false;
    if (text === "typedef") level.isTypedef = true;
    if (text === "#" && directive < 0) directive = at;
    if (text === "\n") {
      directive = -1;
      return [];
    }
    const order = directive < 0 ? "" : texts[directive + 1];
    if (/^(include|pragma)$/.test(order) || !NAME.test(text) || CPP_WORDS.has(text))
      return { text };
    if (before === "." || before === "->") return { text, kind: "member" };

    const isScope = after === ":" && texts[at + 2] === ":";
    const isDeclared =
      AFTER_A_DECLARED_NAME.test(after) && !isScope && before !== "define" && followsType(at);
    if (isDeclared) level.isDeclaring = true;
    if (isDeclared && order === "define" && text === texts[directive + 4])
      binders.add(texts[directive + 2]);
    if (
      isDeclared
        ? level.isTypedef || BEFORE_A_TYPE.test(before)
        : before === "define" && isType(after)
    )
      types.add(text);
    const isFirst = level.startsWithName && /^[([{]$/.test(before) && /^[,=)\]}]$/.test(after);
    const isOwn = isDeclared || isFirst || before === "define";
    if (isOwn) own.add(text);
    return { text, kind: level.holdsMembers ? "member" : "variable", isOwn };
  });
}
