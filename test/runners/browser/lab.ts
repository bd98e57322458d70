// The real page with driver.ts in it: in Chromium, or in the Firefox that FIREFOX_PATH names.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { openFirefox } from "./firefox.ts";

export const { FIREFOX_PATH } = process.env;

export const javascript = (source) => ({ language: "javascript", source });
export const python = (source) => ({ language: "python", source });
export const cpp = (source) => ({ language: "cpp", source });

export async function openLab(site) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("driver.ts", import.meta.url))],
    bundle: true,
    loader: { ".md": "text" },
    write: false,
  });
  const page = FIREFOX_PATH
    ? await openFirefox(FIREFOX_PATH, site.server.url)
    : await site.visit("");
  await page.evaluate(outputFiles[0].text);
  const calling =
    (name) =>
    async (...values) =>
      JSON.parse(await page.evaluate(`drive("${name}", ${JSON.stringify(values)})`));
  return {
    page,
    /** Whether C++ and Python can wait for a reply here. */
    canWait: await page.evaluate(`"Suspending" in WebAssembly`),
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
