import { expect, test } from "vitest";
import { jigsawCases } from "../support/remote.ts";
import { playInContest } from "../support/web/games.ts";
import { button, copiedBy, downloadedBy, siteForTests, textOf } from "../support/web/harness.ts";

const site = await siteForTests();

test("a link that has lost its # opens its view, and any other path says that it has none", async () => {
  const page = await site.visit("castle?dialect=ioi", { expected: /status of 404/ });
  await textOf(page.locator(".output pre")).toBe("5\n9\n4 1 E\n");
  for (const [path, title] of [
    ["maze/", "The Maze"],
    ["%23/diagonals", "Diagonals"],
    ["api", "API"],
    ["no/such/page", "An empty square"],
  ]) {
    await page.goto(`${site.origin}/${path}`);
    await textOf(page.locator("h1")).toContain(title);
    expect(new URL(page.url()).pathname).toBe("/");
  }
  const missing = await fetch(`${site.server.url}/assets/missing.js`);
  expect(missing.status).toBe(404);
  expect(missing.headers.get("content-security-policy")).toMatch(/^default-src 'none'/);
});

test("the styles and the script work without what Safari 16.4 lacks", {
  tags: ["slow"],
}, async () => {
  const styles = await (await fetch(`${site.server.url}/assets/main.css`)).text();
  expect(styles).toContain("-webkit-user-select:none");
  expect(styles).not.toMatch(/light-dark\(|&/);
  const init = () => {
    delete AbortSignal.any;
    delete URLSearchParams.prototype.size;
  };
  const page = await site.visit("#/castle?dialect=ioi", { init, colorScheme: "dark" });
  await textOf(page.locator(".output pre")).toBe("5\n9\n4 1 E\n");
  const ink = () => page.locator("h1").evaluate((title) => getComputedStyle(title).color);
  expect(await ink()).toBe("rgb(234, 239, 244)");
  await button(page, "Switch to the light theme").click();
  expect(await ink()).toBe("rgb(29, 41, 64)");
});

test("an owner and a player are each asked to keep their link, until they have", {
  tags: ["slow"],
}, async () => {
  const contest = await site.client.createContest({ title: "Club", ...jigsawCases(["25"]) });
  const { token } = await playInContest(site.client, contest, "ann");
  const [owner, player] = [
    `manage/${contest.id}/${contest.ownerToken}`,
    `player/${contest.id}/${token}`,
  ];
  const page = await site.visit(`#/${owner}`);
  expect(await copiedBy(button(page, "Copy my link"))).toBe(`${site.origin}/#/${owner}`);
  await button(page, "I have kept it").click();
  await page.reload();
  await page.getByRole("heading", { name: "Club" }).waitFor();
  expect(await button(page, "Copy my link").count()).toBe(0);

  await page.goto(`${site.origin}/#/${player}`);
  const { text } = await downloadedBy(button(page, "Save it as a file"));
  expect(text).toBe(`Club\n${site.origin}/#/${player}\n`);
});

test("a replay names the player and the case in its address, and its link keeps them", {
  tags: ["slow"],
}, async () => {
  const { id } = await site.client.createSession({ rows: 3, cols: 3, seed: "page" });
  await site.client.forfeit(id, "no-answer");
  const hash = `#/replay/${id}?player=%3Cb%3E%E6%A1%9C&case=25`;
  const page = await site.visit(hash);
  await textOf(page.locator(".heading p")).toMatch(/^Player: <b>桜 · Case: 25/);
  await button(page, "Step back").click();
  expect(await copiedBy(button(page, "Copy link"))).toBe(`${site.origin}/${hash}&at=0`);
});

test("a page that comes back from the history reloads as itself, not as the one shown last", async () => {
  const page = await site.visit("#/castle");
  await textOf(page.locator(".output pre")).toBe("5\n9\n");
  // Playwright turns the browser's cache of pages off, so its event is sent here.
  await page.evaluate(() => {
    sessionStorage.setItem("masume.v1.newest-address", '"#/maze"');
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  await page.reload();
  await textOf(page.locator("h1")).toContain("The Castle");
});
