import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { Client } from "../../../src/client/client.ts";
import { Line } from "../../support/line.ts";
import { MASUME, scratchFolder } from "../../support/masume.ts";
import { TestServer } from "../../support/server.ts";
import { slowAfter } from "../../support/slow.ts";
import {
  altered,
  broken,
  compiled,
  example,
  PATIENTLY,
  python,
  run,
  runJson,
} from "../programs.ts";

const scratch = scratchFolder();
const starter = python(example("jigsaw.py"));
const server = await TestServer.shared();
const client = new Client({ server: server.url });

afterAll(scratch.remove);

describe.concurrent("the suite", () => {
  test("is passed in its large groups by the starters, which leave tight cases", {
    tags: ["slow"],
  }, async () => {
    const cpp = await runJson("judge --seed 1", [compiled(example("jigsaw.cpp"), scratch.path)]);
    const failed = cpp.results.filter(({ verdict }) => verdict !== "AC");
    expect(failed.length).toBeGreaterThan(3);
    expect(failed.every((one) => one.reason === "over-budget" && /^\d/.test(one.case))).toBe(true);
    expect(cpp.score).toBe(160 - 2 * failed.length);

    // The other two ask the very same questions. One picture here lies on its side.
    for (const program of [starter, [process.execPath, example("jigsaw.js")]]) {
      for (const { case: name, seed, used } of cpp.results.slice(5, 9)) {
        const { results } = await runJson(`judge --case ${name} --seed ${seed}`, program);
        expect(results).toMatchObject([{ verdict: "AC", used }]);
      }
    }
  });

  test("gives a line for each size, and not for each run, with --runs", async () => {
    const { stdout } = await run("judge --case 16 --runs 6 --seed 1", starter);
    expect(stdout).toMatch(
      /^size +passed +mean asked +worst +par\n4x4 +\d \/ 6 +[\d.]+ +\d+ +13\n\n/,
    );
  });

  test("stops early when every case hangs, and has no score", async () => {
    const { score, results, stopped } = await runJson("judge --seed 1 --time-limit 2 --jobs 1", [
      "sleep",
      "600",
    ]);
    expect(score).toBeNull();
    expect(results.map(({ reason }) => reason)).toEqual(Array(3).fill("time-limit"));
    expect(stopped).toContain("--keep-going");
  });
});

describe.concurrent("a failure", () => {
  test("is explained by its smallest case, in plain lines, with a command that repeats it", async () => {
    const script = "read n m q; echo \"it's $n by $m\" >&2; echo '? 1 1 1 1'; echo '? 1 1 1 1'";
    const flags = ["judge", "--seed", "it's $HOME", "--", "sh", "-c", script];
    const { stdout, stderr } = await execa(process.execPath, [MASUME, ...flags], {
      reject: false,
      env: { CI: "1" },
    });
    expect(stderr).toBe("");
    expect(stdout).not.toContain("\x1b");
    expect(stdout).toContain(
      "Smallest failure: case a5 (2x2, 10000 questions allowed): WA no-answer",
    );
    expect(stdout).toContain("#2 > ? 1 1 1 1");
    expect(stdout).toContain("Standard error\n  it's 2 by 2");
    expect(stdout).toContain("1 repeated an earlier one: #2");
    expect(stdout).toContain("Score: 0 / 160");

    const rerun = stdout.match(/^ {2}masume (judge .*)/m)[1];
    const again = await execa("sh", ["-c", `"$0" "$1" ${rerun}`, process.execPath, MASUME], {
      reject: false,
    });
    const dialogue = (text) =>
      text.slice(text.indexOf("End of the dialogue"), text.indexOf("To try again"));
    expect(dialogue(again.stdout)).toBe(dialogue(stdout));
  });

  test("shows the end of a flood of standard error, which cannot steer the terminal", async () => {
    const { stdout } = await run("judge --case 25 --seed 1", broken("shouts"));
    expect(stdout).toContain("\\u001b]0;title\\u0007\\u001b[2Jlast words");
    expect(stdout.length).toBeLessThan(2000);
    const { results } = await runJson("judge --case 25 --seed 1", broken("shouts"));
    expect(results[0].stderr.length).toBeLessThan(10_000);
  });
});

describe.concurrent("the puzzle", () => {
  const inputOf = ({ transcript }) =>
    transcript.replace(/^< (?!\d).*\n/gm, "").replaceAll("< ", "");

  test("of a seed is the server's, and further runs get seeds of their own", async () => {
    const { results, score } = await runJson("judge --case 7 --seed 種 --runs 3", ["true"]);
    expect(score).toBeNull();
    expect(results.map(({ seed }) => seed)).toEqual(["種", "種.2", "種.3"]);
    for (const result of results) {
      const { input } = await client.createSession({ case: "07", seed: result.seed });
      expect(inputOf(result)).toBe(input);
    }
  });

  test("of a session can be replayed once it has finished, by either kind of link", async () => {
    const { id, input } = await client.createSession({ rows: 3, cols: 2, budget: 50, seed: "1" });
    const [page, api] = [`${server.url}/#/replay/${id}`, `${server.api}/jigsaw/sessions/${id}`];
    expect((await run(`judge --replay ${page}`, starter)).stderr).toContain("still open");

    await client.forfeit(id, "no-answer");
    const { results } = await runJson(`judge --replay ${api}`, ["true"]);
    expect(inputOf(results[0])).toBe(input);
    expect(results[0].rerun).toContain(page);
    const remote = await runJson(
      `judge --replay ${page} --budget 99 --server ${server.url}`,
      starter,
    );
    expect(remote.results).toMatchObject([{ verdict: "AC", budget: 99, seed: null }]);
  });

  slowAfter(3, [
    ["--size 9x2", "each from 2 to 8"],
    ["--size 4", "ROWSxCOLS"],
    ["--budget 70", "--budget needs --size"],
    ["--size 2x2 --budget 2", "from 3 to 10000"],
    ["--case 26", "01 to 25"],
    ["--problem labyrinth", "Choose from: "],
    ["--problem maze --size 4x4", "--size is for the jigsaw"],
    ["--case 16 --size 4x4", "cannot be used with"],
    ["--replay http://127.0.0.1/#/replay/a --seed 1", "cannot be used with"],
    ["--replay nonsense", "a session's link"],
    ["--server 127.0.0.1", "such as http://"],
    ["--time-limit -1", "number of seconds"],
    [`--seed ${"s".repeat(200)}`, "too long"],
  ])("is refused as a wrong call: %s", async ([flags, message]) => {
    const { exitCode, stderr, stdout } = await run(`judge ${flags}`, ["true"]);
    expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
    expect(stderr).toContain(message);
  });
});

test("with the clocks off, a program may wait, and its standard error shows at once", async () => {
  const judging = run("judge --case 25 --seed 1 --time-limit 0", [
    "sh",
    "-c",
    "echo attach >&2; cat >/dev/null",
  ]);
  await new Promise((resolve) => judging.stderr.once("data", resolve));
  judging.kill("SIGINT");
  expect(await judging).toMatchObject({ exitCode: 130, stderr: "attach\n" });
});

/** `interrupt` is called while the program waits before its third question. */
async function expectGameToOutlive({ url }, interrupt) {
  const pause = join(scratch.path, `pause on ${new URL(url).port}`);
  const judging = runJson(
    `judge --case 12 --seed 1 --time-limit 100 --server ${url}`,
    altered("pauses", pause),
  );
  await vi.waitFor(() => expect(existsSync(pause)).toBe(true), PATIENTLY);
  await interrupt(() => rmSync(pause));

  const [offline] = (await runJson("judge --case 12 --seed 1", starter)).results;
  const [result] = (await judging).results;
  expect(result).toMatchObject({ verdict: "AC", used: offline.used });
}

test("a game outlives its connection", async () => {
  const line = await Line.to(server);
  onTestFinished(() => line.close());
  await expectGameToOutlive(line, (goOn) => {
    line.mend();
    goOn();
  });
});

test("a game outlives its server's restart", { tags: ["slow"] }, async () => {
  const own = await TestServer.start();
  onTestFinished(() => own.stop());
  await expectGameToOutlive(own, async (goOn) => {
    await own.kill();
    goOn();
    await own.start();
  });
});
