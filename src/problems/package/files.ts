// From the entries of a folder or a zip to plain files, whichever system they were saved on.
import { InputError } from "../../core/input-error.ts";
import { quote } from "../../core/quote.ts";
import { decodeText } from "../../core/text/decode.ts";
import { badPackage, PACKAGE_LIMITS, type PackageFile } from "./package.ts";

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
export const isPdf = ({ path }: Pick<PackageFile, "path">) => /\.pdf$/i.test(path);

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

function leadsNowhere({ path }: Entry) {
  const name = quote(path, 200);
  return badPackage(
    `The link ${name} leads to no file.`,
    `リンク ${name} の先にファイルがありません。`,
  );
}

export function sameFile(...paths: [string, string]) {
  const [first, second] = paths.map((path) => quote(path, 200));
  return badPackage(
    `${first} and ${second} stand for the same file. Remove or rename one.`,
    `${first} と ${second} は同じファイルを表しています。どちらかを削除するか、名前を変えてください。`,
  );
}

/** An answer whose input is missing would take a test away without a word. */
export function checkNoneUnpaired(answers: readonly PackageFile[]): void {
  if (answers.length === 0) return;
  const { en, ja } = someOf(answers.map(({ path }) => path));
  throw badPackage(
    `There is no input file for ${en}. Add the input under the same name, or remove the answer.`,
    `${ja} に対応する入力ファイルがありません。同じ名前の入力を置くか、この正解ファイルを削除してください。`,
  );
}

export function severalProblems(folders: readonly string[]) {
  const { en, ja } = someOf(folders);
  return badPackage(
    `There are several problems here: ${en}. Give one of them.`,
    `問題が複数あります（${ja}）。1つを指定してください。`,
  );
}

function targetOf(link: Entry): string | null {
  const target = decodeText(link.bytes());
  return normalised(/^[\\/]/.test(target) ? target : folderOf(link.path) + target);
}

/** Git on Windows checks a link out as a small file that holds its target. */
function isLinkSavedAsText(entry: Entry, byPath: ReadonlyMap<string, Entry>): boolean {
  const extension = entry.path.match(/\.(in|ans|out)$/)?.[0];
  const mayBeGroup = /(^|\/)data\/secret\/[^.]+$/.test(entry.path);
  if (!(extension || mayBeGroup) || entry.size > LONGEST_LINK) return false;
  const text = decodeText(entry.bytes());
  const target = targetOf(entry);
  if (!/^[^\n]+$/.test(text) || target === entry.path) return false;
  if (!extension) return [...byPath.keys()].some((path) => `${path}/`.startsWith(`${target}/`));
  return text.endsWith(extension) && (text.startsWith("../") || byPath.has(target ?? ""));
}

/** Where a link leads, with every link on the way there followed too. */
function destinationOf(link: Entry, byPath: ReadonlyMap<string, Entry>): string {
  let path = link.path;
  for (let count = 0; count < MOST_LINKS_IN_A_ROW; count++) {
    const parts = path.split("/");
    const next = parts
      .map((_, at) => byPath.get(parts.slice(0, at + 1).join("/")))
      .find((entry) => entry?.isLink);
    if (!next) return path;
    const target = targetOf(next);
    if (target === null) throw leavesFolder(next.path);
    path = target + path.slice(next.path.length);
  }
  throw leadsNowhere(link);
}

/** The files that an entry stands for, at `path`: itself, or a link's file, or a link's folder. */
function* followed(
  entry: Entry,
  path: string,
  byPath: ReadonlyMap<string, Entry>,
  depth = 0,
): Generator<PackageFile> {
  if (!entry.isLink) {
    yield { path, size: entry.size, bytes: entry.bytes };
    return;
  }
  const target = destinationOf(entry, byPath);
  const file = byPath.get(target);
  const found = file
    ? [file]
    : [...byPath.values()].filter((one) => one.path.startsWith(`${target}/`));
  if (found.length === 0 || depth === MOST_LINKS_IN_A_ROW) throw leadsNowhere(entry);
  for (const one of found) {
    yield* followed(one, path + one.path.slice(target.length), byPath, depth + 1);
  }
}

export function checkFileCount(count: number): void {
  if (count <= PACKAGE_LIMITS.files) return;
  throw new InputError("too-large", {
    en: `There are over ${PACKAGE_LIMITS.files} files here. Give one problem's folder.`,
    ja: `ファイルが${PACKAGE_LIMITS.files}個を超えています。1問分のフォルダを指定してください。`,
  });
}

/** In natural order, without litter, and with each link replaced by what it points to. */
export function filesIn(entries: Iterable<Entry>): PackageFile[] {
  const byPath = new Map<string, Entry>();
  for (const entry of entries) {
    const path = normalised(entry.path);
    if (path === null) throw leavesFolder(entry.path);
    if (isLitter(path)) continue;
    if (byPath.has(path)) throw sameFile(path, entry.path);
    checkFileCount(byPath.set(path, { ...entry, path }).size);
  }
  for (const entry of byPath.values()) entry.isLink ||= isLinkSavedAsText(entry, byPath);
  const files: PackageFile[] = [];
  for (const entry of byPath.values()) {
    for (const file of followed(entry, entry.path, byPath)) checkFileCount(files.push(file));
  }
  return files.sort((a, b) => inNaturalOrder(a.path, b.path));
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
