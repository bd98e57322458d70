import { rm } from "node:fs/promises";
import { build } from "esbuild";

export async function buildPage() {
  await rm("public/assets", { recursive: true, force: true });
  await build({
    entryPoints: ["src/web/main.tsx"],
    outdir: "public/assets",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2023",
    logLevel: "warning",
  });
}
