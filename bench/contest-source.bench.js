// A failing maze submission whose 64 KiB source is written to be slow to search for mistakes.
import { clientOf, hostContest } from "../test/support/remote.ts";
import { TestServer } from "../test/support/server.ts";
import { printTable } from "./table.js";

const ROUNDS = 5;
const SOURCES = {
  "lines that end in LF": "x\n".repeat(32_000),
  "lines that end in CR": "x\r".repeat(32_000),
  "one line of one name": "x ".repeat(32_000),
};

const server = await TestServer.start();
try {
  const client = clientOf(server);
  const hosted = await hostContest(client, { problems: [{ id: "maze" }], maxSubmissions: 100 });
  const pass = await hosted.join("player");
  const best = {};
  let number = 0;
  for (let round = 0; round < ROUNDS; round++) {
    for (const [kind, text] of Object.entries(SOURCES)) {
      const name = { problem: "maze", number: ++number };
      const started = await client.startSubmission(pass, name, { language: "python", text });
      const stderr = "NameError: name 'x' is not defined";
      const cases = started.cases.map((one) => ({ case: one.case, output: "?\n", stderr }));
      const began = performance.now();
      await client.postOutputs(pass, name, { cases });
      best[kind] = Math.min(best[kind] ?? Infinity, performance.now() - began);
    }
  }
  const [usual] = Object.values(best);
  printTable(
    Object.entries(best).map(([source, ms]) => ({
      source,
      "judging, ms": ms.toFixed(0),
      ratio: (ms / usual).toFixed(1),
    })),
  );
} finally {
  await server.stop();
}
