import "./findings.css";
import { clip } from "../../core/quote.ts";
import type { ShownFinding } from "../../server/submissions/schemas.ts";
import { Prose } from "../ui/page.tsx";
import { Change } from "./change.tsx";
import { t } from "./words.ts";

const QUOTED = 60;

interface FindingsProps {
  findings: readonly ShownFinding[];
  /** The source that was run. Its lines are quoted, since the editor's may have moved. */
  source?: string;
  /** Of the search on a failing program. */
  state?: "looking" | "ended";
}

/** Under the editor, and beside a submission's source. */
export function Findings({ findings, source, state }: FindingsProps) {
  const lines = source?.split(/\r\n?|\n/);
  return (
    <div class="findings" aria-live="polite">
      {findings.length > 0 && (
        <ul>
          {findings.map(({ line, basis, message, edit }) => (
            <li key={`${line} ${basis}`} data-basis={basis}>
              <p>
                <b>{basis === "warning" ? t.warningLine(line) : t.line(line)}</b>{" "}
                {lines && <code>{clip(lines[line - 1]?.trim() ?? "", QUOTED)}</code>}{" "}
                <Prose text={message} />
              </p>
              {edit && <Change edit={edit} />}
            </li>
          ))}
        </ul>
      )}
      {state === "looking" && <p class="aside">{t.looking}</p>}
      {state === "ended" && findings.length === 0 && <p class="aside">{t.noLine}</p>}
    </div>
  );
}
