// Where a program's time goes, from what its loops and calls reported.
import { grouped } from "../../../core/limits.ts";
import type { Phrase } from "../../../core/phrase.ts";
import type { Finding } from "../finding.ts";
import type { Site } from "./instrument.ts";

/** A site's last report came after half its turns. One that is earlier than this had fallen quiet. */
const LATE = 0.2;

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

/** Of the variables in its condition, those that stood still and the containers that swelled. */
function conditionOf({ watched, earlier, last }: Busy, tooMany: number): Phrase[] {
  return watched.flatMap((name, at) => {
    const [kind, value, changes] = last.values[at];
    const isStill = changes === earlier.values[at][2];
    if (kind === "size" && value > tooMany) {
      const size = grouped(value);
      return {
        en: ` \`${name}\` had grown to ${size} items.`,
        ja: `\`${name}\` の要素は ${size} 個まで増えました。`,
      };
    }
    if (kind === "other" || !isStill) return [];
    return kind === "number"
      ? { en: ` \`${name}\` stays at ${value}.`, ja: `\`${name}\` は ${value} のままです。` }
      : {
          en: ` The size of \`${name}\` stays at ${value}.`,
          ja: `\`${name}\` の要素数は ${value} のままです。`,
        };
  });
}

const hang = ({ line }: Site, phrase: Phrase): Finding => ({ line, basis: "hang", phrase });

/** What a program showed before it was stopped. `seconds` is given if that was for its time. */
export interface Watched {
  sites: readonly Site[];
  reports: readonly TurnReport[];
  input: string;
  seconds?: number;
}

/** A loop that never ends, or a recursion far beyond what the input calls for. */
export function runawayIn({ sites, reports, input, seconds }: Watched): Finding | null {
  const tooMany = 1000 + 16 * input.length;
  const runaways = busySites(sites, reports, seconds).filter(({ last }) => last.turns > tooMany);
  const loop = runaways.find((one) => !one.isCall && one.earlier.entries === one.last.entries);
  if (loop) {
    const turns = grouped(loop.last.turns);
    const seen = conditionOf(loop, input.length);
    return hang(loop, {
      en: `This loop went round over ${turns} times without ending.${seen.map(({ en }) => en).join("")}`,
      ja: `このループは ${turns} 回以上回っても終わりませんでした。${seen.map(({ ja }) => ja).join("")}`,
    });
  }
  const call = runaways.find(({ isCall }) => isCall);
  if (!call) return null;
  const calls = grouped(call.last.turns);
  return hang(call, {
    en: `The function called itself here over ${calls} times. What keeps it from going over the same ground again?`,
    ja: `ここで関数が自分自身を ${calls} 回以上呼び出しました。同じ場所を何度も調べていないか確認してください。`,
  });
}

export function busiestIn({ sites, reports, seconds }: Watched): Finding | null {
  const [busiest] = busySites(sites, reports, seconds);
  if (!busiest) return null;
  const turns = grouped(busiest.last.turns);
  return hang(busiest, {
    en: `The time goes here: this had been repeated over ${turns} times when the program was stopped.`,
    ja: `ここに時間がかかっています。停止するまでに ${turns} 回以上繰り返されました。`,
  });
}
