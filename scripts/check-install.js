// Installs the package outside the checkout and uses it there, as a user would:
// `node scripts/check-install.js` from a packed tarball, with `git` from the committed HEAD, and
// with `offline` only what needs no server.
import { equal, match, ok } from "node:assert/strict";
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";

const TWO_ROOMS = "1 2\n15 15\n";
const ONE_FILE = "node_modules/masume/public/masume.mjs";
const PROGRAMMERS_TOOLS = [
  "@redocly/cli@2.83.0",
  "@types/node@20.19.43",
  "openapi-fetch@0.17.0",
  "openapi-typescript@7.13.0",
  "typescript@5.9.3",
];

const modes = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "masume install "));
const inProject = execa({
  cwd: folder,
  localDir: folder,
  preferLocal: true,
  timeout: 600_000,
  env: {
    REDOCLY_TELEMETRY: "off",
    REDOCLY_SUPPRESS_UPDATE_NOTICE: "true",
    XDG_CACHE_HOME: join(folder, "cache"),
  },
});
const masume = (args, options) => inProject("masume", args, options);
const oneFile = (args, options) => inProject("node", [ONE_FILE, ...args], options);
const npmInstall = (packages) =>
  inProject("npm", ["install", "--no-audit", "--no-fund", ...packages]);

async function install() {
  const project = { type: "module" };
  let source = `git+${pathToFileURL(process.cwd())}`;
  if (modes.includes("git")) {
    // npm 12 neither fetches nor builds a git dependency unless it is told to.
    project.allowScripts = { [source]: true };
    writeFileSync(join(folder, ".npmrc"), "allow-git=root\n");
  } else {
    const { stdout } = await execa("npm", ["pack", "--silent", "--pack-destination", folder]);
    source = join(folder, stdout.split("\n").at(-1));
  }
  writeFileSync(join(folder, "package.json"), JSON.stringify(project));
  await npmInstall([source]);
}

/** Each example in the manual names its file on its first line, and what it prints in comments. */
async function checkLibrary(address) {
  await npmInstall(PROGRAMMERS_TOOLS);
  const document = `${address}/api/v1/openapi.json`;
  await inProject("redocly", ["lint", document]);
  await inProject("openapi-typescript", [document, "-o", "masume-api.d.ts"]);
  const manual = readFileSync("docs/library.md", "utf8").replaceAll(
    "http://127.0.0.1:8787",
    address,
  );
  const examples = [...manual.matchAll(/^```ts\n\/\/ (\w+)\.ts\n(.*?)^```/gms)];
  equal(examples.length, 3);
  for (const [, name, code] of examples) writeFileSync(join(folder, `${name}.ts`), code);
  const files = examples.map(([, name]) => `${name}.ts`);
  await inProject("tsc", ["--strict", "--module", "nodenext", "--target", "es2022", ...files]);
  for (const [, name, code] of examples) {
    const { stdout } = await inProject("node", [`${name}.js`]);
    equal(stdout, code.match(/(?<=; \/\/ ).*/g).join("\n"));
  }
}

/** A coach's own tests, and a program that passes them. */
function writeOwnProblem() {
  mkdirSync(join(folder, "doubles"));
  for (const n of [1, 2, 3]) {
    writeFileSync(join(folder, `doubles/${n}.in`), `${n}\n`);
    writeFileSync(join(folder, `doubles/${n}.out`), `${2 * n}\n`);
  }
  writeFileSync(
    join(folder, "double.js"),
    'console.log(2 * require("fs").readFileSync(0, "utf8"));',
  );
}

/** The coach has the package, and the student the one file. */
async function checkContest(address) {
  const body = JSON.stringify({ title: "Week 1", problems: [] });
  const made = await fetch(`${address}/api/v1/contests`, { method: "POST", body });
  const { id, ownerToken, joinUrl } = await made.json();
  await masume(["add", "./doubles", "--contest", `${address}/#/manage/${id}/${ownerToken}`]);
  await oneFile(["join", joinUrl, "--name", "Aoi"]);
  match((await oneFile(["submit", "double.js"])).stdout, /Score: 100 \/ 100/);
}

async function checkServe() {
  const server = masume(["serve", "--port", "0"], { reject: false });
  try {
    const { value: greeting } = await server.iterable({ preserveNewlines: true }).next();
    const address = greeting.match(/ready at (\S+)/)[1];
    const page = await (await fetch(address)).text();
    const script = await fetch(new URL(page.match(/<script[^>]* src="([^"]+)"/)[1], address));
    equal(script.status, 200);
    equal((await fetch(`${address}/masume.mjs`, { method: "HEAD" })).status, 200);
    const solved = await fetch(`${address}/api/v1/castle`, { method: "POST", body: TWO_ROOMS });
    equal(await solved.text(), "2\n1\n");
    await masume(["judge", "--case", "19", "--server", address, "--", "masume", "solve"]);
    await checkContest(address);
    await checkLibrary(address);
  } finally {
    server.kill();
    await server;
  }
}

async function checkOffline(run) {
  equal((await run(["castle"], { input: TWO_ROOMS })).stdout, "2\n1");
  equal((await run(["maze"], { input: "S.G\n" })).stdout, "2");
  equal((await run(["diagonals"], { input: "1 2\n3 4\n5 6\n" })).stdout, "1\n2 3\n4 5\n6");
  match((await run(["judge", "--problem", "./doubles", "double.js"])).stdout, /Score: 100 \/ 100/);
  const { stdout: starter } = await run(["problem", "jigsaw", "--starter", "javascript"]);
  writeFileSync(join(folder, "my starter.js"), starter);
  for (const program of [
    ["my starter.js"],
    ["masume", "solve"],
    ["npx", "--no", "masume", "solve"],
  ]) {
    match((await run(["judge", "--case", "a1", ...program])).stdout, /AC/);
  }
}

try {
  await install();
  writeOwnProblem();
  if (!modes.includes("offline")) await checkServe();
  // With Miniflare out of the way, whatever loaded it would fail.
  renameSync(join(folder, "node_modules/miniflare"), join(folder, "miniflare"));
  match((await masume(["serve"], { reject: false })).stderr, /serve needs the optional package/);
  match((await masume(["judge", "--help"])).stdout, /^Usage: masume judge/);
  await checkOffline(masume);
  await checkOffline(oneFile);
  ok(statSync(join(folder, ONE_FILE)).size < 3_000_000, "The one file must stay under 3 MB.");
  console.log("The installed package works.");
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
