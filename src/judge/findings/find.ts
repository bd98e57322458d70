// Looks for findings in a program that has been judged, from the quickest to the slowest.
import { isBatch, STARTER_LANGUAGES } from "../problem.ts";
import type { Result } from "../result.ts";
import { CompileError, NotJudgedError } from "../runner.ts";
import { passed, VERDICT_OF, wasRun } from "../verdicts.ts";
import { crashIn } from "./crash.ts";
import { BASES, type Finding, MOST_FINDINGS, type Subject } from "./finding.ts";
import { probe, withValues } from "./probe/probe.ts";
import { editThatPasses } from "./python/search.ts";
import { type Parsed, parse } from "./syntax.ts";
import { compilerWarnings } from "./warnings/compiler.ts";
import { CPP_RULES } from "./warnings/cpp.ts";
import { SHAPE_RULES } from "./warnings/shapes.ts";

/** A longer source is mostly a pasted library, and would hold up the page. */
const LONGEST_PARSED = 20_000;

function warningsOn(
  { warnings }: Subject,
  parsed: Parsed | undefined,
  hasFailed: boolean,
): Finding[] {
  const rules = parsed?.language === "cpp" ? [...SHAPE_RULES, ...CPP_RULES] : SHAPE_RULES;
  const linted = parsed ? rules.flatMap((rule) => [...rule(parsed)]) : [];
  return [...linted, ...compilerWarnings(warnings)]
    .filter(({ isCertain }) => isCertain || hasFailed)
    .sort((a, b) => Number(!a.isCertain) - Number(!b.isCertain) || a.line - b.line)
    .map(({ line, phrase }) => ({ line, basis: "warning", phrase }));
}

/** A rewritten program that cannot be built or run shows nothing. */
function nothingSeen(error: unknown): null {
  if (error instanceof CompileError || error instanceof NotJudgedError) return null;
  throw error;
}

/** Each finding, as it is made. A later one replaces an earlier one with the same line and basis. */
async function* search(subject: Subject, results: readonly Result[], signal?: AbortSignal) {
  const { problem, text } = subject;
  const language = STARTER_LANGUAGES.find((one) => one === subject.language);
  const parsed = language && text.length <= LONGEST_PARSED ? parse(language, text) : undefined;
  const failures = results
    .filter((one) => !passed(one) && wasRun(one))
    .sort((a, b) => a.input.length - b.input.length);
  const withVerdict = (...verdicts: string[]) =>
    failures.find(({ reason }) => verdicts.includes(VERDICT_OF[reason]));
  const crashed = withVerdict("RTE");
  const crash = crashed && crashIn(crashed.stderr);
  yield [...(crash ? [crash] : []), ...warningsOn(subject, parsed, failures.length > 0)];
  if (!parsed || !isBatch(problem) || failures.length === 0) return;

  if (crash && language === "python")
    yield await withValues(subject, parsed, crashed, crash).catch(nothingSeen);
  if (language === "python") {
    const edit = await editThatPasses(subject, problem.judge, results.filter(wasRun), signal).catch(
      nothingSeen,
    );
    yield edit;
    if (edit) return;
  }
  const toProbe =
    language === "cpp"
      ? (crashed ?? withVerdict("TLE", "MLE", "OLE") ?? failures[0])
      : withVerdict("TLE", "MLE", "OLE");
  if (toProbe && !crash && !signal?.aborted)
    yield await probe(subject, parsed, toProbe).catch(nothingSeen);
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
  const found = new Map<string, Finding>();
  for await (const made of search({ ...subject, text }, results, signal)) {
    const added = [made ?? []].flat().filter(({ line }) => line >= 1 && line <= lines);
    if (added.length === 0) continue;
    for (const one of added.toReversed()) found.set(`${one.line} ${one.basis}`, one);
    yield [...found.values()]
      .reverse()
      .sort((a, b) => BASES.indexOf(a.basis) - BASES.indexOf(b.basis))
      .slice(0, MOST_FINDINGS);
  }
}
