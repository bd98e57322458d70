// Every view in a telling state: for the accessibility test, and for screenshots.

import { mazeInJavaScript } from "../../web/problem/programs.ts";
import { joinAddress, manageAddress, ownerOf, playerAddress, unitUnderWay } from "./classes.ts";
import { knownSession, solveSession } from "./games.ts";
import { writeProgram } from "./harness.ts";

/** A finished final test, in which the first source lost a group and the rest agree. */
async function testFinally(client, contest) {
  const owner = ownerOf(contest);
  const { seed, entries, problems } = await client.startFinalTest(owner, ["maze"]);
  for (const { source, live } of entries.filter(({ source }) => source)) {
    const cases = problems[0].cases.map((name, at) => ({
      case: name,
      reason: live.score > 0 && at > 0 ? "correct" : "wrong-output",
      used: 0,
    }));
    await client.postFinalResult(owner, "maze", source.hash, { seed, cases });
  }
  await client.acceptLiveScores(owner);
}

const FINDINGS = [
  {
    line: 4,
    basis: "edit",
    phrase: {
      en: "With one change to `start`, the program passes every case.",
      ja: "`start` を1か所変えると、すべてのケースに正解します。",
    },
    edit: [
      { line: 4, before: "    start = grid.index('S') + 1", after: "    start = grid.index('S')" },
      { line: 6, after: "    seen = set()" },
    ],
  },
  {
    line: 2,
    basis: "warning",
    phrase: { en: "`seen` is never read.", ja: "`seen` は一度も読まれていません。" },
  },
];

async function chooseTerm(page) {
  await page.locator(".choice input").nth(3).check();
  await page.locator(".problem-row > button").first().click();
}

async function contestScenes(client) {
  const { contest, passes } = await unitUnderWay(client, 40);
  await testFinally(client, contest);
  await client.putFindings(passes[1], { problem: "maze", number: 2 }, FINDINGS);
  const manage = (query) => manageAddress(contest, query);
  const player = `tab=players&player=${(await client.history(passes[1])).id}`;
  return [
    { name: "contests", hash: "#/contests", act: chooseTerm, ready: ".case-picker" },
    { name: "join", hash: joinAddress(contest), ready: "form" },
    { name: "player", hash: playerAddress(passes[1]), ready: ".who .figures" },
    { name: "problem-submit", hash: `#/problems/maze/${contest.id}`, ready: ".submit-buttons" },
    { name: "invite", hash: manage("tab=invite"), ready: ".qr" },
    { name: "players", hash: manage("tab=players"), ready: "tbody" },
    {
      name: "roster",
      hash: manage("tab=roster"),
      act: (page) => page.locator("textarea").fill("2-A\n1,山田,太郎\n2,King,Ada\n2,Turing,Alan"),
      ready: ".understood-list",
    },
    { name: "history", hash: manage(player), ready: ".submission-list" },
    {
      name: "source",
      hash: manage(`${player}&problem=maze&submission=2`),
      act: (page) => page.locator(".finding-change summary").click(),
      ready: ".failed-case",
    },
    { name: "crash", hash: manage(`${player}&problem=maze&submission=1`), ready: ".failed-case" },
    { name: "mistakes", hash: manage("tab=failures"), ready: ".mistakes" },
    { name: "final-test", hash: manage("tab=final"), ready: ".final-standings" },
    { name: "settings", hash: manage("tab=settings"), ready: "form" },
    { name: "scoreboard", hash: `#/scoreboard/${contest.id}`, ready: "tbody" },
  ];
}

async function games(client) {
  const [open, won, lost] = await Promise.all(
    [3, 4, 3].map((side) => knownSession(client, side, side, side === 4 ? 70 : 25)),
  );
  const { joints } = won;
  await client.ask(won.id, 0, [joints[0], joints[0], [1, 1, 1, 2], joints[1]]);
  await solveSession(client, { ...won, used: 4 });
  await client.answer(lost.id, lost.solution.with(0, lost.solution[4]).with(4, lost.solution[0]));
  await client.ask(open.id, 0, [open.joints[0], [1, 2, 2, 1], open.joints[1]]);
  return { open, won, lost };
}

async function placeCorner(page, { solution: [[piece, direction]] }) {
  const grip = page.locator(`[data-piece="${piece}"]`);
  for (let press = 0; press < direction; press++) await grip.click();
  await page.locator(".vacancy").first().click();
  await page.locator(".tray .knob.quiet").first().click();
}

async function runStarter(page) {
  await page.locator("select[name=case]").selectOption("21");
  await page.locator("button[type=submit]").click();
}

async function runWrongMaze(page) {
  await writeProgram(page, `console.error("read it");${mazeInJavaScript({ plus: 1 })}`);
  await page.locator("button[type=submit]").click();
  await page.locator(".outcome").waitFor();
  await page.locator(".case-squares button").nth(3).click();
}

async function runTypo(page) {
  await writeProgram(page, "let rooms = 0;\nconsole.log(rooms +);");
  await page.locator("button[type=submit]").click();
}

async function openHelp(page) {
  await page.evaluate(() => {
    localStorage["masume.v1.bests"] = JSON.stringify([{ problem: "diagonals", score: 100 }]);
    dispatchEvent(new Event("storage"));
  });
  await page.locator(".hints button").click();
  await page.locator(".model button").click();
}

/** `act` brings the view to its state, and `ready` selects something that shows it has got there. */
export async function scenesOn(client) {
  const [{ open, won, lost }, contests] = await Promise.all([games(client), contestScenes(client)]);
  const fill = (text) => (page) => page.locator("textarea").fill(text);
  return [
    { name: "castle", hash: "#/", ready: ".picture" },
    { name: "castle-error", hash: "#/castle", act: fill("2 2\n3 6\n13 12"), ready: ".notice" },
    {
      name: "maze",
      hash: "#/maze",
      act: (page) => page.locator("[type=range]").fill("7"),
      ready: ".overlay .current",
    },
    { name: "diagonals", hash: "#/diagonals", ready: ".line-up" },
    { name: "lobby", hash: "#/jigsaw", ready: ".presets" },
    {
      name: "hand",
      hash: `#/jigsaw/${open.id}`,
      act: (page) => placeCorner(page, open),
      ready: ".chosen",
    },
    { name: "solved", hash: `#/jigsaw/${won.id}`, ready: ".stamp" },
    { name: "replay", hash: `#/replay/${won.id}?at=12`, ready: ".proof" },
    { name: "replay-wrong", hash: `#/replay/${lost.id}`, ready: ".proof" },
    { name: "problem-jigsaw", hash: "#/problems/jigsaw", act: runStarter, ready: ".proof" },
    {
      name: "problem-failed",
      hash: "#/problems/maze",
      act: runWrongMaze,
      ready: ".case-detail .choice",
    },
    {
      name: "problem-error",
      hash: "#/problems/castle-usaco",
      act: runTypo,
      ready: ".cm-errorMessage",
    },
    { name: "problems", hash: "#/problems", ready: ".problem-list" },
    { name: "lesson", hash: "#/lessons/breadth-first", ready: ".lesson pre" },
    { name: "problem-solved", hash: "#/problems/diagonals", act: openHelp, ready: ".model pre" },
    ...contests,
    { name: "rules", hash: "#/rules/jigsaw", ready: "article" },
    { name: "api", hash: "#/api/solveCastle", ready: ".route table" },
    { name: "lost", hash: "#/nowhere", ready: "h1" },
  ];
}

export async function stage(page, origin, { hash, act, ready }) {
  await page.goto(`${origin}/${hash}`);
  await act?.(page);
  await page.locator(ready).first().waitFor();
}
