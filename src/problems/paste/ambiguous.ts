// The refusal of a text that can be read in several ways.
import type { Size } from "../../core/cell.ts";
import { InputError, type Remedy } from "../../core/input-error.ts";
import { optionTexts } from "../../core/report.ts";
import { counted, sizeName } from "../../core/wording.ts";
import { describeOptions } from "./describe.ts";
import type { Reading } from "./kind.ts";
import type { ReadOptions } from "./options.ts";
import { firstOf, type Paste } from "./paste.ts";

/** The plainest comes first. */
const CHOOSERS = ["header", "split", "open", "origin", "empty", "layout"] as const;
const MOST_OFFERED = 6;

/** The fewest options with which a reading is used, and none of its rivals. */
function optionsFor(reading: Reading<Size>, rivals: Reading<Size>[]): ReadOptions {
  const { options, lacks } = reading;
  const names = new Set(lacks);
  // Once `text` is chosen any line may be that, so every rival's way of splitting fits again.
  const rulesOut = (name: keyof ReadOptions) =>
    name !== "layout" || !options.layout?.includes("text");
  const isLeft = (rival: Reading<Size>) =>
    [...names]
      .filter(rulesOut)
      .every((name) => (rival.options[name] ?? options[name]) === options[name]);
  for (const name of CHOOSERS) {
    const differs = (rival: Reading<Size>) =>
      (rival.options[name] ?? options[name]) !== options[name];
    if (options[name] !== undefined && rivals.filter(isLeft).some(differs)) names.add(name);
  }
  if (names.has("layout")) names.delete("header");
  return Object.fromEntries([...names].map((name) => [name, options[name]]));
}

function remedyOf({ grids, about }: Reading<Size>, options: ReadOptions): Remedy {
  const size =
    grids.length > 1
      ? { en: counted(grids.length, "grid"), ja: `${grids.length}個のグリッド` }
      : sizeName(grids[0]);
  const details = [...describeOptions(options), ...(about ? [about] : [])];
  const [en, ja] = (["en", "ja"] as const).map((language) =>
    details.map((detail) => detail[language]),
  );
  return {
    when: {
      en: `for ${size.en}${en.length > 0 ? ` (${en.join(", ")})` : ""}`,
      ja: `${size.ja}${ja.length > 0 ? `（${ja.join("、")}）` : ""}として読む場合`,
    },
    options: optionTexts(options),
  };
}

/** `answers` has each reading's answer. */
export function ambiguous(paste: Paste, readings: Reading<Size>[], answers: string[]): InputError {
  const remedies = [...new Set(answers)].slice(0, MOST_OFFERED).map((answer) => {
    const reading = readings[answers.indexOf(answer)];
    const rivals = readings.filter((_, index) => answers[index] !== answer);
    return remedyOf(reading, optionsFor(reading, rivals));
  });
  const phrase =
    remedies.length > 1
      ? {
          en: `this text can be read in ${remedies.length} ways, with different answers`,
          ja: `この入力には${remedies.length}通りの読み方があり、答えが変わります`,
        }
      : {
          en: "this text is either damaged, or to be read in an unusual way",
          ja: "この入力は、壊れているか、特別な読み方をするものかのどちらかです",
        };
  const starts = readings.map(({ framing }) => firstOf(framing.blocks[0].lines[0]));
  return new InputError("ambiguous", phrase, paste.placeAt(Math.min(...starts)), { remedies });
}
