// The right and the slow example programs of every large problem, in the command and in the page,
// on this machine and on one made four times slower. Linux only, and most of an hour:
// `ONLY=maze` chooses programs by name, and `RUNNER=page` or `RUNNER=command` one runner.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { chromium } from "playwright-core";
import { sourceLanguageOf } from "../src/core/source-languages.ts";
import { limitsOf } from "../src/judge/limits.ts";
import { findProblem } from "../src/problems/catalogue.ts";
import { prepareProgram } from "../src/runners/process/prepare.ts";
import { processRunner } from "../src/runners/process/runner.ts";
import { temporaryFolder } from "../src/runners/process/shutdown.ts";
import { EXAMPLES } from "../test/problems/contract/examples.ts";
import { openLab } from "../test/runners/browser/lab.ts";
import { outcomesUpToTimeout } from "../test/support/outcomes.ts";
import { TestServer } from "../test/support/server.ts";
import { launchChromium } from "../test/support/web/chromium.ts";
import { Site } from "../test/support/web/site.ts";
import { printTable } from "./table.js";

const JOBS = 2;
const AWAKE_MS = 8;

const nameOf = ({ id, name, ext }) => `${id}/${name}${ext}`;
const examples = EXAMPLES.filter(
  (one) =>
    findProblem(one.id).statement.speed.length > 0 &&
    ["accepted", "time_limit_exceeded"].includes(one.verdict) &&
    nameOf(one).match(process.env.ONLY ?? ""),
);

async function byCommand({ id, path }) {
  const problem = findProblem(id);
  const limits = limitsOf(problem);
  const runner = processRunner(await prepareProgram([path]), limits);
  return outcomesUpToTimeout({ problem, runner, ...limits }, JOBS);
}

/** A right program passes all. A slow one fails only by running out of time in `large`. */
function keepsVerdict({ verdict }, outcomes) {
  const failures = outcomes.filter(({ reason }) => reason !== "correct");
  const areSlow = failures.every(
    ({ group, reason }) => group === "large" && reason === "time-limit",
  );
  return verdict === "accepted" ? failures.length === 0 : failures.length > 0 && areSlow;
}

async function rowFor(where, play) {
  const played = [];
  for (const example of examples) {
    const outcomes = await play(example);
    const seconds = Math.max(...outcomes.map((one) => one.seconds));
    const share = seconds / limitsOf(findProblem(example.id)).timeLimit;
    console.error(`${where}: ${nameOf(example)} ${seconds.toFixed(1)} s`);
    played.push({ ...example, seconds, share, isKept: keepsVerdict(example, outcomes) });
  }
  const [right, slow] = [true, false].map((isRight) =>
    played
      .filter(({ verdict }) => (verdict === "accepted") === isRight)
      .sort((a, b) => a.share - b.share),
  );
  const kept = (some) => `${some.filter(({ isKept }) => isKept).length} of ${some.length}`;
  const times = (one) => one?.share.toFixed(1);
  return {
    where,
    "right ones pass": kept(right),
    "slow ones lose only `large`": kept(slow),
    "slowest right one, in stated limits": `${times(right.at(-1))}, ${nameOf(right.at(-1))}`,
    "slow ones were stopped at": `${times(slow[0])} to ${times(slow.at(-1))}`,
    changed: played.flatMap((one) => (one.isKept ? [] : nameOf(one))).join(", ") || "none",
  };
}

/** Stops the browser's processes for three quarters of the time, until the signal is aborted. */
async function holdBack(group, signal) {
  while (!signal.aborted) {
    const began = performance.now();
    await sleep(AWAKE_MS);
    process.kill(-group, "SIGSTOP");
    await sleep(3 * (performance.now() - began));
    process.kill(-group, "SIGCONT");
  }
}

async function commandRows() {
  const usual = await rowFor("command", byCommand);
  // LD_PRELOAD takes no path with a space.
  const slower = join(temporaryFolder("slower"), "slower.so");
  await execa("gcc", ["-O2", "-shared", "-fPIC", "-o", slower, "bench/slow-machine/slower.c"]);
  process.env.LD_PRELOAD = slower;
  try {
    return [usual, await rowFor("command, 4× slower", byCommand)];
  } finally {
    delete process.env.LD_PRELOAD;
  }
}

async function pageRows() {
  const browser = await launchChromium({ isAsUsersHaveIt: true });
  const site = new Site(await TestServer.start(), await chromium.connect(browser.wsEndpoint()));
  const lab = await openLab(site);
  const byPage = ({ id, path, source }) =>
    lab.outcomes({ language: sourceLanguageOf(path), source }, id);
  const done = new AbortController();
  let holding;
  try {
    const usual = await rowFor("page", byPage);
    holding = holdBack(browser.process().pid, done.signal);
    return [usual, await rowFor("page, 4× slower", byPage)];
  } finally {
    done.abort();
    await holding;
    await lab.close();
    await browser.close();
  }
}

for (const [runner, rows] of Object.entries({ command: commandRows, page: pageRows })) {
  if ((process.env.RUNNER ?? runner) === runner) printTable(await rows());
}
