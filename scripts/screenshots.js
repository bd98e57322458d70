// Photographs every view at both widths, in both languages and themes, after `npm run build`:
//   node --import ./scripts/register.js scripts/screenshots.js FOLDER [PATTERN]
// The pattern picks files by name, such as `castle-wide-en-light`.
import { join } from "node:path";
import { scenesOn, stage } from "../test/support/web/scenes.ts";
import { PHONE, Site, WIDE } from "../test/support/web/site.ts";

const [folder, pattern = ""] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder for the screenshots.");

const looks = Object.entries({ wide: WIDE, phone: PHONE }).flatMap(([width, device]) =>
  ["en", "ja"].flatMap((locale) =>
    ["light", "dark"].map((colorScheme) => ({
      name: `${width}-${locale}-${colorScheme}`,
      options: { ...device, locale, colorScheme, reducedMotion: "reduce", expected: /422/ },
    })),
  ),
);

const site = await Site.start();
try {
  const scenes = await scenesOn(site.client);
  for (const look of looks) {
    const page = await site.visit("#/rules", look.options);
    for (const scene of scenes) {
      const name = `${scene.name}-${look.name}`;
      if (!name.match(pattern)) continue;
      await stage(page, site.origin, scene);
      await page.evaluate(() => scrollTo(0, 0));
      await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
    }
    for (const fault of await site.tidy()) console.error(`${look.name}: ${fault}`);
  }
} finally {
  await site.stop();
}
