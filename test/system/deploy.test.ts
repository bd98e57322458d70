// `npm run deploy`, with a stand-in for Wrangler that notes what it is asked.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";

const WRANGLER = `
const fs = require("node:fs");
const words = process.argv.slice(2);
const input = words[1] === "put" ? [fs.readFileSync(0, "utf8")] : [];
fs.appendFileSync("calls", [...words, ...input].join(" ") + "\\n");
if (words[1] === "list" && process.env.WRANGLER_LOG !== "error") console.log(process.env.SECRETS);
`;

async function deploy(args, env = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "masume-deploy-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "scripts"));
  writeFileSync(join(cwd, "package.json"), "{}");
  // Node looks for the file that --env-file names, even after the script.
  writeFileSync(join(cwd, "ci.env"), "");
  writeFileSync(join(cwd, "scripts/wrangler.js"), WRANGLER);
  const { stdout } = await execa(process.execPath, [resolve("scripts/deploy.js"), ...args], {
    cwd,
    env: { SECRETS: "[]", ...env },
  });
  return { stdout, calls: readFileSync(join(cwd, "calls"), "utf8").trim().split("\n") };
}

test.each([
  ["--minify -e staging --env-file ci.env", "--env=staging --env-file=ci.env"],
  ["--name=second --env staging", "--name=second"],
])("with %s, the key that is shown goes to the Worker that was deployed", async (args, target) => {
  const { stdout, calls } = await deploy(args.split(" "));
  const [key] = stdout.match(/[0-9a-f]{32}/);
  expect(calls).toEqual([
    `deploy ${args}`,
    `secret list ${target}`,
    `secret put UPLOAD_KEY ${target} ${key}`,
  ]);
});

test("a key that is set stays, however quiet Wrangler is told to be", async () => {
  const env = { SECRETS: '[{"name": "UPLOAD_KEY"}]', WRANGLER_LOG: "error" };
  expect((await deploy([], env)).calls).toEqual(["deploy", "secret list"]);
});

test.each(["--dry-run", "--dry-run=true", "--help"])("%s touches no secret", async (flag) => {
  expect((await deploy([flag])).calls).toEqual([`deploy ${flag}`]);
});
