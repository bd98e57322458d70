import { LARGE_SIDE } from "../grid/cases.ts";
import { letterFormat } from "../grid/letters.ts";
import { SPACED_LETTERS, SWAPPED_H_W } from "../grid/mistakes.ts";
import { gridProblem } from "../grid/problem.ts";
import { hasBothEnds } from "../maze/maze.ts";
import { suspectsOfSearch } from "../maze/mistakes/search.ts";
import { fromMarkdown } from "../statement.ts";
import { CASES } from "./cases.ts";
import { drawSlides, sketchSlides } from "./draw.ts";
import { MODELS, slidesBy } from "./mistakes.ts";
import { answer } from "./solve.ts";
import en from "./statement.en.md";
import ja from "./statement.ja.md";

export const ice = gridProblem({
  id: "ice",
  ...fromMarkdown({ en, ja }),
  side: LARGE_SIDE,
  timeLimit: 3,
  cases: CASES,
  answer,
  models: Object.values(MODELS),
  misreadings: [SWAPPED_H_W, SPACED_LETTERS],
  // A slide off the edge is told by `MODELS.rim`, whose outputs are nearly the same.
  suspects: (run) => suspectsOfSearch(slidesBy)(run).filter(([{ id }]) => id !== "walks-outside"),
  format: letterFormat("#.SG"),
  isValid: hasBothEnds,
  starterNotes: [
    {
      en: "It is . (ice), # (a wall), S (the start) or G (the goal).",
      ja: "各マスは .（氷）、#（壁）、S（スタート）、G（ゴール）のいずれかです。",
    },
    {
      en: "Print the fewest slides to stop on G, or -1.",
      ja: "G で止まるまでの滑走の回数の最小値を出力してください。止まれなければ -1 です。",
    },
  ],
  sketch: sketchSlides,
  draw: drawSlides,
});
