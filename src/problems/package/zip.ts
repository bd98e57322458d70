// The files of a zip. Each is unpacked only when it is read, so that a refusal is quick.
import CRC32 from "crc-32";
import { type UnzipFileInfo, unzipSync } from "fflate";
import { InputError } from "../../core/input-error.ts";
import { encodingOf } from "../../core/text/decode.ts";
import type { Entry } from "./files.ts";
import { badPackage, checkSize, PACKAGE_LIMITS } from "./package.ts";

const UNIX_LINK = 0o12;
/** Of a file's record in the directory that ends a zip. */
const RECORD = { signature: 0x02014b50, length: 46, checksumAt: 16 };

export function checkZipSize(bytes: number): void {
  checkSize({ en: "The zip", ja: "zip ファイル" }, bytes, PACKAGE_LIMITS.packedBytes);
}

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw badPackage(
      "The zip cannot be read: it is damaged, has a password, or is packed in an unusual way. Unpack it, and give the folder.",
      "zip を読めません。壊れているか、パスワード付きか、特殊な方式で圧縮されています。展開してフォルダを指定してください。",
    );
  }
}

function listing(zip: Uint8Array, filenameDecoder: (name: Uint8Array) => string): UnzipFileInfo[] {
  const infos: UnzipFileInfo[] = [];
  unzipSync(zip, {
    filenameDecoder,
    filter(info) {
      infos.push(info);
      return false;
    },
  });
  return infos;
}

/** Of the names that are not marked as UTF-8, taken together, since one alone is too short to tell. */
function encodingOfNames(zip: Uint8Array): string {
  const bytes: number[] = [];
  listing(zip, (name) => {
    bytes.push(...name);
    return "";
  });
  return encodingOf(Uint8Array.from(bytes)).name;
}

/** fflate neither checks these nor gives them, and a damaged answer would fail right programs. */
function checksumsIn(zip: Uint8Array, count: number): number[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const checksums: number[] = [];
  for (let at = zip.length - RECORD.length; checksums.length < count; at--) {
    if (view.getUint32(at, true) !== RECORD.signature) continue;
    checksums.push(view.getInt32(at + RECORD.checksumAt, true));
  }
  return checksums.reverse();
}

function unpacked(zip: Uint8Array, index: number, size: number, checksum: number): Uint8Array {
  let at = 0;
  const files = unzipSync(zip, { filenameDecoder: () => "", filter: () => at++ === index });
  const [bytes] = Object.values(files);
  if (bytes.length !== size) throw new RangeError("The length is wrong.");
  if (CRC32.buf(bytes) !== checksum) throw new RangeError("The checksum is wrong.");
  return bytes;
}

function entriesIn(zip: Uint8Array): Entry[] {
  const decoder = new TextDecoder(encodingOfNames(zip));
  const infos = listing(zip, (name) => decoder.decode(name));
  checkSize(
    { en: "Unpacked, the zip", ja: "展開後の大きさ" },
    infos.reduce((sum, { originalSize }) => sum + originalSize, 0),
    PACKAGE_LIMITS.unpackedBytes,
  );
  const checksums = checksumsIn(zip, infos.length);
  return infos.flatMap(({ name, originalSize, attrs }, index) => {
    if (/[\\/]$/.test(name)) return [];
    let kept: Uint8Array | undefined;
    function bytes(): Uint8Array {
      kept ??= orDamaged(() => unpacked(zip, index, originalSize, checksums[index]));
      return kept;
    }
    return { path: name, size: originalSize, isLink: attrs >>> 28 === UNIX_LINK, bytes };
  });
}

export function entriesOfZip(zip: Uint8Array): Entry[] {
  checkZipSize(zip.length);
  return orDamaged(() => entriesIn(zip));
}
