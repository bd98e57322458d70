// What each release's page kept in a browser, and the links that it gave out, must open today.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  eventually,
  siteForTests,
  siteWithOwnServer,
  textOf,
} from "../support/web/harness.ts";
import { WRITTEN } from "../support/web/released-browser.ts";

const site = await siteForTests();

test("a grid that 1.0.0 shared opens with its text and its options, and the rules at their topic", async () => {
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

for (const version of readdirSync("test/releases")) {
  const folder = `test/releases/${version}`;
  const read = (file) => JSON.parse(readFileSync(`${folder}/${file}`, "utf8"));
  const tags = version === "1.1.0" ? [] : ["slow"];

  test(`what ${version} kept in a browser is all there`, { tags }, async () => {
    const { sessions, contest, course, term } = read("contents.json");
    const { owner, leader, player } = contest;
    const own = await siteWithOwnServer(`${folder}/data`);
    const page = await own.visit("#/rules", { isNewcomer: true });
    await page.evaluate(
      (items) => Object.assign(localStorage, items) && null,
      read("browser.json"),
    );
    const open = (hash) => page.goto(`${own.origin}/#/${hash}`);
    const program = () => textOf(page.locator(".cm-content"));

    await page.reload();
    const look = () => page.locator("html").evaluate(({ lang, dataset }) => [lang, dataset.theme]);
    await eventually(look).toEqual(["ja", "dark"]);
    await button(page, "English").click();

    await open("jigsaw");
    await page.locator(`a[href="#/jigsaw/${sessions.open}"]`).click();
    await button(page, /^Piece 3: .*row 2, column 1/).waitFor();
    expect(await page.locator(".vacancy").count()).toBe(3);
    await open("problems/jigsaw");
    await program().toBe(WRITTEN.jigsaw);
    await open(`player/${owner.contest}`);
    await page.getByText(`Playing as ${leader.name}`).waitFor();
    await open("contests");
    await page.locator(`a[href="#/manage/${owner.contest}"]`).click();
    await page.getByRole("link", { name: "Players", exact: true }).click();
    await page.getByRole("link", { name: player.name }).waitFor();

    // Release 1.0.0 kept no more.
    if (!course) return;
    expect(await button(page, "I have kept it").count()).toBe(0);
    if (term) expect(await page.getByRole("radio", { name: "Score" }).isChecked()).toBe(true);
    await open(`problems/jigsaw/${owner.contest}`);
    await program().toBe(WRITTEN.inContest);
    await open(`join/${owner.contest}/-`);
    await button(page, `Go on as ${player.name}`).waitFor();
    await open("problems");
    await textOf(page.locator("li.solved")).toMatch(/100 \/ 100.*C\+\+/s);
    await open("problems/maze");
    await program().toContain("const [H, W, ...grid]");
    if (term) expect(await page.getByLabel("Seed").inputValue()).toBe(WRITTEN.seed);
    for (const language of ["cpp", "python"]) {
      await page.getByLabel("Language", { exact: true }).selectOption(language);
      await program().toBe(WRITTEN[language]);
    }
  });
}
