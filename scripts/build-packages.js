// What `masume export` copies into a package. It is built into the command, which may be one file.
import { readdir, readFile } from "node:fs/promises";
import { build } from "esbuild";

const MODULE = "embedded:packages";

/** One script for the Node of another judge's host. */
async function bundled(name) {
  const { outputFiles } = await build({
    entryPoints: [`src/cli/export/programs/${name}.ts`],
    bundle: true,
    loader: { ".md": "text" },
    platform: "node",
    format: "cjs",
    target: "node20",
    charset: "utf8",
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 200,
    write: false,
  });
  return outputFiles[0].text;
}

/** By `PROBLEM/VERDICT/FILE`. */
async function examples() {
  const found = {};
  for (const path of (await readdir("src/problems", { recursive: true })).sort()) {
    const [, folder, ...rest] = path.split(/[\\/]/);
    if (folder !== "examples" || rest.length !== 3) continue;
    found[rest.join("/")] = await readFile(`src/problems/${path}`, "utf8");
  }
  return found;
}

let contents;
async function embedded() {
  const [validator, solver] = await Promise.all(["validator", "solver"].map(bundled));
  return JSON.stringify({ validator, solver, examples: await examples() });
}

export const packagesPlugin = {
  name: MODULE,
  setup(plugin) {
    plugin.onResolve({ filter: new RegExp(`^${MODULE}$`) }, ({ path }) => ({
      path,
      namespace: MODULE,
    }));
    plugin.onLoad({ filter: /./, namespace: MODULE }, async () => {
      contents ??= embedded();
      return { contents: await contents, loader: "json" };
    });
  },
};
