import { expect, test } from "vitest";
import { button, eventually, siteForTests, textOf } from "../support/web/harness.ts";

const site = await siteForTests();

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("the maze's search can be stepped through beside its padded array", async () => {
  const page = await site.visit("#/maze");
  await textOf(page.locator(".output pre")).toBe("10\n");
  expect(await page.locator(".tape").getAttribute("aria-label")).toBe(
    "#########S.#...##..###.###.#...##....#G#########",
  );
  await page.getByRole("slider").fill("0");
  await button(page, "Step forward").click();
  await textOf(page.locator(".narration")).toMatch(
    /Take 9 .*9−8=1 wall.*9\+1=10 queued.*Queue: 10 17/s,
  );
  expect(await page.locator(".tape .waiting small").allInnerTexts()).toEqual(["10", "17"]);

  await page.locator(".maze .goal").hover({ force: true });
  await textOf(page.locator(".readout")).toBe("row 4, column 6 → 4×8+6 = 38");
  await textOf(page.locator(".tape .pointed small")).toBe("38");
});

test("walls and ends can be placed in the maze, which rewrites its text", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/maze");
  const output = page.locator(".output pre");
  await page.getByRole("application").focus();
  await press(page, "ArrowDown", "ArrowRight", "Enter");
  await textOf(output).toBe("-1\n");
  await page.getByLabel("Goal").check();
  await page.getByRole("application").focus();
  await press(page, "ArrowDown", "Enter");
  await textOf(output).toBe("1\n");
  expect(await page.getByRole("textbox").inputValue()).toBe(
    "4 6\nS.#...\nG####.\n#.#...\n....#.\n",
  );
});

test("two picked diagonals line up, by a whole step or by a half", async () => {
  const page = await site.visit("#/diagonals?direction=down-right");
  await textOf(page.locator(".output pre")).toMatch(/^4\n3 9\n2 8 14\n/);
  const value = (text) => page.locator(".values").getByText(text, { exact: true });
  await value("0").click({ force: true });
  await value("3").click({ force: true });
  await page.getByText(/starts 1.5 later:.*half step/).waitFor();

  await value("11").click({ force: true });
  await textOf(page.locator(".readout")).toBe("(2, 1) · index 2×5+1 = 11 · i+j = 3 · i−j = 1");
  await value("3").click({ force: true });
  await page.getByText("Key -3 starts 1 later:").waitFor();
  await eventually(() => page.locator(".facing").allInnerTexts()).toEqual(["11", "17", "3", "9"]);
});

test("markup in a grid stays text, and an input outlives a look at another view", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/diagonals");
  await page.getByRole("textbox").fill("<b> <i>\n<u> <a>");
  await page.getByRole("button", { name: '"<b>" is a cell' }).click();
  await textOf(page.locator(".output pre")).toBe("<b>\n<i> <u>\n<a>\n");
  await page.getByRole("link", { name: "Read the rules" }).click();
  await page.getByRole("link", { name: "Try it" }).click();
  await eventually(() => page.locator(".values text").allTextContents()).toEqual([
    "<b>",
    "<i>",
    "<u>",
    "<a>",
  ]);
});

test("Try it opens the form of the problem whose rules are on show", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/rules");
  for (const [problem, output] of [
    ["castle-usaco", "5\n9\n16\n4 1 E\n"],
    ["castle", "5\n9\n"],
    ["maze-areas", "1\n"],
  ]) {
    await page.goto(`${site.origin}/#/rules/${problem}`);
    await page.getByRole("link", { name: "Try it" }).click();
    await textOf(page.locator(".output pre")).toBe(output);
  }
});

test("the reference lists every route of the OpenAPI document, and each has an address", async () => {
  const { paths } = await (await fetch(`${site.server.api}/openapi.json`)).json();
  const page = await site.visit("#/api");
  await eventually(() => page.locator(".route").count()).toBe(
    Object.values(paths).flatMap(Object.keys).length,
  );
  await page.getByLabel("Find a route").fill("queries");
  await page.locator("summary").click();
  await page.waitForURL(/askQuestions/);
  await page.reload();
  await textOf(page.locator(".route[open]")).toMatch(
    /curl -X POST .*\/ID\/queries.*replies\s+boolean\[\].*out-of-step/s,
  );
});
