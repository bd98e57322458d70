// Hand play asks what was meant, loses no question, and says only what is true.

import { expect, test } from "vitest";
import { newGame } from "../../src/problems/jigsaw/judge.ts";
import { wrongJoints } from "../../src/problems/jigsaw/puzzle.ts";
import { reviewOf } from "../../src/problems/jigsaw/review/review.ts";
import { jigsawCases, startJigsawCase } from "../support/remote.ts";
import { playInContest } from "../support/web/games.ts";
import {
  button,
  centreOf,
  confirm,
  eventually,
  siteForTests,
  textOf,
} from "../support/web/harness.ts";
import { openPuzzle } from "../support/web/puzzle.ts";
import { PHONE, WIDE } from "../support/web/site.ts";

const site = await siteForTests();
const open = (size, options) => openPuzzle(site, size, options);
const asked = ({ id }) => eventually(async () => (await site.client.session(id)).queries);
const newest = (page) => textOf(page.locator(".replies li").first());
const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 667 } };

/** The pairs of round buttons that lie on one another. */
function overlaps(knobs) {
  const boxes = knobs.map((knob) => [knob.ariaLabel, knob.getBoundingClientRect()]);
  const gap = (a, b) =>
    Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2);
  return boxes.flatMap(([name, a], index) =>
    boxes
      .slice(0, index)
      .flatMap(([other, b]) => (gap(a, b) < (a.width + b.width) / 2 ? `${name} on ${other}` : [])),
  );
}

test("a tap in the centre of a tab asks about that tab", { tags: ["slow"] }, async () => {
  const session = await site.client.createSession({ rows: 3, cols: 3, seed: "x1" });
  const page = await site.visit(`#/jigsaw/${session.id}`, PHONE);
  for (const name of [/^Side 2 of piece 2:/, /^Side 2 of piece 6:/]) {
    await button(page, name).scrollIntoViewIfNeeded();
    const { x, y } = await centreOf(button(page, name));
    await page.touchscreen.tap(x, y);
  }
  await asked(session).toEqual([[2, 2, 6, 2]]);
});

test.for([
  ["a phone", PHONE],
  ["a wide screen", WIDE],
])(
  "on %s no buttons overlap, and with a side chosen every ? asks about it",
  { tags: ["slow"] },
  async ([, device]) => {
    const { session, page, lay, side } = await open([5, 5], device);
    const overlapping = () => page.locator(".knob").evaluateAll(overlaps);
    for (const cell of [0, 1, 5]) await lay(cell);
    expect(await overlapping()).toEqual([]);
    expect(await page.locator(".seam.open").count()).toBe(2);

    const chosen = session.joints.at(-1).slice(0, 2);
    await side(...chosen).click();
    expect(await overlapping()).toEqual([]);
    expect(await page.locator(".seam.open").count()).toBe(0);
    // Each side of the corner piece lies in a seam, and one side of that seam can fit.
    const [a, sideA, b, sideB] = session.joints[0];
    const offered = side(a, sideA).or(side(b, sideB));
    await textOf(offered).toBe("?");
    await offered.click();
    await asked(session).toEqual([[...chosen, expect.toBeOneOf([a, b]), expect.any(Number)]]);
  },
);

test("the focus follows a piece that a yes pulls onto the board, or that is put back", {
  tags: ["slow"],
}, async () => {
  const { session, page, lay, grip, square } = await open([3, 3]);
  const [a, sideA, b, sideB] = session.joints[0];
  const arrow = (side, turns) =>
    `Shift+Arrow${["Up", "Right", "Down", "Left"][(side - 1 + turns) % 4]}`;
  await lay(0);
  await grip(a).press(arrow(sideA, session.solution[0][1] - 1));
  await grip(b).press(arrow(sideB, 0));
  await square(1).locator(".grip:focus").waitFor();
  await page.keyboard.press("Delete");
  await page.locator(`.tray [data-piece="${b}"]:focus`).waitFor();
});

test("a question is seen to wait, and after a lost reply each question gets its own", async () => {
  const { session, page, ask } = await open([3, 3], { expected: /ERR_FAILED/ });
  const [first, second] = [session.joints[0], session.joints[11]];
  const lost = [];
  await page.route(/queries/, (route) => lost.push(route));
  await ask(first);
  await newest(page).toMatch(/waiting…/);
  await eventually(() => lost.length).toBe(1);

  // The judge hears the question, but none of its replies comes back.
  await site.client.ask(session.id, 0, [first]);
  await page.route(/queries/, (route) => route.abort());
  await lost[0].abort();
  await newest(page).toMatch(/no reply yet/);
  await button(page, "Try again").waitFor();
  await page.unroute(/queries/);
  await ask(second);
  await textOf(page.locator(".budget")).toBe("23 of 25 questions left");
  await newest(page).toContain(`? ${second.join(" ")}`);
  await asked(session).toEqual([first, second]);
});

test("a page that another tab has overtaken catches up, says so, and still asks its question", {
  tags: ["slow"],
}, async () => {
  const { session, page, ask } = await open([3, 3], { expected: /status of 409/ });
  const { id, joints } = session;
  await page.locator(".tray").waitFor();
  await site.client.ask(id, 0, joints.slice(0, 2));
  await ask(joints[5]);
  await textOf(page.locator(".budget")).toBe("22 of 25 questions left");
  await newest(page).toContain(`? ${joints[5].join(" ")}`);
  await page.getByText("2 questions asked elsewhere").waitFor();

  await site.client.ask(id, 3, joints.slice(6, 8));
  await ask(joints[6]);
  await eventually(() => page.locator(".replies li .reply").count()).toBe(5);
  await ask(joints[7]);
  await page.getByText("was not asked: the earlier replies already say yes").waitFor();
});

test("two tabs share one board, so a move in the older wipes nothing", {
  tags: ["slow"],
}, async () => {
  const { session, page, lay, grip } = await open([3, 3]);
  const placed = (tab) => eventually(() => tab.locator("[data-cell] [data-piece]").count());
  const older = await page.context().newPage();
  await older.goto(page.url());
  await older.locator(".tray").waitFor();
  for (const cell of [0, 1]) await lay(cell);
  const [loose] = session.solution[8];
  await older.locator(`[data-piece="${loose}"]`).press("r");
  await page.reload();
  await grip(loose).waitFor();
  expect(await page.locator(".vacancy").count()).toBe(7);
  await placed(older).toBe(2);

  await confirm(page, "Give up");
  await page.getByRole("link", { name: "New puzzle" }).click();
  await page.locator(".entries .badge").waitFor();
  await older.locator(`[data-piece="${loose}"]`).press("r");
  await page.reload();
  await page.locator(".entries .badge").waitFor();
});

test("with no questions left Hint offers none, and giving up is neither a guess nor a program's fault", {
  tags: ["slow"],
}, async () => {
  const { session, page } = await open([4, 4, 3], { locale: "ja" });
  await site.client.ask(session.id, 0, session.joints.slice(0, 3));
  await page.reload();
  await button(page, "ヒント").click();
  await textOf(page.locator(".prompt")).toMatch(/回数が残っていません/);
  expect(await button(page, "そう質問する").count()).toBe(0);
  await confirm(page, "あきらめる");
  await textOf(page.locator(".stamp p")).toBe("プレイヤーがあきらめました。");
  await button(page, "English").click();
  await textOf(page.locator(".stamp p")).toBe("The player gave up.");
  await page.getByRole("link", { name: "Watch the replay" }).click();
  await textOf(page.locator(".proof")).toBe("Not yet settled");
});

test("a wrong answer is not told to ask what it has asked", { tags: ["slow"] }, async () => {
  const { session, page } = await open([4, 4]);
  const { otherLayout } = reviewOf(newGame(session, session.budget));
  await site.client.ask(session.id, 0, [wrongJoints(session, otherLayout)[0].query]);
  await site.client.answer(session.id, otherLayout);
  await page.reload();
  await textOf(page.locator(".stamp p")).toMatch(/Question 1, .* asked just that, and got no/);
});

test("a puzzle says when it will expire, and is listed as expired after that", {
  tags: ["slow"],
}, async () => {
  const { page } = await open([2, 2]);
  await textOf(page.locator(".heading p")).toMatch(/expires on .* Read the rules/);
  await page.getByText("The triangle is on its side 1").waitFor();
  await page.getByRole("link", { name: "New puzzle" }).click();
  await textOf(page.locator(".entries li")).toMatch(/open until/);
  await page.getByText("within 24 hours expires").waitFor();
  await page.clock.setFixedTime(Date.now() + 25 * 3_600_000);
  await page.reload();
  await textOf(page.locator(".entries li")).toMatch(/expired$/);
});

test("a tap straight after a quick drag counts", { tags: ["slow"] }, async () => {
  const { page, grip, square, flick } = await open([3, 3], PHONE);
  const { x, y } = await centreOf(button(page, "Hint"));
  await flick(grip(1), square(0));
  await page.touchscreen.tap(x, y);
  await square(0).locator(".tile").waitFor();
  await button(page, "Ask that").waitFor();
});

test("on a small phone, upright or turned, the board, the first pieces and a hint's sides are on the screen", {
  tags: ["slow"],
}, async () => {
  const { page } = await open([8, 8, 3000], SMALL_PHONE);
  const isInView = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    const screen = page.viewportSize();
    return y >= 0 && y + height <= screen.height && x >= 0 && x + width <= screen.width;
  };
  const needed = [".tray .tile", ".square", ".hint"].map((part) => page.locator(part).first());
  for (const viewport of [SMALL_PHONE.viewport, { width: 667, height: 320 }]) {
    await page.setViewportSize(viewport);
    await eventually(() => Promise.all(needed.map(isInView))).toEqual([true, true, true]);
  }
  for (const viewport of [{ width: 932, height: 400 }, SMALL_PHONE.viewport]) {
    await page.setViewportSize(viewport);
    await page.reload();
    await button(page, "Hint").tap();
    expect(await isInView(page.locator(".hinted-sides"))).toBe(true);
    await eventually(() => isInView(page.locator(".knob.hinted").last())).toBe(true);
  }
});

test("pressing a placed piece while holding another swaps them", { tags: ["slow"] }, async () => {
  const { session, page, lay, grip, square } = await open([3, 3]);
  const [[first], [second], [loose]] = session.solution;
  const pieceAt = (cell) =>
    eventually(() => square(cell).locator(".grip").getAttribute("data-piece"));
  for (const cell of [0, 1]) await lay(cell);
  for (const piece of [first, second]) await grip(piece).click();
  await pieceAt(0).toBe(String(second));
  for (const piece of [loose, first]) await grip(piece).click();
  await pieceAt(1).toBe(String(loose));
  await page.locator(`.tray [data-piece="${first}"]`).waitFor();
});

test("a contest's case gets no hand play and no hints", async () => {
  const contest = await site.client.createContest({ title: "Club", ...jigsawCases(["25"]) });
  const { id } = await startJigsawCase(
    site.client,
    await playInContest(site.client, contest, "ann"),
    1,
    "25",
  );
  const page = await site.visit(`#/replay/${id}`);
  await page.getByText("still being played").waitFor();
  expect(await page.getByRole("link", { name: "by hand" }).count()).toBe(0);
  await page.goto(`${site.origin}/#/jigsaw/${id}`);
  await page.getByText("only a program may solve").waitFor();
  expect(await page.locator(".table, .hint").count()).toBe(0);
});
