import { type Cell, cellName } from "../../../core/cell.ts";
import { words } from "../../ui/language.ts";

export const t = words({
  title: { en: "The Maze", ja: "迷路" },
  lead: {
    en: "Find the shortest way out, then watch breadth-first search find it in one flat array.",
    ja: "最短経路を求め、幅優先探索が1次元配列の上を進む様子を1手ずつ確かめられます。",
  },
  ask: { en: "Print", ja: "出力する内容" },
  distance: { en: "Distance", ja: "距離" },
  reachable: { en: "Yes or No", ja: "到達可否" },
  route: { en: "Route", ja: "経路" },
  areas: { en: "Open areas", ja: "領域の数" },
  open: { en: "In a matrix, open ground is", ja: "0/1 の行列で通路を表す数" },
  otherCharacters: { en: "Drawn in other characters?", ja: "ほかの文字で描いた迷路" },
  wallMark: { en: "Wall characters", ja: "壁の文字" },
  startMark: { en: "Start character", ja: "スタートの文字" },
  goalMark: { en: "Goal character", ja: "ゴールの文字" },
  ends: (start: Cell, goal: Cell) => ({
    en: `from ${cellName(start).en} to ${cellName(goal).en}`,
    ja: `${cellName(start).ja}から${cellName(goal).ja}へ`,
  }),
  search: { en: "The search", ja: "探索" },
  size: { en: "Size", ja: "大きさ" },
  noRoute: { en: "No route", ja: "経路なし" },
  tool: { en: "A click places", ja: "クリックで置くもの" },
  wall: { en: "Wall", ja: "壁" },
  start: { en: "Start", ja: "スタート" },
  goal: { en: "Goal", ja: "ゴール" },
  help: {
    en: "Point at a cell to find it in the array; click to change it. Keys: arrows move, Enter changes.",
    ja: "マスを指すと配列での位置が分かり、クリックで書き換えられます。キー操作：矢印で移動、Enter で書き換え。",
  },
  steps: { en: "Cells taken from the queue", ja: "キューから取り出したマスの数" },
  noStart: {
    en: "Place a start to watch the search.",
    ja: "スタートを置くと探索の様子を見られます。",
  },
  begin: (start: number) => ({
    en: `The queue starts with position ${start}, at distance 0.`,
    ja: `最初に位置 ${start}（距離 0）をキューに入れます。`,
  }),
  take: (position: number, distance: number) => ({
    en: `Take ${position} (distance ${distance}) from the queue, and try its neighbours:`,
    ja: `位置 ${position}（距離 ${distance}）を取り出し、隣を調べます。`,
  }),
  isWall: { en: "wall", ja: "壁" },
  seen: { en: "seen", ja: "発見済み" },
  queued: { en: "queued", ja: "キューへ" },
  queue: { en: "Queue", ja: "キュー" },
  emptyQueue: { en: "empty: the search is over", ja: "空（探索は終了）" },
  array: { en: "The padded array", ja: "番兵付きの1次元配列" },
  arrayNote: (stride: number) => ({
    en: `A ring of wall surrounds the maze, so no move needs a bounds check. Up, left, right and down add −${stride}, −1, +1 and +${stride}. Dashed cells wait in the queue.`,
    ja: `周りを壁で囲むので範囲チェックは要りません。上・左・右・下への移動は −${stride}、−1、+1、+${stride} です。破線のマスはキューで待機中です。`,
  }),
  window: (first: number, last: number, length: number) => ({
    en: `Positions ${first} to ${last} of ${length} are shown.`,
    ja: `全${length}個のうち、位置 ${first}〜${last} を表示しています。`,
  }),
});
