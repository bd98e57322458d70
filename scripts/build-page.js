import { copyFile, readdir, rm } from "node:fs/promises";
import { build } from "esbuild";
import { ESBUILD_TARGET, lowerStyles } from "./browsers.js";
import { buildHeaders } from "./build-headers.js";
import { pageDataPlugins } from "./build-page-data.js";
import { buildSandbox } from "./runtimes/build.js";

const shared = {
  outdir: "public/assets",
  bundle: true,
  loader: { ".md": "text" },
  minify: true,
  target: ESBUILD_TARGET,
  charset: "utf8",
  logLevel: "warning",
};

export async function buildPage() {
  await rm(shared.outdir, { recursive: true, force: true });
  await Promise.all([
    buildSandbox(shared),
    build({
      ...shared,
      entryPoints: ["src/web/main.tsx"],
      format: "esm",
      splitting: true,
      chunkNames: "parts/[name]-[hash]",
      plugins: pageDataPlugins,
    }),
    build({
      ...shared,
      entryPoints: { "solver-worker": "src/web/jigsaw/solver/worker.ts" },
      format: "iife",
    }),
  ]);
  // esbuild puts every view's styles in main.css, and then again beside each view.
  const parts = `${shared.outdir}/parts`;
  const copies = (await readdir(parts)).filter((name) => name.endsWith(".css"));
  await Promise.all(copies.map((name) => rm(`${parts}/${name}`)));
  await lowerStyles(`${shared.outdir}/main.css`);
  // An unknown path gets the page, which takes `/castle` for `/#/castle`.
  await copyFile("public/index.html", "public/404.html");
  await buildHeaders();
}
