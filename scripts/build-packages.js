// What `masume export` copies into a package. It is built into the command, which may be one file.
import { readdir, readFile } from "node:fs/promises";
import { build } from "esbuild";

/** One script for the Node of another judge's host. */
export async function bundled(name, { isReadable = false } = {}) {
  const { outputFiles } = await build({
    entryPoints: [`src/cli/export/programs/${name}.ts`],
    bundle: true,
    loader: { ".md": "text" },
    platform: "node",
    format: "cjs",
    target: "node20",
    charset: "utf8",
    minifySyntax: !isReadable,
    minifyWhitespace: !isReadable,
    lineLimit: 200,
    write: false,
  });
  return outputFiles[0].text;
}

/** By `PROBLEM/VERDICT/FILE`. */
export async function examples() {
  const found = {};
  for (const path of (await readdir("src/problems", { recursive: true })).sort()) {
    const [, folder, ...rest] = path.split(/[\\/]/);
    if (folder !== "examples" || rest.length !== 3) continue;
    found[rest.join("/")] = await readFile(`src/problems/${path}`, "utf8");
  }
  return found;
}

/** Lets the source import what `make` gives, as the module `name`. It is made only once. */
export function embeddingPlugin(name, make) {
  let made;
  return {
    name,
    setup(plugin) {
      plugin.onResolve({ filter: new RegExp(`^${name}$`) }, ({ path }) => ({
        path,
        namespace: name,
      }));
      plugin.onLoad({ filter: /./, namespace: name }, async () => {
        made ??= make();
        return { contents: JSON.stringify(await made), loader: "json" };
      });
    },
  };
}

export const packagesPlugin = embeddingPlugin("embedded:packages", async () => {
  const [validator, solver] = await Promise.all([bundled("validator"), bundled("solver")]);
  return { validator, solver, examples: await examples() };
});
