// Deploys, and the first time gives the server the key without which nobody can upload a problem.
import { randomBytes } from "node:crypto";
import { parseArgs } from "node:util";
import { execa } from "execa";

const SECRET = "UPLOAD_KEY";
const wrangler = (words, options) =>
  execa(process.execPath, ["scripts/wrangler.js", ...words], { stdio: "inherit", ...options });

/** Wrangler's options that say which Worker, on which account. */
const TARGET = {
  name: { type: "string" },
  env: { type: "string", short: "e" },
  config: { type: "string", short: "c" },
  cwd: { type: "string" },
  "env-file": { type: "string", multiple: true },
};
/** With one of these, nothing is deployed. */
const IDLE = {
  "dry-run": { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
};

const args = process.argv.slice(2);
const { values } = parseArgs({ args, options: { ...TARGET, ...IDLE }, strict: false });
const { exitCode } = await wrangler(["deploy", ...args], { reject: false });
const isIdle = Object.keys(IDLE).some((flag) => values[flag] && values[flag] !== "false");
if (exitCode !== 0 || isIdle) process.exit(exitCode ?? 1);

// Given both, `deploy` means the Worker NAME, but `secret` would mean NAME-ENV.
if (values.name) delete values.env;
const target = Object.keys(TARGET).flatMap((flag) =>
  [values[flag] ?? []].flat().map((value) => `--${flag}=${value}`),
);
// A quieter log has no list, and the key that coaches hold would be replaced.
const { stdout } = await wrangler(["secret", "list", ...target], {
  stdio: ["inherit", "pipe", "inherit"],
  env: { WRANGLER_LOG: "log" },
});
if (!stdout.includes(`"${SECRET}"`)) {
  const key = randomBytes(16).toString("hex");
  await wrangler(["secret", "put", SECRET, ...target], {
    stdio: ["pipe", "inherit", "inherit"],
    input: key,
  });
  console.log(
    `\nThe upload key is ${key}\nCoaches need it to add their own problems. It is shown only now.`,
  );
}
