import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { findProblem } from "../../../src/problems/catalogue.ts";
import { manageAddress, ownerOf } from "../../support/web/classes.ts";
import { countingCells, rightly, submitBatch } from "../../support/web/games.ts";
import {
  button,
  confirm,
  downloadedBy,
  eventually,
  siteForTests,
  textOf,
} from "../../support/web/harness.ts";

const site = await siteForTests();
const { client } = site;
const slow = { tags: ["slow"] };

const LIST =
  "2年A組\n学籍番号\t氏名\tふりがな\n１０\t山田　太郎\tやまだ\n007\tA/B: C?\t\n2\t=Zoe\t\n";
const newContest = () => client.createContest({ title: "2/A", problems: [{ id: "maze" }] });
const python = (text) => ({ language: "python", text });
const keptBy = (page) =>
  eventually(() => page.evaluate(() => JSON.stringify([sessionStorage, localStorage])));
const textsOf = (locator) => eventually(() => locator.allInnerTexts());

test("a pasted class gets its links, is renamed and sorted, and its sources come as a zip", async () => {
  const contest = await newContest();
  const page = await site.visit(manageAddress(contest, "tab=roster"));
  await page.getByLabel("Class list").fill(LIST);
  await page.getByText("New: 3. Already players: 0. Rows left out: 2.").waitFor();
  await button(page, "Add 3 students").click();
  await page.locator(".slip").first().waitFor();
  await page.reload();
  await textsOf(page.locator(".slip b")).toEqual(["2 =Zoe", "007 A/B: C?", "10 山田 太郎"]);
  const links = await page.locator(".slip code").allInnerTexts();
  expect((await downloadedBy(button(page, "Save the links (CSV)"))).text).toBe(
    `\ufeffstudentId,name,link\r\n"=""2""",'=Zoe,${links[0]}\r\n"=""007""",A/B: C?,${links[1]}\r\n"=""10""",山田 太郎,${links[2]}\r\n`,
  );
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("body").innerText()).toBe(await page.locator(".slips").innerText());
  await page.emulateMedia({ media: "screen" });

  await page.getByLabel("Class list").fill(`${LIST}11\tNew\t`);
  await button(page, "Add 1 student").click();
  await textsOf(page.locator(".slip code")).toEqual([...links, expect.any(String)]);
  await confirm(page, "Clear from this computer");
  await keptBy(page).not.toMatch(/roster\.|山田/);

  await button(page, "Edit New").click();
  await page.getByRole("textbox", { name: "Name" }).fill("a_b_ c_");
  await page.getByRole("textbox", { name: "Student number" }).fill("０８");
  await button(page, "Save").click();
  await button(page, "Edit a_b_ c_").waitFor();

  const [zoe, abc, taro] = links.map((link) => ({
    contest: contest.id,
    token: link.split("/").at(-1),
  }));
  const { en, ja } = findProblem("maze").starters.python;
  await submitBatch(client, taro, "maze", rightly, python("高さ = 1\nprint(高さ)\n"));
  await submitBatch(client, taro, "maze", countingCells, python(ja));
  await submitBatch(client, abc, "maze", countingCells, python("h=1 # mine\r\nprint(h)"));
  await submitBatch(client, zoe, "maze", countingCells, python(en));
  await page.getByRole("link", { name: "Players", exact: true }).click();
  const names = page.locator(".grades tbody th a");
  await page.getByRole("radio", { name: "Number" }).check();
  await textsOf(names).toEqual(["=Zoe", "A/B: C?", "a_b_ c_", "山田 太郎"]);
  await page.getByRole("radio", { name: "Score" }).check();
  await textOf(names.first()).toBe("山田 太郎");

  const folder = mkdtempSync(join(tmpdir(), "masume-zip-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the sources (zip)").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^2 A sources \d{4}-\d\d-\d\d\.zip$/);
  await download.saveAs(join(folder, "a.zip"));
  await execa("python3", ["-m", "zipfile", "-e", "a.zip", "out"], { cwd: folder });
  const files = readdirSync(join(folder, "out"), { recursive: true });
  expect(files.filter((name) => name.endsWith(".py")).sort()).toEqual([
    "maze/007 A_B_ C_/1-graded.py",
    "maze/10 山田 太郎/1-graded.py",
    "maze/10 山田 太郎/2.py",
    "maze/2 =Zoe/1-graded.py",
  ]);
  const read = (name) => readFileSync(join(folder, "out", name), "utf8");
  expect(read("maze/10 山田 太郎/2.py")).toBe(ja);
  expect(read("matches.csv").split("\r\n").slice(1)).toEqual([
    '1,maze,"=""10""",山田 太郎,1,maze/10 山田 太郎/1-graded.py',
    '1,maze,"=""007""",A/B: C?,1,maze/007 A_B_ C_/1-graded.py',
    "",
  ]);
  await textsOf(page.locator(".class-sources td bdi")).toEqual([
    "10",
    "山田 太郎",
    "007",
    "A/B: C?",
  ]);
  await page.locator(".class-sources td a").last().click();
  await textOf(page.locator(".source pre")).toContain("# mine");
});

test("a lost reply and a reload lose no link, and links do not stay for ever", slow, async () => {
  const contest = await newContest();
  const page = await site.visit(manageAddress(contest, "tab=roster"), { expected: /ERR_FAILED/ });
  await page.route(/\/roster\?/, async (route) => {
    await route.fetch({ url: route.request().url().replace(site.origin, site.server.url) });
    await route.abort();
  });
  await page.getByLabel("Class list").fill("Ada\nAlan");
  await button(page, "Add 2 students").click();
  await page.getByText("The server has not confirmed the list").waitFor();
  await page.unrouteAll({ behavior: "wait" });
  await page.reload();
  await textsOf(page.locator(".slip b")).toEqual(["Ada", "Alan"]);
  const link = await page.locator(".slip code").first().innerText();
  const student = await site.visit(link);
  await textOf(student.locator("main")).toContain("Ada");
  await student.close();
  expect((await client.players(ownerOf(contest))).players).toHaveLength(2);

  await page.getByLabel("Class list").fill("Ada");
  await confirm(page, "Make new links for the 1 already here");
  await textOf(page.locator(".slip code").first()).not.toBe(link);

  await page.clock.install({ time: Date.now() });
  await page.reload();
  await page.locator(".slip").first().waitFor();
  await page.clock.fastForward("05:00:00");
  await page.getByLabel("Class list").fill("Grace");
  await button(page, "Add 1 student").click();
  await textsOf(page.locator(".slip b")).toEqual(["Ada", "Alan", "Grace"]);
  await page.getByLabel("Class list").fill("Edsger");
  await page.clock.fastForward("03:00:00");
  await textsOf(page.locator(".slip b")).toEqual(["Grace"]);
  await page.clock.fastForward("05:00:00");
  await keptBy(page).not.toContain("roster.");
  await eventually(() => page.locator(".slip").count()).toBe(0);
});

test(
  "a link that another tab replaces is not printed, and all go with the contest",
  slow,
  async () => {
    const contest = await newContest();
    const page = await site.visit(manageAddress(contest, "tab=roster"));
    await page.getByLabel("Class list").fill("Ada\nAlan");
    await button(page, "Add 2 students").click();
    await textsOf(page.locator(".slip b")).toEqual(["Ada", "Alan"]);
    await page.getByLabel("Class list").fill("Edsger");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByLabel("Class list").fill("Ada");
    await confirm(other, "Make new links for the 1 already here");
    await textsOf(other.locator(".slip b")).toEqual(["Ada"]);
    await textsOf(page.locator(".slip b")).toEqual(["Alan"]);

    // Away from the contest, this tab hears of its end only from the other.
    await page.evaluate(() => {
      location.hash = "#/";
    });
    await page.getByLabel("Class list").waitFor({ state: "detached" });
    await keptBy(page).toContain("Edsger");
    await other.getByRole("link", { name: "Settings" }).click();
    await confirm(other, "Delete the contest");
    await keptBy(other).not.toContain("roster.");
    await keptBy(page).not.toContain("roster.");
  },
);

test("an unclear list waits for the coach, and a faulty row is named", slow, async () => {
  const contest = await newContest();
  const page = await site.visit(manageAddress(contest, "tab=roster"));
  await page.getByLabel("Class list").fill("King,Ada,1\nTuring,Alan,2\nKing,Ada,3");
  await textOf(page.locator(".faulty").first()).toContain('"King Ada" is listed more than once');
  await page.getByLabel("Use the row King Ada 3").uncheck();
  await page.getByLabel("Column 1").selectOption("family");
  await page.getByLabel("Column 2").selectOption("given");
  await client.join(contest.id, { name: "Turing, Alan", joinCode: contest.joinCode });
  await page.getByText("If this is the player Turing, Alan").waitFor();
  await page.getByLabel("Class list").fill("King,Ada,1\nTuring,Alan,4\nKing,Ada,3");
  expect(await button(page, "Add 2 students").isDisabled()).toBe(true);
  await page.getByLabel("The names and numbers above are right").check();
  await button(page, "Add 2 students").click();
  await textsOf(page.locator(".slip b")).toEqual(["1 Ada King", "4 Alan Turing"]);
});

test("links that are out of date are erased on the front page too", async () => {
  const page = await site.visit(manageAddress(await newContest(), "tab=roster"));
  await page.getByLabel("Class list").fill("Ada");
  await button(page, "Add 1 student").click();
  await keptBy(page).toContain("roster.links");
  await page.goto(`${site.origin}/#/castle`);
  await page.clock.setFixedTime(Date.now() + 9 * 3_600_000);
  await page.reload();
  await keptBy(page).not.toContain("roster.");
});
