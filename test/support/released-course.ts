// A contest that holds every kind of data that came after release 1.0.0, for a release's record.
import { setTimeout as sleep } from "node:timers/promises";
import { playSubmission } from "../../src/client/play-submission.ts";
import { SubmissionLink } from "../../src/client/submission-link.ts";
import { faultOf } from "../../src/judge/verdicts.ts";
import { findProblem } from "../../src/problems/catalogue.ts";
import { hostContest, openSocket } from "./remote.ts";
import { batchProgram, jigsawProgram } from "./scripted-programs.ts";

/** Data is written in a far year, so that what is open in it is still open when a test reads it. */
export const RECORDED_AT = "2100-01-01T00:00:00Z";

/** Stands in a recorded reply for words of ours, which a later release may improve. */
export const ANY_WORDING = "(any wording)";

/** How many questions a half-played case has on record. */
export const ASKED_BEFORE_THE_BREAK = 2;

/** Begins each roomy case with the same questions, so that a later run can repeat them. */
export const steadyProgram = (options = {}) =>
  jigsawProgram({ wasted: (budget) => (budget > 20 ? ASKED_BEFORE_THE_BREAK : 0), ...options });

export const submit = (client, pass, id, runner, options = {}) =>
  playSubmission({ client, pass, problem: findProblem(id), runner, openSocket, ...options });

const python = (text) => ({ language: "python", text: `print("${text}")\n` });
const firstCases = (id, count) =>
  findProblem(id)
    .cases.slice(0, count)
    .map(({ name }) => name);
const firstGroup = ({ cases }) =>
  cases.filter(({ group }) => group === cases[0].group).map(({ name }) => name);

/** Finishes the first of two cases, and breaks off in the second. */
async function playHalf(client, pass, problem) {
  const stopper = new AbortController();
  const begun = [];
  function beforeMove(heard) {
    if (begun.length === 2 && heard === ASKED_BEFORE_THE_BREAK) stopper.abort();
  }
  await submit(client, pass, problem, steadyProgram({ beforeMove }), {
    jobs: 1,
    signal: stopper.signal,
    onCaseStart: ({ name }) => begun.push(name),
  }).catch((error) => {
    if (error !== stopper.signal.reason) throw error;
  });

  // The server saves the questions, and tells the contest, a moment after the break.
  const name = { problem, number: 1 };
  const [{ socket }] = (await client.startSubmission(pass, name)).cases;
  for (;;) {
    const link = new SubmissionLink(socket, { requester: client.requester, openSocket });
    const { saved } = await link.exchange(() => ({ case: begun[1] }));
    link.close();
    const { cases } = await client.submission(pass, name);
    if (saved === ASKED_BEFORE_THE_BREAK && cases.length === 2) return;
    await sleep(100);
  }
}

async function postFirstOutput(client, pass, problem) {
  const name = { problem, number: 1 };
  const [first] = (await client.startSubmission(pass, name, python("half"))).cases;
  const output = findProblem(problem).judge.answer(first.input);
  await client.postOutputs(pass, name, { cases: [{ case: first.case, output }] });
}

/** Every source passes but for its first case, and one that cannot be run keeps its live score. */
async function publishFinalTest(client, owner) {
  const { seed, problems, entries } = await client.startFinalTest(owner, ["maze"]);
  for (const { problem, player, source } of entries) {
    if (!source) {
      await client.acceptLiveScore(owner, problem, player.id);
      continue;
    }
    const cases = problems
      .find(({ id }) => id === problem)
      .cases.map((name, index) => ({
        case: name,
        reason: index === 0 ? "time-limit" : "correct",
        used: 0,
      }));
    await client.postFinalResult(owner, problem, source.hash, { seed, cases });
  }
  await client.publishFinalTest(owner);
}

/** Gives the passes that a later release needs to go on with it. */
export async function writeCourse(client) {
  const maze = findProblem("maze");
  const { contest, owner, join } = await hostContest(client, {
    title: "四週間の講座",
    description: "Week 1: mazes.\n第2週：城",
    closesAt: "2100-01-02T00:00:00Z",
    problems: [
      { id: "maze", cases: firstGroup(maze), maxSubmissions: 3 },
      { id: "castle", cases: firstCases("castle", 2), opensAt: "2020-01-01T00:00:00Z" },
      { id: "diagonals", opensAt: "2100-01-01T12:00:00Z", closesAt: "2100-02-01T00:00:00Z" },
      { id: "jigsaw", cases: ["25", "a1"] },
      { id: "jigsaw-golf", cases: ["4x4-1", "4x4-2"] },
    ],
  });
  const players = {};
  for (const name of ["solver", "stuck", "halfway", "removed"]) players[name] = await join(name);
  const { solver, stuck, halfway, removed } = players;

  const countsCells = (input) => `${Number(maze.judge.answer(input)) + 1 || -1}\n`;
  const crashes = jigsawProgram({
    beforeMove: () => faultOf("exit-code"),
    stderr: "RecursionError: maximum recursion depth exceeded\n",
  });
  for (const [pass, problem, program, source] of [
    [solver, "maze", batchProgram(maze.judge.answer), { language: "rust", text: "fn main() {}" }],
    [solver, "jigsaw", steadyProgram(), python("ます目")],
    [solver, "jigsaw-golf", steadyProgram({ stderr: "thinking\n" }), python("golf")],
    [stuck, "maze", batchProgram(countsCells, "デバッグ\n"), python("cells")],
    [stuck, "jigsaw", crashes, python("deep")],
    [halfway, "maze", batchProgram(maze.judge.answer), python("lucky")],
    [removed, "maze", batchProgram(maze.judge.answer), python("gone")],
  ]) {
    await submit(client, pass, problem, program, { source });
  }
  await publishFinalTest(client, owner);
  await client.setGrade(owner, stuck.id, "castle", { score: null, note: "欠席" });
  await client.setGrade(owner, solver.id, "jigsaw", { score: 1 });
  await postFirstOutput(client, halfway, "castle");
  await playHalf(client, halfway, "jigsaw");
  await playHalf(client, halfway, "jigsaw-golf");

  await client.removePlayer(owner, removed.id);
  const { token } = await client.replaceToken(owner, stuck.id);
  await client.changeContest(owner, { joining: false });
  return {
    owner,
    joinCode: contest.joinCode,
    players: { solver, stuck: { ...stuck, token }, halfway },
    formerPasses: { "token-replaced": stuck, "player-removed": removed },
  };
}
