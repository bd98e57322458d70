// Names for the folders and files in a zip, which Windows, macOS and Linux all keep as they are.
import { comparable } from "../../../server/contests/names.ts";

/** Of three bytes or four, with room to spare in a name's 255 bytes and a Windows path's 260 units. */
const MAX_CHARACTERS = 50;
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cf}\p{Cs}]/gu;
const DEVICE = /^(con(in\$|out\$)?|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;

export function safeName(text: string): string {
  const short = [...text.normalize("NFC").replace(FORBIDDEN, "_")].slice(0, MAX_CHARACTERS);
  // Windows drops a dot or a space at the end, and a dot or a dash in front hides a file or reads as an option.
  const name = short.join("").replace(/^[. -]|[. ]$/g, "_");
  return name === "" || DEVICE.test(name) ? `_${name}` : name;
}

/** Gives each id one safe name, which differs from every other id's even where case is ignored. */
export function distinctNames(): (id: string, wanted: string) => string {
  const given = new Map<string, string>();
  const taken = new Set<string>();
  return (id, wanted) => {
    const known = given.get(id);
    if (known) return known;
    const safe = safeName(wanted);
    let name = safe;
    for (let count = 2; taken.has(comparable(name)); count++) name = `${safe} (${count})`;
    given.set(id, name);
    taken.add(comparable(name));
    return name;
  };
}
