// Random histories of a contest, after which every screen's data and every CSV must agree with a model.
import { env } from "cloudflare:workers";
import { expect, onTestFinished, test, vi } from "vitest";
import { seededRandom } from "../../src/core/random.ts";
import { PROBLEMS, tallyOf } from "../oracles/course.ts";
import { api, call } from "../support/api.ts";
import { History } from "../support/course-history.ts";
import { DAY } from "../support/objects.ts";

const [FIRST, LAST] = env.HISTORIES.split("-").map(Number);
const STEPS = 26;
const IDS = Object.keys(PROBLEMS);

const WEIGHTS = {
  submit: 8,
  interrupt: 3,
  finishElsewhere: 2,
  edit: 1,
  wait: 3,
  close: 0.5,
  extend: 1.5,
  allowLateWork: 1.5,
  giveMoreTime: 3,
  test: 3,
  publish: 3,
  withdraw: 1,
  overrule: 1.5,
  restart: 1,
  restore: 1.5,
};
const ACTIONS = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(2 * weight).fill(name));

/** No cell here holds a comma. Text that looks like a number comes as a formula. */
async function csvOf({ contest }, table) {
  const response = await api("GET", `${contest.path}/${table}?format=csv`, {
    token: contest.ownerToken,
  });
  const [header, ...rows] = (await response.text())
    .trimEnd()
    .split("\r\n")
    .map((line) => line.split(",").map((cell) => cell.replace(/^"=""(.*)"""$/, "$1")));
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
}

const asCells = (row) =>
  Object.fromEntries(Object.entries(row).map(([name, value]) => [name, String(value ?? "")]));
const byRank = (rows) => rows.toSorted((a, b) => a.rank - b.rank);

async function checkScoreboard(history) {
  const { contest, model } = history;
  const { body } = await call("GET", `${contest.path}/scoreboard`);
  expect(body).toMatchObject({ standings: byRank(model.standings()), final: model.isFinal });
  expect(body.contest.problems.map(({ final }) => final)).toEqual(
    IDS.map((id) => Boolean(model.tests[id]?.published)),
  );
  const live = await call("GET", `${contest.path}/scoreboard?live=true`);
  expect(live.body.standings).toMatchObject(byRank(model.standings(true)));
  const rows = byRank(model.standings()).map(({ problems: _, ...row }) => asCells(row));
  expect(await csvOf(history, "scoreboard")).toMatchObject(rows);
}

async function checkGradebook(history) {
  const { contest, model } = history;
  const players = model.standings().map((row) => ({
    ...row,
    problems: Object.fromEntries(
      IDS.map((id) => [id, { ...row.problems[id], ...model.grade(row.name, id) }]),
    ),
  }));
  expect((await contest.asOwner("GET", "/gradebook")).body).toMatchObject({
    players,
    final: model.isFinal,
  });
  const rows = players.map(({ rank, name, score, problems }) => {
    const hasOpened = (id) =>
      (model.hasOpened(id) && !model.neverOpened.has(id)) ||
      problems[id].basis === "owner" ||
      problems[id].submissions > 0;
    const due = IDS.filter(
      (id) => hasOpened(id) && model.now >= model.dueOf(name, id) && problems[id].score !== null,
    );
    const sum = (read) => due.reduce((total, id) => total + read(id), 0);
    const percent =
      due.length > 0
        ? Math.round((1000 * sum((id) => problems[id].score)) / sum((id) => PROBLEMS[id].points)) /
          10
        : null;
    const row = { rank, name, score, percent };
    for (const [id, grade] of Object.entries(problems)) {
      if (!hasOpened(id)) Object.assign(grade, { score: null, lateScore: null });
      row[id] = grade.score;
      for (const detail of ["lateScore", "state", "submissions", "basis", "note"])
        row[`${id} ${detail}`] = grade[detail];
    }
    return asCells(row);
  });
  expect(await csvOf(history, "gradebook")).toMatchObject(rows);
  for (const { problem, players } of (await contest.asOwner("GET", "/mistakes")).body.mistakes) {
    for (const { name } of players)
      expect(model.grade(name, problem).state).toMatch(/working|stuck/);
  }
}

async function checkPlayer({ contest, model, passes }, player) {
  const problems = IDS.map((id) => {
    const made = model.of(player, id);
    const submissions = made.map((one) => {
      const { score, used } = tallyOf(id, one.verdicts);
      return {
        score,
        used,
        late: model.isLate(one),
        finished: !model.isUnderWay(one),
        language: one.source?.language ?? null,
      };
    });
    const unfinished = made.findLast((one) => model.isUnderWay(one));
    return {
      ...model.grade(player, id),
      submissions,
      unfinished: unfinished ? { number: unfinished.number } : null,
    };
  });
  expect((await contest.progress(passes[player])).problems).toMatchObject(problems);
}

/** A grade leads to the source that earned it. */
async function checkSource({ contest, model, passes }, player, problem) {
  const best = model.best(player, problem);
  if (!best) return;
  const { body } = await call("GET", contest.submissionPath(problem, best.number), passes[player]);
  const { published, results } = model.tests[problem] ?? {};
  const counts = published && !model.hasMoreTime(player, problem) && model.tested(best);
  const verdicts = counts && results[best.source?.text];
  expect([body.source, body.score, body.finalTest?.score]).toEqual([
    best.source ?? null,
    best.score,
    verdicts ? tallyOf(problem, verdicts).score : undefined,
  ]);
}

async function checkResults(history) {
  const { model } = history;
  const passed = model.players.flatMap((name) =>
    model
      .of(name, "jigsaw")
      .flatMap(({ number, verdicts }) =>
        Object.entries(verdicts).flatMap(([one, used]) =>
          used === false ? [] : asCells({ name, submission: number, case: one, used }),
        ),
      ),
  );
  const rows = await csvOf(history, "results");
  expect(rows.filter(({ verdict }) => verdict === "AC")).toMatchObject(passed);
}

async function checkEverything(history) {
  await checkScoreboard(history);
  await checkGradebook(history);
  await checkResults(history);
  for (const player of history.model.players) {
    await checkPlayer(history, player);
    await checkSource(history, player, IDS[history.random(IDS.length)]);
  }
}

async function checkHistory(seed) {
  // No class is this quick, and the limiter goes by the real clock.
  for (const limiter of [env.CLIENT_LIMIT, env.ADDRESS_LIMIT]) {
    const spy = vi.spyOn(limiter, "limit").mockResolvedValue({ success: true });
    onTestFinished(() => spy.mockRestore());
  }
  onTestFinished(() => vi.useRealTimers());
  // Far ahead, so that no alarm comes due by itself.
  const history = await History.start(
    seededRandom(`history ${seed}`),
    Date.UTC(2100, 0) + seed * DAY,
  );
  try {
    for (let step = 1; step <= STEPS; step++) {
      await history[history.pick(ACTIONS)]();
      if (step === STEPS || history.random(8) === 0) await checkEverything(history);
    }
  } catch (error) {
    error.message = `History ${seed}: ${JSON.stringify(history.log)}\n${error.message}`;
    throw error;
  }
  await history.restart();
}

for (let seed = FIRST; seed <= LAST; seed++) {
  test(`history ${seed} agrees with the model`, () => checkHistory(seed));
}
