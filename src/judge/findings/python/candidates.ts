// The programs that are one edit from another, the likeliest first.
import { parse, spliced } from "../syntax.ts";
import { type Edit, FAIR } from "./edit.ts";
import { nearMisses } from "./near-misses.ts";
import { rewrites } from "./rewrites.ts";
import { slips } from "./slips.ts";

const EDITS_AT_ONCE = 200;
const MOST_ALIKE = 4;

export interface Candidate {
  text: string;
  edits: Edit[];
}

/** A slip with a row is often made with its column too, so an edit is paired with its like in the same line. */
function twins(source: string, edits: readonly Edit[]): Edit[] {
  const alike = new Map<string, Edit[]>();
  for (const edit of edits.filter(({ splices }) => splices.length === 1)) {
    const [{ from, to, text }] = edit.splices;
    const key = JSON.stringify([
      edit.line,
      edit.rank,
      edit.about,
      text.replace(source.slice(from, to), ""),
    ]);
    if (!alike.has(key)) alike.set(key, []);
    if (from < to && text !== source.slice(from, to)) alike.get(key)?.push(edit);
  }
  return [...alike.values()]
    .filter((group) => group.length <= MOST_ALIKE)
    .flatMap((group) =>
      group.flatMap((first) =>
        group
          .filter(({ splices }) => splices[0].from >= first.splices[0].to)
          .map(({ splices }) => ({
            ...first,
            rank: Math.max(first.rank, FAIR),
            splices: [...first.splices, ...splices],
          })),
      ),
    );
}

/** In lots, since a long source has more than would fit in memory. */
export function* candidatesFrom({ text, edits }: Candidate): Generator<Candidate[]> {
  const parsed = parse("python", text);
  const single = [slips, rewrites, nearMisses].flatMap((rules) => rules(parsed));
  const ranked = [...single, ...twins(text, single)].sort((a, b) => a.rank - b.rank);
  const seen = new Set([text]);
  for (let at = 0; at < ranked.length; at += EDITS_AT_ONCE) {
    yield ranked
      .slice(at, at + EDITS_AT_ONCE)
      .map((edit) => ({ text: spliced(text, edit.splices), edits: [...edits, edit] }))
      .filter((one) => !seen.has(one.text) && seen.add(one.text));
  }
}
