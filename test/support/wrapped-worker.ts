import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Miniflare } from "miniflare";

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** The built Worker in Miniflare, behind a module of your own that imports "./worker.js". */
export async function startWrappedWorker(wrapperSource, data) {
  const built = (file) => readFileSync(join(DIST, "worker", file), "utf8");
  const { assets: _, ...options } = JSON.parse(built("options.json"));
  const miniflare = new Miniflare({
    ...options,
    bindings: { SELF_HOSTED: true },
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

const withClock = (time) => `import worker from "./worker.js";
export * from "./worker.js";
let now = ${Date.parse(time)};
Date.now = () => now;
export default {
  async fetch(request, env, context) {
    if (!request.url.endsWith("/clock")) return worker.fetch(request, env, context);
    now = Date.parse(await request.text());
    return new Response();
  },
};`;

/** The built Worker, with a clock that stands at `time` until it is set to another. */
export async function startWorkerAt(time, data) {
  const server = await startWrappedWorker(withClock(time), data);
  return { ...server, setClock: (body) => fetch(`${server.url}/clock`, { method: "POST", body }) };
}
