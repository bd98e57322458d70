// The oldest browsers that the page is built for. src/web/ui/older-browsers.ts adds what they lack.
import { readFile, writeFile } from "node:fs/promises";
import { browserslistToTargets, transform } from "lightningcss";

const BROWSERS = ["chrome 111", "edge 111", "firefox 128", "safari 16.4"];

export const ESBUILD_TARGET = BROWSERS.map((browser) => browser.replace(" ", ""));

/** esbuild adds prefixes and flattens nesting, but has no fallback for `light-dark()`. */
export async function lowerStyles(filename) {
  const targets = browserslistToTargets(BROWSERS);
  const { code } = transform({ filename, code: await readFile(filename), targets, minify: true });
  await writeFile(filename, code);
}
