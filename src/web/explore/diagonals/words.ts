import { words } from "../../ui/language.ts";

export const t = words({
  title: { en: "Diagonals", ja: "対角線" },
  lead: {
    en: "Every diagonal is a start, a stride and a length. Pick two to see how they line up.",
    ja: "どの対角線も「開始位置・歩幅・長さ」で表せます。2本選ぶと、どう向かい合うかが分かります。",
  },
  direction: { en: "Direction", ja: "向き" },
  "down-left": { en: "／ Down-left", ja: "／ 左下" },
  "down-right": { en: "＼ Down-right", ja: "＼ 右下" },
  split: { en: "A cell is", ja: "1マスの単位" },
  characters: { en: "A character", ja: "1文字" },
  values: { en: "A value", ja: "区切られた値" },
  header: { en: "The first line is", ja: "1行目の扱い" },
  isSize: { en: "The size", ja: "大きさ" },
  isRow: { en: "A row", ja: "データ" },
  grid: { en: "The grid", ja: "グリッド" },
  help: {
    en: "Point at a cell for its index and keys; click to pick its diagonal. Keys: arrows move, Enter picks.",
    ja: "マスを指すと添字とキーが分かり、クリックでその対角線を選べます。キー操作：矢印で移動、Enter で選択。",
  },
  index: { en: "index", ja: "添字" },
  lineUp: { en: "Lined up", ja: "位置合わせ" },
  pickTwo: {
    en: "Pick two diagonals in the grid to see them line up.",
    ja: "グリッドで対角線を2本選ぶと、ここに並べて表示します。",
  },
  keyIs: (key: number) => ({ en: `Key ${key}`, ja: `キー ${key}` }),
  level: { en: "They start level.", ja: "2本は同じ位置から始まります。" },
  later: (key: number, shift: number) => ({
    en: `Key ${key} starts ${shift} later: half the difference between the other keys of their top cells.`,
    ja: `キー ${key} が ${shift} だけ遅れて始まります。これは、先頭のマスのもう一方のキーの差の半分です。`,
  }),
  halfStep: {
    en: "With a half step, no cell faces another exactly.",
    ja: "半歩ずれているため、ちょうど向かい合うマスはありません。",
  },
  pairs: (count: number) => ({
    en: `Facing pairs (ringed): ${count}.`,
    ja: `向かい合うマス（丸印）は${count}組です。`,
  }),
  all: { en: "In the flat array", ja: "1次元配列での表し方" },
  key: { en: "Key", ja: "キー" },
  top: { en: "Top (i, j)", ja: "先頭 (i, j)" },
  start: { en: "Start", ja: "開始位置" },
  stride: { en: "Stride", ja: "歩幅" },
  length: { en: "Length", ja: "長さ" },
  offset: { en: "Offset", ja: "オフセット" },
});
