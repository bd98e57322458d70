import { analyse } from "chardet";

/** A file's bytes, or text that is decoded already. */
export type TextInput = Uint8Array | string;

const SAMPLE_BYTES = 4096;
/** chardet also ranks alphabets of one byte, by their ASCII words, and so above valid UTF-8. */
const KNOWN = ["UTF-8", "UTF-16LE", "UTF-16BE", "Shift_JIS", "GB18030", "EUC-KR", "Big5"];

/** The text in a file. `isGuess` says that its characters beyond ASCII may be the wrong ones. */
export function decode(bytes: Uint8Array): { text: string; isGuess: boolean } {
  let ascii = 0;
  while (ascii < bytes.length && bytes[ascii] < 0x80) ascii++;
  const matches = analyse(bytes.subarray(ascii, ascii + SAMPLE_BYTES));
  const { name = "windows-1252", confidence } =
    matches.find((one) => KNOWN.includes(one.name)) ?? {};
  const isGuess = !name.startsWith("UTF") && confidence !== 100;
  return { text: new TextDecoder(name).decode(bytes), isGuess };
}

export const decodeText = (bytes: Uint8Array): string => decode(bytes).text;
