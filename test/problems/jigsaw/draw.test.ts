import { expect, test } from "vitest";
import { svgText } from "../../../src/core/svg.ts";
import { drawGame } from "../../../src/problems/jigsaw/draw/game.ts";
import { newGame, play } from "../../../src/problems/jigsaw/judge.ts";
import { SAMPLE } from "../../support/dialogues.ts";

const drawn = (game) => svgText(drawGame(game, "en"));
const count = (text, part) => text.split(part).length - 1;

test("an open game's picture does not depend on its solution", () => {
  const other = { ...SAMPLE, solution: SAMPLE.solution.toReversed() };
  expect(drawn(newGame(SAMPLE, 9))).toBe(drawn(newGame(other, 9)));
  expect(count(drawn(newGame(SAMPLE, 9)), 'class="piece"')).toBe(4);
});

test("a wrong answer is drawn beside the solution, with its wrong joints marked", () => {
  const game = play(newGame(SAMPLE, 9), [
    { kind: "answer", layout: SAMPLE.solution.with(3, [3, 1]) },
  ]);
  expect([count(drawn(game), 'class="piece"'), count(drawn(game), "wrong-joint")]).toEqual([8, 2]);
});
