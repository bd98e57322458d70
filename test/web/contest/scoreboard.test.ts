import { expect, test } from "vitest";
import { jigsawCases } from "../../support/remote.ts";
import { manageAddress, ownerOf, unitUnderWay } from "../../support/web/classes.ts";
import { playInContest } from "../../support/web/games.ts";
import {
  button,
  eventually,
  siteForTests,
  siteWithOwnServer,
  textOf,
} from "../../support/web/harness.ts";
import { PHONE } from "../../support/web/site.ts";

const site = await siteForTests();
const { client } = site;

const CLUB = { title: "Club", ...jigsawCases(["25"]) };
const club = () => client.createContest(CLUB);

test("40 long names fit a projector, with a column for each problem, ranked by any of them", async () => {
  const { contest } = await unitUnderWay(client, 40);
  const page = await site.visit(`#/scoreboard/${contest.id}`, {
    viewport: { width: 1920, height: 1080 },
  });
  const rows = page.locator("tbody tr");
  const cellsOf = (row) => eventually(() => rows.nth(row).locator("> *").allTextContents());
  await cellsOf(0).toEqual(["1", "Aoi", "206", "100", "·", "100", "·", "6", expect.any(String)]);
  expect(await rows.count()).toBe(40);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
  const size = await rows.last().evaluate((row) => getComputedStyle(row).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(22);

  await button(page, "Choose problems").click();
  await page.getByLabel("Jigsaw").check();
  await page.waitForURL(/problems=jigsaw/);
  await page.reload();
  await cellsOf(1).toEqual(["2", "高橋 みどり", "2", expect.any(String), "1"]);
});

test("the projector's QR code follows a replaced link", { tags: ["slow"] }, async () => {
  const contest = await club();
  const page = await site.visit(manageAddress(contest));
  await page.getByRole("link", { name: "Scoreboard" }).click();
  await button(page, "Show how to join").click();
  await page.getByText(contest.joinCode).waitFor();
  await client.changeContest(ownerOf(contest), { joinCode: "NEWCODE2" });
  await page.getByText("NEWCODE2").waitFor();
});

/** A scoreboard whose sockets go to `handle`, and not to the server. */
async function withSockets(contest, handle) {
  const page = await site.visit("#/rules");
  await page.routeWebSocket(/\/socket/, handle);
  await page.clock.install();
  await page.goto(`${site.origin}/#/scoreboard/${contest.id}`);
  await page.reload();
  await page.getByText("Nobody has joined yet").waitFor();
  return page;
}

/** The cells whose text is cut or spills out, and the numbers that are broken over lines. */
function misfits(cells) {
  const misfit = (cell) => {
    const text = document.createRange();
    text.selectNodeContents(cell);
    const inner = text.getBoundingClientRect();
    const outer = cell.getBoundingClientRect();
    const isBroken = cell.matches(".detail, .score, .part") && inner.height > 25;
    return isBroken || inner.left < outer.left || inner.right > outer.right;
  };
  return cells.filter(misfit).map((cell) => cell.textContent);
}

test("on a phone, every heading, name and number is whole", { tags: ["slow"] }, async () => {
  const contest = await client.createContest({
    title: "Club",
    problems: ["diagonals", "maze", "castle", "maze-areas", "jigsaw"].map((id) => ({ id })),
  });
  const names = ["Student number 12", "Sakuragaoka High School computing club, team 6"];
  for (const name of names) await playInContest(client, contest, name);
  const page = await site.visit("#/rules", PHONE);
  await page.routeWebSocket(/\/socket/, (socket) =>
    socket
      .connectToServer()
      .onMessage((text) => socket.send(text.replaceAll('"used":0', '"used":11833'))),
  );
  await page.goto(`${site.origin}/#/scoreboard/${contest.id}`);
  await page.reload();
  await textOf(page.locator("tbody .detail").first()).toBe("11833");
  expect(await page.locator("th, td").evaluateAll(misfits)).toEqual([]);
});

test("a line that goes silent is said within ten seconds", { tags: ["slow"] }, async () => {
  const page = await withSockets(await club(), (socket) => {
    socket.connectToServer();
    socket.onMessage(() => {});
  });
  await page.clock.runFor(9000);
  await page.getByText("Reconnecting").waitFor();
});

test("a refused socket gives way to polling, which stops in a hidden tab", {
  tags: ["slow"],
}, async () => {
  const contest = await club();
  const page = await withSockets(contest, (socket) => socket.close());
  const polling = page.waitForRequest(/\/scoreboard\?/);
  await playInContest(client, contest, "polled", ["correct"]);
  await page.clock.fastForward(60_000);
  await polling;
  await textOf(page.locator("tbody .score")).toBe("2");

  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  const wait = async () => {
    for (let minute = 0; minute < 4; minute++) await page.clock.fastForward(60_000);
  };
  await wait();
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await wait();
  expect(asked).toEqual([]);
});

test("the scoreboard says when it is cut off, and catches up by itself", {
  tags: ["slow"],
}, async () => {
  const own = await siteWithOwnServer();
  const contest = await own.client.createContest(CLUB);
  const page = await own.visit(`#/scoreboard/${contest.id}`, {
    expected: /WebSocket connection|ERR_CONNECTION/,
  });
  await page.getByText("Nobody has joined yet").waitFor();
  await own.server.kill();
  await page.getByText("Reconnecting").waitFor();
  await own.server.start();
  await playInContest(own.client, contest, "patient", ["correct"]);
  await textOf(page.locator("tbody .score")).toBe("2");
});
