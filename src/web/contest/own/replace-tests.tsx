// New files for a problem that is in the contest, and what they change.
import { useState } from "preact/hooks";
import { someOf } from "../../../problems/package/files.ts";
import { readyForContest } from "../../../problems/package/hosting.ts";
import type { ProblemPackage } from "../../../problems/package/package.ts";
import { lackingTests, testChanges, withMendedTests } from "../../../problems/package/replacing.ts";
import { say } from "../../ui/language.ts";
import { Notice } from "../../ui/notice.tsx";
import { Drop } from "./drop.tsx";
import { t } from "./words.ts";

/** The lists are of tests' names. */
interface Given extends Record<"changed" | "added" | "removed" | "unknown", string[]> {
  fresh: ProblemPackage;
  before: ProblemPackage;
  /** Its files have only some of the tests. */
  isPart: boolean;
}

const named = (names: string[]) => say(someOf(names));

/** No test is removed unasked, since an owner may give only the ones that they mended. */
export function ReplaceTests(props: {
  base: ProblemPackage;
  onChange(contents: ProblemPackage): void;
}) {
  const { base, onChange } = props;
  const [given, setGiven] = useState<Given>();

  function takeAll(fresh: ProblemPackage, before: ProblemPackage) {
    setGiven({ fresh, before, ...testChanges(fresh, before), unknown: [], isPart: false });
    onChange(readyForContest(fresh, before));
  }

  function take(fresh: ProblemPackage) {
    if (lackingTests(fresh, base).length === 0) return takeAll(fresh, base);
    const { contents, unknown } = withMendedTests(fresh, base);
    setGiven({ fresh, before: base, ...testChanges(contents, base), unknown, isPart: true });
    onChange(contents);
  }

  return (
    <details>
      <summary>{t.replaceTests}</summary>
      <div class="stack">
        <Drop onRead={take} />
        {given && (
          <Notice kind={given.isPart ? "warning" : "note"}>
            <p>
              {given.changed.length > 0 ? t.testsChanged(named(given.changed)) : t.noTestChanged}
            </p>
            {given.added.length > 0 && <p>{t.testsAdded(named(given.added))}</p>}
            {given.removed.length > 0 && <p>{t.testsRemoved(named(given.removed))}</p>}
            {given.unknown.length > 0 && <p>{t.testsUnknown(named(given.unknown))}</p>}
            {given.isPart && (
              <>
                <p>{t.testsKept}</p>
                <button type="button" onClick={() => takeAll(given.fresh, given.before)}>
                  {t.onlyThese}
                </button>
              </>
            )}
          </Notice>
        )}
      </div>
    </details>
  );
}
