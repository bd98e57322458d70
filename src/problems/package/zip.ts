import { type UnzipFileInfo, unzipSync } from "fflate";
import { InputError } from "../../core/input-error.ts";
import { encodingOf } from "../../core/text/decode.ts";
import type { Entry } from "./files.ts";
import { badPackage, checkSize, PACKAGE_LIMITS } from "./package.ts";

const UNIX_LINK = 0o12;

export function checkZipSize(bytes: number): void {
  checkSize({ en: "The zip", ja: "zip ファイル" }, bytes, PACKAGE_LIMITS.packedBytes);
}

/** Unpacks nothing. The names are given together, since one alone is too short to show its encoding. */
function listing(zip: Uint8Array): { unpackedBytes: number; unmarkedNames: Uint8Array } {
  let unpackedBytes = 0;
  const names: Uint8Array[] = [];
  unzipSync(zip, {
    filenameDecoder(name) {
      names.push(name);
      return "";
    },
    filter({ originalSize }) {
      unpackedBytes += originalSize;
      return false;
    },
  });
  return { unpackedBytes, unmarkedNames: Uint8Array.from(names.flatMap((name) => [...name])) };
}

function unpacked(zip: Uint8Array): Entry[] {
  const { unpackedBytes, unmarkedNames } = listing(zip);
  checkSize(
    { en: "Unpacked, the zip", ja: "展開後の大きさ" },
    unpackedBytes,
    PACKAGE_LIMITS.unpackedBytes,
  );

  const decoder = new TextDecoder(encodingOf(unmarkedNames).name);
  const files: UnzipFileInfo[] = [];
  const contents = unzipSync(zip, {
    filenameDecoder: (name) => decoder.decode(name),
    filter(info) {
      const isFile = !/[\\/]$/.test(info.name);
      if (isFile) files.push(info);
      return isFile;
    },
  });
  return files.map(({ name, originalSize, attrs }) => {
    const bytes = contents[name];
    if (bytes.length !== originalSize) throw new RangeError(`${name} has the wrong length.`);
    return {
      path: name,
      size: originalSize,
      isLink: attrs >>> 28 === UNIX_LINK,
      bytes: () => bytes,
    };
  });
}

export function entriesOfZip(zip: Uint8Array): Entry[] {
  checkZipSize(zip.length);
  try {
    return unpacked(zip);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw badPackage(
      "The zip cannot be read: it is damaged, has a password, or is packed in an unusual way. Unpack it, and give the folder.",
      "zip を読めません。壊れているか、パスワード付きか、特殊な方式で圧縮されています。展開してフォルダを指定してください。",
    );
  }
}
