// A coach's problem on this machine: a folder or a zip.
import { readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "../../core/input-error.ts";
import { quote } from "../../core/quote.ts";
import { type Entry, isLitter } from "../../problems/package/files.ts";
import type { ProblemPackage } from "../../problems/package/package.ts";
import { readPackage } from "../../problems/package/read.ts";
import { checkZipSize, entriesOfZip } from "../../problems/package/zip.ts";
import { CommandError } from "../exit.ts";

/** Several times a problem's files, so that a home folder given by mistake is refused at once. */
const MOST_FILES = 10_000;

function* entriesBelow(top: string, folder = ""): Generator<Entry> {
  for (const found of readdirSync(join(top, folder), { withFileTypes: true })) {
    const path = folder + found.name;
    const file = join(top, path);
    if (isLitter(path)) continue;
    if (found.isDirectory()) yield* entriesBelow(top, `${path}/`);
    else if (found.isSymbolicLink()) {
      yield { path, size: 0, isLink: true, bytes: () => readlinkSync(file, "buffer") };
    } else if (found.isFile()) {
      yield { path, size: statSync(file).size, isLink: false, bytes: () => readFileSync(file) };
    }
  }
}

function entriesAt(path: string): Entry[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isFile() && /\.zip$/i.test(path)) {
    checkZipSize(found.size);
    return entriesOfZip(readFileSync(path));
  }
  if (!found?.isDirectory())
    throw new CommandError(`There is no folder or zip ${quote(path, 200)}.`);
  const entries: Entry[] = [];
  for (const entry of entriesBelow(path)) {
    if (entries.push(entry) <= MOST_FILES) continue;
    throw new CommandError(`${quote(path, 200)} has too many files. Give one problem's folder.`);
  }
  return entries;
}

/** A problem that cannot be used is trouble, and not a program's failure. */
export function openPackage(path: string): ProblemPackage {
  try {
    return readPackage(basename(resolve(path)).replace(/\.zip$/i, ""), entriesAt(path));
  } catch (error) {
    const isUnreadable = error instanceof Error && "syscall" in error;
    if (!(error instanceof InputError) && !isUnreadable) throw error;
    throw new CommandError(`${quote(path, 200)}: ${error.message}`);
  }
}
