import { expect, test } from "vitest";
import { findProblem } from "../../../src/problems/catalogue.ts";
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
  eventually,
  siteForTests,
  textOf,
} from "../../support/web/harness.ts";
import { firstGroupOf } from "../problem/programs.ts";

const site = await siteForTests();
const { client } = site;

const NO_TEST_YET = { expected: /status of 404/ };
const javascript = (text) => ({ language: "javascript", text });

test("a final test gives copies one rank, finds a false source, goes on after a reload, and is published", async () => {
  const contest = await client.createContest({
    title: "Finals",
    problems: [firstGroupOf("maze")],
  });
  const honest = mazeSource("accepted/search.js", "javascript");
  const players = [
    ["lucky", rightly, honest],
    ["unlucky", () => ({ fault: { reason: "time-limit" } }), honest],
    ["borrower", rightly, javascript("console.log(0)")],
    ["typo", rightly, javascript("console.log(")],
    ["rustacean", rightly, { language: "rust", text: "fn main() {}" }],
  ];
  const passes = {};
  for (const [name, ...rest] of players) {
    passes[name] = await playInContest(client, contest, name);
    await submitBatch(client, passes[name], "maze", ...rest);
  }

  await client.changeContest(ownerOf(contest), { close: true });

  // The second result is held back, so that the reload comes in the middle.
  const page = await site.visit(manageAddress(contest, "tab=final"), NO_TEST_YET);
  let posts = 0;
  await page.route(/final-test/, (route) => {
    const isResult = route.request().postData()?.includes('"seed"');
    if (!isResult || ++posts !== 2) return route.continue();
  });
  await button(page, "Start the final test").click();
  await page.getByText("Programs tested: 1 of 3").waitFor();
  await eventually(() => posts).toBe(2);
  await page.reload();
  await page.getByText("Every program has been tested").waitFor();
  expect(posts).toBe(4);

  const differenceOf = (name) =>
    page.locator(".differences tr", { has: page.getByText(name, { exact: true }) });
  await textOf(differenceOf("unlucky")).toMatch(/\+30/);
  await textOf(differenceOf("borrower")).toMatch(/−30.*Wrong answer/s);
  await textOf(differenceOf("typo")).toMatch(/cannot run it/);
  expect(await differenceOf("lucky").count()).toBe(0);
  await differenceOf("rustacean").getByLabel("Accept the live score").click();
  await textOf(differenceOf("rustacean").locator("b").last()).toBe("30");
  expect(await button(page, "Publish as the final standings").isDisabled()).toBe(true);
  await confirm(page, "Give them all 0");

  const projector = await site.visit(`#/scoreboard/${contest.id}`);
  const ranks = () =>
    eventually(async () => {
      const cells = await projector.locator("tbody tr > :nth-child(-n + 2)").allInnerTexts();
      return cells.flatMap((cell, at) => (at % 2 ? `${cells[at - 1]} ${cell}` : [])).sort();
    });
  await ranks().toContain("5 unlucky");
  await button(page, "Publish as the final standings").click();
  await projector.getByText("Final standings").waitFor();
  await ranks().toEqual(["1 lucky", "1 rustacean", "1 unlucky", "4 borrower", "4 typo"]);
  const { text } = await downloadedBy(button(page, "Scoreboard as CSV"));
  expect(text).toMatch(/^1,.*unlucky"?,30,/m);
  await button(projector, "Live scores").click();
  await ranks().toContain("5 unlucky");

  const student = await site.visit(playerAddress(passes.borrower));
  await textOf(student.locator(".assignment")).toMatch(
    /0 \/ 30.*Final test: 0 points. The submission itself earned 30/s,
  );
  await student.getByRole("link", { name: /See the failing case/ }).click();
  await textOf(student.locator(".failed-case")).toMatch(
    /final test ran this source.*Input.*The program's output.*Right answer/s,
  );
});

test("weeks add up: publishing asks before it closes a problem, and reopening before it withdraws a test", {
  tags: ["slow"],
}, async () => {
  const contest = await client.createContest({
    title: "Weeks",
    problems: [{ id: "maze" }, { id: "castle" }, { id: "diagonals", opensAt: inHours(100) }],
  });
  const pass = await playInContest(client, contest, "Aoi");
  for (const id of ["maze", "castle"]) await submitBatch(client, pass, id, rightly);
  const finals = () =>
    eventually(async () => (await client.contest(contest.id)).problems.map(({ final }) => final));
  const page = await site.visit(manageAddress(contest, "tab=final"), NO_TEST_YET);
  await page.getByText("No closed problem is waiting").waitFor();
  for (const [title, choice] of [
    [/maze/i, "Give them all 0"],
    [/castle/i, "Accept all their live scores"],
  ]) {
    await page.getByRole("checkbox", { name: title }).check();
    await button(page, "Start the final test").click();
    await (choice.endsWith("0") ? confirm(page, choice) : button(page, choice).click());
    await button(page, "Publish these scores").click();
    await textOf(page.getByRole("dialog")).toMatch(/Publishing closes/);
    await button(page.getByRole("dialog"), "Publish these scores").click();
    await button(page, "Withdraw").waitFor();
  }
  await finals().toEqual([true, true, false]);
  expect(await client.scoreboard(contest.id)).toMatchObject({
    final: false,
    standings: [{ score: 100 }],
  });

  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, `Adjust: ${findProblem("maze").title.en}`).click();
  await page.getByLabel("Its due time").fill("2099-01-01T09:00");
  await button(page, "Save").click();
  await textOf(page.getByRole("dialog")).toMatch(/withdraws the published final test/);
  await button(page.getByRole("dialog"), "Save").click();
  await finals().toEqual([false, true, false]);
});

test("a browser that cannot run a language marks nobody until the owner says so", {
  tags: ["slow"],
}, async () => {
  const contest = await client.createContest({ title: "Finals", problems: [{ id: "maze" }] });
  const source = mazeSource("accepted/search.py", "python");
  await submitBatch(client, await playInContest(client, contest, "py"), "maze", rightly, source);
  await client.changeContest(ownerOf(contest), { close: true });
  const page = await site.visit(manageAddress(contest, "tab=final"), {
    ...NO_TEST_YET,
    init: () => delete globalThis.DecompressionStream,
  });
  await button(page, "Start the final test").click();
  await page.getByText("This browser is too old").waitFor();
  expect((await client.finalTest(ownerOf(contest))).entries[0].state).toBe("waiting");
  expect(await button(page, "Publish as the final standings").isDisabled()).toBe(true);
  await confirm(page, "Go without them");
  await page.getByText("The browser cannot run it").waitFor();
});

test("Python is tested, and a source that recurses too deep for the browser or needs a file beside it may keep its live score", {
  tags: ["slow"],
}, async () => {
  const contest = await client.createContest({
    title: "Finals",
    problems: [firstGroupOf("maze")],
  });
  const right = mazeSource("accepted/search.py", "python");
  const recursion =
    "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return n and list(map(f, [n - 1]))[0]\nf(50000)\n";
  const sources = {
    plain: right,
    deep: { ...right, text: recursion + right.text },
    node: javascript(`process.memoryUsage().heapUsed.x.y;${mazeSource("accepted/search.js").text}`),
    helped: { ...right, text: `import helper\n${right.text}` },
  };
  for (const [name, source] of Object.entries(sources)) {
    await submitBatch(client, await playInContest(client, contest, name), "maze", rightly, source);
  }
  await client.changeContest(ownerOf(contest), { close: true });
  const page = await site.visit(manageAddress(contest, "tab=final"), NO_TEST_YET);
  await button(page, "Start the final test").click();
  await page.getByText("Every program has been tested").waitFor({ timeout: 110_000 });
  const scores = () => eventually(() => page.locator(".final-standings td b").allInnerTexts());
  await textOf(page.locator(".differences tbody")).toMatch(
    /deep.*cannot run it.*node.*cannot run it.*helped.*cannot run it/s,
  );
  await button(page, "Accept all their live scores").click();
  await scores().toEqual(["30", "30", "30", "30"]);
});
