// A private scoreboard, and the owner's comments.
import { expect, test } from "vitest";
import { manageAddress, ownerOf, playerAddress } from "../../support/web/classes.ts";
import { countingCells, playInContest, rightly, submitBatch } from "../../support/web/games.ts";
import {
  button,
  confirm,
  eventually,
  figure,
  siteForTests,
  textOf,
} from "../../support/web/harness.ts";

const site = await siteForTests();
const { client } = site;
const namesOn = (page) => eventually(() => page.locator("tbody th").allTextContents());
const SLOW = { tags: ["slow"] };

async function classOfTwo(scoreboard) {
  const contest = await client.createContest({
    title: "Private",
    problems: [{ id: "maze" }],
    scoreboard,
  });
  const aoi = await playInContest(client, contest, "Aoi");
  const botan = await playInContest(client, contest, "Botan");
  await submitBatch(client, aoi, "maze", countingCells, { language: "python", text: "mine()" });
  await submitBatch(client, botan, "maze", rightly);
  const { id } = await client.history(aoi);
  const aoisSubmission = `tab=players&player=${id}&problem=maze&submission=1`;
  return { contest, aoi, aoisSubmission };
}

test("a student of a private class finds the coach's comment, and sees nobody else", async () => {
  const { contest, aoi, aoisSubmission } = await classOfTwo("owner");
  const coach = await site.visit(manageAddress(contest, aoisSubmission));
  const comment = "<b>Close.</b>\nCount moves, not cells.";
  await coach.getByLabel("Your comment").fill(comment);
  await coach.reload();
  await button(coach, "Save the comment").click();
  await coach.getByText("has not read it yet").waitFor();

  const student = await site.visit(playerAddress(aoi));
  await textOf(student.locator(".comment-list")).toMatch(/^New\s.*submission 1/s);
  await textOf(figure(student, "Score")).toMatch(/\/ 100/);
  expect(await figure(student, "Rank").count()).toBe(0);
  const marked = student.waitForResponse(/\/comment\/read/);
  await student.locator(".comment-list a").click();
  await textOf(student.locator(".comment-text")).toBe(comment);
  await marked;
  await student.getByRole("link", { name: "Back to my problems" }).click();
  await student.getByText("Already read (1)").waitFor();

  for (const page of [student, coach]) await page.getByRole("link", { name: "Scoreboard" }).click();
  await namesOn(coach).toEqual(["Botan", "Aoi"]);
  await namesOn(student).toEqual(["Aoi"]);
  await student.getByText("you see only your own scores").waitFor();
  await client.changeContest(ownerOf(contest), { scoreboard: "players" });
  await namesOn(student).toEqual(["Botan", "Aoi"]);
});

test(
  "an outsider's scoreboard follows the owner's choice, also without a socket",
  SLOW,
  async () => {
    const { contest } = await classOfTwo("link");
    const address = `#/scoreboard/${contest.id}`;
    const outsider = await site.visit(address);
    const polling = await site.visit("", { expected: /\b401\b/ });
    await polling.routeWebSocket(/socket/, (socket) => socket.close());
    await polling.goto(`${site.origin}/?polling${address}`);
    for (const page of [outsider, polling]) await namesOn(page).toEqual(["Botan", "Aoi"]);

    const coach = await site.visit(manageAddress(contest, "tab=settings"));
    await coach.getByLabel("The players", { exact: true }).check();
    await button(coach, "Save").click();
    for (const page of [outsider, polling]) {
      await page.getByText("This scoreboard is for the contest's players").waitFor();
      await namesOn(page).toEqual([]);
    }
  },
);

test(
  "a comment that could not be sent stays as a draft, and one can be removed",
  SLOW,
  async () => {
    const { contest, aoi, aoisSubmission } = await classOfTwo("owner");
    const coach = await site.visit(manageAddress(contest, aoisSubmission), {
      expected: /ERR_FAILED/,
    });
    const box = coach.getByLabel("Your comment");
    await coach.route(/\/comment/, (route) => route.abort());
    await box.fill("Well done.");
    await button(coach, "Save the comment").click();
    await coach.getByRole("alert").waitFor();
    expect(await box.inputValue()).toBe("Well done.");
    await coach.unrouteAll();
    await button(coach, "Save the comment").click();
    await confirm(coach, "Remove the comment");
    await eventually(() => box.inputValue()).toBe("");
    expect((await client.submission(aoi, { problem: "maze", number: 1 })).comment).toBeUndefined();
  },
);

test.each([
  ["Jigsaw contest", "players"],
  ["Twelve-week term", "owner"],
])("a contest made from %s has the scoreboard %s", SLOW, async (set, scoreboard) => {
  const page = await site.visit("#/contests");
  await page.getByLabel("Title").fill("New");
  await page.getByLabel(set).check();
  await button(page, "Create").click();
  await page.waitForURL(/#\/manage\//);
  const [, id] = page.url().match(/manage\/(\w+)/);
  expect((await client.contest(id)).scoreboard).toBe(scoreboard);
});
