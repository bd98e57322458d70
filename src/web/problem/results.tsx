import { SOURCE_LANGUAGES } from "../../core/source-languages.ts";
import type { Case, Group } from "../../judge/manifest.ts";
import { isBatch } from "../../judge/problem.ts";
import { fullScoreOf, roundedPoints } from "../../judge/score.ts";
import { passed, VERDICT_OF } from "../../judge/verdicts.ts";
import type { BrowserSource } from "../../runners/browser/prepare.ts";
import { Badge } from "../jigsaw/verdict.tsx";
import { say } from "../ui/language.ts";
import { Figures, Sheet } from "../ui/page.tsx";
import { isSingleInput } from "./practice-plans.ts";
import { chooseCase, isUnderWay, type Run, scoreOfRun } from "./runs.ts";
import { t } from "./words.ts";

export function showDetail(): void {
  // It is drawn only after the press that chose it.
  requestAnimationFrame(() => {
    const detail = document.querySelector<HTMLElement>(".case-detail");
    detail?.focus({ preventScroll: true });
    detail?.scrollIntoView();
  });
}

function CaseSquare({ run, testCase, shown }: { run: Run; testCase: Case; shown?: string }) {
  const { name, about, budget } = testCase;
  const result = run.results.find((one) => one.case === name);
  const waiting = isUnderWay(run) && run.started.includes(name) ? "…" : "·";
  return (
    <button
      type="button"
      title={say(about).replaceAll("`", "")}
      disabled={!result}
      aria-pressed={name === shown}
      onClick={() => {
        chooseCase(run, name);
        showDetail();
      }}
    >
      <b>{name}</b>{" "}
      {result ? (
        <Badge verdict={VERDICT_OF[result.reason]} />
      ) : (
        <span class="pending">{run.notJudged.has(name) ? t.notJudgedMark : waiting}</span>
      )}{" "}
      {budget !== undefined && (
        <span>
          {result?.used ?? "–"}/{budget}
        </span>
      )}
    </button>
  );
}

interface SquaresProps {
  run: Run;
  groups: readonly Group[];
  shown?: string;
}

/** A batch problem has a few large groups, each shown under its name. */
function Squares({ run, groups, shown }: SquaresProps) {
  const squares = (cases: readonly Case[]) => (
    <div class="case-squares">
      {cases.map((one) => (
        <CaseSquare key={one.name} run={run} testCase={one} shown={shown} />
      ))}
    </div>
  );
  if (!isBatch(run.problem)) return squares(run.cases);
  return groups.map(({ name, points }) => {
    const cases = run.cases.filter(({ group }) => group === name);
    return (
      cases.length > 0 && (
        <figure key={name}>
          <figcaption>{t.group(name, roundedPoints(points))}</figcaption>
          {squares(cases)}
        </figure>
      )
    );
  });
}

const NOTABLE_SECONDS = 0.1;

function Totals({ run }: { run: Run }) {
  const { problem, cases, results } = run;
  const solved = results.filter(passed);
  const fullScore = fullScoreOf(
    problem,
    cases.map(({ name }) => name),
  );
  const par = solved.reduce((sum, one) => sum + (one.par ?? 0), 0);
  const used = solved.reduce((sum, one) => sum + one.used, 0);
  const items: Parameters<typeof Figures>[0]["items"] = [
    [t.passed, [solved.length, <small> / {cases.length}</small>]],
  ];
  // Part of a group can earn nothing, however well it does.
  if (fullScore > 0) {
    items.unshift([t.score, [scoreOfRun(run) ?? "…", <small> / {fullScore}</small>]]);
  }
  const slowest = Math.max(0, ...solved.map(({ seconds }) => seconds ?? 0));
  if (isBatch(problem) && slowest >= NOTABLE_SECONDS) {
    items.push([t.slowest, [slowest.toFixed(1), <small> {t.seconds}</small>]]);
  }
  if (par > 0) items.push([t.questions, [used, <small> {t.par(par)}</small>]]);
  return <Figures items={items} />;
}

/** Says so when a run was not of `source`, which is the one in the editor. */
export function OtherSource({ run, source }: { run: Run; source: BrowserSource }) {
  const { language, text } = run.source;
  if (language !== source.language) {
    return (
      <p>
        <mark>{t.otherLanguage(SOURCE_LANGUAGES[language].name)}</mark>
      </p>
    );
  }
  return text === source.text ? null : <p class="aside">{t.otherSource}</p>;
}

export function Results({
  run,
  source,
  ...squares
}: Omit<SquaresProps, "run"> & { run?: Run; source: BrowserSource }) {
  if (!run) {
    return (
      <Sheet title={t.results}>
        <p class="empty">{t.notRun}</p>
      </Sheet>
    );
  }
  if (!run.attempt || run.cases.every(isSingleInput)) return null;
  return (
    <Sheet title={run.submission ? t.resultsOf(run.submission) : t.results} class="run-results">
      <OtherSource run={run} source={source} />
      <Totals run={run} />
      <Squares run={run} {...squares} />
    </Sheet>
  );
}
