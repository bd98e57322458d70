/** The library that tells encodings apart is loaded only now. */
export async function textOfFile(file: Blob): Promise<string> {
  const { decodeText } = await import("../../base/text/decode.ts");
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
