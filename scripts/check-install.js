// Installs the package outside the checkout and uses it there, as a user would:
// `node scripts/check-install.js` from a packed tarball, and with `git` from the committed HEAD.
import { equal, match } from "node:assert/strict";
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";

const TWO_ROOMS = "1 2\n15 15\n";

async function packageSource(folder) {
  if (process.argv[2] === "git") return `git+${pathToFileURL(process.cwd())}`;
  const { stdout } = await execa("npm", ["pack", "--silent", "--pack-destination", folder]);
  return join(folder, stdout.split("\n").at(-1));
}

async function checkServe(masume) {
  const server = masume(["serve", "--port", "0"], { reject: false });
  try {
    const { value: greeting } = await server.iterable({ preserveNewlines: true }).next();
    const address = greeting.match(/ready at (\S+)/)[1];
    const page = await (await fetch(address)).text();
    const script = await fetch(new URL(page.match(/<script[^>]* src="([^"]+)"/)[1], address));
    equal(script.status, 200);
    const solved = await fetch(`${address}/api/v1/castle`, { method: "POST", body: TWO_ROOMS });
    equal(await solved.text(), "2\n1\n");
    await masume(["judge", "--case", "19", "--server", address, "--", "masume", "solve"]);
  } finally {
    server.kill();
    await server;
  }
}

async function checkOffline(masume, folder) {
  // With Miniflare out of the way, whatever loaded it would fail.
  renameSync(join(folder, "node_modules/miniflare"), join(folder, "miniflare"));
  equal((await masume(["castle"], { input: TWO_ROOMS })).stdout, "2\n1");
  equal((await masume(["maze"], { input: "S.G\n" })).stdout, "2");
  equal((await masume(["diagonals"], { input: "1 2\n3 4\n5 6\n" })).stdout, "1\n2 3\n4 5\n6");
  const starter = ["node", "node_modules/masume/examples/jigsaw.js"];
  match((await masume(["judge", "--case", "a1", "--", ...starter])).stdout, /AC/);
}

const folder = mkdtempSync(join(tmpdir(), "masume install "));
try {
  writeFileSync(join(folder, "package.json"), "{}");
  const source = await packageSource(folder);
  await execa("npm", ["install", "--no-audit", "--no-fund", source], { cwd: folder });
  const masume = (args, options) =>
    execa("masume", args, {
      cwd: folder,
      localDir: folder,
      preferLocal: true,
      timeout: 120_000,
      ...options,
    });
  await checkServe(masume);
  await checkOffline(masume, folder);
  console.log("The installed package serves, solves and judges.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
