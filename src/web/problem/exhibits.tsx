// The texts and pictures by which a case is shown.
import "./exhibits.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { BuiltInProblem } from "../../judge/problem.ts";
import { CopyButton } from "../ui/copy.tsx";
import { elementOf } from "../ui/elements.ts";
import { language, words } from "../ui/language.ts";
import { Scroller } from "../ui/page.tsx";

const t = words({
  nothing: { en: "(nothing)", ja: "（なし）" },
  picture: { en: "Picture", ja: "図" },
});

/** A shrunk case has only a few cells, which its own size would leave tiny. */
const LARGEST_SCALE = 1.4;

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
  const lines = text.split(/(?<=\n)/);
  const shown =
    marked === undefined || marked >= lines.length
      ? text
      : [
          lines.slice(0, marked).join(""),
          <mark>{lines[marked]}</mark>,
          lines.slice(marked + 1).join(""),
        ];
  return (
    <figure class="exhibit" ref={figure}>
      <figcaption>
        {label} {copyable && <CopyButton text={text} />}
      </figcaption>
      <Scroller label={label} class="printout">
        {text.trim() === "" ? <p class="aside">{t.nothing}</p> : <pre>{shown}</pre>}
      </Scroller>
    </figure>
  );
}

/** A case as its problem draws it, with a program's output on it. */
export function CasePicture(props: { problem: BuiltInProblem; input: string; output?: string }) {
  const { problem, input, output } = props;
  const picture = useMemo(() => {
    const node = problem.draw(input, language.value, output);
    const [width, height] = ["width", "height"].map(
      (side) => Number(node.attributes[side]) * LARGEST_SCALE,
    );
    return elementOf({ ...node, attributes: { ...node.attributes, width, height } });
  }, [problem, input, output, language.value]);
  // Only the grids' pictures have colours for a dark sheet. The others keep their white paper.
  const look = problem.judge.kind === "batch" ? "picture" : "";
  return (
    <Scroller label={t.picture} class={`case-picture ${look}`}>
      {picture}
    </Scroller>
  );
}
