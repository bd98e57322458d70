// Opening a user's file, and saving one for them.
import type { SourceLanguage } from "../../core/source-languages.ts";
import { downloadName } from "../../server/grades/file-names.ts";

/** The library that tells encodings apart is loaded only now. */
export async function decodeFile(file: Blob): Promise<{ text: string; isGuess: boolean }> {
  const { decodeText, encodingOf } = await import("../../core/text/decode.ts");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { text: decodeText(bytes), isGuess: encodingOf(bytes).isGuess };
}

export async function decodeSourceFile(file: Blob, language: SourceLanguage) {
  const { decodeSource } = await import("../../core/text/source.ts");
  return decodeSource(new Uint8Array(await file.arrayBuffer()), language);
}

/** The browser reads the file some time after the click. */
const SAVING_MS = 60_000;

export function saveFile(name: string, content: BlobPart, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

export const ownTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Named after its contest, what it is, and the day on the reader's calendar. */
export function saveDownload(
  { title, kind, ending }: { title: string; kind: string; ending: string },
  content: BlobPart,
  type?: string,
): void {
  saveFile(downloadName(title, kind, ending, ownTimeZone()), content, type);
}
