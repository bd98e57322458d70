import { LARGE_SIDE } from "../grid/cases.ts";
import { letterFormat } from "../grid/letters.ts";
import { SPACED_LETTERS, SWAPPED_H_W } from "../grid/mistakes.ts";
import { gridProblem } from "../grid/problem.ts";
import { hasBothEnds } from "../maze/maze.ts";
import { suspectsOfSearch } from "../maze/mistakes/search.ts";
import { fromMarkdown } from "../statement.ts";
import { CASES } from "./cases.ts";
import { drawWay, sketchWay } from "./draw.ts";
import { MODELS, wallsBy } from "./mistakes.ts";
import { answer } from "./solve.ts";
import en from "./statement.en.md";
import ja from "./statement.ja.md";

export const breakWalls = gridProblem({
  id: "break-walls",
  ...fromMarkdown({ en, ja }),
  side: LARGE_SIDE,
  timeLimit: 5,
  cases: CASES,
  answer,
  models: Object.values(MODELS),
  misreadings: [SWAPPED_H_W, SPACED_LETTERS],
  suspects: suspectsOfSearch(wallsBy),
  format: letterFormat("#.SG"),
  isValid: hasBothEnds,
  starterNotes: [
    {
      en: "It is . (open), # (a wall), S (the start) or G (the goal).",
      ja: "各マスは .（通路）、#（壁）、S（スタート）、G（ゴール）のいずれかです。",
    },
    {
      en: "Print the fewest walls to break on a way from S to G.",
      ja: "S から G までに壊す壁の数の最小値を出力してください。",
    },
  ],
  sketch: sketchWay,
  draw: drawWay,
});
