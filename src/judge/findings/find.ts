// Looks for findings in a program that has been judged, from the quickest to the slowest.
import { isBatch, STARTER_LANGUAGES } from "../problem.ts";
import type { Result } from "../result.ts";
import { CompileError, NotJudgedError } from "../runner.ts";
import { TimeLimit } from "../speed.ts";
import { passed, VERDICT_OF, type Verdict, wasRun } from "../verdicts.ts";
import { crashIn } from "./crash.ts";
import { type Finding, MOST_FINDINGS, type Subject } from "./finding.ts";
import { probe, withValues } from "./probe/probe.ts";
import { isHarmless } from "./python/harmless.ts";
import { editThatPasses } from "./python/search.ts";
import { all, callsItself, FUNCTIONS, LOOPS, type Parsed, parse } from "./syntax.ts";
import { warningsOn } from "./warnings/warnings.ts";

/** A longer source is mostly a pasted library, and would hold up the page. */
const LONGEST_PARSED = 20_000;
const LONGEST_EDITED = 8000;
/** On a machine of the usual speed. An edit that has passed the small inputs by then still runs the whole suite. */
const SEARCH_SECONDS = 6;

const DEPENDS_ON_VALUES = /(Index|Key|Type|Value|ZeroDivision)Error/;

interface Found {
  edit?: Finding | null;
  /** A crash or a hang. */
  symptom?: Finding | null;
  warnings: Finding[];
}

/** The lines of the loops and recursive functions that hold this one. */
function areaAround(line: number, parsed?: Parsed): (other: Finding) => boolean {
  const recursive = parsed
    ? all(parsed.root, ...FUNCTIONS).filter((one) => all(one, "CallExpression").some(callsItself))
    : [];
  const areas = [...recursive, ...(parsed ? all(parsed.root, ...LOOPS) : [])];
  const holds = (wanted: number) =>
    areas.filter(
      (area) => area.line <= wanted && wanted < area.line + area.text.trimEnd().split("\n").length,
    );
  return (other) => holds(line).some((area) => holds(other.line).includes(area));
}

/** A program often stops far from its bug, so what shows a cause comes first: an edit, or a warning in the same loop. */
function surestFirst({ edit, symptom, warnings }: Found, parsed?: Parsed): Finding[] {
  const causes = symptom ? warnings.filter(areaAround(symptom.line, parsed)) : [];
  return [...new Set([edit ?? [], causes, symptom ?? [], warnings].flat())];
}

/** A rewritten program that cannot be built or run shows nothing. */
function nothingSeen(error: unknown): null {
  if (error instanceof CompileError || error instanceof NotJudgedError) return null;
  throw error;
}

/** The failure on show may be another, so a case is named. A shrunk input has no name, and is on show. */
function seenIn({ case: name }: Result, finding: Finding | null): Finding | null {
  if (!finding || !name) return finding;
  const { en, ja } = finding.phrase;
  return {
    ...finding,
    phrase: { en: `In case \`${name}\`: ${en}`, ja: `ケース \`${name}\`：${ja}` },
  };
}

/** Gives what it has after each step. */
async function* search(
  subject: Subject,
  parsed: Parsed | undefined,
  results: readonly Result[],
  signal?: AbortSignal,
): AsyncGenerator<Found> {
  const { problem, language } = subject;
  const failures = results
    .filter((one) => !passed(one))
    .sort((a, b) => a.input.length - b.input.length);
  const smallest = (...verdicts: Verdict[]) =>
    failures.find(({ reason }) => verdicts.includes(VERDICT_OF[reason]));
  const crashed = smallest("RTE");
  const crash = crashed && seenIn(crashed, crashIn(crashed.stderr));
  const found: Found = { symptom: crash, warnings: warningsOn(subject, parsed, results) };
  yield found;
  if (!parsed || !isBatch(problem) || failures.length === 0) return;

  const limit = new TimeLimit(SEARCH_SECONDS, subject.slowness);
  const start = performance.now();
  const hasTime = () => !signal?.aborted && !limit.isUsedUp((performance.now() - start) / 1000);
  const hung = smallest("TLE", "MLE", "OLE");
  const toProbe = language === "cpp" ? (crashed ?? hung ?? failures[0]) : hung;
  if (crash && language === "python" && DEPENDS_ON_VALUES.test(crash.phrase.en)) {
    found.symptom = await withValues(subject, parsed, crashed, crash).catch(() => crash);
  } else if (!crash && toProbe) {
    const isOnlySlow = failures.every(({ reason }) => reason === "time-limit");
    found.symptom = seenIn(
      toProbe,
      await probe(subject, parsed, toProbe, isOnlySlow).catch(nothingSeen),
    );
  }
  yield found;
  if (language !== "python" || subject.text.length > LONGEST_EDITED || !isHarmless(parsed)) return;
  const clock = { hasTime, signal };
  found.edit = await editThatPasses(subject, problem.judge, results, clock).catch(nothingSeen);
  yield found;
}

/**
 * Gives the list of findings each time that it changes, the surest first, and nothing if there are
 * none. `results` should include the shrunk failure. It ends soon after the signal is aborted.
 */
export async function* findingsOn(
  subject: Subject,
  results: readonly Result[],
  signal?: AbortSignal,
): AsyncGenerator<Finding[]> {
  const text = subject.text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const lines = text.split("\n").length;
  const language = STARTER_LANGUAGES.find((one) => one === subject.language);
  const parsed = language && text.length <= LONGEST_PARSED ? parse(language, text) : undefined;
  let given = "[]";
  for await (const found of search({ ...subject, text }, parsed, results.filter(wasRun), signal)) {
    const findings = surestFirst(found, parsed)
      .filter(({ line }) => line >= 1 && line <= lines)
      .slice(0, MOST_FINDINGS);
    if (JSON.stringify(findings) !== given) yield findings;
    given = JSON.stringify(findings);
  }
}
