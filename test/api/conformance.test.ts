import { abortAllDurableObjects } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { DIALOGUES, ON_EVERY_TRANSPORT, SAMPLE } from "../support/dialogues.ts";
import { answer, createSession, question, readSession, TRANSPORTS } from "../support/sessions.ts";
import { slowUnless } from "../support/slow.ts";

const NO = question([1, 4, 2, 2]);
const YES = question([1, 3, 2, 3]);

describe.each(Object.entries(TRANSPORTS))("over %s", (_, send) => {
  for (const dialogue of DIALOGUES) {
    const options = slowUnless(ON_EVERY_TRANSPORT.includes(dialogue.title));
    test(`${dialogue.title}, restarted between any two moves`, options, async () => {
      const { id } = await createSession(dialogue.order);
      const moves = dialogue.queries
        .map(question)
        .concat(dialogue.layout ? [answer(dialogue.layout)] : []);
      const replies = [];
      let last = null;
      for (const move of moves) {
        await abortAllDurableObjects();
        last = await send(id, [move], replies.length);
        replies.push(...last.replies);
      }
      expect([replies, last.reason]).toEqual([dialogue.replies, dialogue.reason]);

      await abortAllDurableObjects();
      const finished = await readSession(id);
      expect(finished).toMatchObject({
        used: replies.length,
        replies,
        result: {
          reason: dialogue.reason,
          layout: dialogue.layout ?? null,
          solution: dialogue.puzzle.solution,
        },
      });
      expect(await send(id, [moves.at(-1)], replies.length), "the final move, again").toEqual(last);
      expect(await send(id, [question([2, 2, 2, 2])], replies.length)).toEqual({ status: 409 });
      expect(await readSession(id)).toEqual(finished);
    });
  }

  test("a retry is free, also when it goes on past the record", async () => {
    const { id } = await createSession();
    await send(id, [NO, YES], 0);
    expect((await send(id, [NO, YES], 0)).replies).toEqual([false, true]);
    expect((await send(id, [YES, NO], 1)).replies).toEqual([true, false]);
    expect((await readSession(id)).replies).toEqual([false, true, false]);
  });

  test("a different question or a gap is out of step, and changes nothing", async () => {
    const { id } = await createSession();
    await send(id, [NO, YES], 0);
    const before = await readSession(id);
    expect(await send(id, [NO, NO, YES], 0)).toEqual({ status: 409 });
    expect(await send(id, [NO], 3)).toEqual({ status: 409 });
    expect(await readSession(id)).toEqual(before);
  });

  test("a batch that crosses the budget is answered up to it, and can be repeated", async () => {
    const { id } = await createSession({ ...SAMPLE, budget: 3 });
    const crossing = { replies: [true, false, true], reason: "over-budget" };
    expect(await send(id, [YES, NO, YES, NO, YES], 0)).toEqual(crossing);
    expect(await send(id, [YES, NO, YES, NO, YES], 0)).toEqual(crossing);
    expect((await readSession(id)).used).toBe(3);
  });

  test("of different questions racing for one position, at most one is recorded", async () => {
    const { id } = await createSession();
    const racers = [1, 2, 3, 4].map((side) => [1, side, 2, 3]);
    const outcomes = await Promise.all(racers.map((query) => send(id, [question(query)], 0)));
    const winners = racers.filter((_, index) => outcomes[index].replies);
    expect(winners).toHaveLength(1);
    expect((await readSession(id)).queries).toEqual(winners);
  });

  test("of racing answers, only one is judged", async () => {
    const { id } = await createSession();
    const layouts = [1, 2, 3, 4].map((direction) => SAMPLE.solution.with(0, [1, direction]));
    const outcomes = await Promise.all(layouts.map((layout) => send(id, [answer(layout)], 0)));
    const { result } = await readSession(id);
    // A socket that is open when another's answer ends the session hears that verdict too.
    for (const { reason } of outcomes.filter((one) => one.reason))
      expect(reason).toBe(result.reason);
    expect(outcomes[result.layout[0][1] - 1].reason).toBe(result.reason);
  });
});
