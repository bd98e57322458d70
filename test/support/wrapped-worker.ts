import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Miniflare } from "miniflare";

const built = (file) =>
  readFileSync(fileURLToPath(new URL(`../../dist/worker/${file}`, import.meta.url)), "utf8");

/** The built Worker in Miniflare, behind a module of your own that imports "./worker.js". */
export async function startWrappedWorker(wrapperSource, data) {
  const { assets: _, ...options } = JSON.parse(built("options.json"));
  const miniflare = new Miniflare({
    ...options,
    cf: false,
    defaultPersistRoot: data,
    modulesRoot: "/",
    modules: [
      { type: "ESModule", path: "/wrapper.js", contents: wrapperSource },
      { type: "ESModule", path: "/worker.js", contents: built("worker.js") },
    ],
  });
  return { url: (await miniflare.ready).origin, stop: () => miniflare.dispose() };
}
