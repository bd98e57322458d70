import { expect, test } from "vitest";
import { blockStorage, button, eventually, siteForTests, textOf } from "../support/web/harness.ts";

const site = await siteForTests();

test("the page's policy allows no inline code, no eval and no other origin", async () => {
  const policy = (await fetch(site.server.url)).headers.get("content-security-policy");
  // A statement's pictures are written into it.
  const sources = policy
    .replace("img-src 'self' data:", "")
    .split(";")
    .flatMap((directive) => directive.trim().split(" ").slice(1));
  expect(policy).toMatch(/^default-src 'none'/);
  expect(new Set(sources)).toEqual(new Set(["'none'", "'self'"]));
});

test("language and theme follow the browser until they are chosen, and then are remembered", async () => {
  const page = await site.visit("", { locale: "ja-JP", colorScheme: "dark" });
  const look = () =>
    page.locator("html").evaluate((html) => [html.lang, getComputedStyle(html).colorScheme]);
  await eventually(look).toEqual(["ja", "dark"]);
  await button(page, "English").click();
  await button(page, "Switch to the light theme").click();
  await page.reload();
  await eventually(look).toEqual(["en", "light"]);
  await eventually(() => page.title()).toBe("The Castle · Masume");
});

function damageStorage() {
  if (location.href === "about:blank") return;
  for (const name of ["language", "theme", "owned"]) localStorage[`masume.v1.${name}`] = "{";
  localStorage["masume.v1.puzzles"] = '[null, 7, {"id": 1}]';
}

test.for([
  ["blocked", blockStorage],
  ["damaged", damageStorage],
])("a puzzle can be started with storage %s", async ([, init]) => {
  const page = await site.visit("#/jigsaw", { init });
  await button(page, "日本語").click();
  await button(page, /2×2/).click();
  await textOf(page.locator(".budget")).toBe("質問 残り 5/5 回");
});
