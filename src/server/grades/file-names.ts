// What a contest's downloads are called, and times in the owner's zone.

/** Gives `2027-01-15 09:00:00`, which is how Swedish writes a time. Throws for an unknown zone. */
export function localTimes(timeZone: string): (time: number) => string {
  return new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "medium" })
    .format;
}

/** `Friday practice gradebook 2027-01-15.csv`, with nothing that Windows refuses. */
export function downloadName(
  title: string,
  kind: string,
  ending: string,
  timeZone = "UTC",
): string {
  const safe = [...title.replace(/[\p{C}\s"*/:<>?\\|]+/gu, " ").replace(/^[. ]+/, "")]
    .slice(0, 50)
    .join("")
    .trim();
  return `${safe} ${kind} ${localTimes(timeZone)(Date.now()).slice(0, 10)}.${ending}`.trim();
}
