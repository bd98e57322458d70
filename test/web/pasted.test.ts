import { expect, test } from "vitest";
import { eventually, siteForTests, textOf } from "../support/web/harness.ts";

const site = await siteForTests();

async function toggleAfter(page, ...moves) {
  await page.getByRole("application").focus();
  for (const key of [...moves, "Enter"]) await page.keyboard.press(key);
}

test("a maze in other characters is told which control helps, and is edited in them", async () => {
  const page = await site.visit("#/maze");
  const [box, output] = [page.locator("textarea"), page.locator(".output pre")];
  await box.fill("%%%%%\n%. P%\n%%%%%\n");
  await textOf(page.locator(".input .notice")).toContain("use “Wall characters”");
  await page.getByLabel("Wall characters").fill("%");
  await page.getByLabel("Start character").fill("P");
  await page.getByLabel("Goal character").fill(".");
  await textOf(output).toBe("2\n");
  await page.getByLabel("Wall", { exact: true }).check();
  await toggleAfter(page, "ArrowDown", "ArrowRight", "ArrowRight");
  await textOf(output).toBe("-1\n");
  expect(await box.inputValue()).toBe("%%%%%\n%.%P%\n%%%%%\n");
});

test("a click changes one cell of an array, and leaves its code", { tags: ["slow"] }, async () => {
  const page = await site.visit("#/maze");
  const box = page.locator("textarea");
  await box.fill("grid = [[0, 1, 0],\n        [0, 0, 0]];");
  await textOf(page.locator(".output pre")).toBe("1\n");
  await toggleAfter(page, "ArrowDown", "ArrowRight");
  await eventually(() => box.inputValue()).toBe("grid = [[0, 1, 0],\n        [0, 1, 0]];");
  await textOf(page.locator(".output pre")).toBe("2\n");
});
