import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { watchScoreboard } from "../../../src/client/scoreboard-watch.ts";
import { jigsawCases } from "../../support/remote.ts";
import { TestServer } from "../../support/server.ts";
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
import { newContest, newFolder, newPlayer } from "./contests.ts";

// The starters always pass these on their budgets, whatever the puzzle.
const EASY = ["09", "10", "11"];

const server = await TestServer.shared();

async function submissionsOf({ client }, player) {
  return (await client.progress(player.saved().player)).problems[0].submissions;
}

/** Starts a submission, and waits until its program has stopped before its third question. */
async function pausedSubmission({ cwd }) {
  const pause = join(cwd, "pause");
  const submitting = run("submit --time-limit 100 --jobs 1", altered("pauses", pause), { cwd });
  await vi.waitFor(() => expect(existsSync(pause)).toBe(true), PATIENTLY);
  return { submitting, goOn: () => rmSync(pause) };
}

test("two players are ranked on the live socket and in the CSV, though the server is killed midway", {
  tags: ["slow"],
}, async () => {
  const own = await TestServer.start();
  onTestFinished(() => own.stop());
  const contest = await newContest(own, jigsawCases(EASY));
  const { client, owner } = contest;
  let live = [];
  const watch = (event) => {
    live = event.scoreboard?.standings ?? live;
  };
  onTestFinished(watchScoreboard(client, contest.id, (address) => new WebSocket(address), watch));
  const [aoi, ren] = [await newPlayer(contest, "葵"), await newPlayer(contest, "Ren")];
  const cpp = compiled(example("jigsaw.cpp"), ren.cwd);

  const { submitting, goOn } = await pausedSubmission(aoi);
  const second = runJson("submit", [cpp], ren);
  await vi.waitFor(
    async () => expect(await submissionsOf(contest, ren)).toHaveLength(1),
    PATIENTLY,
  );
  await own.kill();
  goOn();
  await own.start();
  const [{ stdout, stderr, exitCode }, json] = await Promise.all([submitting, second]);

  expect(stderr).toContain("Trying again");
  expect(exitCode).toBe(0);
  const rows = [...stdout.matchAll(/^\d\d +\dx\d +(\d+) \/ 500 .* AC {2}http\S+#\/replay\/\w+$/gm)];
  const used = { 葵: 0, Ren: 0 };
  for (const row of rows) used.葵 += Number(row[1]);
  for (const result of json.results) used.Ren += result.used;
  expect(rows).toHaveLength(3);
  expect(stdout).toMatch(new RegExp(`Score: 6 / 6, with ${used.葵} questions\nRank: [12] of 2\n$`));
  expect(json).toMatchObject({ exitCode: 0, submission: 1, score: 6, used: used.Ren, players: 2 });

  const fewest = Math.min(used.葵, used.Ren);
  const standings = Object.entries(used)
    .map(([name, used]) => ({
      rank: used === fewest ? 1 : 2,
      name,
      score: 6,
      used,
      submissions: 1,
    }))
    .sort((a, b) => a.rank - b.rank);
  await vi.waitFor(() => expect(live).toMatchObject(standings), PATIENTLY);
  const [header, ...lines] = (await client.csv(owner, "scoreboard")).trim().split("\r\n");
  const cells = (line) => line.replaceAll('"', "").split(",");
  const table = lines.map((line) =>
    Object.fromEntries(cells(header).map((key, at) => [key, cells(line)[at]])),
  );
  expect(table).toMatchObject(
    standings.map(({ rank, name, used }) => ({
      rank: `${rank}`,
      name,
      score: "6",
      used: `${used}`,
    })),
  );
});

test("a fault that only the command sees is forfeited, and its puzzle can be replayed offline", async () => {
  const contest = await newContest(server, { ...jigsawCases(["07"]), maxSubmissions: 1 });
  const player = await newPlayer(contest, "Aoi");
  const { exitCode, score, results } = await runJson("submit", broken("segfaults"), player);
  expect({ exitCode, score }).toEqual({ exitCode: 1, score: 0 });
  expect(await contest.client.results(contest.owner)).toMatchObject([
    { verdict: "RTE", reason: "signal" },
  ]);
  expect(results[0].rerun).toContain(`masume judge --replay '${results[0].replay}' -- `);

  const again = await run("submit", broken("segfaults"), player);
  expect(again).toMatchObject({
    exitCode: 1,
    stdout: "",
    stderr: expect.stringContaining("No submissions are left"),
  });
});

test("no submission is spent on a program that cannot be started, or on a needless --resume", {
  tags: ["slow"],
}, async () => {
  const contest = await newContest(server);
  const player = await newPlayer(contest, "Aoi");
  writeFileSync(join(player.cwd, "orphan"), "#!/no/such/interpreter\n", { mode: 0o755 });
  for (const program of [["./a.out"], ["./orphan"], ["python3", "typo.py"]]) {
    expect((await run("submit", program, player)).exitCode).toBe(2);
  }
  expect((await run("submit --resume", ["true"], player)).stderr).toContain(
    "No submission was interrupted",
  );
  expect(await submissionsOf(contest, player)).toEqual([]);
  expect((await run("submit", ["true"], newFolder())).stderr).toContain("masume join LINK");
});

test("--resume goes on with a half-played case, and pays nothing for its questions again", {
  tags: ["slow"],
}, async () => {
  const contest = await newContest(server, { ...jigsawCases(EASY.slice(0, 2)), maxSubmissions: 1 });
  const player = await newPlayer(contest, "Aoi");
  const { submitting } = await pausedSubmission(player);
  submitting.kill("SIGINT");
  expect((await submitting).stderr).toContain("Go on with: masume submit --resume");

  const starter = [process.execPath, example("jigsaw.js")];
  const { submission, score, results } = await runJson("submit --resume", starter, player);
  expect({ submission, score }).toEqual({ submission: 1, score: 4 });
  const offline = await runJson(
    `judge --replay ${results[0].replay}`,
    python(example("jigsaw.py")),
  );
  expect(results[0].used).toBe(offline.results[0].used);
});

test("when the contest closes midway, the submission goes on to its end", async () => {
  const contest = await newContest(server, jigsawCases(EASY));
  const { submitting, goOn } = await pausedSubmission(await newPlayer(contest, "Aoi"));
  await contest.client.changeContest(contest.owner, { closesAt: new Date().toISOString() });
  goOn();
  const { stdout, exitCode } = await submitting;
  expect(stdout).toMatch(/Score: 6 \/ 6, with \d+ questions\nRank: 1 of 1\n$/);
  expect(exitCode).toBe(0);
});

test("a source file goes to the problem named, and its owner reads it beside the mistake", async () => {
  const contest = await newContest(server, { problems: [{ id: "maze" }, { id: "diagonals" }] });
  const player = await newPlayer(contest, "Aoi");
  const text = "H, W = map(int, input().split())\nprint(hight)\n";
  writeFileSync(join(player.cwd, "main.py"), text);
  writeFileSync(join(player.cwd, "broken.cpp"), "int main() { return zero; }\n");

  expect((await run("submit", ["main.py"], player)).stderr).toContain("--problem: maze, diagonals");
  expect((await run("submit --problem castle", ["main.py"], player)).stderr).toContain("no castle");
  expect(await runJson("submit --problem maze", ["broken.cpp"], player)).toMatchObject({
    exitCode: 1,
    submission: null,
    results: [{ verdict: "CE", message: expect.stringContaining("zero") }],
  });

  const { stdout } = await run("submit --problem maze", ["main.py"], player);
  expect(stdout).toMatch(/^Submission 1 to maze by "Aoi"\nThe contest's owner can read its source/);
  expect(stdout).toMatch(/Score: 0 \/ 100\nRank: 1 of 1\n\nLine \d+: /);
  const name = { player: player.saved().player.id, problem: "maze", number: 1 };
  const { source, cases } = await contest.client.submission(contest.owner, name);
  expect(source).toEqual({ language: "python", text });
  expect(cases[0]).toMatchObject({ verdict: "RTE", stderr: expect.stringContaining("NameError") });
});

test("--source attaches a file to any other program, which goes to the only problem", {
  tags: ["slow"],
}, async () => {
  const contest = await newContest(server, { problems: [{ id: "castle" }] });
  const player = await newPlayer(contest, "Aoi");
  writeFileSync(join(player.cwd, "main.rb"), "puts 2, 1\n");
  expect((await run("submit --source typo.rb", ["true"], player)).exitCode).toBe(2);
  const result = await runJson("submit --source main.rb", ["sh", "-c", "echo 2; echo 1"], player);
  expect(result).toMatchObject({ problem: "castle", submission: 1, score: 0 });
  const name = { problem: "castle", number: 1 };
  const { source } = await contest.client.submission(player.saved().player, name);
  expect(source).toEqual({ language: "rb", text: "puts 2, 1\n" });
});

test("of two runs of one submission, the earlier says that it was taken over, and spoils nothing", {
  tags: ["slow"],
}, async () => {
  const contest = await newContest(server, jigsawCases(EASY));
  const player = await newPlayer(contest, "Aoi");
  const { submitting, goOn } = await pausedSubmission(player);
  const second = await runJson("submit --resume", python(example("jigsaw.py")), player);
  goOn();
  expect(second).toMatchObject({ submission: 1, score: 6 });
  expect(await submitting).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("Another run took over"),
  });
});

test("a late submission is announced before it begins, by the player's own due time", async () => {
  const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
  const contest = await newContest(server, {
    problems: [{ id: "maze", closesAt: inHours(-1), lateUntil: inHours(9) }],
  });
  const player = await newPlayer(contest, "Aoi");
  const program = python("-c", "print(0)");
  const { stdout, stderr } = await run("submit", program, player);
  expect(stderr).toMatch(/^masume: maze was due .*, so this submission is late/);
  expect(stdout).toMatch(/Score: 0 \/ 100, as late work/);
  expect(await runJson("submit", program, player)).toMatchObject({ submission: 2, late: true });

  const closesAt = { maze: inHours(1) };
  await contest.client.changePlayer(contest.owner, player.saved().player.id, { closesAt });
  const inTime = await run("submit --json", program, player);
  expect([inTime.stderr, JSON.parse(inTime.stdout).late]).toEqual(["", false]);
});
