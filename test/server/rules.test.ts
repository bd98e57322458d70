import fc from "fast-check";
import { expect, test } from "vitest";
import { jigsaw } from "../../src/problems/jigsaw/problems.ts";
import { comparable, isShowable } from "../../src/server/contests/names.ts";
import { deadlineOf } from "../../src/server/contests/terms.ts";
import { attemptsOf } from "../../src/server/grades/attempts.ts";
import { gradeOf } from "../../src/server/grades/grade.ts";
import { ranked } from "../../src/server/grades/standings.ts";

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

function summaries(...given) {
  const failure = { case: "24", reason: "wrong-layout", mistake: null };
  const finished = { used: 0, passed: 1, open: [], waiting: 0, endsAt: 0, failure, source: null };
  return given.map((one, index) => ({ ...finished, number: index + 1, ...one }));
}

test("the best submission has the higher score, then the fewer questions, and is the latest such", () => {
  const attempts = attemptsOf(
    summaries({ score: 2, used: 4 }, { score: 2, used: 2 }, { score: 2, used: 2 }, { score: 0 }),
  );
  expect(attempts).toMatchObject({ best: { score: 2, used: 2, number: 3 }, count: 4 });
});

test.each([
  [[], 10, "not-started"],
  [[{ score: 0 }], 10, "working"],
  [[{ score: 0 }], 1, "stuck"],
  [[{ score: 0, waiting: 3, endsAt: 11 }], 1, "working"],
  [[{ score: 0, waiting: 3, endsAt: 10 }], 1, "stuck"],
  [[{ score: 30, wasStopped: true }], 10, "stuck"],
  [[{ score: 21, failure: null }], 10, "working"],
  [[{ score: 0 }, { score: 0 }], 10, "stuck"],
  [[{ score: 30 }, { score: 30 }], 10, "working"],
  [[{ score: 30 }, { score: 0 }, { score: 30 }], 10, "stuck"],
  [[{ score: 0 }, { score: 0 }, { score: 30 }], 10, "working"],
  [[{ score: 100, failure: null }, { score: 0 }, { score: 0 }], 3, "solved"],
])("after %j of %i submissions a player is %s", (given, most, state) => {
  const attempts = given.length > 0 ? attemptsOf(summaries(...given)) : undefined;
  const terms = { points: 100, maxSubmissions: most, isTested: false, now: 10 };
  expect(gradeOf({ attempts }, terms).state).toBe(state);
});

test("a submission has ten minutes, 15 s a case, and 0.2 s for each question of its longest", () => {
  expect(deadlineOf(jigsaw, ["01", "25"], 5)).toBe(5 + 600_000 + 30_000 + 200_000);
});
