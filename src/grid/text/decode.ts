/** How many leading bytes decide whether a file with no byte order mark is UTF-16. */
const SAMPLE_BYTES = 1024;

/**
 * The text in a file, whichever way it was saved: UTF-8, UTF-16 in either byte order, or Shift_JIS,
 * with or without a byte order mark. Never throws: bytes that fit none become U+FFFD. O(n).
 */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  return (
    decodeExactly(bytes, "utf-8") ??
    decodeExactly(bytes, "shift_jis") ??
    new TextDecoder().decode(bytes)
  );
}

function decodeExactly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    return undefined;
  }
}

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Neither UTF-8 text nor Shift_JIS holds these bytes, which lead ASCII and full-width characters.
  const isHighByte = (byte: number) => byte === 0x00 || byte === 0xff;
  const units = Math.min(bytes.length, SAMPLE_BYTES) >> 1;
  let [little, big] = [0, 0];
  for (let unit = 0; unit < units; unit++) {
    const [first, second] = [isHighByte(bytes[2 * unit]), isHighByte(bytes[2 * unit + 1])];
    if (second && !first) little++;
    if (first && !second) big++;
  }
  if (Math.abs(little - big) * 8 <= units) return undefined;
  return little > big ? "utf-16le" : "utf-16be";
}
