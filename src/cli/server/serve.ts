import { EventEmitter, once } from "node:events";
import { readFile } from "node:fs/promises";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { CommandError } from "../exit.ts";
import { addressesOf, checkCanListen } from "./addresses.ts";
import { claimDataFolder } from "./data-folder.ts";
import { descriptorLimit, descriptorWarning } from "./descriptors.ts";
import { dropOldAlarms, visitOldSessions } from "./old-alarms.ts";
import { endRuntimeWithThisProcess } from "./watchdog.ts";

export interface ServeOptions {
  port: number;
  host: string;
  data: string;
  problemSpace: number;
}

/** Ctrl-C reaches the runtime too, and its end may be heard before the signal is. */
const SIGNAL_GRACE_MS = 200;

/** This file runs from dist/cli/. */
const inPackage = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** It is an optional dependency, since its runtime is not built for every platform. */
async function loadMiniflare() {
  try {
    return (await import("miniflare")).Miniflare;
  } catch (error) {
    const [cause] = (error as Error).message.split("\n");
    throw new CommandError(
      `serve needs the optional package miniflare and its runtime, workerd, which is built for Linux and macOS (x64 and arm64) and for Windows (x64). Install again with --include=optional; on Windows on Arm, use WSL or the x64 build of Node. The other commands work without it.\n(${cause})`,
    );
  }
}

export async function serve({ host, port, data, problemSpace }: ServeOptions): Promise<void> {
  const Miniflare = await loadMiniflare();
  const folder = await claimDataFolder(data);
  await checkCanListen(host, port);
  const { assets, assetRoutes, ...worker } = JSON.parse(
    await readFile(inPackage("dist/worker/options.json"), "utf8"),
  );
  await dropOldAlarms(folder);
  endRuntimeWithThisProcess();
  const runtime = new EventEmitter();
  const runtimeEnded = once(runtime, "end");
  const server = new Miniflare({
    host,
    port,
    cf: false,
    defaultPersistRoot: folder,
    // Miniflare does not notice its runtime dying, but the runtime's output ends with it.
    handleRuntimeStdio(stdout: Readable, stderr: Readable) {
      stdout.pipe(process.stdout);
      stderr.once("end", () => runtime.emit("end")).pipe(process.stderr);
    },
    // The page is a worker apart, so that API calls and socket messages skip the asset router.
    workers: [
      {
        name: "page",
        modules: true,
        // A route leads to the script, and not to the asset router.
        script: "export default { fetch: (request, env) => env.ASSETS.fetch(request) };",
        routes: assetRoutes,
        assets: { ...assets, binding: "ASSETS", directory: inPackage(assets.directory) },
      },
      {
        ...worker,
        bindings: { SELF_HOSTED: true, PROBLEM_SPACE_MB: problemSpace },
        modulesRoot: inPackage("dist/worker"),
        modules: [{ type: "ESModule", path: inPackage("dist/worker/worker.js") }],
      },
    ],
  });
  // Miniflare stops its runtime on SIGINT and SIGTERM, but would leave it behind a closed terminal.
  process.once("SIGHUP", () => process.exit(129));

  const { own, shared } = addressesOf(host, Number((await server.ready).port));
  await visitOldSessions(folder, server, worker.name);
  const lines = [`Masume is ready at ${own}`];
  if (shared) {
    lines.push(
      ...shared.map((address) => `Students on your network use ${address}`),
      shared.length > 0
        ? "Open that address yourself too, so that the links you share work for them."
        : "This machine is on no network yet, so students cannot reach it.",
    );
  }
  console.log([...lines, `Data is kept in ${folder}`, "Press Ctrl-C to stop."].join("\n"));
  const warning = descriptorWarning(descriptorLimit(), process.platform);
  if (warning) console.error(warning);

  await runtimeEnded;
  await sleep(SIGNAL_GRACE_MS);
  await server.dispose();
  throw new CommandError(
    "The server's runtime has stopped, perhaps for lack of memory. Start again: nothing that it acknowledged is lost.",
  );
}
