import { words } from "../ui/language.ts";

export const t = words({
  looking: { en: "Looking for the line…", ja: "原因の行を探しています…" },
  noLine: { en: "No line could be singled out.", ja: "原因の行は特定できませんでした。" },
  line: (line: number) => ({ en: `Line ${line}:`, ja: `${line}行目：` }),
  warningLine: (line: number) => ({ en: `Line ${line}, warning:`, ja: `${line}行目（警告）：` }),
  showChange: { en: "Show the change", ja: "修正案を見る" },
  change: { en: "The change", ja: "修正案" },
  removed: (line: number) => ({ en: `Take out line ${line}:`, ja: `${line}行目を削除：` }),
  added: { en: "Put in:", ja: "追加：" },
  addedAbove: (line: number) => ({
    en: `Put in above line ${line}:`,
    ja: `${line}行目の上に追加：`,
  }),
  above: (line: number) => ({ en: `Above line ${line}:`, ja: `${line}行目の上に：` }),
});
