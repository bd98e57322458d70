import "./findings.css";
import type { ShownFinding } from "../../server/submissions/schemas.ts";
import { Prose } from "../ui/page.tsx";
import { Change } from "./change.tsx";
import { t } from "./words.ts";

/** Under the editor, and beside a submission's source. */
export function Findings(props: { findings: readonly ShownFinding[]; isLooking?: boolean }) {
  const { findings, isLooking } = props;
  return (
    <div class="findings" aria-live="polite">
      {findings.length > 0 && (
        <ul>
          {findings.map(({ line, basis, message, edit }) => (
            <li key={`${line} ${basis}`} data-basis={basis}>
              <p>
                <b>{basis === "warning" ? t.warningLine(line) : t.line(line)}</b>{" "}
                <Prose text={message} />
              </p>
              {edit && <Change edit={edit} />}
            </li>
          ))}
        </ul>
      )}
      {isLooking && <p class="aside">{t.looking}</p>}
    </div>
  );
}
