// Turns a source into a runner in the browser.
import { SOURCE_LANGUAGES } from "../../core/source-languages.ts";
import type { BuildOptions, Subject } from "../../judge/findings/finding.ts";
import { limitsOf } from "../../judge/limits.ts";
import type { Problem, StarterLanguage } from "../../judge/problem.ts";
import { CompileError, type RunLimits, type Runner } from "../../judge/runner.ts";
import { slownessOf, TimeLimit } from "../../judge/speed.ts";
import { YARDSTICKS } from "../../judge/yardsticks.ts";
import { downloadWorkers, type LoadProgress } from "./downloads.ts";
import { BrowserLimitError, CANNOT_WAIT, lacking, notCompiledIn, TOO_OLD } from "./errors.ts";
import { SandboxExecution } from "./execution.ts";
import { frameWith, triedTwice } from "./frame.ts";
import type { Built, Compiled, CompileJob, WorkerName } from "./messages.ts";
import { Spares } from "./spares.ts";

/** A source in one of the languages that the browser runs. */
export interface BrowserSource {
  language: StarterLanguage;
  text: string;
}

export interface PrepareOptions extends BuildOptions {
  kind: "batch" | "interactive";
  /** Ends the compilation and every execution. Whatever waits for them throws its reason. */
  signal?: AbortSignal;
  onProgress?: (progress: LoadProgress) => void;
  /** Infinity where somebody is watching, and can stop it. */
  compileSeconds?: number;
}

interface Patience {
  signal?: AbortSignal;
  compileSeconds: number;
}

/** Only so that a compilation without end holds up nothing for good. A busy laptop can need minutes. */
const COMPILE_SECONDS = 600;

/**
 * Cases to play side by side. A batch case only computes. A hosted dialogue mostly waits for the
 * network, so more of them pay, up to what memory allows: each Python holds some 60 MB.
 */
export function recommendedJobs(
  language: StarterLanguage,
  kind: PrepareOptions["kind"] = "batch",
): number {
  if (kind === "interactive") return language === "python" ? 5 : 6;
  return Math.min(navigator.hardwareConcurrency || 1, 4);
}

/** Fetches a language's runtime and readies it, once however often it is called. */
export async function loadRuntime(
  language: StarterLanguage,
  onProgress?: (progress: LoadProgress) => void,
): Promise<void> {
  const canUnpack = "WebAssembly" in globalThis && "DecompressionStream" in globalThis;
  if (language !== "javascript" && !canUnpack) throw new BrowserLimitError(TOO_OLD);
  const workers = [`${language}-compile`, `${language}-run`] as const;
  await downloadWorkers(workers, onProgress);
  await Promise.all(workers.map((name) => triedTwice(() => frameWith(name))));
}

/** The download goes on, since the next run will want it. */
function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** Null if its time ran out. Throws if the compiler itself broke down. */
async function runCompiler(
  name: WorkerName,
  job: CompileJob,
  { signal, compileSeconds }: Patience,
): Promise<Compiled | null> {
  const frame = await frameWith(name);
  let stop = () => {};
  const compiling = new Promise<Compiled | null>((resolve, reject) => {
    const breakDown = () => reject(lacking({ lack: "compiler" }));
    let spentMs = 0;
    const worker = frame.start(name, {
      onTick(milliseconds) {
        spentMs += milliseconds;
        if (spentMs > 1000 * compileSeconds) resolve(null);
      },
      onDeath: breakDown,
    });
    stop = worker.stop;
    worker.port.onmessage = ({ data }) => (data ? resolve(data) : breakDown());
    worker.port.postMessage(job);
  });
  return unlessAborted(compiling, signal).finally(stop);
}

async function compile(name: WorkerName, job: CompileJob, patience: Patience): Promise<Built> {
  const compiled = await triedTwice(() => runCompiler(name, job, patience));
  if (!compiled) throw notCompiledIn(patience.compileSeconds);
  if (compiled.kind === "rejected") throw new CompileError(compiled.text, compiled.diagnostics);
  if (compiled.kind === "lacking") throw lacking(compiled);
  return compiled;
}

/** So that running a suite, looking for findings and then submitting compile once, as does each yardstick. */
const builds = new Map<string, Built>();
const MOST_KEPT = 5;

async function builtOf(
  { language, text }: BrowserSource,
  job: Omit<CompileJob, "source">,
  { signal, compileSeconds = COMPILE_SECONDS }: Partial<Patience>,
) {
  const key = JSON.stringify([language, job, text]);
  const built =
    builds.get(key) ??
    (await compile(`${language}-compile`, { ...job, source: text }, { signal, compileSeconds }));
  builds.set(key, built);
  for (const old of [...builds.keys()].slice(0, -MOST_KEPT)) builds.delete(old);
  return built;
}

function slownessIn(language: StarterLanguage, signal?: AbortSignal): Promise<number> {
  const yardstick = { language, text: YARDSTICKS[language].source };
  return slownessOf(language, (limits) =>
    prepareProgram(yardstick, { ...limits, kind: "batch", signal }),
  );
}

/**
 * Throws a `CompileError`, a `BrowserLimitError`, or an `UnreachableError` if the runtime cannot be
 * fetched. None of the program has run by then.
 */
export async function prepareProgram(
  source: BrowserSource,
  { kind, signal, onProgress, compileSeconds, stopsAtOverflow, ...limits }: PrepareOptions,
): Promise<Runner> {
  const { language } = source;
  const { timeLimit, memoryLimit } = limitsOf(limits);
  const isDialogue = kind === "interactive";
  if (
    isDialogue &&
    language !== "javascript" &&
    !("Suspending" in (globalThis.WebAssembly ?? {}))
  ) {
    throw new BrowserLimitError(CANNOT_WAIT);
  }
  await unlessAborted(loadRuntime(language, onProgress), signal);

  const job = { isDialogue, memoryLimit, stopsAtOverflow };
  const { executable } = await builtOf(source, job, { signal, compileSeconds });
  const measure = limits.isExact ? undefined : () => slownessIn(language, signal);
  const worker = `${language}-run` as const;
  const options = {
    worker,
    flushAdvice: SOURCE_LANGUAGES[language].flush,
    timeLimit: new TimeLimit(timeLimit, measure),
    memoryLimit,
    signal,
    spares: language === "python" ? new Spares() : undefined,
  };
  return (input) => SandboxExecution.start(options, { executable, input, memoryLimit });
}

/** A batch program that has been prepared, for `findingsOn`. */
export async function subjectOf(
  problem: Problem,
  source: BrowserSource,
  limits: RunLimits,
  signal: AbortSignal,
): Promise<Subject> {
  const { memoryLimit } = limitsOf(limits);
  const { warnings = "" } = await builtOf(source, { isDialogue: false, memoryLimit }, { signal });
  return {
    ...source,
    problem,
    warnings,
    limits,
    jobs: recommendedJobs(source.language),
    slowness: () => slownessIn(source.language, signal),
    build: (text, options) =>
      prepareProgram({ ...source, text }, { ...options, kind: "batch", signal }),
  };
}
