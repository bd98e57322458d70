import { words } from "../../ui/language.ts";

export const t = words({
  title: { en: "The Castle", ja: "城の部屋" },
  lead: {
    en: "Paste a castle to see its rooms, the largest of them, and the best wall to knock down.",
    ja: "入力を貼り付けると、部屋の数、最大の部屋、取り除くべき壁がひと目で分かります。",
  },
  judge: { en: "Judge", ja: "ジャッジ" },
  poj: {
    en: "POJ 1164, OpenJudge 2815 and ybt 1250. Prints the rooms and the largest.",
    ja: "POJ 1164・OpenJudge 2815・ybt 1250。部屋の数と最大の広さを出力します。",
  },
  ioi: {
    en: "IOI 1994. Prints the rooms, the largest and the best wall.",
    ja: "IOI 1994。部屋の数、最大の広さ、最良の壁を出力します。",
  },
  usaco: {
    en: "USACO and Luogu P1457: columns come first. Prints the rooms, the largest, the merged size and the best wall.",
    ja: "USACO・Luogu P1457（列数が先）。部屋の数、最大の広さ、壁を除いた後の広さ、最良の壁を出力します。",
  },
  boj: {
    en: "Baekjoon 2234: columns come first. Prints the rooms, the largest and the merged size.",
    ja: "Baekjoon 2234（列数が先）。部屋の数、最大の広さ、壁を除いた後の広さを出力します。",
  },
  plan: { en: "Floor plan", ja: "間取り図" },
  rooms: { en: "Rooms", ja: "部屋の数" },
  largest: { en: "Largest (hatched)", ja: "最大の部屋（斜線）" },
  bestWall: { en: "Best wall (ringed)", ja: "最良の壁（丸印）" },
  merged: { en: "Without that wall", ja: "その壁を除くと" },
  help: {
    en: "Click a wall to remove it, or a gap to build one. Keys: arrows move, Shift+arrow toggles that side.",
    ja: "壁をクリックすると外れ、すき間をクリックすると壁ができます。キー操作：矢印で移動、Shift+矢印でその側の壁を切り替え。",
  },
  west: { en: "west", ja: "西" },
  north: { en: "north", ja: "北" },
  east: { en: "east", ja: "東" },
  south: { en: "south", ja: "南" },
  matrix: { en: "Matrix", ja: "行列" },
  matrixNote: {
    en: "A view for debugging: 8 is wall and 0 is open. Only the shaded 0s are cells; the others are doorways, so do not count them.",
    ja: "デバッグ用の表示です。8 は壁、0 は通れる場所です。色付きの 0 だけがマスで、ほかの 0 は出入口なので数えないでください。",
  },
});
