// A contest that moves from one real server to another, by `masume backup` and `masume restore`.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { masume, scratchFolder } from "../../support/masume.ts";
import { addProblem, doubles } from "../../support/packages.ts";
import { clientOf, hostContest } from "../../support/remote.ts";
import { TestServer } from "../../support/server.ts";
import { rightly, submitBatch } from "../../support/web/games.ts";

const first = await TestServer.shared();

async function taughtContest() {
  const client = clientOf(first);
  const { owner, join: enrol } = await hostContest(client, { problems: [{ id: "maze" }] });
  await addProblem(client, owner, "doubles", doubles());
  const pass = await enrol("葵");
  await submitBatch(client, pass, "maze", rightly, { language: "python", text: "# 迷路\n" });
  const { path: cwd, remove } = scratchFolder();
  onTestFinished(remove);
  const link = `${first.url}/#/manage/${owner.contest}/${owner.token}`;
  return { client, owner, pass, link, cwd, run: (...words) => masume(words, { cwd }) };
}

test("a class moves to another server with its tokens, grades and sources", async () => {
  const { client, owner, pass, link, cwd, run } = await taughtContest();
  const second = await TestServer.start();
  onTestFinished(() => second.stop());
  expect((await run("backup", link, "--out", "term.zip")).stdout).toContain("Backed up Practice");
  expect(readdirSync(cwd)).toEqual(["term.zip"]);

  const restore = () => run("restore", "term.zip", "--owner", link, "--server", second.url);
  expect((await restore()).stdout).toContain(link.replace(first.url, second.url));
  await second.restart();
  const read = (from) =>
    Promise.all([
      from.csv(owner, "gradebook"),
      from.submission(pass, { problem: "maze", number: 1 }),
      from.package(pass, "doubles"),
    ]);
  expect(await read(clientOf(second))).toEqual(await read(client));
  expect(await restore()).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("never overwrites"),
  });
});

test("a wrong link, place or file is refused with its cause, and no file is lost", async () => {
  const { link, cwd, run } = await taughtContest();
  const errorOf = async (...words) => (await run(...words)).stderr;
  writeFileSync(join(cwd, "old.zip"), "old");
  expect(await errorOf("backup", link, "--out", "old.zip")).toContain("--force");
  expect(await errorOf("backup", `${link}0`, "--out", "old.zip", "--force")).toContain("token");
  expect(await errorOf("backup", link, "--out", "old.zip/term.zip")).toContain("Cannot write");
  expect(await errorOf("restore", "old.zip", "--owner", link)).toContain("not a backup");
  expect(await errorOf("restore", "none.zip", "--owner", link)).toContain("Cannot read none.zip");
  expect([readdirSync(cwd), readFileSync(join(cwd, "old.zip"), "utf8")]).toEqual([
    ["old.zip"],
    "old",
  ]);

  await run("backup", link, "--out", "old.zip", "--force");
  writeFileSync(join(cwd, "cut.zip"), readFileSync(join(cwd, "old.zip")).subarray(0, 2000));
  expect(await errorOf("restore", "cut.zip", "--owner", link)).toContain("damaged or cut short");
});
