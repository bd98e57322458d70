// A judge's size_t has 64 bits, so there `long long last = v.size() - 1` is -1 for an empty vector,
// and so is a `find` that fails. Here it has 32, so what such calls give is widened, by gnu.h.
import { closingOf, tokensOf, withTokens } from "../../../../judge/cpp/tokens.ts";

const GIVES_SIZE = /^(size|length|r?find|find_(first|last)(_not)?_of)$/;

/** No line moves. A call of the same name that gives anything but a size_t keeps its value. */
function widenedSizes(source: string): string {
  const tokens = tokensOf(source);
  const textAt = (index: number) => tokens[index]?.text ?? "";
  const callEnds = new Set<number>();
  tokens.forEach(({ text }, at) => {
    const isMember = /^(\.|->)$/.test(textAt(at - 1));
    const givesSize = isMember ? GIVES_SIZE.test(text) : text === "strlen";
    if (!givesSize || textAt(at + 1) !== "(") return;
    const end = closingOf(tokens, at + 1);
    // A size has no members, and these would bind more tightly than the widening.
    if (!/^([.[(]|->|\+\+|--)$/.test(textAt(end + 1))) callEnds.add(end);
  });
  return withTokens(source, ({ text }, at) => {
    // As -1 it equals a failed search of either width.
    if (text === "npos" && /^[:.]$/.test(textAt(at - 1))) return "npos->*__masume::as_signed";
    return callEnds.has(at) ? ")->*__masume::as_wide" : text;
  });
}

/** Where a size must be the very type size_t, as in `max(aSizeT, v.size())`, they all stay narrow. */
export async function withWideSizes<Built extends object>(
  source: string,
  build: (source: string) => Promise<Built | string | null>,
): Promise<Built | string | null> {
  const wide = widenedSizes(source);
  const built = await build(wide);
  return wide === source || (built && typeof built !== "string") ? built : build(source);
}
