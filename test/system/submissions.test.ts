// `playSubmission` against a real server, with all that can go wrong around it.
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { playSubmission } from "../../src/client/play-submission.ts";
import { TakenOverError } from "../../src/client/requester.ts";
import { faultOf } from "../../src/judge/verdicts.ts";
import { findProblem } from "../../src/problems/catalogue.ts";
import { Line } from "../support/line.ts";
import { clientOf, hostContest, openSocket } from "../support/remote.ts";
import { batchProgram, jigsawProgram } from "../support/scripted-programs.ts";
import { TestServer } from "../support/server.ts";

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.stop());

const source = { language: "python", text: "print('ます目')\n" };
const maze = findProblem("maze");

async function entrant(id, cases) {
  const client = clientOf(server);
  const hosted = await hostContest(client, { problems: [{ id, cases }] });
  const pass = await hosted.join("p");
  const submit = (runner, options) =>
    playSubmission({ client, pass, problem: findProblem(id), runner, openSocket, ...options });
  return { ...hosted, client, pass, submit };
}

/** A program that stops after `count` replies until `release` is called. */
function pausingAfter(count, wasted) {
  let [arrive, release] = [null, null];
  const arrived = new Promise((resolve) => (arrive = resolve));
  const released = new Promise((resolve) => (release = resolve));
  async function beforeMove(heard) {
    if (heard !== count) return;
    arrive();
    await released;
  }
  return { start: jigsawProgram({ wasted: () => wasted, beforeMove }), arrived, release };
}

test("golf's cases are played side by side, longest first, and each has a replay", async () => {
  const cases = ["4x4-1", "4x4-2", "5x5-1"];
  const { client, submit } = await entrant("jigsaw-golf", cases);
  const started = [];
  const result = await submit(jigsawProgram({ stderr: "thinking\n" }), {
    source,
    onCaseStart: ({ name }) => started.push(name),
  });
  expect([started[0], result.stopped, result.standing.rank]).toEqual(["5x5-1", null, 1]);
  expect(result.submission).toMatchObject({ number: 1, finished: true, source });
  for (const [index, { replay, ...played }] of result.results.entries()) {
    const session = await client.session(replay.split("#/replay/")[1]);
    expect(session).toMatchObject({
      used: played.used,
      inContest: true,
      result: { verdict: "AC" },
    });
    expect(result.submission.cases[index]).toMatchObject({
      case: cases[index],
      used: played.used,
      session: session.id,
      stderr: "thinking\n",
    });
    expect(played.output.split("\n")).toHaveLength(played.used + 2);
  }
  expect((await client.review(result.submission.cases[0].session)).proof).toBe("proved");
});

test("a batch problem's verdicts are the same here as on the server", async () => {
  const { submit } = await entrant("maze");
  const countsCells = (input) => `${Number(maze.judge.answer(input)) + 1 || -1}\n`;
  const wrong = await submit(batchProgram(countsCells), { source });
  expect(wrong.results.map(({ reason }) => reason)).toEqual(
    wrong.submission.cases.map(({ reason }) => reason),
  );
  const right = await submit(batchProgram(maze.judge.answer), { jobs: 3 });
  expect([wrong.submission.score, right.submission.number, right.standing.score]).toEqual([
    0, 2, 100,
  ]);
});

test("outputs too large for one request are posted in several", async () => {
  const { submit } = await entrant("maze");
  const { submission } = await submit(batchProgram(() => "あ".repeat(70_000)));
  expect(new Set(submission.cases.map(({ verdict, output }) => verdict + output.at(-1)))).toEqual(
    new Set(["OLE…"]),
  );
  expect(submission.finished).toBe(true);
});

test("a crash is explained to the coach, and its error output is in no replay", async () => {
  const { client, owner, pass, submit } = await entrant("jigsaw", ["25"]);
  const stderr = "RecursionError: maximum recursion depth exceeded\n";
  await submit(jigsawProgram({ beforeMove: () => faultOf("exit-code"), stderr }), { source });
  const [seen] = (await client.submission(owner, { player: pass.id, problem: "jigsaw", number: 1 }))
    .cases;
  expect(seen).toMatchObject({ verdict: "RTE", stderr, mistake: { id: "recursion-limit" } });
  expect(JSON.stringify(await client.session(seen.session))).not.toMatch(/RecursionError|ます目/);
});

test("a crash of the server loses no question and doubles none", { tags: ["slow"] }, async () => {
  const { client, submit } = await entrant("jigsaw", ["a4", "a5"]);
  const { start, arrived, release } = pausingAfter(450, 500);
  const states = [];
  const submitting = submit(start, { onConnection: (state) => states.push(state) });
  await arrived;
  await server.restart();
  release();
  const { results, submission } = await submitting;
  expect([states[0], states.at(-1)]).toEqual(["offline", "online"]);
  for (const [index, played] of results.entries()) {
    const { queries } = await client.session(submission.cases[index].session);
    expect(queries.map((query) => `? ${query.join(" ")}`)).toEqual(
      played.output.split("\n").slice(0, -2),
    );
  }
});

test("a run that is stopped is offered again, and repeats its questions for nothing", async () => {
  const { client, pass, submit } = await entrant("jigsaw", ["a4", "a5"]);
  const { start, arrived, release } = pausingAfter(20, 30);
  const stopper = new AbortController();
  const first = submit(start, { jobs: 1, signal: stopper.signal });
  await arrived;
  stopper.abort(new Error("enough"));
  release();
  await expect(first).rejects.toThrow("enough");
  await expect
    .poll(async () => (await client.history(pass)).problems[0].unfinished, { timeout: 30_000 })
    .toMatchObject({ number: 1, open: [{ case: "a5" }], waiting: 1 });

  const onRecord = [];
  const { submission } = await submit(jigsawProgram({ wasted: () => 30 }), {
    number: 1,
    jobs: 1,
    onCaseStart: (_, used) => onRecord.push(used),
  });
  expect([submission.number, submission.finished, onRecord]).toEqual([1, true, [20, 0]]);
  expect(submission.cases[1].used).toBeLessThan(40);
});

test("a second run takes over, and the first says so and spoils nothing", async () => {
  const { submit } = await entrant("jigsaw", ["a5"]);
  const { start, arrived, release } = pausingAfter(5, 10);
  const first = submit(start).catch((error) => error);
  await arrived;
  const { submission } = await submit(jigsawProgram({ wasted: () => 10 }), { number: 1 });
  release();
  expect(await first).toBeInstanceOf(TakenOverError);
  expect(submission).toMatchObject({ number: 1, cases: [{ verdict: "AC" }] });
});

test("a line that goes silent is reported, and the run goes on when it is back", async () => {
  const { submit } = await entrant("jigsaw", ["a5"]);
  const line = await Line.to(server);
  onTestFinished(() => line.close());
  const states = [];
  function beforeMove(heard) {
    if (heard === 3) line.isCut = true;
  }
  const { submission } = await submit(jigsawProgram({ wasted: () => 10, beforeMove }), {
    client: clientOf(line),
    onConnection(state) {
      states.push(state);
      if (line.isCut) line.mend();
    },
  });
  expect([states.slice(-2), submission.cases[0].verdict]).toEqual([["offline", "online"], "AC"]);
});

test("when the owner closes the problem, a submission that has begun plays all its cases", async () => {
  const { client, owner, submit } = await entrant("jigsaw", ["a4", "a5"]);
  const beforeMove = (heard) =>
    heard === 0 && client.changeContest(owner, { close: true }).then(() => null);
  const { submission, stopped } = await submit(jigsawProgram({ beforeMove }), { jobs: 1 });
  expect([submission.cases.map(({ verdict }) => verdict), stopped]).toEqual([["AC", "AC"], null]);
});

/** Answers `count` mazes rightly, and then waits until it is stopped, as a killed process does. */
function stallingAfter(count) {
  const right = batchProgram(maze.judge.answer);
  let started = 0;
  let arrive = null;
  const arrived = new Promise((resolve) => (arrive = resolve));
  async function start(input) {
    const execution = await right(input);
    if (started++ < count) return execution;
    let kill = null;
    const killed = new Promise((resolve) => (kill = resolve));
    async function stop() {
      kill({ kind: "ended", fault: faultOf("signal") });
      return execution.stop();
    }
    const next = () => arrive() ?? killed;
    return { ...execution, next, stop };
  }
  return { start, arrived };
}

const verdictsOf = ({ cases }) => cases.flatMap(({ verdict }) => verdict ?? []);

test.each(["waits", "is stopped"])(
  "a batch run that %s has posted every result so far, and no other",
  async (what) => {
    const { client, pass, submit } = await entrant("maze");
    const { start, arrived } = stallingAfter(7);
    const stopper = new AbortController();
    const run = submit(start, { signal: stopper.signal }).catch((error) => error);
    const verdicts = async () =>
      verdictsOf(await client.submission(pass, { problem: "maze", number: 1 }));
    await arrived;
    if (what === "waits") await expect.poll(verdicts, { timeout: 30_000 }).toHaveLength(7);
    stopper.abort();
    expect(await run).toBe(stopper.signal.reason);
    expect(await verdicts()).toEqual(Array(7).fill("AC"));
  },
);

test.each(["maze", "jigsaw"])(
  "a program that keeps hanging ends its submission to %s",
  async (id) => {
    const { client, pass, submit } = await entrant(id);
    const hangs = async () => ({
      send() {},
      next: async () => ({ kind: "ended", fault: faultOf("time-limit") }),
      stop: async () => ({ seconds: 10, stderr: "" }),
    });
    const { submission, stopped } = await submit(hangs, { jobs: 1 });
    expect([stopped.reason, submission.finished]).toEqual(["hopeless", true]);
    expect((await client.history(pass)).problems[0]).toMatchObject({
      state: "stuck",
      unfinished: null,
    });
  },
);

test("a run whose link is replaced stops with that cause", async () => {
  const { client, owner, pass, submit } = await entrant("jigsaw", ["a5"]);
  const { start, arrived, release } = pausingAfter(5, 10);
  const run = submit(start).catch((error) => error);
  await arrived;
  await client.replaceToken(owner, pass.id);
  release();
  expect(await run).toMatchObject({ problem: { cause: "token-replaced" } });
});

test("two computers that submit different programs at once make a submission each", async () => {
  const { submit } = await entrant("maze");
  const runs = [maze.judge.answer, () => "x"].map((outputFor, index) =>
    submit(batchProgram(outputFor), { source: { language: "python", text: `${index}` } }),
  );
  const made = (await Promise.all(runs)).map(({ submission }) => [
    submission.source.text,
    submission.score,
  ]);
  expect(made).toEqual([
    ["0", 100],
    ["1", 0],
  ]);
});
