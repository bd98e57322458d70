// A judge's size_t has 64 bits, so there `long long last = v.size() - 1` is -1 for an empty vector,
// and so is a `find` that fails. Here it has 32, so the type and such calls are widened, by gnu.h.
import { widenedFormat } from "../../../../judge/cpp/long.ts";
import { closingOf, type Token, tokensOf, withTokens } from "../../../../judge/cpp/tokens.ts";

const SIZE = /^(\.|->) (size|length) \($|^\S* strlen \($/;
const POSITION = /^(\.|->) (r?find|find_(first|last)(_not)?_of) \($|^[:.] npos /;

/** `size(v) - 1`, where it can wrap round. Elsewhere `size(n)` may declare something. */
function isFreeSize(tokens: readonly Token[], at: number): boolean {
  if (tokens[at].text !== "size" || tokens[at + 1]?.text !== "(") return false;
  return /^[-)]$/.test(tokens[closingOf(tokens, at + 1) + 1]?.text ?? "");
}

/**
 * No line moves, and a call of the same name that gives no size_t keeps its value. A source that
 * names a container's size_type stays as it is, since sizes of two widths would not add up.
 */
export function widenedSizes(source: string): string {
  const tokens = tokensOf(source);
  if (tokens.some(({ text }) => text === "size_type")) return source;
  const textAt = (index: number) => tokens[index]?.text ?? "";
  const kinds = new Map<number, string>();
  tokens.forEach(({ text }, at) => {
    const words = `${textAt(at - 1)} ${text} ${textAt(at + 1)}`;
    const isSize = SIZE.test(words) || isFreeSize(tokens, at);
    const kind = (isSize && "Size") || (POSITION.test(words) && "Position");
    if (!kind) return;
    const end = text === "npos" ? at : closingOf(tokens, at + 1);
    // A size has no members, and these would bind more tightly than the widening.
    if (!/^([.[(]|->|\+\+|--)$/.test(textAt(end + 1))) kinds.set(end, kind);
  });
  // An array's length is deduced only as the very type.
  let isTemplateHead = false;
  return withTokens(source, ({ text }, at) => {
    if (text === "template" || text === ">") isTemplateHead = text === "template";
    if (text === "size_t" && !isTemplateHead) return "__wide_size_t";
    if (text === "SIZE_MAX") return "__UINT64_MAX__";
    if (text.startsWith('"')) return widenedFormat(text, "z");
    return kinds.has(at) ? `${text}->*__masume::${kinds.get(at)}()` : text;
  });
}
