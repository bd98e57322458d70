// Control characters move a terminal's cursor, and direction overrides reorder the text around them.
const UNSAFE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** A user's text on one line, with whatever could steer a terminal spelled out as `\u001b`. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** At most `limit` characters as a reader counts them, then an ellipsis. O(limit). */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  // No real character takes sixteen code units, so a flood of combining marks stays bounded too.
  const head = text.slice(0, limit * 16);
  let count = 0;
  for (const { index } of new Intl.Segmenter().segment(head)) {
    if (count++ === limit) return `${head.slice(0, index)}…`;
  }
  return head === text ? text : `${head.replace(/\p{Cs}$/u, "")}…`;
}

/** A user's text made fit to stand inside one of our messages. */
export function quote(text: string, limit = 60): string {
  return `"${printable(clip(text, limit))}"`;
}
