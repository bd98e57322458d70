import type { Place } from "../../core/input-error.ts";

/** The offsets of the value that starts at a place. A place counts code points, and from 1. */
function spanAt(text: string, { line, column }: Place): [start: number, end: number] {
  let start = 0;
  for (let passed = 1; passed < line; passed++) {
    start = text.indexOf("\n", start) + 1 || text.length;
  }
  const width = (at: number) => ((text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1);
  for (let passed = 1; passed < column && start < text.length; passed++) start += width(start);
  const number = text.slice(start, start + 40).match(/^[-+]?\p{Nd}[\p{Nd}.]*/u);
  return [start, Math.min(start + (number?.[0].length ?? width(start)), text.length)];
}

/** Where grids.css highlights a place, in the box's characters. Nowhere, if they differ in width. */
export function highlightOf(text: string, place?: Place): Record<string, number> {
  if (!place) return {};
  const [start, end] = spanAt(text, place);
  const isEven = /^[ -~]*$/.test(text.slice(start - place.column + 1, end));
  return isEven ? { "--line": place.line, "--column": place.column, "--length": end - start } : {};
}

export function selectPlace(box: HTMLTextAreaElement, place: Place): void {
  box.focus();
  box.setSelectionRange(...spanAt(box.value, place));
  // Browsers do not scroll to a selection. The box's font has one width, a little over half its size.
  const { lineHeight, fontSize } = getComputedStyle(box);
  box.scrollTo(
    place.column * Number.parseFloat(fontSize) * 0.6 - box.clientWidth / 2,
    place.line * Number.parseFloat(lineHeight) - box.clientHeight / 2,
  );
}
