// What the coach and the student see of a unit.

import { expect, test } from "vitest";
import { jigsawCases, startJigsawCase } from "../../support/remote.ts";
import {
  CRASHING_SOURCE,
  HOUR_MS,
  inHours,
  manageAddress,
  ownerOf,
  playerAddress,
  unitUnderWay,
} from "../../support/web/classes.ts";
import { countingCells, playInContest, rightly, submitBatch } from "../../support/web/games.ts";
import {
  button,
  downloadedBy,
  eventually,
  figure,
  siteForTests,
  textOf,
} from "../../support/web/harness.ts";

const site = await siteForTests();
const { client } = site;
const unit = await unitUnderWay(client);

const link = (page, name) => page.getByRole("link", { name });
const textsOf = (locator) => eventually(() => locator.allInnerTexts());

async function soloContest(settings) {
  const contest = await client.createContest({ title: "Club", ...settings });
  return { contest, pass: await playInContest(client, contest, "solo") };
}

test("the grid shows who is stuck and who has not started, and one click shows why", async () => {
  const page = await site.visit(manageAddress(unit.contest));
  await page.getByLabel("Not started on any open problem (2)").check();
  await textsOf(page.locator("tbody th")).toEqual([
    expect.stringContaining("team 6"),
    expect.stringContaining("チーム7"),
  ]);
  const { text } = await downloadedBy(button(page, "Gradebook as CSV"));
  expect(text).toMatch(/^\ufeff.*maze.*高橋 みどり/s);

  await page.getByLabel("Stuck (1)").check();
  await link(page, /count cells, not moves/).click();
  await textOf(page.locator(".source pre")).toMatch(/print\(.* \+ 1\)/);
  await textOf(page.locator(".likely")).toMatch(/counts the cells/);
  await page.locator(".case-picture svg").waitFor();
});

test("a history leads to the source, as text, beside its error output", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit(manageAddress(unit.contest));
  await link(page, "高橋 みどり").click();
  await link(page, "Submission 1: 0 points").click();
  await eventually(() => page.locator(".source pre").textContent()).toBe(CRASHING_SOURCE.text);
  await textOf(page.locator(".source .marked")).toMatch(/^print\(gird\)/);
  await page.getByText("NameError: name 'gird'").first().waitFor();
});

test("mistakes are grouped across the class, and a submission without source is marked", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit(manageAddress(unit.contest, "tab=failures"));
  await textOf(page.locator(".mistakes h3").first()).toBe("3 students count cells, not moves");
  await link(page, "backtrackers").click();
  await textOf(page.locator(".source h2")).toBe("No source");
});

test("a replay opened from the coach's pages names its player and case", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit(manageAddress(unit.contest));
  await link(page, /Output not flushed/).click();
  await link(page, "Watch the replay").click();
  await page.waitForURL(/#\/replay/);
  await textOf(page.locator(".heading")).toMatch(/高橋 みどり.*24/s);
});

test("a student sees what is open and due, their best, and each failed case", async () => {
  const page = await site.visit(playerAddress(unit.passes[2]), { timezoneId: "Asia/Tokyo" });
  await textsOf(page.locator(".assignments h3")).toEqual(["Open now", "To come", "Closed"]);
  await textOf(page.locator(".assignment").first()).toMatch(
    /fewest moves.*Due .*left: 9.*0 \/ 100/s,
  );
  const opening = new Date(unit.contest.problems[3].opensAt).toLocaleString("en", {
    dateStyle: "medium",
    timeZone: "Asia/Tokyo",
  });
  const castle = page.locator(".assignment", { hasText: "The castle" });
  await textOf(castle).toContain(`Opens ${opening}`);
  expect(await castle.getByRole("link").count()).toBe(0);

  await link(page, "Submission 1: 0 points").click();
  await button(page, /^detour/).click();
  await page.reload();
  await textOf(page.locator("[aria-pressed=true]")).toMatch(/^detour/);
  await textsOf(page.locator(".exhibits pre")).toSatisfy(([ours, right]) => ours - right === 1);
});

test("an open page follows a later closing time, a higher limit and the rank", {
  tags: ["slow"],
}, async () => {
  const { contest, pass } = await soloContest({ problems: [{ id: "maze" }], maxSubmissions: 1 });
  const rival = await playInContest(client, contest, "rival");
  await submitBatch(client, pass, "maze", countingCells);
  await client.changeContest(ownerOf(contest), { closesAt: inHours(-1) });
  const page = await site.visit(playerAddress(pass));
  await textOf(page.getByRole("timer")).toBe("Closed");
  await textOf(figure(page, "Rank")).toBe("1 / 2");

  await client.changeContest(ownerOf(contest), { closesAt: inHours(1), maxSubmissions: 3 });
  await textOf(page.getByRole("timer")).toMatch(/^Closes in/);
  await page.getByText("Submissions left: 2").waitFor();
  await submitBatch(client, rival, "maze", rightly);
  await textOf(figure(page, "Rank")).toBe("2 / 2");
});

test("an unfinished submission comes first, with its deadlines, and leads to no hand play", {
  tags: ["slow"],
}, async () => {
  const { contest, pass } = await soloContest(jigsawCases(["24", "25"]));
  const page = await site.visit(playerAddress(pass));
  await page.locator(".who .figures").waitFor();
  const session = await startJigsawCase(client, pass, 1, "24");
  await textOf(page.locator(".notice.warning")).toMatch(
    /Submission 1 to “Jigsaw” is unfinished.*Cases left: 2. It can be finished until .* left/s,
  );
  expect(await link(page, "Finish submission 1").getAttribute("href")).toBe(
    `#/problems/jigsaw/${contest.id}`,
  );
  await link(page, "Submission 1: 0 points").click();
  await page.getByText("has no verdict yet").waitFor();
  expect(await page.content()).not.toContain(session.id);
});

test("a player's page asks for nothing while it is quiet, or while others score", {
  tags: ["slow"],
}, async () => {
  const { contest, pass } = await soloContest({ problems: [{ id: "maze" }] });
  const rival = await playInContest(client, contest, "rival");
  const page = await site.visit("#/rules");
  await page.clock.install();
  const asked = [];
  page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  await page.goto(`${site.origin}/${playerAddress(pass)}`);
  // Opening reads the contest, the pass, the history, and the history again once the socket is up.
  await eventually(() => asked.length).toBe(4);

  await page.clock.fastForward(HOUR_MS);
  await submitBatch(client, rival, "maze", rightly);
  await textOf(figure(page, "Rank")).toBe("2 / 2");
  await page.clock.fastForward(HOUR_MS);
  await page.getByRole("timer").waitFor();
  expect(asked).toHaveLength(4);
});
