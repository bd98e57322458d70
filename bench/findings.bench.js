// How long the search for findings takes after the verdict, in the command and in the page.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openLab } from "../test/runners/browser/lab.ts";
import { masume, scratchFolder } from "../test/support/masume.ts";
import { FILES, SLIPS } from "../test/support/slips.ts";
import { Site } from "../test/support/web/site.ts";
import { printTable } from "./table.js";

const MOST_SECONDS = 10;
const CASES = ["7x7"];

/** From the verdict's line to the command's end. */
async function inCommand({ problem, language, source }, cwd) {
  writeFileSync(join(cwd, FILES[language]), source);
  const flags = ["--problem", problem, "--seed", "1", "--case", ...CASES, "--time-limit", "2"];
  const judging = masume(["judge", ...flags, FILES[language]], { cwd });
  let verdictAt;
  judging.stdout.once("data", () => {
    verdictAt = performance.now();
  });
  await judging;
  return (performance.now() - verdictAt) / 1000;
}

const shown = (seconds) => seconds.toFixed(1) + (seconds <= MOST_SECONDS ? "" : " (missed)");

const folder = scratchFolder();
const lab = await openLab(await Site.start());
const rows = [];
try {
  for (const slip of SLIPS) {
    const command = await inCommand(slip, folder.path);
    const { seconds } = await lab.findings(slip, slip.problem, CASES);
    rows.push({
      slip: `${slip.language}: ${slip.name}`,
      "command, s": shown(command),
      "page, s": shown(seconds),
    });
  }
} finally {
  folder.remove();
  await lab.close();
}
printTable(rows);
