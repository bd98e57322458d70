// Each step's lesson. Only the page's lesson view imports this.
/// <reference path="../markdown.d.ts" />
import type { Phrase } from "../../core/phrase.ts";
import bitsEn from "./lessons/bits.en.md";
import bitsJa from "./lessons/bits.ja.md";
import breadthFirstEn from "./lessons/breadth-first.en.md";
import breadthFirstJa from "./lessons/breadth-first.ja.md";
import costEn from "./lessons/cost.en.md";
import costJa from "./lessons/cost.ja.md";
import diagonalsEn from "./lessons/diagonals.en.md";
import diagonalsJa from "./lessons/diagonals.ja.md";
import dynamicProgrammingEn from "./lessons/dynamic-programming.en.md";
import dynamicProgrammingJa from "./lessons/dynamic-programming.ja.md";
import floodFillEn from "./lessons/flood-fill.en.md";
import floodFillJa from "./lessons/flood-fill.ja.md";
import indicesEn from "./lessons/indices.en.md";
import indicesJa from "./lessons/indices.ja.md";
import largeSearchesEn from "./lessons/large-searches.en.md";
import largeSearchesJa from "./lessons/large-searches.ja.md";
import numberingEn from "./lessons/numbering.en.md";
import numberingJa from "./lessons/numbering.ja.md";
import otherMovesEn from "./lessons/other-moves.en.md";
import otherMovesJa from "./lessons/other-moves.ja.md";
import prefixSumsEn from "./lessons/prefix-sums.en.md";
import prefixSumsJa from "./lessons/prefix-sums.ja.md";
import questionsEn from "./lessons/questions.en.md";
import questionsJa from "./lessons/questions.ja.md";

export interface Lesson {
  /** Markdown. */
  text: Phrase;
  /** A small case, which its problem draws. */
  picture: { problem: string; input: string; output?: string; caption: Phrase };
}

/** By the id of its step. */
export const LESSONS: Record<string, Lesson> = {
  indices: {
    text: { en: indicesEn, ja: indicesJa },
    picture: {
      problem: "neighbours",
      input: "3 5\n#...#\n.#...\n...#.\n",
      caption: {
        en: "An inner cell has eight neighbours, and one on an edge has fewer. The picture counts rows and columns from 1, so its top left cell is `grid[0][0]`.",
        ja: "隣のマスは内側なら8個ですが、端では少なくなります。図の行と列は1から数えていて、左上のマスが `grid[0][0]` です。",
      },
    },
  },
  "flood-fill": {
    text: { en: floodFillEn, ja: floodFillJa },
    picture: {
      problem: "islands",
      input: "4 7\n##..#..\n#...##.\n..#...#\n.##....\n",
      caption: {
        en: "Each island takes one fill. Here, cells that touch at a corner are connected too.",
        ja: "島1つが、塗りつぶし1回にあたります。ここでは、角で接するマスもつながっています。",
      },
    },
  },
  bits: {
    text: { en: bitsEn, ja: bitsJa },
    picture: {
      problem: "castle",
      input: "2 3\n11 6 7\n11 12 13\n",
      caption: {
        en: "This castle's rows are `11 6 7` and `11 12 13`. The top left cell, 11, is open only to the east.",
        ja: "この城の入力は、1行目が `11 6 7`、2行目が `11 12 13` です。左上の 11 のマスは、東だけが開いています。",
      },
    },
  },
  "breadth-first": {
    text: { en: breadthFirstEn, ja: breadthFirstJa },
    picture: {
      problem: "maze",
      input: "4 6\nS..#..\n.#.#.#\n.#....\n...#.G\n",
      caption: {
        en: "Each number is the fewest moves from `S`. The search finds all the 1s, then all the 2s, and so on.",
        ja: "数は `S` からの最短手数です。探索は、1 のマスをすべて、次に 2 のマスをすべて、という順に進みます。",
      },
    },
  },
  diagonals: {
    text: { en: diagonalsEn, ja: diagonalsJa },
    picture: {
      problem: "diagonals",
      input: "3 4\n0 1 2 3\n1 2 3 4\n2 3 4 5\n",
      caption: {
        en: "Each cell here holds its own `i + j`, which is the same all along a diagonal.",
        ja: "各マスに `i + j` を書きました。同じ斜めの列では、どこも同じ値です。",
      },
    },
  },
  cost: {
    text: { en: costEn, ja: costJa },
    picture: {
      problem: "bishop",
      input: "4 5\n1 2 1 3 1\n2 1 9 1 2\n1 8 1 7 1\n6 1 2 1 5\n",
      caption: {
        en: "Every cell of a diagonal needs that diagonal's sum. Adding it up again for each of them is the waste.",
        ja: "同じ斜めの列のマスは、どれも同じ合計を使います。マスごとに足し直すのがむだなのです。",
      },
    },
  },
  "prefix-sums": {
    text: { en: prefixSumsEn, ja: prefixSumsJa },
    picture: {
      problem: "sums",
      input: "4 5\n3 1 4 1 5\n9 2 6 5 3\n5 8 9 7 9\n3 2 3 8 4\n1\n2 3 3 4\n",
      caption: {
        en: "The grid, and one query's rectangle. However large that is, four prefix sums give its sum.",
        ja: "グリッドと、あるクエリの長方形です。どんなに大きな長方形でも、合計は4つの累積和から求まります。",
      },
    },
  },
  "dynamic-programming": {
    text: { en: dynamicProgrammingEn, ja: dynamicProgrammingJa },
    picture: {
      problem: "paths",
      input: "4 5\n.....\n.#...\n...#.\n.....\n",
      caption: {
        en: "The ways to reach each cell, moving only right and down. The filled cells are walls. Can you see how each number follows from two others?",
        ja: "右と下だけに進んで、各マスへ行く方法の数です。塗りつぶしたマスは壁です。それぞれの数が、どの2つの数から決まるかわかりますか。",
      },
    },
  },
  "large-searches": {
    text: { en: largeSearchesEn, ja: largeSearchesJa },
    picture: {
      problem: "nearest",
      input: "4 7\nS..#...\n.#...#.\n.#.#...\n...#..S\n",
      caption: {
        en: "Ripples from two starts meet in the middle, and each cell is still handled once.",
        ja: "2つのスタートからの波紋が、途中で出会います。それでも、各マスの処理は1回ずつです。",
      },
    },
  },
  "other-moves": {
    text: { en: otherMovesEn, ja: otherMovesJa },
    picture: {
      problem: "ice",
      input: "4 6\nS...#.\n......\n.#....\n...#.G\n",
      caption: {
        en: "On ice, a move goes on until a wall or the rim stops it.",
        ja: "氷の上では、壁か外周にぶつかるまでが1手です。",
      },
    },
  },
  numbering: {
    text: { en: numberingEn, ja: numberingJa },
    picture: {
      problem: "castle-ioi",
      input: "4 7\n11 6 11 6 3 10 6\n7 9 6 13 5 15 5\n1 10 12 7 13 7 5\n13 11 10 8 10 12 13\n",
      caption: {
        en: "Each room shows its size. Removing the ringed wall joins the rooms of 9 and 7 cells.",
        ja: "各部屋の数は、その広さです。丸印の壁を取り除くと、9マスと7マスの部屋がつながります。",
      },
    },
  },
  questions: {
    text: { en: questionsEn, ja: questionsJa },
    picture: {
      problem: "jigsaw",
      input: "2 2 100\n0 0 1 2\n0 1 2 0\n0 0 2 2\n1 1 0 0\n! 1 4 2 2 4 1 3 2\n",
      output: "? 1 4 2 2\n? 1 3 2 3\n! 1 4 2 2 4 1 3 2\n",
      caption: {
        en: "The shapes rule out most layouts of these four pieces, and two questions settle the rest.",
        ja: "この4ピースの配置は、形だけでほとんど絞れます。残りは2回の質問で決まります。",
      },
    },
  },
};
