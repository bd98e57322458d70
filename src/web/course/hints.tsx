import "./help.css";
import type { Phrase } from "../../core/phrase.ts";
import { STATEMENT_HEADINGS } from "../../judge/problem.ts";
import { say } from "../ui/language.ts";
import { Prose, Sheet } from "../ui/page.tsx";
import { Stored, useStored } from "../ui/storage.ts";
import { t } from "./words.ts";

/** Opens them one at a time. They stay open in this tab, for whoever has this `shelf`. */
export function Hints({ hints, shelf }: { hints: readonly Phrase[]; shelf: string }) {
  const stored = new Stored(`hints.${shelf}`, (found) => Number(found) || 0, "tab");
  const opened = useStored(stored);
  const hasMore = opened < hints.length;
  if (hints.length === 0) return null;
  return (
    <Sheet title={say(STATEMENT_HEADINGS.hints)} class="hints">
      <p class="aside">{t.hintsLead}</p>
      <ol aria-live="polite">
        {hints.slice(0, opened).map((hint) => (
          <li key={hint.en}>
            <Prose text={say(hint)} />
          </li>
        ))}
      </ol>
      <div class="row">
        {/* One button throughout, so that the keyboard keeps its place. */}
        <button type="button" onClick={() => stored.write(hasMore ? opened + 1 : 0)}>
          {hasMore ? t.showHint(opened + 1, hints.length) : t.hideHints}
        </button>
      </div>
    </Sheet>
  );
}
