// A coach's own problem: the command beside a shell loop, what a class costs, and a large upload.
import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { Client } from "../src/client/client.ts";
import { uploadDraft } from "../src/client/packages.ts";
import { seededRandom } from "../src/core/random.ts";
import { MASUME, scratchFolder } from "../test/support/masume.ts";
import { addProblem, packed } from "../test/support/packages.ts";
import { hostContest } from "../test/support/remote.ts";
import { FREE_DAY, meteredServer } from "./contest/meter.js";
import { medians, ms, timed } from "./grid/timing.js";
import { withWorker } from "./grid/worker-process.js";
import { printTable } from "./table.js";

const CLASS = { students: 40, submissions: 5 };
const TESTS = 15;
const NUMBERS = 34_000;
const MOST_UPLOAD_MB = 32;
const RUNNING_MAXIMUM = `#include <cstdio>
int main() { for (int most = 0, n; scanf("%d", &n) == 1; ) printf("%d\\n", (most = n > most ? n : most) % 1000); }`;

/** Five to a group, so that none is held back and the loop has the same tests. */
function sevenMegabytes() {
  const random = seededRandom("bench");
  const files = {};
  for (let test = 0; test < TESTS; test++) {
    const numbers = Array.from({ length: NUMBERS }, () => random(1e9));
    let most = 0;
    const maxima = numbers.map((number) => {
      most = Math.max(most, number);
      return most % 1000;
    });
    const name = `${1 + (test % 3)}-${test}`;
    files[`${name}.in`] = `${numbers.join("\n")}\n`;
    files[`${name}.out`] = `${maxima.join("\n")}\n`;
  }
  return files;
}

const scratch = scratchFolder();
const files = sevenMegabytes();
const program = join(scratch.path, "program");
for (const [name, text] of Object.entries(files)) writeFileSync(join(scratch.path, name), text);
await execa("g++", ["-O2", "-x", "c++", "-o", program, "-"], { input: RUNNING_MAXIMUM });
const megabytes = Object.values(files).reduce((sum, text) => sum + text.length, 0) / 1e6;

const server = await meteredServer(join(scratch.path, "data"));
try {
  const client = new Client({ server: server.url });
  const { contest, owner } = await hostContest(client, { problems: [], maxSubmissions: 100 });
  await addProblem(client, owner, "maxima", files);

  async function student(name) {
    const cwd = join(scratch.path, name);
    mkdirSync(cwd);
    const run = (...words) =>
      execa(process.execPath, [MASUME, ...words], { cwd, env: { XDG_CACHE_HOME: cwd } });
    await run("join", contest.joinUrl, "--name", name);
    return (verb) => run(verb, "--problem", "maxima", "--", program);
  }

  await server.takeCounts();
  let command;
  for (let count = 0; count < CLASS.students; count++) {
    command = await student(`student-${count}`);
    for (let round = 0; round < CLASS.submissions; round++) await command("submit");
  }
  const costs = await server.takeCounts();
  printTable(
    Object.entries(costs).map(([cost, count]) => ({
      cost,
      "the class": count,
      "of a free day": `${((100 * count) / FREE_DAY[cost]).toFixed(1)}%${count < FREE_DAY[cost] / 20 ? "" : " (missed)"}`,
    })),
  );

  const loop =
    'for input in *.in; do ./program < "$input" | cmp - "$(basename "$input" .in).out" || exit 1; done';
  const times = await medians({
    "shell loop": timed(async () => execa("sh", ["-c", loop], { cwd: scratch.path })),
    "masume judge": timed(async () => command("judge")),
    "masume submit": timed(async () => command("submit")),
  });
  printTable(
    Object.entries(times).map(([way, time]) => {
      const more = time - times["shell loop"];
      return {
        [`${megabytes.toFixed(1)} MB of tests`]: way,
        ms: ms(time),
        more: `${more.toFixed(0)}${more < 1000 ? "" : " (missed)"}`,
      };
    }),
  );
} finally {
  await server.stop();
  scratch.remove();
}

// Base64 of random bytes packs to three quarters, so these come to just under 64 MiB.
const noise = () => randomBytes(16_100_000).toString("base64");
const large = await packed(
  Object.fromEntries(
    [1, 2, 3, 4].flatMap((n) => [
      [`${n}.in`, noise()],
      [`${n}.out`, ""],
    ]),
  ),
);
await withWorker(async (_, { url, measured }) => {
  const client = new Client({ server: url });
  const { owner: pass } = await hostContest(client, { problems: [] });
  await addProblem(client, pass, "warm", { "1.in": "", "1.out": "" });
  const rise = await measured(() =>
    uploadDraft({ client, pass, id: "large" }, large, { replaces: null }),
  );
  printTable([
    {
      "pieces of 1 MiB": large.pieces.size,
      "rise in memory, MB":
        rise.megabytes.toFixed(0) + (rise.megabytes <= MOST_UPLOAD_MB ? "" : " (missed)"),
    },
  ]);
});
