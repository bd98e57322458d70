import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "vitest";
import { siteForTests } from "../support/web/harness.ts";
import { scenesOn, stage } from "../support/web/scenes.ts";
import { PHONE, WIDE } from "../support/web/site.ts";

const site = await siteForTests();
const scenes = await scenesOn(site.client);

async function violationsOn(page) {
  // The builder would send all of axe again for each scan, to the page and to every frame of it.
  const hasAxe = await page.evaluate(() => "axe" in window);
  // The legacy mode opens no second page for each view; there are no frames for it to miss.
  const { violations } = await new AxeBuilder({ page, axeSource: hasAxe ? "0" : undefined })
    .setLegacyMode()
    .options({ preload: false, resultTypes: ["violations"] })
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

async function checkScenes(look) {
  const page = await site.visit("#/rules", { ...look, reducedMotion: "reduce", expected: /422/ });
  for (const scene of scenes) {
    await stage(page, site.origin, scene);
    expect.soft(await violationsOn(page), scene.name).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, scene.name).toBe(look.viewport.width);
  }
}

test("every view passes axe and fits its width: 375 px wide, in Japanese and dark", {
  timeout: 400_000,
}, async () => {
  await checkScenes({ ...PHONE, locale: "ja-JP", colorScheme: "dark" });
});

test("every view passes axe and fits its width: wide, in English and light", {
  tags: ["slow"],
  timeout: 400_000,
}, async () => {
  await checkScenes({ ...WIDE, locale: "en-GB", colorScheme: "light" });
});
