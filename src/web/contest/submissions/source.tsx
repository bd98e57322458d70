import { useLayoutEffect, useRef } from "preact/hooks";
import { SOURCE_LANGUAGES } from "../../../core/source-languages.ts";
import type { ShownFinding, Source } from "../../../server/submissions/schemas.ts";
import { Findings } from "../../findings/list.tsx";
import { CopyButton } from "../../ui/copy.tsx";
import { Prose, Scroller, Sheet } from "../../ui/page.tsx";
import { t } from "./words.ts";

export function languageName(language: string): string {
  return Object.entries(SOURCE_LANGUAGES).find(([id]) => id === language)?.[1].name ?? language;
}

interface SourceProps {
  source: Source | null;
  findings: readonly ShownFinding[];
  isOwner: boolean;
}

/** A submitted program, as text with numbered lines, under the findings that mark them. */
export function SourceSheet({ source, findings, isOwner }: SourceProps) {
  const surest = findings.at(0)?.line;
  const code = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const mark = code.current?.querySelector<HTMLElement>(`:scope > :nth-child(${surest ?? 0})`);
    const box = code.current?.parentElement;
    if (mark && box) box.scrollTo(0, mark.offsetTop - box.clientHeight / 2);
  }, [surest]);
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
      <Findings findings={findings} />
      {isOwner && findings.length > 0 && <p class="aside">{t.foundByPlayer}</p>}
      <Scroller label={title}>
        <pre ref={code}>
          {source.text
            .replace(/\r\n?/g, "\n")
            .split(/(?<=\n)/)
            .map((line, at) => (
              <span class={findings.some((one) => one.line === at + 1) ? "marked" : undefined}>
                {line}
              </span>
            ))}
        </pre>
      </Scroller>
    </Sheet>
  );
}
