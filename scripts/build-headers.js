// Writes public/_headers: the rules in src/web/headers.txt, then one for each file that a browser may
// keep. A pattern would also match a file that is missing, and its 404 would be kept for a year.
import { readdir, readFile, stat, writeFile } from "node:fs/promises";

const NAMED_FOR_CONTENTS = ["/assets/parts", "/runtimes/cpp", "/runtimes/python"];
const KEEP = "Cache-Control: public, max-age=31536000, immutable";
/** Cloudflare ignores the rest. */
const MOST_RULES = 100;

async function filesIn(folder) {
  const paths = (await readdir(`public${folder}`)).map((name) => `${folder}/${name}`);
  return Promise.all(paths.map(async (path) => ({ path, ...(await stat(`public${path}`)) })));
}

export async function buildHeaders() {
  const fixed = await readFile("src/web/headers.txt", "utf8");
  const room = MOST_RULES - fixed.match(/^\//gm).length;
  const files = (await Promise.all(NAMED_FOR_CONTENTS.map(filesIn))).flat();
  // A file left without a rule is only revalidated before each use.
  const largest = files.sort((a, b) => b.size - a.size).slice(0, room);
  const rules = largest.map(({ path }) => `${path}\n  ${KEEP}\n`);
  await writeFile("public/_headers", [fixed, ...rules].join("\n"));
}
