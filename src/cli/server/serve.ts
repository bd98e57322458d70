import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { Miniflare } from "miniflare";
import { addressesOf, checkCanListen } from "./addresses.ts";
import type { ServeOptions } from "./command.ts";
import { claimDataFolder } from "./data-folder.ts";

/** This file runs from dist/cli/. */
const inPackage = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export async function serve({ host, port, data }: ServeOptions): Promise<void> {
  await checkCanListen(host, port);
  const folder = await claimDataFolder(data);
  const { assets, ...worker } = JSON.parse(
    await readFile(inPackage("dist/worker/options.json"), "utf8"),
  );
  const server = new Miniflare({
    host,
    port,
    cf: false,
    defaultPersistRoot: folder,
    // The page is a worker apart, so that API calls and socket messages skip the asset router.
    workers: [
      { name: "page", modules: true, script: "", assets: { directory: inPackage(assets) } },
      {
        ...worker,
        modulesRoot: inPackage("dist/worker"),
        modules: [{ type: "ESModule", path: inPackage("dist/worker/worker.js") }],
      },
    ],
  });
  // Miniflare stops its runtime on SIGINT and SIGTERM, but would leave it behind a closed terminal.
  process.once("SIGHUP", () => process.exit(129));

  const { own, shared } = addressesOf(host, Number((await server.ready).port));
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
}
