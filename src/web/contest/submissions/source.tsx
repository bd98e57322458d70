import { useLayoutEffect, useRef } from "preact/hooks";
import { SOURCE_LANGUAGES } from "../../../core/source-languages.ts";
import type { Source } from "../../../server/submissions/schemas.ts";
import { CopyButton } from "../../ui/copy.tsx";
import { Prose, Scroller, Sheet } from "../../ui/page.tsx";
import { t } from "./words.ts";

export function languageName(language: string): string {
  return Object.entries(SOURCE_LANGUAGES).find(([id]) => id === language)?.[1].name ?? language;
}

/** A submitted program, as text with numbered lines. `marked` is a line's number. */
export function SourceSheet({ source, marked }: { source: Source | null; marked: number | null }) {
  const code = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const mark = code.current?.querySelector<HTMLElement>(".marked");
    const box = code.current?.parentElement;
    if (mark && box) box.scrollTo(0, mark.offsetTop - box.clientHeight / 2);
  }, [marked]);
  if (!source) {
    return (
      <Sheet title={t.noSource} class="source">
        <p class="empty">
          <Prose text={t.noSourceNote} />
        </p>
      </Sheet>
    );
  }
  const title = t.source(languageName(source.language));
  return (
    <Sheet title={title} class="source" tools={<CopyButton text={source.text} />}>
      <Scroller label={title}>
        <pre ref={code}>
          {source.text
            .replace(/\r\n?/g, "\n")
            .split(/(?<=\n)/)
            .map((line, at) => (
              <span class={at + 1 === marked ? "marked" : undefined}>{line}</span>
            ))}
        </pre>
      </Scroller>
    </Sheet>
  );
}
