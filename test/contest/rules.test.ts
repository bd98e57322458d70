import fc from "fast-check";
import { expect, test } from "vitest";
import { deadlineOf } from "../../src/contest/attempts.ts";
import { comparable, isShowable } from "../../src/contest/names.ts";
import { bestOf, ranked } from "../../src/contest/standings.ts";

test.each([
  ["ＡＢＣ", "abc"],
  ["ｶﾞｲﾄﾞ", "ガイド"],
  ["が".normalize("NFD"), "が"],
  ["a\u3000 b", " A b"],
  ["a\u200bb", "ab"],
  ["Straße", "STRASSE"],
])("%j and %j are the same name", (one, other) => {
  expect(comparable(one)).toBe(comparable(other));
});

test("a name may be in any script, but must show something and steer nothing", () => {
  expect(["ます目", "نص", "👩‍💻", "=1+1"].filter(isShowable)).toHaveLength(4);
  expect(["\u200b", "\u3164", "a\u001b[2J", "a\u202eb", "\ud800"].filter(isShowable)).toEqual([]);
});

test("a rank is one more than the number of players ahead", () => {
  const tally = fc.record({ score: fc.nat(3), used: fc.nat(3) });
  fc.assert(
    fc.property(fc.array(tally), (tallies) => {
      const standings = ranked(tallies);
      const ahead = (one) =>
        tallies.filter(
          ({ score, used }) => score > one.score || (score === one.score && used < one.used),
        );
      expect(standings.map(({ rank }) => rank)).toEqual(
        tallies.map((one) => ahead(one).length + 1).sort((a, b) => a - b),
      );
      for (const one of standings) expect(one.rank).toBe(ahead(one).length + 1);
    }),
  );
});

test("the best submission has the higher score, then the fewer questions where it scored", () => {
  const attempts = [
    [1, "24", "correct", 4],
    [1, "25", "wrong-layout", 0],
    [2, "24", "correct", 2],
    [2, "25", "over-budget", 3],
    [3, "24", null, null],
  ].map(([submission, name, reason, used]) => ({ submission, case: name, reason, used }));
  expect(bestOf(attempts)).toEqual({ score: 2, used: 2, submissions: 3 });
  expect(bestOf([])).toEqual({ score: 0, used: 0, submissions: 0 });
});

test("a case lasts ten minutes and 0.2 s a question, or until the contest closes", () => {
  expect(deadlineOf({ closesAt: null }, { budget: 1000 }, 5)).toBe(800_005);
  expect(deadlineOf({ closesAt: 99 }, { budget: 1000 }, 5)).toBe(99);
});
