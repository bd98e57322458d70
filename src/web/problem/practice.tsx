import type { ComponentChildren, Ref } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { limitsOf } from "../../judge/limits.ts";
import type { Case } from "../../judge/manifest.ts";
import { isBatch } from "../../judge/problem.ts";
import { LIMITS } from "../../server/http/limits.ts";
import { Field } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import { say } from "../ui/language.ts";
import { Prose } from "../ui/page.tsx";
import { fieldsLike, Stored, useStored } from "../ui/storage.ts";
import { isUploaded, type PageProblem, sampleOf } from "./page-problem.ts";
import { inputPlan, suitePlan } from "./practice-plans.ts";
import { type RunPlan, stopRun } from "./runs.ts";
import { t } from "./words.ts";

const LONGEST_LIMIT_SECONDS = 600;

/** A longer sample would fill the browser's storage. */
const LONGEST_OWN_START = 10_000;

function useSettings({ problem, offered, shelf }: PracticeProps, own: string) {
  const defaults = { case: "", seed: "1", limit: String(limitsOf(problem).timeLimit), own };
  // Only what was changed is stored, so that the rest follows a problem that its owner changes.
  const stored = new Stored<object>(`practice.${shelf}`, Object);
  const found = fieldsLike(defaults)(useStored(stored));
  // It may have been stored by a release or a contest with other cases.
  const settings = offered.some(({ name }) => name === found.case) ? found : { ...found, case: "" };
  const onInput = (name: keyof typeof defaults) => (event: { currentTarget: { value: string } }) =>
    stored.update((now) => ({ ...now, [name]: event.currentTarget.value }));
  return { settings, onInput };
}

/** As a judge would send it: no spaces at the ends of lines, and a newline after the last. */
const tidied = (text: string) =>
  `${text
    .trim()
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")}\n`;

interface PracticeProps {
  problem: PageProblem;
  offered: readonly Case[];
  shelf: string;
  runButton: Ref<HTMLButtonElement>;
  canStop: boolean;
  /** A submission is under way, which a run would cut short. */
  isLocked: boolean;
  onRun(plan: RunPlan): void;
  /** What came of a run, which stands right under the buttons. */
  children: ComponentChildren;
}

export function Practice(props: PracticeProps) {
  const { problem, offered, runButton, canStop, isLocked, onRun, children } = props;
  const sample = useMemo(() => sampleOf(problem)?.input, [problem]);
  const ownStart = sample && sample.length <= LONGEST_OWN_START ? sample : "";
  const { settings, onInput } = useSettings(props, ownStart);
  const form = useRef<HTMLFormElement>(null);
  const noteId = useId();
  const [cameWithOwn] = useState(settings.own !== ownStart);
  const own = tidied(settings.own);
  const isCase = !isUploaded(problem) && problem.isCase(own);
  const isUsual = Number(settings.limit) === limitsOf(problem).timeLimit;
  const seconds = isUsual ? undefined : Number(settings.limit);
  const run = (plan: RunPlan) => form.current?.reportValidity() && onRun(plan);
  const ownNote = isBatch(problem)
    ? !isCase && (isUploaded(problem) ? t.ownUnanswered : t.ownUnjudged)
    : isCase
      ? t.ownSecret
      : t.ownUnplayable;

  function runSample() {
    if (!isUploaded(problem))
      return run(inputPlan("sample", problem.statement.sample.input, seconds));
    const samples = problem.cases.filter((_, at) => problem.contents.tests[at].isSample);
    return run(suitePlan(samples, "", seconds));
  }

  function runSuite(event: Event) {
    event.preventDefault();
    const cases = offered.filter(({ name }) => [name, ""].includes(settings.case));
    run(suitePlan(cases, settings.seed, seconds));
  }
  return (
    <form class="stack practice" ref={form} onSubmit={runSuite}>
      <div class="row">
        <button ref={runButton} type="submit" class="primary" disabled={isLocked}>
          <Icon name="play" /> {t.run}
        </button>
        <button type="button" disabled={isLocked || sample === undefined} onClick={runSample}>
          {t.runSample}
        </button>
        <button type="button" disabled={!canStop} onClick={stopRun}>
          {t.stop}
        </button>
      </div>
      {children}
      <div class="fields">
        <Field label={t.cases}>
          <select name="case" value={settings.case} onInput={onInput("case")}>
            <option value="">{t.wholeSuite}</option>
            {offered.map(({ name, about }) => (
              <option
                key={name}
                value={name}
              >{`${name}: ${say(about).replaceAll("`", "")}`}</option>
            ))}
          </select>
        </Field>
        {!problem.hasFixedCases && (
          <Field label={t.seed}>
            <input value={settings.seed} onInput={onInput("seed")} maxLength={LIMITS.seedLength} />
          </Field>
        )}
        <Field label={t.timeLimit}>
          <input
            type="number"
            required
            min={0.1}
            step="any"
            max={LONGEST_LIMIT_SECONDS}
            value={settings.limit}
            onInput={onInput("limit")}
          />
        </Field>
      </div>
      <details class="own-input" open={cameWithOwn}>
        <summary>{t.ownInput}</summary>
        <div class="stack">
          <textarea
            aria-label={t.ownInput}
            aria-describedby={noteId}
            rows={6}
            wrap="off"
            spellcheck={false}
            value={settings.own}
            onInput={onInput("own")}
          />
          <div class="row">
            <button
              type="button"
              disabled={isLocked || !(isCase || isBatch(problem))}
              onClick={() => run(inputPlan("own", own, seconds))}
            >
              {t.runOwn}
            </button>
            <p class="aside" id={noteId} aria-live="polite">
              {ownNote && <Prose text={ownNote} />}
            </p>
          </div>
        </div>
      </details>
    </form>
  );
}
