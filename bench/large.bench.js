// What `maze-large` costs a host, and how long a failure on a 500×500 case takes to shrink.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProblem } from "../src/problems/catalogue.ts";
import { acceptedSource } from "../test/problems/contract/examples.ts";
import { masume, scratchFolder } from "../test/support/masume.ts";
import { clientOf, hostContest } from "../test/support/remote.ts";
import { FREE_DAY, meteredServer, objectTime } from "./contest/meter.js";
import { printTable } from "./table.js";

const PROBLEM = "maze-large";
const SUBMISSIONS = 40 * 10;
const RIGHT = acceptedSource(PROBLEM, ".py");
const PROGRAMS = {
  right: RIGHT,
  "wrong everywhere": `${RIGHT}print("debug")\n`,
  slow: `${RIGHT}import os\nwhile os.fstat(0).st_size > 100_000: pass\n`,
};
/** Right, but for a table of 400 rows. */
const OVERFLOWS = `import io, sys
text = sys.stdin.read()
[0 for _ in range(400)][int(text.split()[0]) - 1]
sys.stdin = io.StringIO(text)
${RIGHT}`;

const scratch = scratchFolder();
const data = join(scratch.path, "data");
const run = (words, source) => {
  writeFileSync(join(scratch.path, "main.py"), source);
  return masume([...words, "main.py"], { cwd: scratch.path });
};

const server = await meteredServer(data);
try {
  const { contest } = await hostContest(clientOf(server), { problems: [{ id: PROBLEM }] });
  await masume(["join", contest.joinUrl, "--name", "student"], { cwd: scratch.path });
  const rows = [];
  for (const [program, source] of Object.entries(PROGRAMS)) {
    await server.takeCounts();
    const before = await server.storedBytes();
    const { durationMs } = await run(["submit"], source);
    const costs = { ...(await server.takeCounts()), "object GB-s": objectTime(durationMs / 1000) };
    const shares = Object.entries(FREE_DAY).map(([name, free]) => [
      name,
      `${((100 * SUBMISSIONS * costs[name]) / free).toFixed(1)}%`,
    ]);
    const stored = Math.round(((await server.storedBytes()) - before) / 1000);
    rows.push({ program, "one stores, KB": stored, ...Object.fromEntries(shares) });
  }
  console.log(
    `Shares of a free day are for ${SUBMISSIONS} such submissions. Targets: 100 KB, and 20%.\n`,
  );
  printTable(rows);

  const { name } = findProblem(PROBLEM).cases.findLast(({ weight }) => weight === 250_000);
  const { durationMs, stdout } = await run(
    ["judge", "--problem", PROBLEM, "--case", name],
    OVERFLOWS,
  );
  printTable([
    {
      "a crash above 400 rows": stdout.match(/shrunk to [^.]*/)?.[0].replace(/\s+/g, " "),
      "judging and shrinking, s (target 20)": (durationMs / 1000).toFixed(1),
    },
  ]);
} finally {
  await server.stop();
  scratch.remove();
}
