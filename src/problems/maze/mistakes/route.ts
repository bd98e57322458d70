// Mistakes in writing out a route.

import { advising } from "../../../judge/mistakes.ts";
import type { Mistake } from "../../../judge/problem.ts";
import { passed } from "../../../judge/verdicts.ts";
import type { LetterGrid } from "../../grid/letters.ts";
import { hasAnswered, type ParsedRun, type Suspects } from "../../grid/mistakes.ts";
import { follow, routeFault } from "../check-route.ts";
import { searchToGoalSuspects } from "./distance.ts";
import { numberIn } from "./search.ts";

const BACKWARDS: Mistake = {
  id: "route-backwards",
  summary: { en: "print the route backwards", ja: "経路を逆順に出力している" },
  advice: {
    en: "The route is backwards. Walking back from G gives the last move first: note the move that entered each cell, and reverse the list before printing it.",
    ja: "経路が逆順です。G からたどると最後の1手から並びます。各マスに入ったときの向きを記録し、出力する前に逆順にしてください。",
  },
};

const WRONG_LETTERS: Mistake = {
  id: "wrong-letters",
  summary: { en: "give moves the wrong letters", ja: "向きと文字の対応が違う" },
  advice: {
    en: "The route is right, but its letters are mixed up. U is row i - 1, D is row i + 1, L is column j - 1 and R is column j + 1, each as seen going from S to G.",
    ja: "経路は合っていますが、文字の対応が違います。S から G へ進む向きで、U は行 i - 1、D は行 i + 1、L は列 j - 1、R は列 j + 1 です。",
  },
};

const MOVE_MISSING: Mistake = {
  id: "move-missing",
  summary: { en: "drop the route's first or last move", ja: "経路の最初か最後の1手が抜けている" },
  advice: {
    en: "The route lacks its first move or its last. Walk back from G itself, and go on until you stand on S.",
    ja: "経路の最初か最後の1手が抜けています。G のマスからたどり始め、S のマスに着くまで続けてください。",
  },
};

const ASTRAY: Mistake = {
  id: "route-astray",
  isSeen: true,
  summary: { en: "print a route that does not lead to G", ja: "経路が G に着いていない" },
  advice: {
    en: "Note where each cell was reached from at the moment when it joins the queue, never change that, and follow those notes back from G.",
    ja: "マスをキューに入れるときにどこから来たかを記録し、後から書き換えずに、その記録を G からたどってください。",
  },
};

/** What a program's U, D, L and R may stand for. */
const OPPOSITES = "DURL";
const MIX_UPS = [OPPOSITES, "DULR", "UDRL", "LRUD", "RLDU"];

const relettered = (route: string, letters: string) =>
  route.replace(/[UDLR]/g, (move) => letters["UDLR".indexOf(move)]);

/** A pass says nothing against these, since some shortest route may come through each of them. */
const UNREFUTED: Suspects = [BACKWARDS, WRONG_LETTERS, MOVE_MISSING].map((one) => [one, true]);

function aboutRoute(grid: LetterGrid, route: string, distance: number): Suspects {
  const fault = routeFault(grid, route);
  if (!fault) return [];
  const isRight = (moves: string) =>
    moves.length === distance && follow(grid, moves).end === "goal";
  const reversed = [...route].reverse().join("");
  const { end } = follow(grid, route);
  return [
    [BACKWARDS, isRight(reversed) || isRight(relettered(reversed, OPPOSITES))],
    [WRONG_LETTERS, MIX_UPS.some((letters) => isRight(relettered(route, letters)))],
    [MOVE_MISSING, [..."UDLR"].some((move) => isRight(move + route) || isRight(route + move))],
    [
      advising({ ...ASTRAY, advice: fault }, ASTRAY.advice),
      ["wall", "edge", "elsewhere"].includes(end),
    ],
  ];
}

export function routeSuspects(run: ParsedRun<LetterGrid>): Suspects {
  const { grid, lines, expected } = run;
  const claimsRoute = hasAnswered(run) && lines[0] === "YES" && lines.length <= 3;
  const given = claimsRoute ? numberIn(lines.slice(1, 2)) : lines.join() === "NO" ? -1 : null;
  const route = lines[2] ?? "";
  // Where the distance is wrong too, the search is to blame, and the route only shows it.
  const ofRoute =
    claimsRoute && lines[1] === expected[1] ? aboutRoute(grid, route, Number(expected[1])) : [];
  return [...searchToGoalSuspects(run, given, "NO"), ...(passed(run) ? UNREFUTED : ofRoute)];
}
