import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import {
  inHours,
  manageAddress,
  mazeSource,
  ownerOf,
  playerAddress,
} from "../../support/web/classes.ts";
import { playInContest, rightly, submitBatch } from "../../support/web/games.ts";
import {
  button,
  confirm,
  downloadedBy,
  siteForTests,
  textOf,
  writeProgram,
} from "../../support/web/harness.ts";
import { firstGroupOf } from "../problem/programs.ts";

const site = await siteForTests();
const { client } = site;

const HONEST = mazeSource("accepted/search.js", "javascript");
const FALSE = { language: "javascript", text: "console.log(0)" };
const IN_TOKYO = { timezoneId: "Asia/Tokyo" };

test("a student is told first that work is late, and more time puts it in time until it is taken back", async () => {
  const contest = await client.createContest({
    title: "Term: 1/2",
    lateUntil: inHours(48),
    problems: [
      { ...firstGroupOf("maze"), closesAt: inHours(1) },
      { id: "castle", opensAt: inHours(9) },
    ],
  });
  const pass = await playInContest(client, contest, "高橋 みどり");
  await client.changePlayer(ownerOf(contest), (await client.history(pass)).id, {
    studentId: "007",
  });
  const student = await site.visit(playerAddress(pass), IN_TOKYO);
  await student.getByRole("link", { name: /^Write and submit/ }).click();
  await student.getByLabel("Language", { exact: true }).selectOption("javascript");
  await writeProgram(student, HONEST.text);

  await button(student, "Submit").click();
  const dialog = student.getByRole("dialog");
  await textOf(dialog).toMatch(/^This spends one/);
  const closesAt = new Date(Date.now() + 2000).toISOString();
  await client.changeContest(ownerOf(contest), { problems: [{ id: "maze", closesAt }] });
  await textOf(dialog).toMatch(/^This was due .* is late/);
  await button(dialog, "Submit late").click();
  await student.getByText("0 of 30 on time, and 30 with late work").waitFor();
  await student.getByRole("link", { name: "Your page" }).first().click();
  const assignment = student.locator(".assignment").first();
  await textOf(assignment).toMatch(
    /Late work is taken.*On time: 0 points. With late work: 30.*Late$/s,
  );

  const owner = await site.visit(manageAddress(contest, "tab=players"), IN_TOKYO);
  const row = owner.locator(".grades tbody tr");
  await textOf(row.locator(".total.with-late")).toBe("30");
  await textOf(row.locator(".grade .state")).toBe("Solved late");
  await textOf(owner.locator(".grades thead")).toContain("0 solved, 1 solved late");
  await textOf(row.locator(".total.percent")).toMatch(/^0%\s+100% with late work$/);
  await textOf(row.locator(".grade").last()).toBe("");
  const excused = await client.history(await playInContest(client, contest, "Ren"));
  await client.setGrade(ownerOf(contest), excused.id, "maze", {
    score: null,
    note: "Ill\nall week",
  });
  const { name, text } = await downloadedBy(button(owner, "Gradebook as CSV"));
  expect(name).toMatch(/^Term 1 2 gradebook \d{4}-\d\d-\d\d\.csv$/);
  expect(text).toContain(',"Ill\nall week",');
  const [{ submittedAt }] = (await client.history(pass)).problems[0].submissions;
  expect(text).toContain(new Date(submittedAt).toLocaleString("sv-SE", { timeZone: "Asia/Tokyo" }));

  await owner.getByRole("link", { name: "高橋 みどり" }).click();
  await owner.getByText("Student number: 007").waitFor();
  await owner.getByText("Give more time").click();
  await owner.getByLabel("This player's due time").fill("2020-01-01T09:00");
  await button(owner, "Set this due time").click();
  await owner.getByText("Give a time after everyone else's").waitFor();
  await owner.getByLabel("This player's due time").fill("2099-01-01T09:00");
  await button(owner, "Set this due time").click();
  await textOf(assignment).toMatch(/Due Jan 1, 2099, 9:00.*More time.*30 \/ 30/s);
  expect(await assignment.innerText()).not.toMatch(/late/i);

  await owner.getByText("More time: due Jan 1, 2099").click();
  await confirm(owner, "Take the time back");
  await textOf(assignment).toMatch(/On time: 0 points/);
});

test("publishing waits for neither late work nor more time, and one press tests new work on every published test", {
  tags: ["slow"],
}, async () => {
  const contest = await client.createContest({
    title: "Finals",
    closesAt: inHours(1),
    lateUntil: inHours(48),
    problems: [firstGroupOf("maze"), firstGroupOf("maze-areas")],
  });
  const owner = ownerOf(contest);
  const [ill, late, rust] = [
    await playInContest(client, contest, "ill"),
    await playInContest(client, contest, "tardy"),
    await playInContest(client, contest, "rustacean"),
  ];
  await submitBatch(client, ill, "maze", rightly, HONEST);
  await client.changeContest(owner, { closesAt: new Date().toISOString() });
  await client.changePlayer(owner, (await client.history(ill)).id, {
    closesAt: { maze: inHours(100) },
  });
  await submitBatch(client, rust, "maze", rightly, { language: "rust", text: "fn main() {}" });
  await client.startFinalTest(owner, ["maze-areas"]);
  await client.publishFinalTest(owner, true, ["maze-areas"]);
  await client.startFinalTest(owner, ["maze"]);

  const student = await site.visit(playerAddress(ill));
  await textOf(student.getByRole("timer")).toMatch(/^Closes in 4 d/);
  const page = await site.visit(manageAddress(contest, "tab=final"));
  await textOf(page.locator(".later-work")).toMatch(
    /ill.*More time.*own due time.*rustacean.*Late/s,
  );
  await button(page, "Publish as the final standings").click();
  await page.getByText(/^Published\./).waitFor();

  await page.getByRole("link", { name: "Players", exact: true }).click();
  await submitBatch(client, late, "maze", rightly, HONEST);
  await submitBatch(client, late, "maze-areas", rightly, FALSE);
  await page.getByText("2 submissions still need the final test").waitFor();
  const tardy = await site.visit(playerAddress(late));
  const falseWork = tardy.locator(".assignment").last();
  await textOf(falseWork).toContain("The final test has not checked that score yet");
  await button(page, "Test the new work").click();
  await page.getByText("The new work has been tested").waitFor();
  await tardy.reload();
  await textOf(falseWork).toContain("With late work: 0. That score comes from the final test");
  await page.getByRole("link", { name: /waits for your choice: 1/ }).click();
  await page.getByLabel("Give 0").click();
  await textOf(page.locator(".later-work")).toMatch(/rustacean.*\s0 points/s);
  const { players } = await client.gradebook(owner);
  expect(players.map(({ score, lateScore }) => [score, lateScore])).toEqual([
    [30, 30],
    [0, 30],
    [0, 0],
  ]);

  await page.getByRole("link", { name: "Settings" }).click();
  await confirm(page, "Close everything now");
  await page.getByText("Every problem is closed").waitFor();
  await textOf(student.getByRole("timer")).toBe("Closed");
});

test("a student's clock counts to the next due time, and a test of one week stays on top once it is published", {
  tags: ["slow"],
}, async () => {
  const contest = await client.createContest({
    title: "Weeks",
    closesAt: inHours(500),
    problems: [{ id: "maze", closesAt: inHours(30) }, { id: "castle" }],
  });
  const student = await site.visit(playerAddress(await playInContest(client, contest, "Aoi")));
  await textOf(student.getByRole("timer")).toMatch(/^Next due in 1 d/);

  const closesAt = new Date().toISOString();
  await client.changeContest(ownerOf(contest), { problems: [{ id: "maze", closesAt }] });
  const page = await site.visit(manageAddress(contest, "tab=final"), { expected: /status of 404/ });
  await button(page, "Untick all").click();
  await button(page, "Tick all that are closed").waitFor();
  expect(await page.getByRole("checkbox", { checked: true }).count()).toBe(0);
  await button(page, "Tick all that are closed").click();
  await button(page, "Start the final test").click();
  await button(page, "Publish these scores").click();
  await textOf(page.locator("main")).toMatch(/Published\..*A new final test/s);
});

test("a ready set takes late work until its last day, and a problem that takes none stays so when its due time moves", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/contests", { timezoneId: "UTC" });
  await page.getByLabel("Title").fill("Spring");
  await page.getByLabel("Four-week unit").check();
  await button(page, "Adjust: The castle").click();
  await page.getByLabel("None on this problem").check();
  await page.getByLabel("First day").fill("2099-03-02");
  await button(page, "Create").click();
  await page.getByRole("heading", { name: "Invite players" }).waitFor();
  const id = page.url().split("/").at(-1);
  const withNone = async () =>
    (await client.contest(id)).problems.flatMap((one) => (one.lateUntil ? [] : one.id));
  expect((await client.contest(id)).lateUntil).toBe("2099-03-29T23:59:00.000Z");
  expect(await withNone()).toEqual(["castle", "jigsaw-golf"]);

  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Adjust: The castle").click();
  await page.getByLabel("Its due time").fill("2099-03-20T12:00");
  await button(page, "Save").click();
  await page.getByText("Saved.").waitFor();
  expect(await withNone()).toEqual(["castle", "jigsaw-golf"]);

  await page.getByLabel("None on this problem").uncheck();
  await page.getByLabel("Last time for late work on this problem").fill("2099-03-19T12:00");
  await textOf(page.locator(".remark.fault")).toMatch(/cannot end before the due time/);
  await page.getByLabel("Last time for late work on this problem").fill("");
  await button(page, "Save").click();
  await page.getByText("Saved.").waitFor();
  expect(await withNone()).toEqual(["jigsaw-golf"]);
});

test("a due time that passes while the program is got ready spends nothing", {
  tags: ["slow"],
}, async () => {
  const contest = await client.createContest({
    title: "Club",
    problems: [{ ...firstGroupOf("maze"), closesAt: inHours(1), lateUntil: inHours(48) }],
  });
  const pass = await playInContest(client, contest, "Aoi");
  const page = await site.visit(playerAddress(pass));
  // Python's download ends only after the due time.
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route(/runtimes/, (route) => released.then(() => route.continue()));
  await page.getByRole("link", { name: /^Write and submit/ }).click();
  await page.getByLabel("Language", { exact: true }).selectOption("python");
  await button(page, "Submit").click();
  const due = Date.now() + 9000;
  await client.changeContest(ownerOf(contest), {
    problems: [{ id: "maze", closesAt: new Date(due).toISOString() }],
  });
  await textOf(page.locator(".clock")).toMatch(/00:00:0/);
  await button(page.getByRole("dialog"), "Submit").click();
  await sleep(due + 1500 - Date.now());
  release();
  await page.getByText("Nothing was submitted or spent").waitFor();
  expect((await client.history(pass)).problems[0].submissions).toEqual([]);
});
