import { analyse } from "chardet";

/** A file's bytes, or text that is decoded already. */
export type TextInput = Uint8Array | string;

const SAMPLE_BYTES = 4096;
/** chardet also ranks alphabets of one byte, by their ASCII words, and so above valid UTF-8. */
const KNOWN = ["UTF-8", "UTF-16LE", "UTF-16BE", "Shift_JIS", "GB18030", "EUC-KR", "Big5"];

/** `isGuess` says that the file's characters beyond ASCII may come out as the wrong ones. */
export function encodingOf(bytes: Uint8Array): { name: string; isGuess: boolean } {
  let ascii = 0;
  while (ascii < bytes.length && bytes[ascii] < 0x80) ascii++;
  const matches = analyse(bytes.subarray(ascii, ascii + SAMPLE_BYTES));
  const { name = "windows-1252", confidence } =
    matches.find((one) => KNOWN.includes(one.name)) ?? {};
  return { name, isGuess: !name.startsWith("UTF") && confidence !== 100 };
}

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes).name).decode(bytes);
}
