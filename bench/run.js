// Runs every bench/NAME.bench.js in turn, or those named: `npm run bench -- castle solver`.
// Each prints its own tables, and gets a process of its own so that none warms up another.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

const folder = new URL(".", import.meta.url);
const register = new URL("../scripts/register.js", import.meta.url).href;
const known = readdirSync(folder).flatMap((file) => file.match(/^(.+)\.bench\.js$/)?.[1] ?? []);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;

const unknown = wanted.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of wanted) {
  console.log(`\n## ${name}\n`);
  const file = fileURLToPath(new URL(`${name}.bench.js`, folder));
  const { failed } = await execa(process.execPath, ["--expose-gc", "--import", register, file], {
    stdio: "inherit",
    reject: false,
  });
  if (failed) process.exitCode = 1;
}
