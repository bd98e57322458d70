// Simulated students. They fill the picture row by row, which takes little from the cores that they
// share with the server.
import { deepStrictEqual } from "node:assert";
import { playSubmission } from "../../src/client/play-submission.ts";
import { caseNamed } from "../../src/judge/manifest.ts";
import { jigsaw } from "../../src/problems/jigsaw/problems.ts";
import { rowByRow } from "../../test/oracles/row-by-row.ts";
import { openSocket } from "../../test/support/remote.ts";
import { jigsawProgram } from "../../test/support/scripted-programs.ts";

function rowByRowSolver(board) {
  const moves = rowByRow(board);
  let joined;
  return {
    next: () => moves.next(joined).value,
    learn(_, reply) {
      joined = reply;
    },
  };
}

/** Gives `{name, group, passed, used}` for every case. */
export async function submit(
  client,
  pass,
  problem = jigsaw,
  runner = jigsawProgram({ solverFor: rowByRowSolver }),
) {
  const { results } = await playSubmission({ client, pass, problem, runner, openSocket });
  return results.map(({ case: name, reason, used }) => ({
    name,
    group: caseNamed(problem, name).group,
    passed: reason === "correct",
    used,
  }));
}

const POINTS = { a: 50, b: 60, basic: 30, traps: 30, large: 40 };

/** The statements' scoring, written out again so that the server's is checked and not repeated. */
function tally(outcomes) {
  const total = { score: 0, used: 0 };
  for (const group of new Set(outcomes.map((one) => one.group))) {
    const members = outcomes.filter((one) => one.group === group);
    if (!members.every(({ passed }) => passed)) continue;
    total.score += POINTS[group] ?? 2;
    for (const { used } of members) total.used += used;
  }
  return total;
}

/** `played` holds each player's outcomes, from one submission to each problem. */
export async function checkStandings(client, passes, played) {
  const tallies = played.map(tally);
  const ahead = ({ score, used }) =>
    tallies.filter((other) => other.score > score || (other.score === score && other.used < used));
  const { standings } = await client.scoreboard(passes[0].contest);
  deepStrictEqual(
    Object.fromEntries(standings.map(({ id, rank, score, used }) => [id, { rank, score, used }])),
    Object.fromEntries(
      tallies.map((one, index) => [passes[index].id, { rank: 1 + ahead(one).length, ...one }]),
    ),
  );
}

/** `act` for each index, forty at a time. */
export async function forEachOf(count, act) {
  const results = [];
  let next = 0;
  async function work() {
    for (let index = next++; index < count; index = next++) results[index] = await act(index);
  }
  await Promise.all(Array.from({ length: 40 }, work));
  return results;
}
