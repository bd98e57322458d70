import { expect, onTestFinished, test, vi } from "vitest";
import { Client } from "../../src/client/client.ts";

test("a parameter stays one part of its path, whatever it holds", async () => {
  const sent = vi.spyOn(globalThis, "fetch").mockResolvedValue(Response.json({}));
  onTestFinished(() => sent.mockRestore());
  const client = new Client({ server: "https://masume.test" });
  await client.history({ contest: "a/:player", token: "t" }, "b?c#d");
  expect(sent.mock.calls[0][0]).toBe(
    "https://masume.test/api/v1/contests/a%2F%3Aplayer/players/b%3Fc%23d/problems?format=json",
  );
});
