import { expect, test } from "vitest";
import { failureToShow } from "../../src/judge/diagnosis.ts";

const failed = (size, more) => ({ reason: "wrong-output", size, used: 0, ...more });
const common = { mistake: { id: "common" } };

test.for([
  ["the smallest", [failed(9), failed(4)]],
  ["the one with the fewest questions", [failed(4, { used: 3 }), failed(4, { used: 2 })]],
  [
    "the smallest with the commonest mistake",
    [failed(1), failed(2, { mistake: { id: "rare" } }), failed(9, common), failed(4, common)],
  ],
  ["one that the program played", [failed(1, { reason: "expired" }), failed(9)]],
])("the failure to show is %s", ([, failures]) => {
  expect(failureToShow(failures)).toBe(failures.at(-1));
});
