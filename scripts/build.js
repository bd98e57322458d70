// Builds the parts named, or all of them: `node scripts/build.js page`.
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { parse } from "smol-toml";
import { packagesPlugin } from "./build-packages.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// Each `npx masume` in a checkout runs `prepare`, which must not pull the files from under a server.
const { npm_command, npm_lifecycle_event } = process.env;
if (npm_command === "exec" && npm_lifecycle_event === "prepare" && existsSync("dist/cli"))
  process.exit();

// Only these are beside an installed package, so whatever else it imports is bundled.
const { dependencies, optionalDependencies } = JSON.parse(await readFile("package.json", "utf8"));
const installed = Object.keys({ ...dependencies, ...optionalDependencies });

const shared = {
  bundle: true,
  format: "esm",
  loader: { ".md": "text" },
  target: "es2023",
  logLevel: "warning",
};
const command = {
  ...shared,
  entryPoints: ["src/cli/masume.ts"],
  platform: "node",
  plugins: [packagesPlugin],
};

/** What Miniflare needs to know of wrangler.toml, so that the two cannot drift apart. */
function miniflareOptions(config) {
  const sqliteClasses = config.migrations.flatMap((step) => step.new_sqlite_classes ?? []);
  const patterns = config.assets.run_worker_first;
  const isException = (pattern) => pattern.startsWith("!");
  return {
    name: config.name,
    compatibilityDate: config.compatibility_date,
    durableObjects: Object.fromEntries(
      config.durable_objects.bindings.map(({ name, class_name }) => [
        name,
        { className: class_name, useSQLite: sqliteClasses.includes(class_name) },
      ]),
    ),
    ratelimits: Object.fromEntries(config.ratelimits.map(({ name, simple }) => [name, { simple }])),
    routes: patterns.filter((pattern) => !isException(pattern)).map((path) => `*${path}`),
    // Without the last star, a route would not match an address with a query.
    assetRoutes: patterns.filter(isException).map((pattern) => `*${pattern.slice(1)}*`),
    assets: {
      directory: config.assets.directory,
      assetConfig: { not_found_handling: config.assets.not_found_handling },
    },
  };
}

const parts = {
  async worker() {
    const config = parse(await readFile("wrangler.toml", "utf8"));
    await build({
      ...shared,
      entryPoints: [config.main],
      outfile: "dist/worker/worker.js",
      conditions: ["workerd", "worker", "browser"],
      external: ["cloudflare:*"],
    });
    await writeFile("dist/worker/options.json", JSON.stringify(miniflareOptions(config), null, 2));
  },

  async cli() {
    await rm("dist/cli", { recursive: true, force: true });
    await build({
      ...command,
      outdir: "dist/cli",
      define: { IS_ONE_FILE: "false" },
      external: installed,
      splitting: true,
    });
  },

  async client() {
    const { buildClient } = await import("./build-client.js");
    await buildClient(command);
  },

  async library() {
    await build({
      ...shared,
      entryPoints: ["src/library/index.ts"],
      outfile: "dist/library.js",
      platform: "neutral",
      external: installed,
    });
  },

  async openapi() {
    await import("./register.js");
    const { openApiDocument } = await import("../src/server/openapi.ts");
    await mkdir("public/api/v1", { recursive: true });
    await writeFile("public/api/v1/openapi.json", JSON.stringify(openApiDocument()));
  },

  async page() {
    const { buildPage } = await import("./build-page.js");
    await buildPage();
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
await Promise.all(wanted.map((name) => parts[name]()));
