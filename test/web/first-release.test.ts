// The links that release 1.0.0's page gave out, and what it kept in the browser, in its own shapes.
// Its saved program is tested with the shell, and its player's pass with a contest's access.
import { expect, test } from "vitest";
import { siteForTests, textOf } from "../support/web/harness.ts";

const site = await siteForTests();

async function visitWith(saved, hash) {
  const page = await site.visit("#/rules");
  await page.evaluate((entries) => {
    for (const [name, value] of entries)
      localStorage.setItem(`masume.v1.${name}`, JSON.stringify(value));
  }, Object.entries(saved));
  await page.reload();
  await page.goto(`${site.origin}/${hash}`);
  return page;
}

test("a shared grid opens with its text and its options, and the rules at their topic", async () => {
  const page = await site.visit("#/rules/maze");
  await textOf(page.locator("main")).toContain("UDLR");
  for (const [hash, text, output] of [
    ["#/castle?dialect=ioi&input=M1Qw4jI0VDA04QIA", "1 2\n11 14\n", "1\n2\n-\n"],
    ["#/maze?ask=reachable&input=C9ZT5tLTc-cCAA", "S.#\n..G\n", "Yes\n"],
    ["#/diagonals?direction=down-right&input=S0ziSk7hAgA", "ab\ncd\n", /^a ?d$/m],
  ]) {
    await page.goto(`${site.origin}/${hash}`);
    await textOf(page.locator(".output pre")).toMatch(output);
    expect(await page.getByRole("textbox").first().inputValue()).toBe(text);
  }
});

test("an owner's saved pass opens the contest, in the saved language and theme", async () => {
  const { id, ownerToken, title } = await site.client.createContest({ title: "Friday club" });
  const owned = [{ contest: id, token: ownerToken, title }];
  const page = await visitWith({ owned, language: "ja", theme: "dark" }, "#/contests");
  await page.locator(`a[href="#/manage/${id}"]`).first().click();
  await page.getByRole("heading", { name: title }).waitFor();
  const root = await page.locator("html").evaluate(({ lang, dataset }) => [lang, dataset.theme]);
  expect(root).toEqual(["ja", "dark"]);
});

test("a saved puzzle is listed, and opens with its pieces where they were", async () => {
  const { id, createdAt } = await site.client.createSession({ rows: 2, cols: 2, seed: "page" });
  const puzzles = [{ id, size: "2×2", createdAt, cells: [0, 0, 3, 0], turns: [0, 0, 1, 0] }];
  const page = await visitWith({ puzzles }, "#/jigsaw");
  await page.locator(`a[href="#/jigsaw/${id}"]`).click();
  await page.locator('[data-cell="2"] [data-piece="3"]').waitFor();
  expect(await page.locator(".vacancy").count()).toBe(3);
});
