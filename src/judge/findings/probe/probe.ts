// Runs a rewritten program on an input that the program failed, to see what it does there.
import type { Phrase } from "../../../core/phrase.ts";
import { clip } from "../../../core/quote.ts";
import { limitsOf, OUTPUT_LIMITS } from "../../limits.ts";
import { runBatch } from "../../play.ts";
import type { Result } from "../../result.ts";
import { VERDICT_OF } from "../../verdicts.ts";
import { crashIn } from "../crash.ts";
import type { BuildOptions, Finding, Subject } from "../finding.ts";
import { all, is, isCalled, isPlain, type Parsed } from "../syntax.ts";
import { busiestIn, runawayIn, type TurnReport, tooManyFor } from "./hang.ts";
import { type Access, instrumented } from "./instrument.ts";
import { MARK, pythonInspector } from "./preludes.ts";

const WATCHING_SECONDS = 1.5;
const MOST_VALUES = 6;

interface AccessReport {
  access: number;
  index: number;
  size: number;
}

type ValueReport = { expression: string; text?: string; size?: number };

async function reportsOf<Report>(
  subject: Subject,
  text: string,
  input: string,
  options: BuildOptions = {},
) {
  const { memoryLimit } = limitsOf(subject.problem);
  const limits = { timeLimit: WATCHING_SECONDS, isExact: true, memoryLimit };
  const runner = await subject.build(text, { ...limits, ...options });
  // A loop that prints must get far enough to show itself.
  const run = await runBatch(runner, input, { outputLimit: OUTPUT_LIMITS.interactive });
  const lines = run.stderr
    .split("\n")
    .filter((line) => line.startsWith(MARK) && line.endsWith("}"));
  return { ...run, reports: lines.map((line): Report => JSON.parse(line.slice(MARK.length))) };
}

function outside({ container, index, method }: Access, report: AccessReport): Phrase {
  if (method) {
    return {
      en: `The program called \`${method}\` on \`${container}\`, which was empty.`,
      ja: `空の \`${container}\` に対して \`${method}\` を呼び出しました。`,
    };
  }
  return {
    en: `The index \`${index}\` was ${report.index}, which is outside \`${container}\`: its size is ${report.size}.`,
    ja: `添字 \`${index}\` の値 ${report.index} は、\`${container}\`（要素数 ${report.size}）の範囲外です。`,
  };
}

/** The container that a C++ program left, the sum that overflowed, or where the time went. */
export async function probe(
  subject: Subject,
  parsed: Parsed,
  failure: Result,
  isOnlySlow: boolean,
): Promise<Finding | null> {
  const { input, reason } = failure;
  const { text, offset, sites, accesses } = instrumented(parsed, 64 * tooManyFor(input));
  // In a loop that never ends, something overflows in the end.
  const stopsAtOverflow = reason === "wrong-output";
  const run = await reportsOf<TurnReport | AccessReport>(subject, text, input, { stopsAtOverflow });
  const { fault, stderr, reports } = run;
  const stop = reports.find((report) => "access" in report);
  if (stop) {
    const access = accesses[stop.access];
    return { line: access.line, basis: "crash", phrase: outside(access, stop) };
  }
  if (stopsAtOverflow) {
    const crash = fault && crashIn(stderr);
    return crash && { ...crash, line: crash.line - offset };
  }
  if (!fault) return null;
  const seconds = fault.reason === "time-limit" ? run.seconds : undefined;
  const watched = {
    sites,
    reports: reports.filter((report) => "site" in report),
    input,
    seconds,
    hasCrashed: VERDICT_OF[reason] === "RTE",
  };
  return runawayIn(watched) ?? (isOnlySlow ? busiestIn(watched) : null);
}

/** A Python crash, with the values that its line was working with. */
export async function withValues(
  subject: Subject,
  { text, root }: Parsed,
  failure: Result,
  crash: Finding,
): Promise<Finding> {
  const onLine = all(root, "VariableName", "MemberExpression").filter(
    (node) => node.line === crash.line && isPlain(node) && !isCalled(node),
  );
  // Indices and what they index say the most.
  const isIndexing = (node: (typeof onLine)[number]) =>
    is(node.parent, "Subscript", "MemberExpression");
  const telling = onLine.toSorted((a, b) => Number(isIndexing(b)) - Number(isIndexing(a)));
  const inspector = pythonInspector(text, [...new Set(telling.map((node) => node.text))]);
  const { reports } = await reportsOf<ValueReport>(subject, inspector, failure.input);
  const values = reports
    .slice(0, MOST_VALUES)
    .map(({ expression, text, size }) =>
      text ? `\`${expression} = ${clip(text, 30)}\`` : `\`len(${expression}) = ${size}\``,
    );
  if (values.length === 0) return crash;
  const { en, ja } = crash.phrase;
  return {
    ...crash,
    phrase: {
      en: `${en} At that moment: ${values.join(", ")}.`,
      ja: `${ja}そのときの値：${values.join("、")}。`,
    },
  };
}
