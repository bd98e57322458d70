import { LARGE_SIDE } from "../grid/cases.ts";
import { type LetterGrid, letterFormat } from "../grid/letters.ts";
import { SPACED_LETTERS, SWAPPED_H_W } from "../grid/mistakes.ts";
import { type GridDefinition, gridProblem } from "../grid/problem.ts";
import { UP_TO_50, UP_TO_500 } from "../grid/statements/sides.ts";
import { fromMarkdown } from "../statement.ts";
import { findAreas } from "./areas.ts";
import { AREA_CASES } from "./cases/areas.ts";
import { LARGE_ROUTE_CASES, ROUTE_CASES } from "./cases/start-to-goal.ts";
import { checkRoute, routeAnswer } from "./check-route.ts";
import { drawAttempt, sketchAreas, sketchDistances, sketchRoute } from "./failure-pictures.ts";
import { hasBothEnds, mazeOf } from "./maze.ts";
import { areaSuspects } from "./mistakes/areas.ts";
import { distanceSuspects } from "./mistakes/distance.ts";
import { routeSuspects } from "./mistakes/route.ts";
import { shortestDistance } from "./route.ts";
import areasEn from "./statements/areas.en.md";
import areasJa from "./statements/areas.ja.md";
import distanceEn from "./statements/distance.en.md";
import distanceJa from "./statements/distance.ja.md";
import largeEn from "./statements/large.en.md";
import largeJa from "./statements/large.ja.md";
import routeEn from "./statements/route.en.md";
import routeJa from "./statements/route.ja.md";
import startAndGoalEn from "./statements/start-and-goal.en.md";
import startAndGoalJa from "./statements/start-and-goal.ja.md";

const EVERY_MAZE = {
  misreadings: [SWAPPED_H_W, SPACED_LETTERS],
  draw: (grid, language) => drawAttempt(grid, language),
} satisfies Partial<GridDefinition<LetterGrid>>;

const WITH_ENDS = {
  ...EVERY_MAZE,
  format: letterFormat("#.SG"),
  cases: ROUTE_CASES,
  isValid: hasBothEnds,
} satisfies Partial<GridDefinition<LetterGrid>>;

const START_AND_GOAL = { en: startAndGoalEn, ja: startAndGoalJa };
const DISTANCE = { en: distanceEn, ja: distanceJa };

const LETTERS = {
  en: "It is . (open), # (a wall), S (the start) or G (the goal).",
  ja: "各マスは .（通路）、#（壁）、S（スタート）、G（ゴール）のいずれかです。",
};

export const mazeAreas = gridProblem({
  ...EVERY_MAZE,
  id: "maze-areas",
  ...fromMarkdown({ en: areasEn, ja: areasJa }),
  format: letterFormat("#."),
  cases: AREA_CASES,
  starterNotes: [
    {
      en: "It is . (open) or # (a wall).",
      ja: "各マスは .（通路）か #（壁）です。",
    },
    {
      en: "Print the number of connected open areas.",
      ja: "通路がつながってできる領域の個数を出力してください。",
    },
  ],
  answer: (grid) => [String(findAreas(mazeOf(grid)).count)],
  suspects: areaSuspects,
  sketch: sketchAreas,
});

const FEWEST_MOVES = {
  ...WITH_ENDS,
  starterNotes: [
    LETTERS,
    {
      en: "Print the fewest moves from S to G, or -1.",
      ja: "S から G までの最短手数を出力してください。たどり着けなければ -1 です。",
    },
  ],
  answer: (grid) => [String(shortestDistance(mazeOf(grid)) ?? -1)],
  suspects: distanceSuspects,
  sketch: sketchDistances,
} satisfies Partial<GridDefinition<LetterGrid>>;

export const maze = gridProblem({
  ...FEWEST_MOVES,
  id: "maze",
  ...fromMarkdown(UP_TO_50, START_AND_GOAL, DISTANCE),
});

export const mazeLarge = gridProblem({
  ...FEWEST_MOVES,
  id: "maze-large",
  ...fromMarkdown(UP_TO_500, START_AND_GOAL, DISTANCE, { en: largeEn, ja: largeJa }),
  side: LARGE_SIDE,
  timeLimit: 3,
  cases: LARGE_ROUTE_CASES,
});

export const mazeRoute = gridProblem({
  ...WITH_ENDS,
  id: "maze-route",
  ...fromMarkdown(UP_TO_50, START_AND_GOAL, { en: routeEn, ja: routeJa }),
  starterNotes: [
    LETTERS,
    {
      en: "Print NO; or YES, the fewest moves and a route such as RDDL, a line each.",
      ja: "たどり着けなければ NO を、たどり着ければ YES、最短手数、経路（RDDL など）を1行ずつ出力してください。",
    },
  ],
  answer: routeAnswer,
  check: checkRoute,
  suspects: routeSuspects,
  sketch: (grid, [, , route]) => (route ? sketchRoute(grid, route) : sketchDistances(grid)),
  draw: (grid, language, [, , route]) => drawAttempt(grid, language, route),
});
