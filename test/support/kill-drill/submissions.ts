// Whole submissions to built-in problems, as the page and the command make them.
import { deepStrictEqual } from "node:assert";
import { playSubmission } from "../../../src/client/play-submission.ts";
import { findProblem } from "../../../src/problems/catalogue.ts";
import { jigsaw } from "../../../src/problems/jigsaw/problems.ts";
import { hostContest, openSocket } from "../remote.ts";
import { batchProgram, jigsawProgram } from "../scripted-programs.ts";
import { CASES } from "./sessions.ts";

const MAZE = findProblem("maze");

export async function submit(drill) {
  const { random } = drill;
  const client = drill.killer.clientFor("submissions to built-in problems");
  const problems = [{ id: "jigsaw", cases: ["a4", "a5", ...CASES] }, { id: "maze" }];
  const { contest, join } = await hostContest(client, { problems });
  // Enough questions to cross a checkpoint, and now and then a wrong output.
  const wasted = (budget) => (budget === 10_000 ? random(500) : 0);
  const output = (input) => (random(40) ? MAZE.judge.answer(input) : "wrong");
  const submissions = [];
  await drill.onComputers(50, async (name) => {
    const pass = await join(name);
    const source = { language: "cpp", text: pass.id };
    for (const [problem, runner] of [
      [jigsaw, jigsawProgram({ wasted, stderr: "note" })],
      [MAZE, batchProgram(output, "note")],
    ]) {
      const options = { client, pass, problem, runner, source, openSocket };
      const { results } = await playSubmission(options);
      submissions.push({ pass, problem, source, results });
      drill.count("submissions");
      for (const { used } of results) drill.count("submissions' questions", used);
    }
  });
  return () => check(client, contest, submissions);
}

async function check(client, contest, submissions) {
  const { standings } = await client.scoreboard(contest.id);
  for (const { pass, problem, source, results } of submissions) {
    const stored = await client.submission(pass, { problem: problem.id, number: 1 });
    deepStrictEqual(
      [stored.source, stored.cases.map((one) => [one.case, one.reason, one.used, one.stderr])],
      [source, results.map((result) => [result.case, result.reason, result.used, "note"])],
    );
    for (const [index, { session }] of stored.cases.entries()) {
      if (!session) continue;
      const asked = (await client.session(session)).queries.map((query) => `? ${query.join(" ")}`);
      deepStrictEqual(asked, results[index].output.split("\n").slice(0, -2));
    }
    const { score, used } = stored;
    deepStrictEqual(standings.find(({ id }) => id === pass.id).problems[problem.id], {
      score,
      used,
      submissions: 1,
    });
  }
}
