import { expect, test } from "vitest";
import { jsonBody } from "../../src/server/http/json-body.ts";

test.each([0, 256, 257, 5120])(
  "a reply with a list of %i is the same JSON, streamed or not",
  async (length) => {
    const list = Array.from({ length }, (_, index) => ({ index, text: 'マス"' }));
    const reply = { missing: undefined, first: list, none: null, last: list };
    expect(await new Response(jsonBody(reply)).text()).toBe(JSON.stringify(reply));
  },
);
