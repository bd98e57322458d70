// How a slow program's time grows with the size, found by running it on smaller inputs of one kind.
import type { Size } from "../core/cell.ts";
import type { Phrase } from "../core/phrase.ts";
import type { Mistake } from "./problem.ts";

export const TOO_SLOW: Mistake = {
  id: "too-slow",
  isSeen: true,
  summary: { en: "are too slow for a large grid", ja: "大きなグリッドでは遅すぎる" },
  advice: {
    en: "The program runs out of time only on the large cases.",
    ja: "大きなケースでだけ時間切れになっています。",
  },
};

export interface Timing extends Size {
  seconds: number;
}

/** Less than this, beyond a program's start, is mostly noise. */
const LEAST_MEASURED_SECONDS = 0.03;
const TIMINGS_SHOWN = 3;

const sizeText = ({ rows, cols }: Size) => `${rows}×${cols}`;
const secondsText = ({ seconds }: Timing) => seconds.toFixed(seconds < 1 ? 2 : 1);

/** Between the last two runs that ended, or else as much as the one that did not end shows. */
function rateOf(ended: readonly Timing[], cutOff: Timing): Phrase {
  const start = Math.min(...ended.map(({ seconds }) => seconds));
  const workIn = ({ seconds }: Timing) => Math.max(seconds - start, LEAST_MEASURED_SECONDS);
  const isMeasured = ended.length > 1 && workIn(ended[ended.length - 2]) > LEAST_MEASURED_SECONDS;
  const [from, to] = (isMeasured ? ended : [...ended, cutOff]).slice(-2);
  const cells = Math.round((to.rows * to.cols) / (from.rows * from.cols));
  const times = Math.round(workIn(to) / workIn(from));
  return {
    en: `With ${cells} times the cells, it took ${isMeasured ? "about" : "at least"} ${times} times as long.`,
    ja: `マスの数が${cells}倍になると、時間は${isMeasured ? `約${times}倍` : `${times}倍以上`}になっています。`,
  };
}

/** `ended` has at least one run, the smallest first. `cutOff` ran out of time. */
export function growthOf(ended: readonly Timing[], cutOff: Timing): Phrase {
  const shown = ended.slice(-TIMINGS_SHOWN);
  const en = shown.map((one) => `${secondsText(one)} s on ${sizeText(one)}`).join(", ");
  const ja = shown.map((one) => `${sizeText(one)} で ${secondsText(one)} 秒`).join("、");
  const rate = rateOf(ended, cutOff);
  return {
    en: `On grids of this kind it took ${en}, and was stopped on ${sizeText(cutOff)}. ${rate.en}`,
    ja: `同じ種類のグリッドでは ${ja}かかり、${sizeText(cutOff)} では時間切れでした。${rate.ja}`,
  };
}

/** The mistake, with the measurements before the problem's own advice. */
export function withGrowth(tooSlow: Mistake, growth: Phrase): Mistake {
  const { en, ja } = TOO_SLOW.advice;
  const advice = {
    en: tooSlow.advice.en.replace(en, `${en} ${growth.en}`),
    ja: tooSlow.advice.ja.replace(ja, ja + growth.ja),
  };
  return { ...tooSlow, advice };
}
