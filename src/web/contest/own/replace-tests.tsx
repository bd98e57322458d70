// New files for a problem that is in the contest, and what they change.
import { useState } from "preact/hooks";
import { someOf } from "../../../problems/package/files.ts";
import {
  readyForContest,
  testChanges,
  withMendedTests,
} from "../../../problems/package/hosting.ts";
import type { ProblemPackage } from "../../../problems/package/package.ts";
import { say } from "../../ui/language.ts";
import { Notice } from "../../ui/notice.tsx";
import { Drop } from "./drop.tsx";
import { t } from "./words.ts";

const named = (names: string[]) => say(someOf(names));

/** No test is removed unasked, since an owner may give only the ones that they mended. */
export function ReplaceTests(props: {
  base: ProblemPackage;
  onChange(contents: ProblemPackage): void;
}) {
  const { base, onChange } = props;
  const [given, setGiven] = useState<{ fresh: ProblemPackage } & ReturnType<typeof testChanges>>();
  const [removed, setRemoved] = useState<string[]>([]);

  function take(fresh: ProblemPackage) {
    const changes = testChanges(fresh, base);
    setGiven({ fresh, ...changes });
    setRemoved([]);
    onChange(
      changes.lacking.length > 0 ? withMendedTests(fresh, base) : readyForContest(fresh, base),
    );
  }

  function takeOnlyThese() {
    if (!given) return;
    setRemoved(given.lacking);
    setGiven({ ...given, lacking: [] });
    onChange(readyForContest(given.fresh, base));
  }

  return (
    <details>
      <summary>{t.replaceTests}</summary>
      <div class="stack">
        <Drop onRead={take} />
        {given && (
          <Notice kind={given.lacking.length > 0 ? "warning" : "note"}>
            <p>
              {given.changed.length > 0 ? t.testsChanged(named(given.changed)) : t.noTestChanged}
            </p>
            {removed.length > 0 && <p>{t.testsRemoved(named(removed))}</p>}
            {given.added.length > 0 && (
              <p>
                {t[given.lacking.length > 0 ? "testsUnknown" : "testsAdded"](named(given.added))}
              </p>
            )}
            {given.lacking.length > 0 && (
              <>
                <p>{t.testsKept(named(given.lacking))}</p>
                <button type="button" onClick={takeOnlyThese}>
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
