import type { Phrase } from "../../core/phrase.ts";
import { counted } from "../../core/wording.ts";
import { firstDifference, linesOf } from "../../judge/output.ts";
import { batchProblem } from "../grid/problem.ts";
import { cuts, spans } from "../grid/shrink.ts";
import { gridStarters } from "../grid/starters.ts";
import { CASTLES } from "./cases.ts";
import { type Castle, castleWith, EAST, SOUTH } from "./castle.ts";
import { nearestAnswer } from "./check-wall.ts";
import { answerText, castleText, DIALECTS, type Dialect } from "./dialects.ts";
import { drawCastles } from "./draw.ts";
import { castleMisreadings } from "./mistakes/misreadings.ts";
import { castleSuspects } from "./mistakes/suspects.ts";
import { sketchCastle } from "./sketch.ts";
import { findRooms } from "./solve.ts";
import { castleStatement, linesWanted } from "./statements.ts";

/** A wider castle would not fit a terminal. */
const WIDEST_SKETCH = 15;

/** Cuts rows and columns, and then opens walls. Across a cut, a cell keeps its east and south walls. */
function* simpler(castle: Castle): Generator<Castle> {
  const { cols, walls } = castle;
  for (const cut of cuts(castle)) {
    yield castleWith(cut, (i, j, side) => (walls[cut.cells[i * cut.cols + j]] & side) !== 0);
  }
  for (const isOpened of spans(2 * walls.length)) {
    yield castleWith(castle, (i, j, side) => {
      const cell = i * cols + j;
      return (walls[cell] & side) !== 0 && !isOpened(2 * cell + [EAST, SOUTH].indexOf(side));
    });
  }
}

const takesAnyBestWall = (castle: Castle, lines: string[]) =>
  firstDifference(nearestAnswer(findRooms(castle), "ioi", lines), lines);

function castleProblem(dialect: Dialect, id: string, position: number, title: Phrase) {
  const { colsFirst } = DIALECTS[dialect];
  return batchProblem<Castle>({
    id,
    title,
    position,
    simpler,
    statement: castleStatement(dialect),
    starters: gridStarters({
      cells: "integers",
      header: colsFirst ? "W H" : "H\nW",
      notes: [
        {
          en: "It is the sum of its walls: 1 west, 2 north, 4 east, 8 south.",
          ja: "値は、そのマスにある壁の合計です（西 1、北 2、東 4、南 8）。",
        },
        linesWanted(dialect),
      ],
    }),
    read(input) {
      const [first, second, ...walls] = input.trim().split(/\s+/).map(Number);
      const [rows, cols] = colsFirst ? [second, first] : [first, second];
      return { rows, cols, walls: Uint8Array.from(walls) };
    },
    hasLegalCells({ rows, cols, walls }) {
      const built = castleWith({ rows, cols }, (i, j, side) => (walls[i * cols + j] & side) !== 0);
      return built.walls.join() === walls.join();
    },
    write: (castle) => castleText(castle, dialect),
    isValid: (castle) => findRooms(castle).count >= 2,
    recipes: CASTLES,
    answer: (castle) => linesOf(answerText(findRooms(castle), dialect)),
    objection: dialect === "ioi" ? takesAnyBestWall : undefined,
    suspects: (evidence) => castleSuspects(evidence, dialect),
    misreadings: castleMisreadings(dialect),
    sketch(castle) {
      if (castle.cols > WIDEST_SKETCH) return null;
      const { count } = findRooms(castle);
      const heading = {
        en: `The castle, with each cell's room (${counted(count, "room")})`,
        ja: `城と各マスの部屋番号（${count}部屋）`,
      };
      return { heading, lines: sketchCastle(castle) };
    },
    draw: (castle, language) => drawCastles([castle], language).node,
  });
}

export const castle = castleProblem("poj", "castle", 10, { en: "The castle", ja: "城の部屋" });

export const castleIoi = castleProblem("ioi", "castle-ioi", 20, {
  en: "The castle: a best wall (IOI)",
  ja: "城の部屋：取り除く壁（IOI）",
});

export const castleUsaco = castleProblem("usaco", "castle-usaco", 30, {
  en: "The castle: the best wall (USACO)",
  ja: "城の部屋：壁の選び方（USACO）",
});

export const castleBoj = castleProblem("boj", "castle-boj", 40, {
  en: "The castle: two rooms joined (BOJ)",
  ja: "城の部屋：2部屋をつなぐ（BOJ）",
});
