// Deploys, and the first time gives the server the key without which nobody can upload a problem.
import { randomBytes } from "node:crypto";
import { execa } from "execa";

const SECRET = "UPLOAD_KEY";
const wrangler = (words, options) =>
  execa(process.execPath, ["scripts/wrangler.js", ...words], { stdio: "inherit", ...options });

const given = process.argv.slice(2);
const { exitCode } = await wrangler(["deploy", ...given], { reject: false });
if (exitCode !== 0 || given.includes("--dry-run")) process.exit(exitCode ?? 1);

// The secret belongs to whichever Worker these options named.
const target = given.filter((word, at) =>
  [word.split("=")[0], given[at - 1]].some((flag) =>
    /^(--name|--env|-e|--config|-c)$/.test(flag ?? ""),
  ),
);
const { stdout } = await wrangler(["secret", "list", ...target], {
  stdio: ["inherit", "pipe", "inherit"],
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
