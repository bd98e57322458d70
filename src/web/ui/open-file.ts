/** The library that tells encodings apart is loaded only now. */
export async function decodeFile(file: Blob): Promise<{ text: string; isGuess: boolean }> {
  const { decodeText, encodingOf } = await import("../../core/text/decode.ts");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { text: decodeText(bytes), isGuess: encodingOf(bytes).isGuess };
}
