import { SingleBar } from "cli-progress";
import { onInterrupt } from "../../runners/process/shutdown.ts";
import { isTerminal } from "./style.ts";

export interface ProgressBar {
  show(done: number, label: string): void;
  /** Takes the bar away until the next `show`, so that other lines can be printed. */
  clear(): void;
}

/** A bar on standard error, if that is a terminal and the bar is `wanted`. */
export function progressBar(total: number, wanted: boolean): ProgressBar {
  if (!wanted || !isTerminal(process.stderr)) return { show() {}, clear() {} };
  // With `linewrap`, the bar is cut to fit, and no mode of the terminal needs restoring.
  const bar = new SingleBar({
    format: "{bar} {value}/{total}  {duration}s  {label}",
    barsize: 20,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    clearOnComplete: true,
    linewrap: true,
  });
  onInterrupt(() => bar.stop());
  return {
    show(done, label) {
      if (bar.isActive) bar.update(done, { label });
      else bar.start(total, done, { label });
    },
    clear: () => bar.stop(),
  };
}

/** For work that learns its total as it goes. */
export function withProgress<T>(
  label: string,
  work: (onProgress: (done: number, of: number) => void, clear: () => void) => Promise<T>,
): Promise<T> {
  const { show, clear } = progressBar(100, true);
  return work((done, of) => show(Math.floor((100 * done) / of), label), clear).finally(clear);
}
