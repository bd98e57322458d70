// The texts and pictures by which a case is shown.
import "./exhibits.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { grouped } from "../../core/limits.ts";
import type { BuiltInProblem } from "../../judge/problem.ts";
import { CopyButton } from "../ui/copy.tsx";
import { elementOf } from "../ui/elements.ts";
import { saveFile } from "../ui/files.ts";
import { language, words } from "../ui/language.ts";
import { Scroller } from "../ui/page.tsx";

const t = words({
  nothing: { en: "(nothing)", ja: "（なし）" },
  saveAll: { en: "Save all", ja: "全体を保存" },
  cut: (line: number, length: number) => ({
    en: `Shown from line ${grouped(line)}. The whole has ${grouped(length)} characters.`,
    ja: `${grouped(line)}行目からの一部です。全体は${grouped(length)}文字あります。`,
  }),
  picture: { en: "Picture", ja: "図" },
  tooLarge: (size: string) => ({
    en: `A grid of ${size} is too large to draw.`,
    ja: `${size} のグリッドは大きすぎるため、図は省略します。`,
  }),
});

/** A shrunk case has only a few cells, which its own size would leave tiny. */
const LARGEST_SCALE = 1.4;

/** More than any small case has. Of a longer text, a page could lay out only a part quickly. */
const LONGEST_SHOWN = 70_000;
const EXCERPT_LENGTH = 5000;

/** With more, a cell would be a speck, and drawing them all would hold up the page. */
const MOST_DRAWN_CELLS = 10_000;

/** Around the marked line, and all of a text that is not too long. */
function excerptOf(text: string, marked: number | undefined, atEnd = false) {
  const lineEnd = (from: number) => text.indexOf("\n", from) + 1 || text.length;
  let start = 0;
  for (let line = 0; line < (marked ?? 0); line++) start = lineEnd(start);
  const isCut = text.length > LONGEST_SHOWN;
  const earliest = atEnd ? text.length - EXCERPT_LENGTH : start - EXCERPT_LENGTH / 10;
  const from = isCut && earliest > 0 ? Math.min(lineEnd(earliest), atEnd ? earliest : start) : 0;
  const to = isCut ? from + EXCERPT_LENGTH : text.length;
  const [markFrom, markTo] =
    marked === undefined ? [from, from] : [start, Math.min(lineEnd(start), to)];
  return {
    before: (from > 0 ? "…\n" : "") + text.slice(from, markFrom),
    line: text.slice(markFrom, markTo),
    after: text.slice(markTo, to) + (to < text.length ? "…" : ""),
    firstLine: text.slice(0, from).split("\n").length,
    isCut,
  };
}

interface PrintoutProps {
  label: string;
  text: string;
  /** A line to mark and bring into view, counted from 0. */
  marked?: number;
  /** Opens at its end, as a log should. */
  atEnd?: boolean;
  copyable?: boolean;
}

export function Printout({ label, text, marked, atEnd, copyable }: PrintoutProps) {
  const figure = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const box = figure.current?.querySelector(".printout");
    const mark = box?.querySelector("mark");
    box?.scrollTo(0, atEnd ? box.scrollHeight : (mark?.offsetTop ?? 0) - box.clientHeight / 2);
  }, [text, marked]);
  const { before, line, after, firstLine, isCut } = useMemo(
    () => excerptOf(text, marked, atEnd),
    [text, marked],
  );
  return (
    <figure class="exhibit" ref={figure}>
      <figcaption>
        {label} {copyable && !isCut && <CopyButton text={text} />}
        {isCut && (
          <button type="button" onClick={() => saveFile(`${label}.txt`, text)}>
            {t.saveAll}
          </button>
        )}
      </figcaption>
      <Scroller label={label} class="printout">
        {/\S/.test(text) ? (
          <pre>
            {before}
            {line && <mark>{line}</mark>}
            {after}
          </pre>
        ) : (
          <p class="aside">{t.nothing}</p>
        )}
      </Scroller>
      {isCut && <p class="aside">{t.cut(firstLine, text.length)}</p>}
    </figure>
  );
}

/** A case as its problem draws it, with a program's output on it. */
export function CasePicture(props: { problem: BuiltInProblem; input: string; output?: string }) {
  const { problem, input, output } = props;
  const { rows, cols } = problem.sizeOf(input);
  const picture = useMemo(() => {
    if (rows * cols > MOST_DRAWN_CELLS) return undefined;
    const node = problem.draw(input, language.value, output);
    const [width, height] = ["width", "height"].map(
      (side) => Number(node.attributes[side]) * LARGEST_SCALE,
    );
    return elementOf({ ...node, attributes: { ...node.attributes, width, height } });
  }, [problem, input, output, language.value]);
  if (!picture) return <p class="empty">{t.tooLarge(`${rows}×${cols}`)}</p>;
  // Only the grids' pictures have colours for a dark sheet. The others keep their white paper.
  const look = problem.judge.kind === "batch" ? "picture" : "";
  return (
    <Scroller label={t.picture} class={`case-picture ${look}`}>
      {picture}
    </Scroller>
  );
}
