// The command's side of findings: it looks for them once the verdict is out, and prints them.
import { resolve } from "node:path";
import { printable } from "../../core/quote.ts";
import { SOURCE_LANGUAGES, sourceLanguageOf } from "../../core/source-languages.ts";
import type { ExplainedFailure } from "../../judge/diagnosis.ts";
import type { Finding, LineChange, Subject } from "../../judge/findings/finding.ts";
import { isBatch } from "../../judge/problem.ts";
import type { Result } from "../../judge/result.ts";
import { commandName } from "../../runners/process/languages.ts";
import { buildProgram } from "../../runners/process/prepare.ts";
import type { SourceFile } from "../../runners/process/program.ts";
import { processRunner, slownessFor } from "../../runners/process/runner.ts";
import { onInterrupt } from "../../runners/process/shutdown.ts";
import { findingView } from "../../server/submissions/findings.ts";
import { isFile } from "../is-file.ts";
import { jobsOf, type ProgramOptions } from "../options/program.ts";
import { progressBar } from "../terminal/progress.ts";
import { harmless, paint, print, printJson, wrapped } from "../terminal/style.ts";
import type { ProcessAttempt } from "./attempt.ts";

interface Outcome {
  results: readonly Result[];
  explained: ExplainedFailure | null;
  /** The whole report, as lines and for `--json`. */
  lines: () => string[];
  json: () => object;
  /** Told of the findings, edits and all, unless there are none. */
  onFound?(findings: Finding[]): Promise<unknown>;
}

/** The source that we built, or the script in a command such as `python3 main.py`. */
function sourceOf({ program, sourceText: text }: ProcessAttempt): SourceFile | undefined {
  const [command, ...args] = program.words;
  const script = args.find((word) => !word.startsWith("-")) ?? "";
  const language = sourceLanguageOf(script);
  const isRun =
    language && SOURCE_LANGUAGES[language].command?.test(commandName(command)) && isFile(script);
  return program.source ?? (isRun ? { language, text, path: resolve(script) } : undefined);
}

function subjectOf(attempt: ProcessAttempt, source: SourceFile, jobs: number): Subject {
  const { problem, timeLimit, isExact } = attempt;
  return {
    ...source,
    problem,
    warnings: attempt.program.warnings ?? "",
    limits: { timeLimit, isExact, memoryLimit: problem.memoryLimit },
    jobs,
    slowness: () => slownessFor(attempt.program),
    async build(text, { stopsAtOverflow, ...limits }) {
      const program = await buildProgram({ ...source, text }, [source.path], { stopsAtOverflow });
      return processRunner(program, limits);
    },
  };
}

function changeLines({ line, before, after }: LineChange): string[] {
  const shown = (sign: string, text: string) =>
    `${`${line}`.padStart(6)} ${sign} ${harmless(text)}`;
  return [
    ...(before === undefined ? [] : [paint.red(shown("-", before))]),
    ...(after === undefined ? [] : [paint.green(shown("+", after))]),
  ];
}

function editLines(edit: LineChange[], { showChange, withholdsEdits }: ProgramOptions): string[] {
  if (withholdsEdits) return [paint.dim("  The contest's owner withholds the change itself.")];
  if (showChange) return edit.flatMap(changeLines);
  return [paint.dim("  Try it yourself first. Add --show-change to see the change.")];
}

function findingLines(
  { line, basis, phrase, edit }: Finding,
  text: string,
  options: ProgramOptions,
) {
  const own = text.split(/\r\n?|\n/)[line - 1];
  return [
    "",
    `${paint.bold(`Line ${line}${basis === "warning" ? ", warning" : ""}:`)} ${harmless(own.trim())}`,
    wrapped(printable(phrase.en)),
    ...(edit ? editLines(edit, options) : []),
  ];
}

/** Prints the report at once, and its findings after it. Ctrl-C prints those that there are by then. */
export async function reportWithFindings(
  attempt: ProcessAttempt,
  options: ProgramOptions,
  { results, explained, lines, json, onFound }: Outcome,
): Promise<void> {
  const source = sourceOf(attempt);
  const progress = progressBar(1, explained !== null);
  let found: Finding[] = [];
  function finish(): void {
    progress.clear();
    const findings = found.map((one) => findingView(one, "en", !options.withholdsEdits));
    if (options.json) printJson({ ...json(), findings });
    else print(found.flatMap((one) => findingLines(one, source?.text ?? "", options)));
  }

  if (!options.json) print(lines());
  if (source && isBatch(attempt.problem) && options.findings && options.timeLimit < Infinity) {
    const forgetInterrupt = onInterrupt(finish);
    progress.show(0, "looking for the line; Ctrl-C stops");
    const { findingsOn } = await import("../../judge/findings/find.ts");
    const subject = subjectOf(attempt, source, jobsOf(options));
    const all = [...new Set([explained?.shrunk ?? [], ...results].flat())];
    try {
      for await (found of findingsOn(subject, all));
    } catch (error) {
      // The verdict stands without them.
      console.error(`masume: the search for the line broke off: ${harmless(String(error))}`);
    }
    forgetInterrupt();
  }
  finish();
  if (found.length > 0) await onFound?.(found);
}
