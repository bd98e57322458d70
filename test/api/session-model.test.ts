import { abortAllDurableObjects } from "cloudflare:test";
import fc from "fast-check";
import { expect, test } from "vitest";
import { newGame } from "../../src/problems/jigsaw/judge.ts";
import { playAt, readMoves } from "../oracles/session.ts";
import { SAMPLE } from "../support/dialogues.ts";
import {
  answer,
  closeCode,
  createSession,
  openSocket,
  pathOf,
  question,
  readSession,
  TRANSPORTS,
} from "../support/sessions.ts";

const BUDGET = 12;
const oneToFour = fc.integer({ min: 1, max: 4 });
const batch = fc.oneof(
  {
    weight: 14,
    arbitrary: fc.array(fc.tuple(oneToFour, oneToFour, oneToFour, oneToFour).map(question), {
      minLength: 1,
      maxLength: 3,
    }),
  },
  { weight: 1, arbitrary: oneToFour.map((turn) => [answer(SAMPLE.solution.with(0, [1, turn]))]) },
);
const step = fc.record({
  transport: fc.constantFrom("json", "lines", "socket", "kept socket", "kept socket"),
  moves: batch,
  // How far before the end of the record to send; −1 leaves a gap.
  back: fc.constantFrom(0, 0, 0, 0, 0, 1, 2, -1),
  repeats: fc.boolean(),
  restarts: fc.constantFrom(false, false, true),
});

/** A session on the server, and the pure judge that it must agree with after every step. */
class Twin {
  game = newGame(SAMPLE, BUDGET);
  kept = null;

  constructor(id) {
    this.id = id;
  }

  async run({ transport, moves: fresh, back, repeats, restarts }) {
    if (restarts) {
      this.kept = null;
      await abortAllDurableObjects();
    }
    const { queries } = this.game;
    const isAnswer = fresh[0][0] === "!";
    const at = isAnswer ? queries.length : Math.max(queries.length - back, 0);
    const moves = repeats && !isAnswer ? [...queries.slice(at).map(question), ...fresh] : fresh;
    const text = moves.map((move) => move.join(" ")).join("\n");
    const turn = playAt(this.game, readMoves(text, 4), at);

    if (transport === "kept socket") await this.#overKeptSocket(text, at, turn);
    else {
      if (transport === "socket" || turn.ending) this.kept = null;
      expect(await TRANSPORTS[transport](this.id, moves, at)).toEqual(
        turn.refused ? { status: 409 } : { replies: turn.replies, reason: turn.ending?.reason },
      );
    }
    this.game = turn.game ?? this.game;
  }

  async #overKeptSocket(text, at, turn) {
    if (this.kept?.at !== at) {
      this.kept = { socket: await openSocket(`${pathOf(this.id)}/socket?at=${at}`) };
      if (at === 0) await this.kept.socket.next();
    }
    const { socket } = this.kept;
    socket.send(text);
    expect(await closeCode(socket)).toBe(turn.refused ? 4409 : turn.text);
    this.kept = turn.refused || turn.ending ? null : { socket, at: at + turn.replies.length };
  }
}

function checkSessions(numRuns) {
  return fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 16 }), async (steps) => {
      const twin = new Twin((await createSession({ ...SAMPLE, budget: BUDGET })).id);
      for (const one of steps) await twin.run(one);
      const { queries, replies, result } = await readSession(twin.id);
      expect([queries, replies, result?.reason]).toEqual([
        twin.game.queries,
        twin.game.replies,
        twin.game.ending?.reason,
      ]);
    }),
    { numRuns },
  );
}

test("a session agrees with the pure judge through repeats, gaps, reconnects and restarts", () =>
  checkSessions(5));

test("thirty such sessions agree with it", { tags: ["slow"] }, () => checkSessions(30));
