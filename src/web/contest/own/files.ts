// From what the owner drops or chooses to the entries of a package.
import { checkFileCount, type Entry, isLitter } from "../../../problems/package/files.ts";
import { checkSize, PACKAGE_LIMITS } from "../../../problems/package/package.ts";
import { checkZipSize, entriesOfZip } from "../../../problems/package/zip.ts";

export interface ChosenFile {
  path: string;
  file: File;
}

export interface ChosenFolder {
  /** The folder's or the zip's. Loose files have none. */
  name: string;
  entries: Entry[];
}

export const chosenIn = (files: Iterable<File>): ChosenFile[] =>
  Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));

async function gather(entry: FileSystemEntry, found: ChosenFile[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (isLitter(path)) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return checkFileCount(found.push({ path, file }));
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives a hundred at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return;
    for (const one of some) await gather(one, found);
  }
}

/** Call it within the drop's own event, after which the items are gone. */
export async function droppedIn({ items, files }: DataTransfer): Promise<ChosenFile[]> {
  const tops = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!tops.some(({ isDirectory }) => isDirectory)) return chosenIn(files);
  const found: ChosenFile[] = [];
  for (const top of tops) await gather(top, found);
  return found;
}

const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

/** Refuses by the sizes, before it reads anything. */
export async function folderOf(given: readonly ChosenFile[]): Promise<ChosenFolder> {
  const chosen = given.filter(({ path }) => !isLitter(path));
  const [first] = chosen;
  if (chosen.length === 1 && /\.zip$/i.test(first.path)) {
    checkZipSize(first.file.size);
    return {
      name: first.file.name.replace(/\.zip$/i, ""),
      entries: entriesOfZip(await bytesOf(first.file)),
    };
  }
  checkFileCount(chosen.length);
  const size = chosen.reduce((sum, { file }) => sum + file.size, 0);
  checkSize({ en: "The folder", ja: "フォルダの大きさ" }, size, PACKAGE_LIMITS.unpackedBytes);
  const top = `${first?.path.split("/")[0]}/`;
  const hasTop = chosen.length > 0 && chosen.every(({ path }) => path.startsWith(top));
  const entries: Entry[] = [];
  for (const { path, file } of chosen) {
    const bytes = await bytesOf(file);
    entries.push({
      path: hasTop ? path.slice(top.length) : path,
      size: bytes.length,
      isLink: false,
      bytes: () => bytes,
    });
  }
  return { name: hasTop ? top.slice(0, -1) : "", entries };
}
