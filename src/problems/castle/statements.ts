import type { Phrase } from "../../core/phrase.ts";
import type { Statement } from "../../judge/problem.ts";
import { MAX_SIDE } from "../grid/cases.ts";
import { type AnswerLine, DIALECTS, type Dialect } from "./dialects.ts";

const SAMPLE_ROWS = "3 6 3 6\n9 12 9 12\n11 10 14 15\n";

const LINE_NAMES: Record<AnswerLine, Phrase> = {
  rooms: { en: "the number of rooms", ja: "部屋の数" },
  largest: { en: "the size of the largest room", ja: "最大の部屋の大きさ" },
  merged: {
    en: "the size of the largest room that removing one wall can make",
    ja: "壁を1つ取り除いてできる最大の部屋の大きさ",
  },
  wall: { en: "the wall to remove", ja: "取り除く壁" },
};

const SAMPLE_LINES: Record<AnswerLine, string> = {
  rooms: "4",
  largest: "4",
  merged: "8",
  wall: "2 2 E",
};

const REMOVAL: Phrase = {
  en: "Then one wall between two cells is removed, so as to make as large a room as possible.",
  ja: "さらに、マスとマスの間の壁を1つだけ取り除いて、できるだけ大きな部屋を作ります。",
};

const WALL_FORM: Phrase = {
  en: "Name the wall as `row col N` or `row col E`: the north or the east wall of that cell. Rows count from 1 in the north, and columns from 1 in the west.",
  ja: "壁は `行 列 N` または `行 列 E` の形で、そのマスの北の壁か東の壁として表します。行は北から、列は西から、どちらも1から数えます。",
};

const TIES: Partial<Record<Dialect, Phrase>> = {
  ioi: {
    en: "If several walls are equally good, print any of them.",
    ja: "最善の壁が複数あるときは、どれを出力しても正解です。",
  },
  usaco: {
    en: "If several walls are equally good, choose the one whose cell is furthest west; among those, furthest south; and then `N` before `E`.",
    ja: "最善の壁が複数あるときは、マスが最も西のもの、その中で最も南のものを選び、それでも決まらなければ `E` より `N` を選びます。",
  },
};

const ROWS_FIRST: Phrase = {
  en: "The first line has H, the number of rows. The second has W, the number of columns.",
  ja: "1行目に行数 H、2行目に列数 W が与えられます。",
};

const COLUMNS_FIRST: Phrase = {
  en: "The first line is `W H`. Mind the order: the number of columns comes before the number of rows.",
  ja: "1行目は `W H` です。列数が先、行数が後であることに注意してください。",
};

/** "Print 2 lines: …", for the statement and for advice. */
export function linesWanted(dialect: Dialect): Phrase {
  const names = DIALECTS[dialect].lines.map((line) => LINE_NAMES[line]);
  return {
    en: `Print ${names.length} lines: ${names.map(({ en }) => en).join("; ")}.`,
    ja: `${names.map(({ ja }) => ja).join("、")}を、この順に1行ずつ、${names.length}行で出力してください。`,
  };
}

function sampleNote(dialect: Dialect): Phrase {
  const notes: Phrase[] = [
    {
      en: "Two rooms of 4 cells stand side by side in the first two rows. The last row has a room of 3 cells and a room of 1.",
      ja: "上の2行には、4マスの部屋が2つ並んでいます。最後の行には、3マスの部屋と1マスの部屋があります。",
    },
  ];
  if (dialect !== "poj") {
    notes.push({
      en: "Removing a wall between the two large rooms makes a room of 8 cells.",
      ja: "大きな2部屋の間の壁を取り除くと、8マスの部屋ができます。",
    });
  }
  if (dialect === "ioi") notes.push({ en: "`1 2 E` is right too.", ja: "`1 2 E` も正解です。" });
  if (dialect === "usaco") {
    notes.push({
      en: "`1 2 E` would do as well, but `2 2 E` is further south.",
      ja: "`1 2 E` でも同じ大きさになりますが、`2 2 E` のほうが南にあります。",
    });
  }
  return { en: notes.map(({ en }) => en).join(" "), ja: notes.map(({ ja }) => ja).join("") };
}

export function castleStatement(dialect: Dialect): Statement {
  const { colsFirst, lines } = DIALECTS[dialect];
  const ties = TIES[dialect];
  return {
    task: [
      {
        en: "A castle's floor is a grid of H rows and W columns, and each side of a cell may have a wall. Cells that can be reached from one another without crossing a wall form a room, and a room's size is its number of cells. Count the rooms, and find the size of the largest.",
        ja: "H 行 W 列のマスでできた城があり、マスの各辺には壁があることがあります。壁を越えずに行き来できるマスの集まりを部屋と呼び、そのマスの数を部屋の大きさとします。部屋の数と、最大の部屋の大きさを求めてください。",
      },
      ...(dialect === "poj" ? [] : [REMOVAL]),
    ],
    input: [
      colsFirst ? COLUMNS_FIRST : ROWS_FIRST,
      {
        en: "H lines follow, from north to south, each with W integers from west to east. A cell's integer is the sum of its walls: `1` west, `2` north, `4` east, `8` south. So `11` = 1 + 2 + 8 is open only to the east.",
        ja: "続く H 行は北から順で、各行に W 個の整数が西から順に並びます。整数はそのマスの壁の合計で、西が `1`、北が `2`、東が `4`、南が `8` です。たとえば `11` = 1 + 2 + 8 は、東だけが開いたマスです。",
      },
    ],
    output: [linesWanted(dialect), ...(ties ? [WALL_FORM, ties] : [])],
    constraints: [
      { en: `1 ≤ H, W ≤ ${MAX_SIDE}`, ja: `1 ≤ H, W ≤ ${MAX_SIDE}` },
      { en: "Each cell's integer is from 0 to 15.", ja: "各マスの整数は0以上15以下です。" },
      {
        en: "The outer wall is closed, and a wall between two cells is listed by both.",
        ja: "城の外周はすべて壁です。マスの間の壁は、両側のマスの値に含まれます。",
      },
      { en: "There are at least two rooms.", ja: "部屋は2つ以上あります。" },
    ],
    sample: {
      input: `${colsFirst ? "4 3" : "3\n4"}\n${SAMPLE_ROWS}`,
      output: lines.map((line) => `${SAMPLE_LINES[line]}\n`).join(""),
      note: sampleNote(dialect),
    },
  };
}
