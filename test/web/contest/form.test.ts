import { expect, test } from "vitest";
import { PROBLEMS } from "../../../src/problems/catalogue.ts";
import { COURSE_ORDER } from "../../../src/problems/course/steps.ts";
import { manageAddress, ownerOf } from "../../support/web/classes.ts";
import { playInContest, rightly, submitBatch } from "../../support/web/games.ts";
import { button, confirm, siteForTests, textOf } from "../../support/web/harness.ts";

const site = await siteForTests();
const { client } = site;

const settingsOf = (contest, options) =>
  site.visit(manageAddress(contest, "tab=settings"), options);

/** Saves, and returns what was sent. */
async function save(page) {
  const sending = page.waitForRequest((request) => request.method() === "PATCH");
  await button(page, "Save").click();
  await page.getByText("Saved.").waitFor();
  return (await sending).postDataJSON();
}

test("the four-week unit is laid out on the owner's calendar, across a change of the clocks", async () => {
  const page = await site.visit("#/contests", { timezoneId: "America/New_York" });
  await page.getByLabel("Title", { exact: true }).fill("Spring");
  await page.getByLabel("Description").fill("Two a week.\nGood luck.");
  await page.getByLabel("Four-week unit").check();
  await button(page, "Adjust: Jigsaw golf").click();
  await page.getByLabel("Submissions allowed on this problem").fill("3");
  await page.getByRole("checkbox", { name: "Jigsaw", exact: true }).check();
  // Neither another first day nor a reload undoes what was set by hand.
  await page.getByLabel("First day").fill("2099-03-02");
  await page.reload();
  await button(page, "Create").click();
  await page.getByRole("heading", { name: "Invite players" }).waitFor();

  const { description, problems } = await client.contest(page.url().split("/").at(-1));
  expect(description).toBe("Two a week.\nGood luck.");
  expect(problems).toHaveLength(8);
  expect([problems[0], problems[6]]).toMatchObject([
    { id: "diagonals", opensAt: "2099-03-02T05:00:00.000Z", maxSubmissions: 10 },
    { id: "jigsaw-golf", closesAt: "2099-03-30T03:59:00.000Z", maxSubmissions: 3 },
  ]);
  await page.getByRole("link", { name: "Contests" }).click();
  await page.getByRole("heading", { name: "Make a contest" }).waitFor();
  expect(await page.getByLabel("Title", { exact: true }).inputValue()).toBe("");
});

test("what is wrong is said beside its control, in the reader's language, and nothing is sent", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/contests", { locale: "ja-JP" });
  const remarkOn = (label) => textOf(page.locator(".remarked", { hasText: label }).locator("p"));
  await page.getByLabel("終了").fill("2020-01-01T09:00");
  await remarkOn("終了（省略可）").toMatch(/過去の日時/);
  await page.getByLabel("開始").fill("2021-01-01T09:00");
  await remarkOn("終了（省略可）").toMatch(/開始より後/);
  await page.getByLabel("タイトル").fill("  ");
  await button(page, "作成する").click();
  await remarkOn("タイトル").toBe("タイトルを入力してください。");
  await page.locator("[aria-invalid=true]:focus").waitFor();
});

test("an older tab sends only what was changed in it, and follows the rest", {
  tags: ["slow"],
}, async () => {
  const contest = await client.createContest({ title: "Club" });
  const page = await settingsOf(contest, { timezoneId: "Asia/Tokyo" });
  await page.getByLabel("Closes").fill("2099-01-01T09:00");
  await client.changeContest(ownerOf(contest), { maxSubmissions: 20, title: "Finals" });
  await page.getByRole("heading", { name: "Finals" }).waitFor();
  expect(await page.getByLabel("Submissions to each").inputValue()).toBe("20");
  expect(await save(page)).toEqual({ closesAt: "2099-01-01T00:00:00.000Z" });
});

test("unsaved settings outlive a look elsewhere and a reload, until they are discarded", {
  tags: ["slow"],
}, async () => {
  const page = await settingsOf(await client.createContest({ title: "Club" }));
  const title = page.getByLabel("Title", { exact: true });
  await title.fill("Finals");
  await page.getByRole("link", { name: "Invite" }).click();
  await page.getByRole("link", { name: "Settings" }).click();
  await page.reload();
  expect(await title.inputValue()).toBe("Finals");
  await page.getByText("Not saved yet").waitFor();
  await button(page, "Discard changes").click();
  expect(await title.inputValue()).toBe("Club");
});

test("problems are added and removed, but one with a submission is fixed", {
  tags: ["slow"],
}, async () => {
  const contest = await client.createContest({
    title: "Club",
    problems: [{ id: "maze" }, { id: "jigsaw" }],
  });
  await submitBatch(client, await playInContest(client, contest, "early"), "maze", rightly);
  const page = await settingsOf(contest);
  const box = (name) => page.getByRole("checkbox", { name, exact: typeof name === "string" });
  expect(await box("The fewest moves through a maze").isDisabled()).toBe(true);
  await box("Jigsaw").uncheck();
  await box("The castle").check();
  await button(page, "Adjust: The castle").click();
  await box(/^large/).uncheck();
  await save(page);
  expect((await client.contest(contest.id)).problems).toMatchObject([
    { id: "maze", points: 100 },
    { id: "castle", points: 60 },
  ]);
});

test("deleting a contest reaches the projector", { tags: ["slow"] }, async () => {
  const contest = await client.createContest({ title: "Club" });
  const page = await settingsOf(contest);
  const projector = await site.visit(`#/scoreboard/${contest.id}`);
  await projector.getByText("Nobody has joined yet").waitFor();
  await confirm(page, "Delete the contest");
  await textOf(projector.getByRole("alert")).toMatch(/deleted this contest/);
  await page.getByText("are listed here").waitFor();
});

test("the twelve-week term has a step a week, with hints", async () => {
  const page = await site.visit("#/contests", { timezoneId: "UTC" });
  await page.getByLabel("Title", { exact: true }).fill("Autumn");
  await page.getByLabel("Twelve-week term").check();
  await page.getByLabel("First day").fill("2099-09-01");
  await button(page, "Create").click();
  await page.getByRole("heading", { name: "Invite players" }).waitFor();

  const { hints, problems } = await client.contest(page.url().split("/").at(-1));
  expect([hints, problems.map(({ id }) => id)]).toEqual([true, COURSE_ORDER]);
  expect(problems.at(-1).opensAt).toBe("2099-11-17T00:00:00.000Z");
});

test("a contest on an older suite shows its full points, and saving leaves its cases alone", async () => {
  const problem = PROBLEMS.find(({ cases }) => cases.some(({ since }) => since));
  const cases = problem.cases.filter(({ since }) => !since).map(({ name }) => name);
  const contest = await client.createContest({
    title: "Club",
    problems: [{ id: problem.id, cases }],
  });
  const page = await settingsOf(contest);
  await page.getByText(`${cases.length} cases, 100 points`).waitFor();
  await button(page, /^Adjust/).click();
  const traps = page.getByRole("checkbox", { name: /^traps/ });
  await traps.uncheck();
  await traps.check();
  await page.getByLabel("Submissions allowed on this problem").fill("3");
  expect(await save(page)).toEqual({ problems: [{ id: problem.id, maxSubmissions: 3 }] });
});
