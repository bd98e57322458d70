import type { LetterGrid } from "../grid/letters.ts";
import type { Model } from "../grid/models.ts";
import { cheapestBy, type Move, type MoveVariant } from "../maze/mistakes/moves.ts";
import { MOVE_ORDERS } from "../maze/mistakes/search-variants.ts";

/** One step, at the price of entering `next` from `here`. */
const stepping =
  (price: (next: string, here?: string) => boolean): Move =>
  ([i, j], [di, dj], letterAt) => {
    const next = letterAt(i + di, j + dj);
    return next ? { to: [i + di, j + dj], cost: Number(price(next, letterAt(i, j))) } : null;
  };

const BREAKING = stepping((next) => next === "#");

export const wallsBy = (grid: LetterGrid, variant?: MoveVariant) =>
  cheapestBy(grid, BREAKING, variant);

const solver = (move: Move, variant?: MoveVariant) => (grid: LetterGrid) => [
  String(cheapestBy(grid, move, variant)),
];

export const MODELS = {
  firstWay: {
    id: "first-way-kept",
    summary: { en: "keep the first way to each cell", ja: "最初に着いた経路で確定している" },
    advice: {
      en: "A cell keeps the count of the first way that reaches it, but a longer way may break fewer walls. Take cells in order of walls broken: add an open cell at the front of the queue, and a wall at the back.",
      ja: "最初に着いた経路の値でマスを確定していますが、遠回りのほうが壊す壁が少ないこともあります。壊した壁の少ない順に取り出せるよう、通路はキューの先頭に、壁は末尾に加えてください。",
    },
    solvers: MOVE_ORDERS.map((offsets) => solver(BREAKING, { offsets, settlesIn: "queue" })),
  },
  thickWalls: {
    id: "thick-wall-once",
    summary: { en: "count a thick wall once", ja: "続いた壁を1つと数えている" },
    advice: {
      en: "Several # in a row are counted as one wall. Every # that is entered costs 1, even from another #.",
      ja: "続いた # をまとめて1つの壁と数えています。# から # へ進むときも、1マスごとに1つと数えてください。",
    },
    solvers: [solver(stepping((next, here) => next === "#" && here !== "#"))],
  },
  goal: {
    id: "goal-as-wall",
    summary: { en: "count G as a wall", ja: "G を壁として数えている" },
    advice: {
      en: "That is one too many. S and G cost nothing: ask whether a cell is #, not whether it differs from a dot.",
      ja: "1だけ多くなっています。S と G は壁ではありません。「. でない」ではなく「# である」で判定してください。",
    },
    solvers: [solver(stepping((next) => next !== "."))],
  },
  moves: {
    id: "moves-counted",
    summary: { en: "count moves, not walls", ja: "壁ではなく手数を数えている" },
    advice: {
      en: "That is the number of moves. A move onto an open cell costs nothing; only entering a # adds 1.",
      ja: "手数を答えています。通路に入るときは何も足さず、# に入るときだけ1を足してください。",
    },
    solvers: [solver(stepping(() => true))],
  },
} satisfies Record<string, Model<LetterGrid>>;
