// What the roster leaves in the browser. Each entry goes when its own time is up, or with the owner's
// pass. One item holds every contest's entries, so that none can be overlooked.
import type { ClassList } from "../../../server/roster/schemas.ts";
import { listWith, Stored } from "../../ui/storage.ts";

export const KEPT_HOURS = 8;
const SWEEP_MS = 60_000;

interface Entry {
  contest: string;
  until: number;
}

/** The start of an entry made now. The last sweep falls within the hours that are promised. */
export function entryFor(contest: string): Entry {
  return { contest, until: Date.now() + KEPT_HOURS * 3_600_000 - SWEEP_MS };
}

export class Shelf<T> extends Stored<(T & Entry)[]> {
  constructor(name: string, scope: "browser" | "tab") {
    const entriesIn = listWith<T & Entry>("contest");
    super(
      `roster.${name}`,
      (found) => entriesIn(found).filter(({ until }) => until > Date.now()),
      scope,
    );
  }

  /** Also erases what is out of date, which `read` only hides. */
  keepOnly(isWanted: (entry: T & Entry) => boolean): void {
    if (this.text === null) return;
    const left = this.read().filter(isWanted);
    if (left.length === 0) this.clear();
    else if (JSON.stringify(left) !== this.text) this.write(left);
  }

  drop(contest: string): void {
    this.keepOnly((entry) => entry.contest !== contest);
  }

  /** For a shelf with one entry to a contest. */
  put(entry: T & Entry): void {
    this.update((now) => [entry, ...now.filter(({ contest }) => contest !== entry.contest)]);
  }
}

export const newLinks = new Shelf<{ player: string; token: string }>("links", "tab");
/** Tells every tab that a player's earlier links are dead. It holds no token. */
export const replacements = new Shelf<{ player: string }>("replaced", "browser");
export const drafts = new Shelf<{ text: string }>("drafts", "tab");
/** Calls whose reply has not come. Sent again with its key, one gives the same tokens. */
export const unansweredCalls = new Shelf<ClassList & { key: string }>("unanswered", "tab");

export function sweepShelves(isWanted: (entry: Entry) => boolean = () => true): void {
  for (const shelf of [newLinks, replacements, drafts, unansweredCalls]) shelf.keepOnly(isWanted);
}
sweepShelves();
setInterval(() => sweepShelves(), SWEEP_MS);
