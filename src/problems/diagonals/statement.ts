import type { Statement } from "../../judge/problem.ts";
import { MAX_SIDE } from "../grid/cases.ts";
import { MAX_INTEGER as MAX_VALUE } from "../grid/integers.ts";

export const STATEMENT: Statement = {
  task: [
    {
      en: "A grid of H rows and W columns has an integer in each cell. Call the cell in row i from the top and column j from the left (i, j), both counted from 0. List the grid's diagonals.",
      ja: "H 行 W 列のグリッドの各マスに整数が書かれています。上から i 行目、左から j 列目のマスを (i, j) とします（どちらも0から数えます）。グリッドの斜めの列をすべて書き出してください。",
    },
    {
      en: "The cells with the same `i + j` form a diagonal that runs down to the left, and the cells with the same `i - j` form one that runs down to the right. That shared number is the diagonal's key. There are H + W − 1 diagonals of each kind.",
      ja: "`i + j` が等しいマスは左下がりの斜めの列に、`i - j` が等しいマスは右下がりの斜めの列になります。この共通の値を、その列のキーと呼びます。斜めの列は、どちらの向きにも H + W − 1 本あります。",
    },
  ],
  input: [
    {
      en: "The first line is `H W`. H lines of W integers follow.",
      ja: "1行目は `H W` です。続く H 行に W 個ずつ整数が並びます。",
    },
  ],
  output: [
    {
      en: "Print the down-left diagonals by rising key, and then the down-right diagonals by rising key. Give each a line: its values from its top cell to its bottom cell, with a space between them. Print no empty line.",
      ja: "左下がりの列をキーの小さい順に出力し、続けて右下がりの列をキーの小さい順に出力してください。1本につき1行で、上のマスから順に値を空白区切りで並べます。空行は入れません。",
    },
  ],
  constraints: [
    { en: `1 ≤ H, W ≤ ${MAX_SIDE}`, ja: `1 ≤ H, W ≤ ${MAX_SIDE}` },
    { en: `Each value is from 0 to ${MAX_VALUE}.`, ja: `各マスの値は0以上${MAX_VALUE}以下です。` },
  ],
  sample: {
    input: "2 3\n1 2 3\n4 5 6\n",
    output: "1\n2 4\n3 5\n6\n3\n2 6\n1 5\n4\n",
    note: {
      en: "The first four lines have `i + j` = 0, 1, 2 and 3. The last four have `i - j` = −2, −1, 0 and 1, so they start at the top right corner.",
      ja: "最初の4行は `i + j` = 0, 1, 2, 3 の列です。残りの4行は `i - j` = −2, −1, 0, 1 の列で、右上の角から始まります。",
    },
  },
};
