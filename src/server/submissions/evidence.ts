// What is kept of a program's own words. They are cut to what a reader needs, so that a flood
// cannot fill a contest.
import type { Phrase } from "../../core/phrase.ts";
import type { Fit } from "../../judge/mistakes.ts";
import type { Suspect } from "../../judge/problem.ts";

export const KEPT_BYTES = {
  /** Beyond the length of the right answer, so that the first difference is always there. */
  output: 1000,
  stderr: 2000,
  message: 500,
} as const;

/** What a finished case showed. It is bulky, so it is stored beside the result. */
export interface Evidence {
  stderr?: string;
  input?: string;
  /** In place of a large input. */
  seed?: string;
  output?: string;
  /** Every known mistake that fits. Whether one is named depends on the submission's other cases. */
  suspects?: Suspect[];
  /** Of a pass in a submission that has failed elsewhere: the models that it leaves possible. */
  fits?: Fit[];
}

function startOf(text: string, bytes: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes));
  return read < text.length ? `${text.slice(0, read)}…` : text;
}

export function keptOutput(output: string, answer = ""): string {
  return startOf(output, answer.length + KEPT_BYTES.output);
}

/** The end, where a crash is told. */
export function keptStderr(stderr: string): string {
  const end = new TextEncoder().encode(stderr.slice(-KEPT_BYTES.stderr)).slice(-KEPT_BYTES.stderr);
  return new TextDecoder().decode(end).replace(/^\ufffd+/, "");
}

/** An uploaded problem may have hundreds of tests, and the first failures say enough. */
export const FAILURES_KEPT = 20;

/** What the program wrote in the first of these cases. Its input and answer are in the problem's files. */
export function keptFailures(
  failures: readonly { case: string; output?: string; stderr?: string }[],
  keptAlready = 0,
): [string, Evidence][] {
  return failures
    .slice(0, Math.max(0, FAILURES_KEPT - keptAlready))
    .map(({ case: name, output, stderr }) => [
      name,
      { output: output && keptOutput(output), stderr: stderr && keptStderr(stderr) },
    ]);
}

export function keptMessage({ en, ja }: Phrase): Phrase {
  return { en: startOf(en, KEPT_BYTES.message), ja: startOf(ja, KEPT_BYTES.message) };
}
