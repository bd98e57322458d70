// Where a program's time goes, from what its loops and calls reported.
import { grouped } from "../../../core/limits.ts";
import type { Phrase } from "../../../core/phrase.ts";
import type { Finding } from "../finding.ts";
import type { Site } from "./instrument.ts";

/** A site's last report came after half its turns. One that is earlier than this had fallen quiet. */
const LATE = 0.2;
const LARGE_INPUT = 1000;

export interface TurnReport {
  site: number;
  entries: number;
  turns: number;
  seconds: number;
  values: [kind: "number" | "size" | "other", value: number, changes: number][];
}

/** A site that was still at work when the program stopped, with its last two reports. */
interface Busy extends Site {
  earlier: TurnReport;
  last: TurnReport;
}

function busySites(sites: readonly Site[], reports: readonly TurnReport[], seconds = 0): Busy[] {
  const end = Math.max(seconds, reports.at(-1)?.seconds ?? 0);
  return sites
    .flatMap((site, at) => {
      const [earlier, last] = reports.filter((report) => report.site === at).slice(-2);
      return last && last.seconds >= LATE * end ? { ...site, earlier, last } : [];
    })
    .sort((a, b) => b.last.turns - a.last.turns);
}

function valuesOf({ watched, earlier, last }: Busy) {
  return watched.map((name, at) => {
    const [kind, value, changes] = last.values[at];
    return { name, kind, value, isStill: kind !== "other" && changes === earlier.values[at][2] };
  });
}

/** It has not been left since its earlier report. */
function isEndless(site: Busy): boolean {
  const isStuck = site.watched.length > 0 && valuesOf(site).every(({ isStill }) => isStill);
  return (site.kind === "open" || isStuck) && site.earlier.entries === site.last.entries;
}

/** Of the variables in its condition: those that stood still, or else a container that swelled. */
function conditionOf(loop: Busy, tooMany: number): Phrase {
  const values = valuesOf(loop);
  const swollen = values.find(
    ({ kind, value, isStill }) => kind === "size" && !isStill && value > tooMany,
  );
  if (swollen) {
    const [name, size] = [swollen.name, grouped(swollen.value)];
    return {
      en: ` \`${name}\` had grown to ${size} items.`,
      ja: `\`${name}\` の要素は ${size} 個まで増えました。`,
    };
  }
  const still = values.filter(({ isStill }) => isStill);
  if (still.length === 0) return { en: "", ja: "" };
  const en = still.map(
    ({ name, kind, value }) => `${kind === "size" ? "the size of " : ""}\`${name}\` stays ${value}`,
  );
  const ja = still.map(
    ({ name, kind, value }) => `\`${name}\` ${kind === "size" ? "の要素数" : ""}は ${value}`,
  );
  return {
    en: ` In its condition, ${en.join(", and ")}.`,
    ja: `条件の中で、${ja.join("、")} のままです。`,
  };
}

const hang = ({ line }: Site, phrase: Phrase): Finding => ({ line, basis: "hang", phrase });

/** What a program showed before it was stopped. `seconds` is given if that was for its time. */
export interface Watched {
  sites: readonly Site[];
  reports: readonly TurnReport[];
  input: string;
  seconds?: number;
  /** Only a recursion ends so: a loop would have run on. */
  hasCrashed: boolean;
}

/** Turns that no sound loop or search makes on this input. */
export const tooManyFor = (input: string) => 1000 + 16 * input.length;

/** A loop that never ends, or a recursion far beyond what the input calls for. */
export function runawayIn({ sites, reports, input, seconds, hasCrashed }: Watched): Finding | null {
  const runaways = busySites(sites, reports, seconds).filter(
    ({ last }) => last.turns > tooManyFor(input),
  );
  const loop = hasCrashed ? undefined : runaways.find(isEndless);
  if (loop) {
    const turns = grouped(loop.last.turns);
    const seen = conditionOf(loop, input.length);
    return hang(loop, {
      en: `This loop had gone round over ${turns} times, far more than the input calls for, when the program was stopped.${seen.en}`,
      ja: `このループは、停止するまでに ${turns} 回以上回りました。入力の大きさに比べて多すぎます。${seen.ja}`,
    });
  }
  const call = runaways.find(({ kind }) => kind === "call");
  if (!call) return null;
  const calls = grouped(call.last.turns);
  return hang(call, {
    en: `The function called itself here over ${calls} times. Does it visit the same place again and again?`,
    ja: `ここで関数が自分自身を ${calls} 回以上呼び出しました。同じ場所を何度も調べていないか確認してください。`,
  });
}

/** On a small input the program is stuck and not slow, and the probe may not have got that far. */
export function busiestIn({ sites, reports, input, seconds }: Watched): Finding | null {
  const [busiest] = busySites(sites, reports, seconds);
  if (!busiest || input.length < LARGE_INPUT) return null;
  const turns = grouped(busiest.last.turns);
  return hang(busiest, {
    en: `The time goes here: this had been repeated over ${turns} times when the program was stopped.`,
    ja: `ここに時間がかかっています。停止するまでに ${turns} 回以上繰り返されました。`,
  });
}
