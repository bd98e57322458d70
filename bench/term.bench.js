// A term of 60 problems: how its gradebook grows with the class, and what its backup costs the server.
import { randomBytes } from "node:crypto";
import { strFromU8, strToU8 } from "fflate";
import { restoreBackup, takeBackup } from "../src/client/backups.ts";
import { Client } from "../src/client/client.ts";
import { isBatch } from "../src/judge/problem.ts";
import { PROBLEMS } from "../src/problems/catalogue.ts";
import { hashOfBytes } from "../src/problems/package/document.ts";
import { keyOf } from "../src/server/submissions/store.ts";
import { scratchFolder } from "../test/support/masume.ts";
import { addProblem } from "../test/support/packages.ts";
import { hostContest } from "../test/support/remote.ts";
import { medians, ms, ratio, timed } from "./grid/timing.js";
import { withWorker } from "./grid/worker-process.js";
import { printTable } from "./table.js";

const SIZES = [20, 200];
const PROBLEM_COUNT = 60;
const MOST_RATIO = 12;
const MOST_BACKUP_MB = 32;
const TESTS = Array.from({ length: 15 }, (_, at) => `${1 + (at % 3)}-${at}`);
const FILES = Object.fromEntries(
  TESTS.flatMap((name, at) => [
    [`${name}.in`, `${at}\n`],
    [`${name}.out`, `${2 * at}\n`],
  ]),
);

async function backUp(client, owner) {
  const kept = new Map();
  const cache = { read: async (hash) => kept.get(hash), write: async (...one) => kept.set(...one) };
  return { kept, ...(await takeBackup(client, owner, cache)) };
}

/** The first submission fails every third case, and the second passes. */
async function submitTwice(client, pass, { id, package: uploaded }) {
  const problem = PROBLEMS.find((one) => one.id === id);
  const version = uploaded?.version;
  for (const number of [1, 2]) {
    const name = { problem: id, number };
    const source = { language: "python", text: randomBytes(750).toString("hex") };
    const started = await client.startSubmission(pass, name, source, version);
    const cases = started.cases.map(({ case: test, input, seed }, at) => {
      const fails = number === 1 && at % 3 === 0;
      const wrong = { case: test, output: "wrong\n" };
      if (!problem) {
        return fails
          ? { ...wrong, verdict: { reason: "wrong-output", message: "Line 1 differs." } }
          : { case: test, verdict: { reason: "correct" } };
      }
      if (fails) return wrong;
      return { case: test, output: problem.judge.answer(input ?? problem.generate(test, seed)) };
    });
    for (const one of cases.length > TESTS.length ? cases.map((only) => [only]) : [cases])
      await client.postOutputs(pass, name, { cases: one, version });
  }
}

const PER_SEAT = keyOf({ slot: 0 }, 1, 0);
/** The first student's row as another's. */
const FOR_SEAT = {
  players: (_, seat) => [seat, `id${seat}`, `Student ${seat}`, `hash${seat}`],
  attempts: ([, ...rest], seat) => [seat, ...rest],
  submissions: ([key, ...rest], seat) => [key + (seat - 1) * PER_SEAT, ...rest],
  attachments: ([key, ...rest], seat) => [key + (seat - 1) * PER_SEAT * 100, ...rest],
};

/** The rate limit would make a class take minutes, so one student's work is restored for all. */
async function hostTerm(client, students) {
  const problems = PROBLEMS.filter(isBatch).map(({ id }) => ({ id }));
  const { owner, join } = await hostContest(client, { problems, scoreboard: "owner" });
  for (let count = problems.length; count < PROBLEM_COUNT; count++)
    await addProblem(client, owner, `own-${count}`, FILES);
  const pass = await join("Student 1");
  for (const problem of (await client.contest(owner.contest)).problems)
    await submitTwice(client, pass, problem);
  const { manifest, kept } = await backUp(client, owner);
  await client.deleteContest(owner);

  const parts = manifest.parts.map((hash) => JSON.parse(strFromU8(kept.get(hash))));
  const batches = Array.from({ length: students }, (_, at) => {
    const lines = () =>
      parts
        .filter(({ table }) => at === 0 || FOR_SEAT[table])
        .map(({ table, rows }) =>
          JSON.stringify({ table, rows: rows.map((row) => FOR_SEAT[table]?.(row, at + 1) ?? row) }),
        );
    return { hashes: lines().map((line) => hashOfBytes(strToU8(line))), lines };
  });
  const whole = { ...manifest, parts: batches.flatMap(({ hashes }) => hashes) };
  const file = { manifest: whole, batches, piece: (hash) => kept.get(hash) };
  const restoreMs = await timed(() => restoreBackup(client, owner, file))();
  return { owner, restoreMs };
}

const scratch = scratchFolder();
try {
  const terms = await withWorker(async (_, { url }) => {
    const client = new Client({ server: url });
    const hosted = [];
    for (const size of SIZES) hosted.push(await hostTerm(client, size));
    const ways = {
      JSON: (owner) => client.gradebook(owner),
      CSV: (owner) => client.csv(owner, "gradebook"),
    };
    const rows = [];
    for (const [gradebook, read] of Object.entries(ways)) {
      const times = await medians({ ...hosted.map(({ owner }) => timed(() => read(owner))) });
      const growth = times[1] / times[0];
      rows.push({
        gradebook,
        ...Object.fromEntries(SIZES.map((size, at) => [`${size} students, ms`, ms(times[at])])),
        ratio: ratio(growth, growth <= MOST_RATIO),
      });
    }
    printTable(rows);
    return hosted;
  }, scratch.path);

  // A new process, whose heap the restore has not grown already.
  await withWorker(async (_, { url, measured }) => {
    const client = new Client({ server: url });
    const { owner, restoreMs } = terms[1];
    await backUp(client, (await hostContest(client)).owner);
    await client.contest(owner.contest);
    const start = performance.now();
    const { status: backup, megabytes, cpuMs } = await measured(() => backUp(client, owner));
    const bytes = [...backup.kept.values()].reduce((sum, { length }) => sum + length, 0);
    printTable([
      {
        "contents, MB": (bytes / 1e6).toFixed(0),
        "fetching it, s": ((performance.now() - start) / 1000).toFixed(0),
        "server's CPU, s": (cpuMs / 1000).toFixed(1),
        "rise in memory, MB":
          megabytes.toFixed(0) + (megabytes <= MOST_BACKUP_MB ? "" : " (missed)"),
        "restore, s": (restoreMs / 1000).toFixed(0),
      },
    ]);
  }, scratch.path);
} finally {
  scratch.remove();
}
