import { expect, test } from "vitest";
import { inHours, manageAddress, ownerOf, playerAddress } from "../../support/web/classes.ts";
import { countingCells, playInContest, rightly, submitBatch } from "../../support/web/games.ts";
import { button, confirm, eventually, siteForTests, textOf } from "../../support/web/harness.ts";

const site = await siteForTests();
const { client } = site;

test("a score in the grid leads to the source that earned it, and the owner can set another", async () => {
  const contest = await client.createContest({
    title: "Grades",
    problems: [{ id: "maze" }, { id: "castle" }],
  });
  const pass = await playInContest(client, contest, "Aoi");
  const allButOne = (answer, name) => (name === "passage" ? { output: "x" } : rightly(answer));
  await submitBatch(client, pass, "maze", allButOne, { language: "python", text: "earned()" });
  await submitBatch(client, pass, "maze", countingCells, { language: "python", text: "later()" });
  const student = await site.visit(playerAddress(pass));
  const page = await site.visit(manageAddress(contest, "tab=players"));
  await page.getByRole("link", { name: /^70 / }).click();
  await textOf(page.locator(".source pre")).toBe("earned()");

  await page.getByRole("link", { name: "This player's history" }).click();
  const [maze, castle] = [0, 1].map((at) => page.locator(".player-history details").nth(at));
  await maze.locator("summary").click();
  await maze.getByLabel("Score, out of 100").fill("85");
  await maze.getByLabel(/^Note/).fill("<b>Shown</b> in class");
  await page.reload();
  await button(maze, "Set this score").click();
  await page.getByText("has set this score to 85").waitFor();
  await castle.locator("summary").click();
  await button(castle, "Excuse").click();
  await textOf(student.locator("main")).toMatch(
    /85 \/ 100.*85 \/ 100.*<b>Shown<\/b> in class.*Excused/s,
  );

  await maze.locator("summary").click();
  await button(maze, "Take it back").click();
  await textOf(student.locator(".assignment").first()).toMatch(/70 \/ 100/);
});

test("the form names what a past closing time leaves open, and everything can be closed now", {
  tags: ["slow"],
}, async () => {
  const contest = await client.createContest({
    title: "Closing",
    problems: [
      { id: "maze", closesAt: inHours(5) },
      { id: "castle", opensAt: inHours(5), closesAt: inHours(9) },
    ],
  });
  const page = await site.visit(manageAddress(contest, "tab=settings"));
  await page.getByLabel("Closes (optional)").fill("2020-01-01T09:00");
  await textOf(page.locator(".remark.warning")).toMatch(/does not close these problems/);
  await button(page, "Discard changes").click();
  await confirm(page, "Close everything now");
  await page.getByText("Every problem is closed").waitFor();

  await page.getByLabel("Title", { exact: true }).fill("Closed");
  await button(page, "Save").click();
  await eventually(
    async () => (await client.contest(contest.id, ownerOf(contest).token)).title,
  ).toBe("Closed");
  expect(await page.locator(".remark.fault").count()).toBe(0);
});
