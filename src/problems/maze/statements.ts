import type { Phrase } from "../../core/phrase.ts";
import type { Statement } from "../../judge/problem.ts";
import { MAX_SIDE } from "../grid/cases.ts";

const SIZES: Phrase = { en: `1 ≤ H, W ≤ ${MAX_SIDE}`, ja: `1 ≤ H, W ≤ ${MAX_SIDE}` };

const NO_OUTER_WALL: Phrase = {
  en: "The cells on the rim need not be walls.",
  ja: "外周のマスが壁とは限りません。",
};

export const AREAS_STATEMENT: Statement = {
  task: [
    {
      en: "A maze is a grid of H rows and W columns, and each cell is open or a wall. Two open cells are in the same area if you can walk from one to the other over open cells, moving up, down, left or right. Count the areas.",
      ja: "H 行 W 列の迷路があり、各マスは通路か壁です。通路のマスだけを上下左右にたどって行き来できるマスの集まりを、1つの領域とします。領域の数を求めてください。",
    },
  ],
  input: [
    {
      en: "The first line is `H W`. H lines of W characters follow: `.` is open, and `#` is a wall.",
      ja: "1行目は `H W` です。続く H 行に W 文字ずつ並びます。`.` は通路、`#` は壁です。",
    },
  ],
  output: [{ en: "Print the number of areas.", ja: "領域の数を出力してください。" }],
  constraints: [
    SIZES,
    NO_OUTER_WALL,
    { en: "There may be no open cell at all.", ja: "通路が1マスもないこともあります。" },
  ],
  sample: {
    input: "3 5\n..#..\n.#.#.\n.##..\n",
    output: "3\n",
    note: {
      en: "There is an area of 4 cells on the left, and one of 5 on the right. The cell in the middle touches them only at its corners, so it is a third.",
      ja: "左に4マス、右に5マスの領域があります。中央のマスはそれらと角で接しているだけなので、3つ目の領域です。",
    },
  },
};

const WALK: Phrase = {
  en: "A maze is a grid of H rows and W columns. One move takes you to the next cell up, down, left or right. You cannot enter a wall or leave the grid.",
  ja: "H 行 W 列の迷路があります。1手で上下左右の隣のマスに進めます。壁に入ることと、迷路の外に出ることはできません。",
};

const WITH_ENDS = {
  input: [
    {
      en: "The first line is `H W`. H lines of W characters follow: `.` is open, `#` is a wall, `S` is the start and `G` is the goal.",
      ja: "1行目は `H W` です。続く H 行に W 文字ずつ並びます。`.` は通路、`#` は壁、`S` はスタート、`G` はゴールです。",
    },
  ],
  constraints: [
    SIZES,
    { en: "There is exactly one `S` and one `G`.", ja: "`S` と `G` はちょうど1つずつあります。" },
    NO_OUTER_WALL,
  ],
};

const SAMPLE = "3 5\nS.#.G\n..#.#\n#....\n";

export const DISTANCE_STATEMENT: Statement = {
  ...WITH_ENDS,
  task: [
    WALK,
    {
      en: "Find the fewest moves that take you from the start to the goal.",
      ja: "スタートからゴールまでの最小の手数を求めてください。",
    },
  ],
  output: [
    {
      en: "Print the fewest moves, or `-1` if the goal cannot be reached.",
      ja: "最小の手数を出力してください。ゴールに着けないときは `-1` を出力してください。",
    },
  ],
  sample: {
    input: SAMPLE,
    output: "8\n",
    note: {
      en: "The way passes under the wall: right, down twice, right twice, up twice and right. That is 8 moves, over 9 cells.",
      ja: "壁の下を回り、右、下、下、右、右、上、上、右と進みます。通るのは9マスで、手数は8です。",
    },
  },
};

export const ROUTE_STATEMENT: Statement = {
  ...WITH_ENDS,
  task: [
    WALK,
    {
      en: "Find a route from the start to the goal that has the fewest moves.",
      ja: "スタートからゴールまでの、手数が最小の経路を1つ求めてください。",
    },
  ],
  output: [
    {
      en: "If the goal cannot be reached, print `NO`. Otherwise print 3 lines: `YES`; the fewest moves; and the moves in order, with no spaces: `U` up, `D` down, `L` left, `R` right.",
      ja: "ゴールに着けないときは `NO` を出力してください。着けるときは、`YES`、最小の手数、経路を1行ずつ出力してください。経路は、上 `U`、下 `D`、左 `L`、右 `R` を進む順に空白なしで並べます。",
    },
    {
      en: "If there are several shortest routes, print any of them.",
      ja: "最短経路が複数あるときは、どれを出力しても正解です。",
    },
  ],
  sample: {
    input: SAMPLE,
    output: "YES\n8\nRDDRRUUR\n",
    note: {
      en: "The route passes under the wall. `DRDRRUUR` is as short, and is right too.",
      ja: "壁の下を回る経路です。`DRDRRUUR` も同じ手数なので正解です。",
    },
  },
};
