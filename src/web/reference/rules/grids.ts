import { INPUT, OUTPUT, PROBLEM, type Rules } from "./texts.ts";

export const CASTLE_RULES: Rules = {
  title: { en: "Castle", ja: "城" },
  view: "castle",
  parts: [
    {
      heading: PROBLEM,
      blocks: [
        {
          en: "A castle is a grid of cells with walls between some of them. Cells that can be reached from each other without crossing a wall make a room. Count the rooms, and measure the largest. The problem was set at IOI 1994, and is POJ 1164.",
          ja: "城はマス目状で、マスの間のところどころに壁があります。壁を越えずに行き来できるマスの集まりが部屋です。部屋の数と、最大の部屋の広さを求めます。IOI 1994 の問題で、POJ 1164 としても知られています。",
        },
        {
          en: "The best wall is the one whose removal joins two rooms into the largest possible. Among equals, take the cell furthest west, then furthest south, then its north wall before its east. The IOI accepts any best wall.",
          ja: "最良の壁とは、取り除いて2つの部屋をつなげたとき、最も広い部屋ができる壁です。同点なら、最も西のマス、次に最も南のマスを選び、北の壁を東の壁より優先します。IOI ではどれを答えても正解です。",
        },
      ],
    },
    {
      heading: INPUT,
      blocks: [
        {
          en: "The numbers of rows and columns come first (USACO and Baekjoon give columns first), then a number for each cell. It is the sum of the cell's walls: west `1`, north `2`, east `4`, south `8`. Both cells beside a wall must list it.",
          ja: "最初に行数と列数（USACO と Baekjoon は列数が先）、続いて各マスの数が並びます。数はそのマスの壁の合計で、西 `1`、北 `2`、東 `4`、南 `8` です。壁は両側のマスに書かれていなければなりません。",
        },
        {
          example: "4\n7\n11 6 11 6 3 10 6\n7 9 6 13 5 15 5\n1 10 12 7 13 7 5\n13 11 10 8 10 12 13",
        },
        {
          en: "Several castles may follow one another. A swapped or missing header, a gap in the outer wall and values from 16 to 50 are accepted with a warning.",
          ja: "複数の城を続けて書けます。ヘッダーの順序の入れ違いや省略、外壁のすき間、16〜50 の値は、警告付きで受け付けます。",
        },
      ],
    },
    {
      heading: OUTPUT,
      blocks: [
        {
          en: "Every judge wants the number of rooms and the largest size. USACO and Baekjoon add the size after removing the best wall; USACO and the IOI add that wall as `row col N` or `row col E`, counted from 1, or `-` if there is only one room. For USACO, the castle above gives:",
          ja: "どのジャッジでも、部屋の数と最大の広さを出力します。USACO と Baekjoon では最良の壁を除いた後の広さも、USACO と IOI ではその壁（1始まりで `行 列 N` か `行 列 E`、部屋が1つなら `-`）も出力します。上の城を USACO 形式で答えると次のとおりです。",
        },
        { example: "5\n9\n16\n4 1 E" },
      ],
    },
  ],
};

export const MAZE_RULES: Rules = {
  title: { en: "Maze", ja: "迷路" },
  view: "maze",
  parts: [
    {
      heading: PROBLEM,
      blocks: [
        {
          en: "Go from the start to the goal in as few moves as possible. A move goes one cell up, down, left or right, and never into a wall.",
          ja: "スタートからゴールまで、できるだけ少ない手数で進みます。1手で上下左右に1マス動けますが、壁には入れません。",
        },
      ],
    },
    {
      heading: INPUT,
      blocks: [
        {
          en: "`#` is a wall and `.` is open, under an optional header `H W`. The ends are `S` and `G`, `s` and `g`, `A` and `B`, or `S` and `E`; or two lines of `row col` follow the header. A matrix of `0` and `1` works too.",
          ja: "`#` が壁、`.` が通路です。ヘッダー `H W` は省略できます。スタートとゴールは `S` と `G`、`s` と `g`、`A` と `B`、`S` と `E` のいずれかで示すか、ヘッダーの後に `行 列` を2行書きます。`0` と `1` の行列も使えます。",
        },
        { example: "S.#...\n..###.\n#.#...\n....#G" },
      ],
    },
    {
      heading: OUTPUT,
      blocks: [
        {
          en: "The distance, which is `10` here, or `-1` without a route. You can ask instead for `Yes` or `No`, for a route in the letters `UDLR`, or for the number of connected open areas.",
          ja: "最短の手数（この例では `10`、経路がなければ `-1`）を出力します。`Yes` か `No`、`UDLR` で表した経路、通路がつながった領域の数を選ぶこともできます。",
        },
      ],
    },
  ],
};

export const DIAGONALS_RULES: Rules = {
  title: { en: "Diagonals", ja: "対角線" },
  view: "diagonals",
  parts: [
    {
      heading: PROBLEM,
      blocks: [
        {
          en: "A grid of H rows and W columns has H+W−1 diagonals each way. List each from its top cell down. With `i` and `j` counted from 0, the cells of a down-left diagonal share the key `i+j`, and those of a down-right one share `i−j`.",
          ja: "H 行 W 列のグリッドには、どちらの向きにも H+W−1 本の対角線があります。それぞれを上のマスから順に並べます。`i`、`j` を0始まりとすると、左下向きの対角線ではキー `i+j` が、右下向きでは `i−j` が一定です。",
        },
        {
          en: "In a flat array each step adds `W−1` going down-left and `W+1` going down-right. When W is 1 the first stride is 0, so count the steps instead of running to an end index.",
          ja: "1次元配列では、1歩ごとに添字が左下向きで `W−1`、右下向きで `W+1` 増えます。W が1だと歩幅が0になるので、終わりの添字ではなく歩数でループしてください。",
        },
      ],
    },
    {
      heading: { en: "Lining two up", ja: "2本の位置合わせ" },
      blocks: [
        {
          en: "Cells of parallel diagonals face each other when they lie on one perpendicular. Take the other key of each top cell: the diagonal with the larger one starts later, by half the difference. An odd difference is a half step, and then no cells face each other. Each diagonal's offset places it in one array of length max(H, W) that all of them share.",
          ja: "平行な2本の対角線で、同じ垂線上にあるマスを「向かい合う」といいます。先頭のマスのもう一方のキーを比べると、大きいほうが差の半分だけ遅れて始まります。差が奇数なら半歩ずれ、向かい合うマスはありません。オフセットは、すべての対角線を長さ max(H, W) の1本の配列に置くときの開始位置です。",
        },
      ],
    },
  ],
};
