import type { Phrase } from "../../core/phrase.ts";
import { firstDifference, linesOf } from "../../judge/output.ts";
import { LARGE_SIDE } from "../grid/cases.ts";
import { type GridDefinition, gridProblem } from "../grid/problem.ts";
import { LARGE_CASTLE_CASES, ROOM_CASES, WALL_CASES } from "./cases.ts";
import type { Castle } from "./castle.ts";
import { nearestAnswer } from "./check-wall.ts";
import { answerText, type Dialect } from "./dialects.ts";
import { drawCastles } from "./draw.ts";
import { castleFormat } from "./format.ts";
import { castleMisreadings } from "./mistakes/misreadings.ts";
import { castleSuspects } from "./mistakes/suspects.ts";
import { sketchCastle } from "./sketch.ts";
import { findRooms } from "./solve.ts";
import { LARGE_STATEMENT, linesWanted, STATEMENTS } from "./statements.ts";

const WALL_SUMS: Phrase = {
  en: "It is the sum of its walls: 1 west, 2 north, 4 east, 8 south.",
  ja: "値は、そのマスにある壁の合計です（西 1、北 2、東 4、南 8）。",
};

function castleIn(dialect: Dialect): Omit<GridDefinition<Castle>, "id"> {
  return {
    ...STATEMENTS[dialect],
    format: castleFormat(dialect),
    cases: dialect === "poj" ? ROOM_CASES : WALL_CASES,
    answer: (castle) => linesOf(answerText(findRooms(castle), dialect)),
    isValid: (castle) => findRooms(castle).count >= 2,
    starterNotes: [WALL_SUMS, linesWanted(dialect)],
    suspects: (run) => castleSuspects(run, dialect),
    misreadings: castleMisreadings(dialect),
    sketch: sketchCastle,
    draw: (castle, language) => drawCastles([castle], language).node,
  };
}

export const castle = gridProblem({ ...castleIn("poj"), id: "castle" });

export const castleIoi = gridProblem({
  ...castleIn("ioi"),
  id: "castle-ioi",
  check: (castle, lines) => firstDifference(nearestAnswer(findRooms(castle), "ioi", lines), lines),
});

export const castleUsaco = gridProblem({ ...castleIn("usaco"), id: "castle-usaco" });

export const castleBoj = gridProblem({ ...castleIn("boj"), id: "castle-boj" });

export const castleLarge = gridProblem({
  ...castleIn("usaco"),
  ...LARGE_STATEMENT,
  id: "castle-large",
  side: LARGE_SIDE,
  timeLimit: 3,
  cases: LARGE_CASTLE_CASES,
});
