// Programs that run in this process, for playing many cases against a server cheaply.
import { moveLine } from "../../src/problems/jigsaw/protocol.ts";
import { Solver } from "../../src/problems/jigsaw/solver/solver.ts";

const ENDED = { kind: "ended", fault: null };

function execution(own, stderr) {
  return {
    flushAdvice: { en: "", ja: "" },
    send() {},
    closeInput() {},
    leave: async () => null,
    stop: async () => ({ seconds: 0, stderr }),
    ...own,
  };
}

/** Prints `outputFor(input)`. */
export function batchProgram(outputFor, stderr = "") {
  return async ({ text }) => {
    const events = [{ kind: "output", text: outputFor(text) }];
    return execution({ next: async () => events.shift() ?? ENDED }, stderr);
  };
}

/**
 * Solves a jigsaw after wasting `wasted(budget)` questions, the same ones each time. `beforeMove`
 * is awaited with the number of replies so far, and may give a fault to end with.
 */
export function jigsawProgram({
  solverFor = (board) => new Solver(board),
  wasted = (_budget) => 0,
  beforeMove = (_heard) => null,
  stderr = "",
} = {}) {
  return async () => {
    let [solver, query, waste, heard] = [null, null, 0, 0];
    function send(text) {
      if (solver) {
        solver.learn(query, text === "yes\n");
        heard++;
        return;
      }
      const [[rows, cols, budget], ...pieces] = text
        .trim()
        .split("\n")
        .map((line) => line.split(" ").map(Number));
      [solver, waste] = [solverFor({ rows, cols, pieces }), wasted(budget)];
    }
    async function next() {
      const fault = await beforeMove(heard);
      if (fault) return { kind: "ended", fault };
      const move =
        heard < waste
          ? { kind: "question", query: [1, 1 + (heard % 4), 2, 1 + (heard % 3)] }
          : solver.next();
      query = move.query;
      return { kind: "output", text: `${moveLine(move)}\n` };
    }
    return execution({ send, next }, stderr);
  };
}
