// An input as it travels in a link: deflated, then in URL-safe base64.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** Longer links get cut short by chat programs. This also bounds what a link can inflate to. */
const MAX_PACKED_LENGTH = 16_000;
/** Beyond this, packing would hold up the page. */
const MAX_TEXT_LENGTH = 500_000;

/** A search that is playing changes its link many times a second, and never its text. */
let latest: { text: string; packed?: string } | undefined;

/** Undefined for a text that is too long for a link. */
export function pack(text: string): string | undefined {
  if (latest?.text !== text) latest = { text, packed: deflated(text) };
  return latest.packed;
}

function deflated(text: string): string | undefined {
  if (text.length > MAX_TEXT_LENGTH) return undefined;
  const binary = strFromU8(deflateSync(strToU8(text)), true);
  const packed = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return packed.length <= MAX_PACKED_LENGTH ? packed : undefined;
}

/** Undefined for a link that was damaged on its way. */
export function unpack(packed: string): string | undefined {
  if (packed.length > MAX_PACKED_LENGTH) return undefined;
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    return strFromU8(inflateSync(strToU8(binary, true)));
  } catch {
    return undefined;
  }
}
