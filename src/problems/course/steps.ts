// The course: every built-in problem, in the order of what it teaches.
import type { Phrase } from "../../core/phrase.ts";

export interface Step {
  /** Names its lesson. */
  id: string;
  title: Phrase;
  problems: readonly string[];
}

export const STEPS: readonly Step[] = [
  {
    id: "indices",
    title: { en: "Indices and padding", ja: "添字と番兵" },
    problems: ["neighbours", "conveyor"],
  },
  {
    id: "flood-fill",
    title: { en: "Flood fill", ja: "塗りつぶし" },
    problems: ["maze-areas", "islands"],
  },
  {
    id: "bits",
    title: { en: "Walls as bits", ja: "ビットで表す壁" },
    problems: ["castle", "castle-boj"],
  },
  {
    id: "breadth-first",
    title: { en: "Breadth-first search", ja: "幅優先探索" },
    problems: ["maze", "maze-route"],
  },
  {
    id: "diagonals",
    title: { en: "Diagonals and their keys", ja: "斜めの列とキー" },
    problems: ["diagonals", "diagonal-pairs"],
  },
  {
    id: "cost",
    title: { en: "Counting the cost", ja: "計算量を見積もる" },
    problems: ["bishop", "longest-line"],
  },
  {
    id: "prefix-sums",
    title: { en: "Prefix sums", ja: "累積和" },
    problems: ["sums"],
  },
  {
    id: "dynamic-programming",
    title: { en: "Dynamic programming", ja: "動的計画法" },
    problems: ["paths", "largest-square"],
  },
  {
    id: "large-searches",
    title: { en: "Searching a large grid", ja: "大きなグリッドの探索" },
    problems: ["maze-large", "nearest"],
  },
  {
    id: "other-moves",
    title: { en: "Moves that differ", ja: "移動のしかたを変える" },
    problems: ["break-walls", "ice"],
  },
  {
    id: "numbering",
    title: { en: "Numbering rooms", ja: "部屋に番号を付ける" },
    problems: ["castle-ioi", "castle-usaco", "castle-large"],
  },
  {
    id: "questions",
    title: { en: "Asking the judge", ja: "ジャッジに質問する" },
    problems: ["jigsaw", "jigsaw-golf"],
  },
];

export const COURSE_ORDER = STEPS.flatMap(({ problems }) => problems);

export function stepOf(problem: string): Step | undefined {
  return STEPS.find(({ problems }) => problems.includes(problem));
}

/** Counted from 1. */
export const numberOf = (step: Step) => STEPS.indexOf(step) + 1;
