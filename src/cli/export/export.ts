import { randomBytes } from "node:crypto";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { quote } from "../../core/quote.ts";
import { shellLine } from "../../runners/process/shell.ts";
import { CommandError } from "../exit.ts";
import { problemNamed } from "../judging/plan.ts";
import { print, wrapped } from "../terminal/style.ts";
import type { ExportOptions } from "./options.ts";
import { type Files, hasOutputValidator, isScript, packageFiles } from "./package.ts";

const UNIX = 3;
const REGULAR_FILE = 0o100000;
/** A fixed date, so that a seed gives the same bytes. A zip holds local time. */
const MODIFIED = new Date(2020, 0, 1);
/** The cases are secret, so nobody must find their seed by trying all. */
const SEED_BYTES = 12;

const modeOf = (path: string) => (isScript(path) ? 0o755 : 0o644);

/** The files lie at its root, where DOMjudge looks for them. */
async function writeZip(out: string, files: Files): Promise<void> {
  const entries: Zippable = {};
  for (const [path, text] of Object.entries(files)) {
    const attrs = (REGULAR_FILE | modeOf(path)) << 16;
    entries[path] = [Buffer.from(text), { os: UNIX, attrs, mtime: MODIFIED }];
  }
  await mkdir(dirname(out), { recursive: true });
  await writeFile(out, zipSync(entries), { flag: "wx" });
}

async function writeFolder(out: string, files: Files): Promise<void> {
  await mkdir(out, { recursive: true });
  // Files left from another export would become part of this one.
  if ((await readdir(out)).length > 0) {
    throw new CommandError(
      `The folder ${quote(out, 200)} is not empty. Name a new one with --out.`,
    );
  }
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(out, path)), { recursive: true });
    await writeFile(join(out, path), text, { mode: modeOf(path) });
  }
}

export async function exportProblem(id: string, options: ExportOptions): Promise<void> {
  const { out, seed = randomBytes(SEED_BYTES).toString("hex") } = options;
  const problem = problemNamed(id);
  const files = packageFiles(problem, { ...options, seed });
  const isZip = /\.zip$/i.test(out);
  try {
    await (isZip ? writeZip : writeFolder)(out, files);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new CommandError(
      code === "EEXIST"
        ? `There is already a file at ${quote(out, 200)}. Name a new one with --out.`
        : `Cannot write ${quote(out, 200)} (${code}).`,
    );
  }

  const needsNode = hasOutputValidator(problem)
    ? "The judge's host needs"
    : "Its input validator needs";
  const notes = [`${needsNode} Node.js 20 or later.`];
  const name = basename(resolve(out)).replace(/\.zip$/i, "");
  if (options.for === "kattis" && !/^[a-z0-9]+$/.test(name)) {
    notes.push(
      `Kattis wants a name of only a-z and 0-9: rename it to ${id.replaceAll("-", "")}${isZip ? ".zip" : ""}.`,
    );
  }
  if (options.for === "domjudge" && !options.passFail) {
    notes.push(
      "DOMjudge takes a problem with points only into a scoring contest. For any other, add --pass-fail.",
    );
  }
  print([
    `Wrote ${id} with ${problem.cases.length} secret cases to ${shellLine([out])} (seed ${shellLine([seed])}).`,
    ...notes.map((note) => wrapped(note, "")),
  ]);
}
