// A coach's own problem from `masume add` to a student's `masume submit`, on a real server.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { playerFor } from "../../../src/cli/judging/plan.ts";
import { downloadPackage } from "../../../src/client/packages.ts";
import { PROBLEMS } from "../../../src/problems/catalogue.ts";
import { masume } from "../../support/masume.ts";
import { addProblem, doubles, validated, zipOf } from "../../support/packages.ts";
import { TestServer } from "../../support/server.ts";
import { newContest, newFolder, newPlayer } from "./contests.ts";

const server = await TestServer.shared();
afterAll(() => server.stop());

/** Runs the command in a folder that has these files, and a cache of its own. */
function commandIn({ cwd }, files = {}) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  return (...words) => masume(words, { cwd, env: { XDG_CACHE_HOME: join(cwd, "cache") } });
}

const linkOf = ({ id, owner }) => ["--contest", `${server.url}/#/manage/${id}/${owner.token}`];

test("a zip becomes a problem that a student reads, tries and submits to", async () => {
  const contest = await newContest(server, { problems: [] });
  const coach = commandIn(newFolder(), {
    "Week 3.zip": zipOf(doubles({ "statement.md": "Print $2n$.\u001b[2J" })),
    "one.zip": zipOf({ "4.in": "4\n", "4.out": "9\n" }),
    "mended.zip": zipOf(doubles({ "4.in": "40\n", "4.out": "80\n" })),
  });
  const added = await coach("add", "Week 3.zip", "--due", "2099-04-18", ...linkOf(contest));
  const [{ closesAt }] = (await contest.client.contest(contest.id)).problems;
  expect(closesAt).toBe(new Date(2099, 3, 18, 23, 59).toISOString());
  expect(added.stdout).toMatch(/Held back for the final test\n {2}3, 5\n[\s\S]*Added week-3\./);

  const folder = await newPlayer(contest, "Aoi");
  const student = commandIn(folder, {
    "right.py": "print(2 * int(input()))",
    "small.py": "print(min(2 * int(input()), 9))",
  });
  const { stdout: statement } = await student("problem", "week-3");
  expect(statement).toMatch(/Print \$2n\$\.\\u001b[\s\S]*Sample input\n1\n\nSample output\n2\n/);
  const failed = await student("submit", "small.py");
  expect(failed.stdout).toContain('Line 1 should have "12", but has "9".');
  expect(failed.stdout).toContain("masume judge --problem week-3 --case 6");
  expect((await student("judge", "--problem", "week-3", "right.py")).exitCode).toBe(0);
  expect((await student("submit", "right.py")).stdout).toContain("Score: 100 / 100");
  if (process.platform === "linux")
    expect(readdirSync(join(folder.cwd, "cache/masume"))).toHaveLength(2);

  const { stderr } = await coach("add", "one.zip", "--id", "week-3", ...linkOf(contest));
  expect(stderr).toContain("These files lack 5 tests of week-3");
  const replaced = await coach("add", "mended.zip", "--id", "week-3", ...linkOf(contest));
  expect([replaced.exitCode, replaced.stderr]).toEqual([
    1,
    expect.stringContaining("2 sources must be judged"),
  ]);
});

test("an id that a later release takes still means the contest's problem in its folder", async ({
  onTestFinished,
}) => {
  const contest = await newContest(server, { problems: [] });
  await addProblem(contest.client, contest.owner, "doubles", doubles());
  const [joined, other, before] = [await newPlayer(contest, "Aoi"), newFolder(), process.cwd()];
  PROBLEMS.push({ ...PROBLEMS[0], id: "doubles" });
  onTestFinished(() => {
    PROBLEMS.pop();
    process.chdir(before);
  });
  process.chdir(joined.cwd);
  expect(await playerFor("doubles")).toMatchObject({ name: "Aoi" });
  process.chdir(other.cwd);
  expect(await playerFor("doubles")).toBeUndefined();
});

test("a downloaded validator is never run, and no submission is spent", async () => {
  const contest = await newContest(server, { problems: [] });
  const folder = await newPlayer(contest, "Aoi");
  const mark = join(folder.cwd, "ran");
  await addProblem(
    contest.client,
    contest.owner,
    "any",
    validated({ "v.py": `open(${JSON.stringify(mark)}, "w")\nexit(42)` }),
  );
  const student = commandIn(folder, { "main.py": "print(2)" });
  for (const words of [["submit"], ["judge", "--problem", "any"]]) {
    expect((await student(...words, "main.py")).stderr).toContain(`/#/problems/any/${contest.id}`);
  }
  expect(existsSync(mark)).toBe(false);
  expect((await contest.client.scoreboard(contest.id)).standings[0].submissions).toBe(0);
});

test("another folder of the same name replaces nothing", { tags: ["slow"] }, async () => {
  const contest = await newContest(server, { problems: [] });
  const coach = commandIn(newFolder(), {
    "a/t.zip": zipOf(doubles()),
    "b/t.zip": zipOf(doubles({ "1.out": "3\n" })),
  });
  for (const _repeat of [1, 2])
    expect((await coach("add", "a/t.zip", ...linkOf(contest))).exitCode).toBe(0);
  expect((await coach("add", "b/t.zip", ...linkOf(contest))).stderr).toContain(
    "Name it with --id.",
  );
  expect(
    (await coach("add", "b/t.zip", "--id", "t", "--hold-back", "none", ...linkOf(contest))).stdout,
  ).toContain("Replaced t.");
  expect((await contest.client.contest(contest.id)).problems).toMatchObject([
    { package: { version: 2, tests: 6 } },
  ]);
});

test("a statement that was mended in the contest is not replaced unasked", {
  tags: ["slow"],
}, async () => {
  const contest = await newContest(server, { problems: [] });
  await addProblem(contest.client, contest.owner, "t", doubles({ "statement.md": "Mended." }));
  const coach = commandIn(newFolder(), { "t.zip": zipOf(doubles({ "statement.md": "First." })) });
  const add = (...flags) => coach("add", "t.zip", "--id", "t", ...flags, ...linkOf(contest));
  async function statement() {
    const address = { client: contest.client, pass: contest.owner, id: "t" };
    const { document } = await contest.client.package(contest.owner, "t");
    return Object.values(
      (await downloadPackage(address, document)).contents.statement.texts,
    ).join();
  }
  expect((await add()).stderr).toContain("These files differ from t in its statement, which");
  expect((await add("--prefer", "contest")).exitCode).toBe(0);
  expect(await statement()).toContain("Mended.");
  await add("--prefer", "files");
  expect(await statement()).toContain("First.");
  expect((await add("--time-limit", "3")).exitCode).toBe(0);
});

test("files that have not changed replace a problem, though the server tidied their title", {
  tags: ["slow"],
}, async () => {
  const contest = await newContest(server, { problems: [] });
  const yaml = `name: "${"パズル".normalize("NFD")}  1 "`;
  const coach = commandIn(newFolder(), {
    "t.zip": zipOf(doubles({ "problem.yaml": yaml, "problem.md": "Twice." }, "data/secret/")),
  });
  for (const said of ["Added t.", "Replaced t."]) {
    const { stdout, stderr } = await coach("add", "t.zip", "--id", "t", ...linkOf(contest));
    expect(stdout, stderr).toContain(said);
  }
});

test("a validator that would fail for players is refused", { tags: ["slow"] }, async () => {
  const contest = await newContest(server, { problems: [] });
  const coach = commandIn(newFolder(), {
    "crashes.zip": zipOf(validated({ "v.py": "import sys\nsys.exit(1)" })),
    "package.zip": zipOf(validated({ "v.py": "import sys, pip\nsys.exit(42)" })),
    "right.zip": zipOf(validated({ "v.py": "exit(42)" })),
  });
  for (const zip of ["crashes.zip", "package.zip", "right.zip"]) {
    const { stderr } = await coach("add", zip, ...linkOf(contest));
    expect(stderr.includes("did not exit with 42 or 43"), zip).toBe(zip !== "right.zip");
  }
  expect((await contest.client.contest(contest.id)).problems).toMatchObject([{ id: "right" }]);
});

test("--drop-tests removes the tests that the files lack", { tags: ["slow"] }, async () => {
  const contest = await newContest(server, { problems: [] });
  await addProblem(contest.client, contest.owner, "doubles", doubles());
  const coach = commandIn(newFolder(), { "t.zip": zipOf({ "1.in": "1\n", "1.out": "2\n" }) });
  await coach("add", "t.zip", "--id", "doubles", "--drop-tests", ...linkOf(contest));
  expect((await contest.client.contest(contest.id)).problems).toMatchObject([
    { package: { version: 2, tests: 1 } },
  ]);
});

test("--hold-back holds back every test with the same input", { tags: ["slow"] }, async () => {
  const contest = await newContest(server, { problems: [] });
  const coach = commandIn(newFolder(), {
    "t.zip": zipOf(doubles({ "4.in": "2\n", "4.out": "4\n" })),
  });
  const { stdout } = await coach("add", "t.zip", "--hold-back", "2", ...linkOf(contest));
  expect(stdout).toContain("Held back for the final test\n  2, 4\n");
});

test("in a joined folder, a mistyped id is answered with the ids that there are", {
  tags: ["slow"],
}, async () => {
  const contest = await newContest(server, { problems: [] });
  await addProblem(contest.client, contest.owner, "doubles", doubles());
  const student = commandIn(await newPlayer(contest, "Aoi"), { "Week3/1.in": "" });
  expect((await student("problem", "mazee")).stderr).toMatch(/Choose from: doubles, .*maze/);
  expect((await student("problem")).stdout).toMatch(/In your contest\n {2}doubles /);
  expect((await student("problem", "Week3")).stderr).toContain('write "./Week3"');
});
