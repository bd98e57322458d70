import { knownSession } from "./games.ts";
import { button, centreOf } from "./harness.ts";

/** A puzzle whose solution the test knows, open for hand play. */
export async function openPuzzle(site, [rows, cols, budget], options = {}) {
  const session = await knownSession(site.client, rows, cols, budget);
  const page = await site.visit(`#/jigsaw/${session.id}`, options);
  const side = (piece, number) => button(page, new RegExp(`^Side ${number} of piece ${piece}:`));
  return {
    session,
    page,
    side,
    /** Turns the piece that belongs in this cell, and puts it there. */
    async lay(cell) {
      const [piece, direction] = session.solution[cell];
      await page.locator(`[data-piece="${piece}"]`).focus();
      await page.keyboard.type("r".repeat(direction - 1));
      await page.keyboard.press("Enter");
      await page.locator(`[data-cell="${cell}"] .vacancy`).press("Enter");
    },
    /** A finger's quick drag. Its events carry their own times, so load cannot slow it. */
    async flick(source, target) {
      const from = await centreOf(source);
      const to = await centreOf(target);
      const screen = await page.context().newCDPSession(page);
      const began = Date.now() / 1000;
      const touch = (type, step, ...touchPoints) =>
        screen.send("Input.dispatchTouchEvent", {
          type,
          touchPoints,
          timestamp: began + step / 100,
        });
      await touch("touchStart", 0, from);
      for (let step = 1; step <= 6; step++) {
        const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / 6;
        await touch("touchMove", step, { x: along("x"), y: along("y") });
      }
      await touch("touchEnd", 7);
    },
    grip: (piece) => page.locator(`[data-piece="${piece}"]`),
    square: (cell) => page.locator(`[data-cell="${cell}"]`),
    verdict: page.locator(".stamp .badge"),
    async ask([a, sideA, b, sideB], gesture = "click") {
      await side(a, sideA)[gesture]();
      await side(b, sideB)[gesture]();
    },
  };
}
