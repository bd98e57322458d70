// The real page with driver.ts in it: in Chromium, or in the other browser that TEST_BROWSER names.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const { TEST_BROWSER } = process.env;

export const javascript = (source) => ({ language: "javascript", source });
export const python = (source) => ({ language: "python", source });
export const cpp = (source) => ({ language: "cpp", source });

/** As much of Playwright's page as these tests need. */
async function visitIn(browser, site) {
  const { openBrowser } = await import("../../support/web/other-browsers.ts");
  const { driver, origin, close } = await openBrowser(browser, site.server.url);
  await driver.get(origin);
  return { evaluate: (...call) => driver.executeScript(...call), close };
}

export async function openLab(site) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("driver.ts", import.meta.url))],
    bundle: true,
    loader: { ".md": "text" },
    write: false,
  });
  const page = await (TEST_BROWSER ? visitIn(TEST_BROWSER, site) : site.visit(""));
  await page.evaluate(outputFiles[0].text);
  const calling =
    (name) =>
    async (...values) =>
      JSON.parse(
        await page.evaluate((call) => drive(...JSON.parse(call)), JSON.stringify([name, values])),
      );
  return {
    page,
    /** Whether C++ and Python can wait for a reply here. */
    canWait: await page.evaluate(() => "Suspending" in WebAssembly),
    run: calling("run"),
    runEach: calling("runEach"),
    play: calling("play"),
    outcomes: calling("outcomes"),
    findings: calling("findings"),
    load: calling("load"),
    abortWhileRunning: calling("abortWhileRunning"),
    async close() {
      await page.close();
      await site.stop();
    },
  };
}
