// The batch problems' example programs, through the real command.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { isBatch } from "../../../src/judge/problem.ts";
import { PROBLEMS } from "../../../src/problems/catalogue.ts";
import { acceptedSource, EXAMPLES, edited } from "../../problems/contract/examples.ts";
import { masume, scratchFolder } from "../../support/masume.ts";
import { slowAfter, slowUnless } from "../../support/slow.ts";

const folder = scratchFolder();
afterAll(folder.remove);

const IDS = PROBLEMS.filter(isBatch).map(({ id }) => id);
const examples = EXAMPLES.filter(({ id }) => IDS.includes(id));

async function judged(id, path) {
  const { stdout } = await masume(["judge", "--problem", id, "--seed", "1", "--json", path]);
  return JSON.parse(stdout);
}

const hintsIn = ({ results }) => results.flatMap(({ hint }) => hint ?? []).join("\n");

// The contract test runs every JavaScript one in process, and the manual's test a wrong one.
const ON_EVERY_CHANGE = "diagonals/keys.py";

async function expectFullScore({ id, path }) {
  expect((await judged(id, path)).score).toBe(100);
}

async function expectExplainedFailure({ id, path, verdict }) {
  const result = await judged(id, path);
  const isPartial = verdict === "partially_accepted";
  expect(result.score).toBeLessThan(isPartial ? 100 : 1);
  expect(result.score > 0).toBe(isPartial);
  const verdicts = new Set(result.results.map((one) => one.verdict));
  verdicts.delete("AC");
  expect([...verdicts]).toEqual([verdict === "run_time_error" ? "RTE" : "WA"]);
  expect(hintsIn(result)).not.toBe("");
}

async function expectOnlyLargeLost({ id, path }) {
  const result = await judged(id, path);
  expect(result.score).toBe(60);
  expect(new Set(result.results.map((one) => one.verdict))).toEqual(new Set(["AC", "TLE"]));
  expect(hintsIn(result)).toContain("only on the large cases");
}

for (const example of examples) {
  const { id, name, ext, verdict } = example;
  const file = `${id}/${name}${ext}`;
  const options = slowUnless(file === ON_EVERY_CHANGE);
  if (verdict === "accepted") test(`${file} scores 100`, options, () => expectFullScore(example));
  else if (verdict === "time_limit_exceeded")
    test(`${file} loses only \`large\``, { ...options, timeout: 600_000 }, () =>
      expectOnlyLargeLost(example),
    );
  else test(`${file} gets ${verdict}`, options, () => expectExplainedFailure(example));
}

// These fail by Python's own errors, which a JavaScript program cannot stand in for.
slowAfter(1, [
  ["maze", "H and W are swapped", "H, W =", "W, H ="],
  ["maze", "an index of -1", "0 <= k < H and 0 <= l < W", "k < H and l < W"],
  ["maze", "Read each row as one string", "[input() for", "[input().split() for"],
  [
    "castle",
    "The second has W",
    "H = int(input())\nW = int(input())",
    "H, W = map(int, input().split())",
  ],
])("%s in Python is told: %s", async ([id, advice, ...edits]) => {
  const path = join(folder.path, "main.py");
  writeFileSync(path, edited(acceptedSource(id, ".py"), edits));
  expect(hintsIn(await judged(id, path))).toContain(advice);
});
