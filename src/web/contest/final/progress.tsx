import { useEffect, useState } from "preact/hooks";
import type { Pass } from "../../../client/client.ts";
import { isRefused } from "../../../client/requester.ts";
import { BrowserLimitError } from "../../../runners/browser/errors.ts";
import type { Contest } from "../../../server/contests/schemas.ts";
import type { FinalTest } from "../../../server/final-tests/schemas.ts";
import { api } from "../../ui/api.ts";
import { ConfirmButton } from "../../ui/controls.tsx";
import { say } from "../../ui/language.ts";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import { titleOf } from "../problems.tsx";
import { Refused } from "../refused.tsx";
import { runFinalTest, type SourceProgress } from "./run.ts";
import { distinctSources, isHeld, seedOf, waitingIn } from "./sources.ts";
import { t } from "./words.ts";

function activityOf({ download, played }: SourceProgress): string {
  if (played) return t.played(played.cases, played.of, played.score);
  const share = download ? download.loadedBytes / download.totalBytes : 1;
  return share < 1 ? t.downloading(Math.floor(100 * share)) : t.preparing;
}

function progressText(contest: Contest, current: SourceProgress): string {
  const { player, problem } = current.entry;
  return [player.name, titleOf(contest, problem), activityOf(current)].join(" · ");
}

/** Runs whatever is waiting, for as long as it is on the page. `onChange` reads the test again. */
export function Progress(props: {
  pass: Pass;
  contest: Contest;
  test: FinalTest;
  onChange(): void;
}) {
  const { pass, contest, test, onChange } = props;
  const [isRunning, setRunning] = useState(true);
  const [current, setCurrent] = useState<SourceProgress>();
  const [error, setError] = useState<unknown>();
  const giving = useAction();

  useEffect(() => {
    if (!isRunning) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    setError(undefined);
    runFinalTest({ pass, test, signal, onProgress: setCurrent, onPosted: onChange })
      // Another tab has published, replaced or discarded the test, which reading it again will show.
      .catch(
        (fault) =>
          signal.aborted ||
          isRefused(fault, "out-of-step", "finished", "not-found") ||
          setError(fault),
      )
      .then(() => {
        if (signal.aborted) return;
        setRunning(false);
        onChange();
      });
    return () => controller.abort();
  }, [isRunning]);

  const waiting = waitingIn(test);
  async function giveUp() {
    for (const { problem, source } of waiting) {
      await api().postFinalResult(pass, problem, source.hash, {
        seed: seedOf(test, problem),
        cases: null,
      });
    }
    onChange();
  }

  const total = distinctSources(test.entries.filter((entry) => !isHeld(entry))).length;
  const done = total - waiting.length;
  const part = isRunning && current?.played ? (current.played.cases / current.played.of) % 1 : 0;
  return (
    <div class="stack final-progress">
      <div class="row">
        <label>
          <span role="status">{t.tested(done, total)}</span>
          <progress value={done + part} max={total} />
        </label>
        <button type="button" onClick={() => setRunning(!isRunning)}>
          {isRunning ? t.pause : t.goOn}
        </button>
      </div>
      <p class="aside">{isRunning ? current && progressText(contest, current) : t.paused}</p>
      {error instanceof BrowserLimitError ? (
        <Notice kind="warning">
          <p>
            {say(error.limit)} {t.otherBrowser}
          </p>
          <ConfirmButton
            text={t.giveUp}
            question={t.giveUpQuestion}
            onConfirm={() => giving.run(giveUp)}
          />
        </Notice>
      ) : (
        <Refused error={error} />
      )}
      <Refused error={giving.error} />
      <p class="aside">{t.keepOpen}</p>
    </div>
  );
}
