// Games and contests, played through the API, for the page to show.

import { findProblem } from "../../../src/problems/catalogue.ts";
import { generatePuzzle } from "../../../src/problems/jigsaw/generate.ts";
import { jointsOf } from "../../../src/problems/jigsaw/puzzle.ts";
import { Solver } from "../../../src/problems/jigsaw/solver/solver.ts";
import { startJigsawCase } from "../remote.ts";

/** An open session whose solution the test knows. */
export async function knownSession(client, rows, cols, budget = 25) {
  const puzzle = generatePuzzle({ rows, cols }, "page");
  const session = await client.createSession({ rows, cols, budget, seed: "page" });
  const joints = jointsOf(puzzle, puzzle.solution).map(({ query }) => query);
  return { ...session, solution: puzzle.solution, joints };
}

export async function solveSession(client, session) {
  const solver = new Solver(session);
  for (let at = session.used; ; at++) {
    const move = solver.next();
    if (move.kind === "answer") return client.answer(session.id, move.layout);
    solver.learn(move.query, (await client.ask(session.id, at, [move.query])).replies[0]);
  }
}

/** Joins, and plays the contest's cases in order: each is solved, or forfeited for the reason given. */
export async function playInContest(client, contest, name, endings = []) {
  const { token } = await client.join(contest.id, { name, joinCode: contest.joinCode });
  const pass = { contest: contest.id, token };
  const cases = contest.problems.find(({ id }) => id === "jigsaw")?.cases;
  for (const [index, ending] of endings.entries()) {
    const session = await startJigsawCase(client, pass, 1, cases[index]);
    await (ending === "correct"
      ? solveSession(client, session)
      : client.forfeit(session.id, ending));
  }
  return pass;
}

/** What a right program prints, and what one does that counts a maze's cells for its moves. */
export const rightly = (answer) => ({ output: answer });
export const countingCells = (answer) => ({ output: `${answer < 0 ? -1 : Number(answer) + 1}\n` });

/** A player's next submission to a batch problem. `play` is given each case's right answer. */
export async function submitBatch(client, pass, problem, play, source) {
  const { problems } = await client.history(pass);
  const name = {
    problem,
    number: problems.find(({ id }) => id === problem).submissions.length + 1,
  };
  const { judge } = findProblem(problem);
  const { cases } = await client.startSubmission(pass, name, source);
  return client.postOutputs(pass, name, {
    cases: cases.map((one) => ({ case: one.case, ...play(judge.answer(one.input), one.case) })),
  });
}
