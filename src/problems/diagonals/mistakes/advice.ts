// What we tell a student about each mistake in listing diagonals.
import type { Mistake } from "../../../judge/problem.ts";

export const SQUARE_ASSUMED: Mistake = {
  id: "square-assumed",
  summary: { en: "take the grid to be square", ja: "正方形だと思い込んでいる" },
  advice: {
    en: "The program takes the grid to be square. There are H + W - 1 diagonals of each kind, i + j runs from 0 to H + W - 2, and i - j from -(W - 1) to H - 1. Check i against H, and j against W.",
    ja: "グリッドを正方形として扱っています。斜めの列は各向きに H + W - 1 本で、i + j は 0 から H + W - 2 まで、i - j は -(W - 1) から H - 1 までです。i は H と、j は W と比べてください。",
  },
};

export const ONE_LINE: Mistake = {
  id: "one-row-or-column",
  summary: { en: "fail on one row or one column", ja: "1行や1列だけの場合に間違えている" },
  advice: {
    en: "With one row or one column, every diagonal is a single cell, and the first row or column is also the last. In a flat array, the step W - 1 is then 0 if W is 1: count a diagonal's cells, and do not wait for an end index.",
    ja: "1行や1列だけのときは、どの斜めの列も1マスで、最初の行（列）が最後の行（列）でもあります。1次元配列では W が1だと刻み幅 W - 1 が0になるので、終わりの添字ではなくマスの個数でループしてください。",
  },
};

export const KEYS_REVERSED: Mistake = {
  id: "keys-reversed",
  summary: { en: "list the diagonals in reverse", ja: "斜めの列の順番が逆になっている" },
  advice: {
    en: "The diagonals are right, but come by falling key. The keys are i + j and i - j, not j - i: the first kind starts at the top left corner, and the second at the top right.",
    ja: "斜めの列は合っていますが、キーの大きい順になっています。キーは i + j と i - j（j - i ではありません）で、前半は左上の角から、後半は右上の角から始まります。",
  },
};

export const CELLS_REVERSED: Mistake = {
  id: "cells-reversed",
  summary: { en: "read a diagonal from the bottom", ja: "斜めの列を下から読んでいる" },
  advice: {
    en: "A diagonal's cells come from the bottom up. Start at its top cell, so that i rises along the line.",
    ja: "斜めの列のマスが下から順になっています。一番上のマスから、i が増える順に出力してください。",
  },
};

export const KEYS_UNSORTED: Mistake = {
  id: "keys-unsorted",
  isSeen: true,
  summary: { en: "list the diagonals out of order", ja: "斜めの列がキーの順になっていない" },
  advice: {
    en: "The diagonals are right, but not in order of their keys. i - j can be negative, a dictionary does not sort its keys, and JavaScript's sort() compares them as text. Use i - j + W - 1 as an index into a list.",
    ja: "斜めの列は合っていますが、キーの順になっていません。i - j は負にもなり、辞書はキーを並べ替えず、JavaScript の sort() は文字列として比べます。i - j + W - 1 をリストの添字にしてください。",
  },
};

export const KINDS_SWAPPED: Mistake = {
  id: "kinds-swapped",
  summary: { en: "print the down-right diagonals first", ja: "右下がりの列を先に出力している" },
  advice: {
    en: "The down-right diagonals come first. Print those with the same i + j first, and then those with the same i - j.",
    ja: "右下がりの列が先になっています。i + j が等しい列を先に、i - j が等しい列を後に出力してください。",
  },
};

export const ONE_KIND: Mistake = {
  id: "one-kind",
  summary: { en: "print only one kind of diagonal", ja: "片方の向きしか出力していない" },
  advice: {
    en: "Only one kind of diagonal is printed. Print the H + W - 1 with the same i + j, and then the H + W - 1 with the same i - j.",
    ja: "片方の向きの列しか出力していません。i + j が等しい H + W - 1 本に続けて、i - j が等しい H + W - 1 本を出力してください。",
  },
};

export const ABSOLUTE_KEY: Mistake = {
  id: "absolute-key",
  summary: { en: "drop the sign of i - j", ja: "i - j の符号を無視している" },
  advice: {
    en: "The diagonals with the keys k and -k share a line. Do not take the absolute value of i - j: add W - 1 to it.",
    ja: "キーが k の列と -k の列が同じ行になっています。i - j の絶対値を取るのではなく、W - 1 を足してください。",
  },
};

export const ZEROS_DROPPED: Mistake = {
  id: "zeros-dropped",
  summary: { en: "take 0 for an empty cell", ja: "0 を空のマスとして扱っている" },
  advice: {
    en: "Cells that hold 0 are left out. 0 is a value like any other, so it cannot also mean that there is no cell.",
    ja: "値が0のマスが抜けています。0も普通の値なので、「マスがない」印には使えません。",
  },
};

export const VALUES_AS_SET: Mistake = {
  id: "values-as-set",
  summary: {
    en: "sort or merge a diagonal's values",
    ja: "斜めの列の値を並べ替えたり、まとめたりしている",
  },
  advice: {
    en: "A diagonal's values are sorted, or its repeats are lost. Keep them in a list, not a set, in the order of their rows.",
    ja: "斜めの列の値が並べ替えられているか、同じ値が消えています。集合ではなくリストに、行の順のまま入れてください。",
  },
};

export const RUNS_PAST_EDGE: Mistake = {
  id: "runs-past-edge",
  summary: { en: "follow a diagonal past the edge", ja: "斜めの列が端を越えて続いている" },
  advice: {
    en: "A diagonal starts well, but goes on past the side of the grid. Stop when j leaves 0 to W - 1: a flat array runs on into another row, and in Python an index of -1 means the last.",
    ja: "斜めの列が、グリッドの左右の端を越えて続いています。j が 0 から W - 1 の範囲を出たら止めてください。1次元配列では別の行に続いてしまい、Python では添字 -1 が末尾を指します。",
  },
};

export const DIAGONAL_COUNT: Mistake = {
  id: "diagonal-count",
  isSeen: true,
  summary: { en: "miss or repeat a diagonal", ja: "斜めの列が抜けたり重なったりしている" },
  advice: {
    en: "Each line is a right diagonal, but one is missing, or comes twice. There are H + W - 1 of each kind: check where the loops begin and end, and start from the corner cell only once.",
    ja: "各行は正しい斜めの列ですが、抜けや重複があります。各向きに H + W - 1 本です。ループの始めと終わりを確認し、角のマスから始めるのは1回だけにしてください。",
  },
};
