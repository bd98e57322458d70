import { expect, test } from "vitest";
import { hostContest, jigsawCases, startJigsawCase } from "../support/remote.ts";
import { knownSession } from "../support/web/games.ts";
import {
  button,
  confirm,
  eventually,
  figure,
  siteForTests,
  textOf,
} from "../support/web/harness.ts";
import { openPuzzle } from "../support/web/puzzle.ts";
import { PHONE } from "../support/web/site.ts";

const site = await siteForTests();

const open = (size, options) => openPuzzle(site, size, options);

test("with a mouse: turn, drag, ask and answer, and a reload loses nothing", async () => {
  const { session, page, grip, square, ask, verdict } = await open([3, 3]);
  await ask(session.joints[11]);
  await textOf(page.locator(".replies li")).toMatch(/yes/);
  for (const [cell, [piece, direction]] of session.solution.slice(0, 7).entries()) {
    for (let turn = 1; turn < direction; turn++) await grip(piece).click({ button: "right" });
    await grip(piece).dragTo(square(cell));
  }
  await page.locator(".seam.open").first().click();
  await textOf(page.locator(".budget")).toBe("23 of 25 questions left");

  await page.reload();
  await page.locator(".seam.yes").waitFor();
  const [piece, direction] = session.solution[7];
  for (let turn = 1; turn < direction; turn++) await grip(piece).click({ button: "right" });
  // The last piece follows this one, to which a yes has joined it.
  await grip(piece).dragTo(square(7));
  await button(page, "Answer").click();
  await textOf(verdict).toBe("AC");
});

test("with a finger on a phone: tap to turn, drag to place, and a yes draws a piece in", async () => {
  const { session, page, grip, square, flick, ask, verdict } = await open([2, 2], PHONE);
  const [[corner, direction]] = session.solution;
  for (let tap = 0; tap < direction; tap++) await grip(corner).tap();
  await flick(grip(corner), square(0));

  for (const [index, joint] of session.joints.slice(0, 3).entries()) {
    await ask(joint, "tap");
    await eventually(() => page.locator(".board .tile").count()).toBe(index + 2);
  }
  await button(page, "Answer").tap();
  await textOf(verdict).toBe("AC");
});

test("with a keyboard alone: ask, turn, place and answer", { tags: ["slow"] }, async () => {
  const { session, page, grip, square, verdict } = await open([2, 2]);
  const { keyboard } = page;
  async function tabTo(target) {
    const element = await target.elementHandle();
    while (!(await element.evaluate((one) => one === document.activeElement)))
      await keyboard.press("Tab");
  }
  const [a, sideA, b, sideB] = session.joints[0];
  for (const [piece, side] of [
    [a, sideA],
    [b, sideB],
  ]) {
    await tabTo(grip(piece));
    await keyboard.press(`Shift+Arrow${["Up", "Right", "Down", "Left"][side - 1]}`);
  }
  await textOf(page.locator(".replies li")).toMatch(/yes/);

  for (const cell of [0, 2, 3]) {
    const [piece, direction] = session.solution[cell];
    await tabTo(grip(piece));
    await keyboard.type("r".repeat(direction - 1));
    await keyboard.press("Enter");
    await tabTo(square(cell).locator(".vacancy"));
    await keyboard.press("Enter");
    await eventually(() => square(cell).locator(".grip:focus").count()).toBe(1);
  }
  await keyboard.press("ArrowUp");
  expect(await square(1).locator(".grip:focus").count()).toBe(1);
  await tabTo(button(page, "Answer"));
  await keyboard.press("Enter");
  await textOf(verdict).toBe("AC");
});

test("a board that is plainly wrong says so, and asks before spending the one answer", {
  tags: ["slow"],
}, async () => {
  const { session, page, grip, square, verdict } = await open([2, 2]);
  const turnedWrong = session.solution.findIndex(([, direction]) => direction !== 1);
  for (const [cell, [piece]] of session.solution.entries()) await grip(piece).dragTo(square(cell));
  await textOf(page.locator(".prompt")).toMatch(
    `Piece ${session.solution[turnedWrong][0]} needs its flat sides`,
  );
  await confirm(page, "Answer");
  await textOf(verdict).toBe("WA");
  await page.getByRole("img", { name: "wrong joints crossed" }).waitFor();
});

test("a spent budget stops further questions instead of losing the game", {
  tags: ["slow"],
}, async () => {
  const { session, page, ask, verdict } = await open([3, 3, 3]);
  for (const joint of [0, 0, 1, 2, 3]) await ask(session.joints[joint]);
  await page.getByText("was not asked: no questions are left").waitFor();
  await confirm(page, "Give up");
  await textOf(verdict).toBe("WA");
  expect(await site.client.session(session.id)).toMatchObject({
    queries: session.joints.slice(0, 3),
    result: { reason: "no-answer" },
  });
});

test("a hint comes from the solver in a worker, not on the page's thread", {
  tags: ["slow"],
}, async () => {
  const { page } = await open([8, 8, 3000]);
  const [worker] = await Promise.all([page.waitForEvent("worker"), button(page, "Hint").click()]);
  expect(worker.url()).toMatch(/solver-worker/);
  await eventually(() => page.locator(".knob.hinted").count()).toBe(2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize().width,
  );
});

test("a replay marks wasted questions, shows a guess for what it was, and keeps its place", async () => {
  const { id, joints, solution } = await knownSession(site.client, 4, 4);
  await site.client.ask(id, 0, [joints[0], joints[0], [1, 1, 1, 2]]);
  const page = await site.visit(`#/replay/${id}`);
  await page.getByText("still being played").waitFor();
  await site.client.answer(id, solution);
  await button(page, "Check again").click();

  await textOf(page.locator(".proof")).toBe("Guessed");
  await textOf(figure(page, "Wasted")).toBe("2");
  await button(page, "Next wasted question").click();
  await page.waitForURL(/at=2$/);
  await page.reload();
  await textOf(page.locator(".moment")).toMatch(/asked before/);
  expect(await page.locator(".pictured").count()).toBe(2);
});

/** A case of a contest that was never played, since its submission was stopped. */
async function skippedCase() {
  const { client } = site;
  const pass = await (await hostContest(client, jigsawCases(["25"]))).join("late");
  const { id } = await startJigsawCase(client, pass, 1, "25");
  await client.postOutputs(pass, { problem: "jigsaw", number: 1 }, { cases: [], stop: true });
  return id;
}

test("a session that was not run and an unknown one each say what happened", {
  tags: ["slow"],
}, async () => {
  const id = await skippedCase();
  const page = await site.visit(`#/replay/${"0".repeat(40)}`, { expected: /status of 404/ });
  await textOf(page.getByRole("alert")).toMatch(/no such session. Check the link/);
  await page.goto(`${site.origin}/#/jigsaw/${id}`);
  await textOf(page.locator(".stamp h2")).toBe("Not run");
  await page.getByRole("link", { name: "New puzzle" }).waitFor();
});

test("a replay's command is quoted for the visitor's shell", { tags: ["slow"] }, async () => {
  const id = await skippedCase();
  const page = await site.visit(`#/replay/${id}`);
  await page.getByText("cmd.exe").click();
  await page.getByText(`node masume.mjs judge --replay "${page.url()}" -- PROGRAM`).waitFor();
  await page.getByText("PowerShell").click();
  await page.getByText(`judge --replay '${page.url()}' '--' PROGRAM`).waitFor();
});
