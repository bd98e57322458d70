// How a slow program's time grows with the size, found by running it on smaller inputs of one kind.
import type { Size } from "../core/cell.ts";
import type { Phrase } from "../core/phrase.ts";
import type { Mistake } from "./problem.ts";

export const TOO_SLOW: Mistake = {
  id: "too-slow",
  isSeen: true,
  summary: { en: "take too long on a large grid", ja: "大きなグリッドでは遅すぎる" },
  advice: {
    en: "The program runs out of time only on the large cases. The Speed section of the statement says which ways are too slow.",
    ja: "大きなケースでだけ時間切れになっています。どの方法が遅すぎるかは、問題文の「実行速度」にあります。",
  },
};

export interface TimedRun extends Size {
  seconds: number;
}

/** Less than this, beyond a program's start, is mostly noise. */
const LEAST_MEASURED_SECONDS = 0.1;
const TIMINGS_SHOWN = 3;

const sizeText = ({ rows, cols }: Size) => `${rows}×${cols}`;
const secondsText = ({ seconds }: TimedRun) => seconds.toFixed(seconds < 1 ? 2 : 1);

/** Each run's time beyond the program's start, which the quickest run shows. */
function workOf(timing: TimedRun, ended: readonly TimedRun[]): number {
  return timing.seconds - Math.min(...ended.map(({ seconds }) => seconds));
}

/** Whether the last two runs were both long enough to be compared. */
export function showsGrowth(ended: readonly TimedRun[]): boolean {
  return ended.length > 2 && workOf(ended[ended.length - 2], ended) >= LEAST_MEASURED_SECONDS;
}

/** Between the last two runs that ended, or else the most that the last steps show for certain. */
function rateOf(ended: readonly TimedRun[], cutOff: TimedRun): Phrase {
  const isMeasured = showsGrowth(ended);
  const runs = isMeasured ? ended.slice(-2) : [...ended.slice(-2), cutOff];
  const [{ cells, times }] = runs
    .slice(1)
    .map((to, at) => ({
      cells: Math.round((to.rows * to.cols) / (runs[at].rows * runs[at].cols)),
      times: Math.round(
        workOf(to, ended) / Math.max(workOf(runs[at], ended), LEAST_MEASURED_SECONDS),
      ),
    }))
    .sort((a, b) => b.times / b.cells - a.times / a.cells);
  return {
    en: `Leaving out its start, ${cells} times the cells took ${isMeasured ? "about" : "at least"} ${times} times as long; with a few steps for each cell, it would be ${cells}.`,
    ja: `起動の時間を除くと、マスの数が${cells}倍で、時間は${isMeasured ? `約${times}倍` : `${times}倍以上`}になっています（1マスあたり数回の計算なら${cells}倍です）。`,
  };
}

/** `ended` has at least one run, the smallest first. `cutOff` ran out of time. */
export function growthOf(ended: readonly TimedRun[], cutOff: TimedRun): Phrase {
  const shown = ended.slice(-TIMINGS_SHOWN);
  const en = shown.map((one) => `${secondsText(one)} s on ${sizeText(one)}`).join(", ");
  const ja = shown.map((one) => `${sizeText(one)} で ${secondsText(one)} 秒`).join("、");
  const rate = rateOf(ended, cutOff);
  return {
    en: `On grids of this kind, the program took ${en}, and was stopped on ${sizeText(cutOff)}. ${rate.en}`,
    ja: `このケースと同じ種類のグリッドでは ${ja}かかり、${sizeText(cutOff)} では時間切れでした。${rate.ja}`,
  };
}
