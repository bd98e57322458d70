// From the entries of a folder or a zip to plain files, whichever system they were saved on.
import { quote } from "../../core/quote.ts";
import { decodeText } from "../../core/text/decode.ts";
import { badPackage, type PackageFile } from "./package.ts";

/** A symbolic link's bytes are the path that it points to. */
export interface Entry extends PackageFile {
  isLink: boolean;
}

/** What systems and tools leave in a folder. DOMjudge's `.timelimit` is the one hidden file that counts. */
const LITTER = /(^|\/)(\.(?!timelimit$)[^/]+|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)(\/|$)/i;
const LONGEST_LINK = 256;
const MOST_LINKS_IN_A_ROW = 8;

export const isLitter = (path: string) => LITTER.test(path);
export const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
/** With its last slash, or empty at the top. */
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);

/** 2 comes before 10. */
export const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;

/** A file's text as a program should read it, with Unix line ends and no byte order mark. */
export function textOf(file: PackageFile): string {
  return decodeText(file.bytes()).replace(/\r\n?/g, "\n");
}

/** Without `.` and `..`, or null if it leaves the top folder. */
function normalised(path: string): string | null {
  if (/^([\\/]|[a-z]:)/i.test(path)) return null;
  const parts: string[] = [];
  // Windows separates with backslashes, and macOS writes が as two characters.
  for (const part of path.normalize("NFC").split(/[\\/]/)) {
    if (part === "..") {
      if (parts.pop() === undefined) return null;
    } else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

function leavesFolder(path: string) {
  const name = quote(path, 200);
  return badPackage(
    `${name} leads out of the problem's folder. Put the file itself there.`,
    `${name} は問題のフォルダの外を指しています。ファイルそのものを置いてください。`,
  );
}

function targetOf(link: Entry): string | null {
  const target = decodeText(link.bytes());
  return normalised(/^[\\/]/.test(target) ? target : folderOf(link.path) + target);
}

/** Git on Windows checks a link out as a small file that holds its target. */
function isLinkSavedAsText(entry: Entry, byPath: ReadonlyMap<string, Entry>): boolean {
  const extension = entry.path.match(/\.(in|ans)$/)?.[0];
  if (!extension || entry.size > LONGEST_LINK) return false;
  const target = targetOf(entry);
  return target?.endsWith(extension) === true && target !== entry.path && byPath.has(target);
}

/** The files that an entry stands for, at `path`: itself, or a link's file, or a link's folder. */
function followed(
  entry: Entry,
  path: string,
  byPath: ReadonlyMap<string, Entry>,
  depth = 0,
): PackageFile[] {
  if (!entry.isLink && !isLinkSavedAsText(entry, byPath)) {
    return [{ path, size: entry.size, bytes: entry.bytes }];
  }
  const target = targetOf(entry);
  if (target === null) throw leavesFolder(entry.path);
  const found = [...byPath.values()].filter(
    (one) => one.path === target || one.path.startsWith(`${target}/`),
  );
  if (found.length === 0 || depth === MOST_LINKS_IN_A_ROW) {
    const name = quote(entry.path, 200);
    throw badPackage(
      `The link ${name} leads to no file.`,
      `リンク ${name} の先にファイルがありません。`,
    );
  }
  return found.flatMap((one) =>
    followed(one, path + one.path.slice(target.length), byPath, depth + 1),
  );
}

/** In natural order, without litter, and with each link replaced by what it points to. */
export function filesIn(entries: readonly Entry[]): PackageFile[] {
  const byPath = new Map<string, Entry>();
  for (const entry of entries) {
    const path = normalised(entry.path);
    if (path === null) throw leavesFolder(entry.path);
    if (!isLitter(path)) byPath.set(path, { ...entry, path });
  }
  return [...byPath.values()]
    .flatMap((entry) => followed(entry, entry.path, byPath))
    .sort((a, b) => inNaturalOrder(a.path, b.path));
}

/** The longest folder that holds all of these. */
export function commonFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0] ?? "");
  while (!paths.every((path) => path.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
  return folder;
}

/** "a", "b", "c" and 4 more. */
export function someOf(paths: readonly string[]) {
  const shown = paths.slice(0, 3).map((path) => quote(path, 200));
  const more = paths.length - shown.length;
  return {
    en: shown.join(", ") + (more > 0 ? ` and ${more} more` : ""),
    ja: shown.join("、") + (more > 0 ? ` ほか${more}件` : ""),
  };
}
