// Who gets in: links, joining, and a computer that several students share.

import { expect, test } from "vitest";
import { masume, scratchFolder } from "../../support/masume.ts";
import { jigsawCases } from "../../support/remote.ts";
import { joinAddress, manageAddress, ownerOf, playerAddress } from "../../support/web/classes.ts";
import { playInContest, rightly, submitBatch } from "../../support/web/games.ts";
import {
  blockStorage,
  button,
  confirm,
  copiedBy,
  eventually,
  siteForTests,
  textOf,
  writeProgram,
} from "../../support/web/harness.ts";

const site = await siteForTests();
const { client } = site;

async function host(tab = "invite", options = {}) {
  const contest = await client.createContest({ title: "Club", ...jigsawCases(["24", "25"]) });
  const page = await site.visit(`#/manage/${contest.id}/${contest.ownerToken}?tab=${tab}`, options);
  await page.getByRole("heading", { name: "Club" }).waitFor();
  return { contest, page };
}

const copyLine = (page, label) =>
  copiedBy(button(page.locator(".copy-line", { hasText: label }), "Copy"));

test("no secret is on show, in the address or on the projector, until the owner chooses", async () => {
  const { contest, page } = await host();
  await page.reload();
  expect(await copyLine(page, "secret link")).toContain(contest.ownerToken);
  expect(page.url() + (await page.content())).not.toContain(contest.ownerToken);
  expect(await page.getByText("only on this computer").count()).toBe(0);

  await page.getByRole("link", { name: "Scoreboard" }).click();
  await button(page, "Show how to join").waitFor();
  expect(page.url() + (await page.content())).not.toMatch(
    new RegExp(`${contest.ownerToken}|${contest.joinCode}`),
  );
  await button(page, "Show how to join").click();
  await page.getByRole("img", { name: "QR code" }).waitFor();
  await page.getByText(contest.joinCode).waitFor();
});

test("an owner on a loopback address is warned that the link will not work for others", {
  tags: ["slow"],
}, async () => {
  const { page } = await host("invite", { origin: site.server.url });
  await textOf(page.locator(".invite .notice")).toMatch(/only on this computer/);
});

test("with storage blocked, the token stays in the address and a reload still works", {
  tags: ["slow"],
}, async () => {
  const { contest, page } = await host("invite", { init: blockStorage });
  await page.getByRole("link", { name: "Settings" }).click();
  await page.reload();
  await page.getByText("bookmark this page").waitFor();
  expect(page.url()).toContain(`${contest.ownerToken}?tab=settings`);
  expect(await page.getByLabel("Title", { exact: true }).inputValue()).toBe("Club");
});

test("a wrong link does not displace the token that the browser holds", {
  tags: ["slow"],
}, async () => {
  const { contest, page } = await host("invite", { expected: /status of 401/ });
  await page.goto(`${site.origin}/#/manage/${contest.id}/wrong`);
  await page.getByText("Open the owner's link").waitFor();
  await page.getByRole("link", { name: "Contests" }).click();
  await page.getByRole("link", { name: "Club" }).click();
  await page.getByRole("heading", { name: "Invite players" }).waitFor();
});

async function joinAs(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
}

const playing = (page) => textOf(page.locator(".who h2"));

test("joining explains a blank or taken name in plain words, and names stay text", async () => {
  const contest = await client.createContest({ title: "Club", description: "<b>Hello</b>" });
  const name = "<img src=x>";
  await playInContest(client, contest, name);
  const page = await site.visit(joinAddress(contest), { expected: /status of 409/ });
  await textOf(page.locator(".description")).toBe("<b>Hello</b>");
  await joinAs(page, "  ");
  await textOf(page.getByRole("alert")).toMatch(/^Write your name/);
  await joinAs(page, name);
  await textOf(page.getByRole("alert")).toMatch(/That name is taken/);
  await page.getByRole("link", { name: "Scoreboard" }).click();
  await textOf(page.locator("tbody th")).toBe(name);
});

test("a stop to joining is said at once, and the shared link works again after it", {
  tags: ["slow"],
}, async () => {
  const { page } = await host();
  const student = await site.visit(await copyLine(page, "for joining"));
  await button(student, "Join").waitFor();
  await button(page, "Stop joining").click();
  await student.getByText("stopped people joining").waitFor();
  expect(await button(student, "Join").isDisabled()).toBe(true);
  await button(page, "Allow joining").click();
  await joinAs(student, "late");
  await playing(student).toBe("Playing as late");
});

test("a player who lost a token gets back in, by link or by command", {
  tags: ["slow"],
}, async () => {
  // The page may read the player's history once more while they are being removed.
  const { contest, page } = await host("players", { origin: site.server.url, expected: /404/ });
  await playInContest(client, contest, "forgetful", ["correct"]);
  await page.getByRole("link", { name: "forgetful" }).click();
  await confirm(page, "New link");
  const student = await site.visit(await copyLine(page, "For a browser"), {
    origin: site.server.url,
  });
  await student.getByText("Submission 1: 2 points").waitFor();
  await student.close();

  const folder = scratchFolder();
  const command = (await copyLine(page, "For a terminal")).replaceAll('"', "").split(" ");
  const joined = await masume(command.slice(2), { cwd: folder.path }).finally(folder.remove);
  expect(joined).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("forgetful") });

  await confirm(page, "Remove");
  await page.getByText("Nobody has joined yet").waitFor();
});

async function paste(page, link) {
  await page.getByLabel("your own link").fill(link);
  await button(page, "Open").click();
}

test("a browser that has forgotten all takes a saved link, though the server's address has changed", {
  tags: ["slow"],
}, async () => {
  const contest = await client.createContest({ title: "Club" });
  const pass = await playInContest(client, contest, "Aoi");
  const page = await site.visit("#/contests");
  await paste(page, `${site.origin}/#/manage/${contest.id}`);
  await textOf(page.getByRole("alert")).toMatch(/not a whole link/);
  await paste(page, `Club ${site.origin}/${manageAddress(contest)}`);
  await page.getByRole("heading", { name: "Invite players" }).waitFor();

  await page.goto(`${site.origin}/#/player/${contest.id}`);
  await paste(page, `http://last-week.test:8787/${playerAddress(pass)}`);
  await playing(page).toBe("Playing as Aoi");
});

test("the last submitted source comes back by itself to an empty editor, and else by asking", {
  tags: ["slow"],
}, async () => {
  const contest = await client.createContest({ title: "Club", problems: [{ id: "maze" }] });
  const pass = await playInContest(client, contest, "Aoi");
  await submitBatch(client, pass, "maze", rightly, { language: "javascript", text: "// first" });
  await submitBatch(client, pass, "maze", rightly, { language: "python", text: "# a\r\n# b" });
  const page = await site.visit(playerAddress(pass));
  const editor = () => textOf(page.locator(".cm-content"));
  await page.getByRole("link", { name: "Write and submit" }).click();
  await editor().toBe("# a\n# b");
  expect(await page.getByLabel("Language", { exact: true }).inputValue()).toBe("python");

  await writeProgram(page, "# newer");
  await page.reload();
  await button(page, "Put submission 2 in the editor").click();
  await page.getByRole("dialog").waitFor();
  await editor().toBe("# newer");
  await button(page, "Replace").click();
  await editor().toBe("# a\n# b");
});

test("a removed player is told so, and is not told that they have joined", {
  tags: ["slow"],
}, async () => {
  const contest = await client.createContest({ title: "Club" });
  const pass = await playInContest(client, contest, "gone");
  const page = await site.visit(playerAddress(pass), { expected: /status of 401/ });
  await page.locator(".who .figures").waitFor();
  await client.removePlayer(ownerOf(contest), (await client.history(pass)).id);
  await page.getByText("The owner has removed you").waitFor();
  expect(await page.locator("main").innerText()).not.toMatch(/Bearer|token/i);
  await page.goto(`${site.origin}/${joinAddress(contest)}`);
  await button(page, "Join").waitFor();
  expect(await page.evaluate(() => localStorage["masume.v1.players"])).toBe("[]");
  expect(await page.getByText("joined on this computer").count()).toBe(0);
});

test("a second student keeps the first, whom 1.0.0 stored, and every tab says who is playing", {
  tags: ["slow"],
}, async () => {
  const contest = await client.createContest({ title: "Club" });
  const first = await playInContest(client, contest, "first");
  const page = await site.visit("#/rules");
  await page.evaluate((pass) => localStorage.setItem("masume.v1.joined", JSON.stringify([pass])), {
    ...first,
    title: "Club",
  });
  await page.goto(`${site.origin}/${joinAddress(contest)}`);
  await button(page, "Go on as first").waitFor();
  await joinAs(page, "second");
  await playing(page).toBe("Playing as second");

  const otherTab = await page.context().newPage();
  await otherTab.goto(`${site.origin}/${joinAddress(contest)}`);
  await button(otherTab, "Go on as first").click();
  await playing(otherTab).toBe("Playing as first");
  await playing(page).toBe("Playing as first");
  await otherTab.close();

  await page.getByText("Not you").click();
  await button(page, "Go on as second").click();
  await playing(page).toBe("Playing as second");
  await page.getByText("Not you").click();
  await confirm(page, "Sign out here");
  await page.getByRole("heading", { name: "Make a contest" }).waitFor();
  await page.goto(`${site.origin}/#/player/${contest.id}`);
  await eventually(() => page.locator(".players-here button").allInnerTexts()).toEqual([
    "Go on as first",
  ]);
});
