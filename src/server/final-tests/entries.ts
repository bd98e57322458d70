// Which submissions a problem's final test runs.
//
// A player's first entry is their best submission from before the problem closed, and publishing
// fixes it. Later entries are for the best work since, whether late or within more time. They hold
// up no publication, and each counts as soon as it has its result.
import { STARTER_LANGUAGES } from "../../judge/problem.ts";
import { isClosed, withOwnDue } from "../contests/terms.ts";
import { type Attempts, bestsOf, type Contender, isLate } from "../grades/attempts.ts";
import type { PlayerRecord } from "../grades/grade.ts";
import { isUnderWay } from "../submissions/submission.ts";
import type { FinalEntry } from "./final-test.ts";

export const ENTRY_STATES = [
  "under-way",
  "extended",
  "waiting",
  "tested",
  "unrunnable",
  "live-accepted",
  "live-refused",
] as const;
export type EntryState = (typeof ENTRY_STATES)[number];

/** One player's, in one problem's test. */
export interface Entries {
  entry?: FinalEntry;
  laterEntries?: FinalEntry[];
}

export interface Placed {
  seat: number;
  entry: FinalEntry;
  isFirst: boolean;
  isLate: boolean;
  state: EntryState;
  /** When it is no longer `under-way` or `extended`. */
  endsAt?: number;
}

interface Situation {
  closesAt: number | null;
  isPublished: boolean;
  /** For those that cannot be run, and have no choice yet. */
  choice?: boolean;
  now: number;
}

/** It has neither a result nor the owner's choice. */
export const isOpen = ({ result, acceptsLive }: FinalEntry) =>
  acceptsLive === null && (result === null || result === "unrunnable");

const allOf = ({ entry, laterEntries = [] }: Entries) =>
  entry ? [entry, ...laterEntries] : laterEntries;

/** The entry of a published test that stands for this submission. The same source again has the same result. */
export function settledEntry(
  best: Contender | undefined,
  entries: Entries,
): FinalEntry | "pending" | undefined {
  if (!best?.timing) return entries.entry && isOpen(entries.entry) ? "pending" : entries.entry;
  const settled = allOf(entries).filter((one) => !isOpen(one));
  const same = settled.find(
    ({ source, result }) => result !== "unrunnable" && source?.hash === best.source?.hash,
  );
  return (
    settled.find(({ submission }) => submission === best.number) ??
    (same ? { ...same, submission: best.number } : "pending")
  );
}

/** By their source's hash. */
function resultsIn(records: readonly Entries[]) {
  return new Map(
    records
      .flatMap(allOf)
      .flatMap(({ source, result }) => (source && result ? [[source.hash, result]] : [])),
  );
}

function entryFor(
  best: Contender,
  earlier: Entries,
  known: ReturnType<typeof resultsIn>,
): FinalEntry {
  const language = STARTER_LANGUAGES.find((one) => one === best.source?.language);
  const source = best.source && language ? { hash: best.source.hash, language } : null;
  return {
    submission: best.number,
    live: { score: best.score, used: best.used },
    source,
    result: source ? (known.get(source.hash) ?? null) : "unrunnable",
    acceptsLive:
      allOf(earlier).find(({ submission }) => submission === best.number)?.acceptsLive ?? null,
  };
}

function stateOf({ result, acceptsLive }: FinalEntry): EntryState {
  if (result !== "unrunnable") return result ? "tested" : "waiting";
  if (acceptsLive === null) return "unrunnable";
  return acceptsLive ? "live-accepted" : "live-refused";
}

function playersEntries(
  record: PlayerRecord & { seat: number; attempts: Attempts },
  known: ReturnType<typeof resultsIn>,
  { isPublished, choice, now, ...terms }: Situation,
): Placed[] {
  const { seat, attempts, ownDue } = record;
  const { closesAt: due } = withOwnDue(terms, ownDue);
  const hasMoreTime = due !== terms.closesAt && !isClosed({ closesAt: due }, now);

  function placed(found: FinalEntry, best?: Contender): Placed {
    const isFirst = !best?.timing;
    const endsAt = isFirst ? (attempts.firstEndsAt ?? attempts.endsAt) : attempts.endsAt;
    const isFixed = isPublished && !isOpen(found);
    const isPlayed = !isFixed && isUnderWay({ endsAt }, now);
    const held = isPlayed ? "under-way" : hasMoreTime && "extended";
    const needsChoice = !held && stateOf(found) === "unrunnable";
    const entry = needsChoice ? { ...found, acceptsLive: choice ?? null } : found;
    return {
      seat,
      entry,
      isFirst,
      isLate: best !== undefined && isLate(best, due),
      state: held || stateOf(entry),
      endsAt: isPlayed ? endsAt : hasMoreTime ? ownDue : undefined,
    };
  }

  const bests = bestsOf(attempts, due);
  const first = isPublished ? record.entry : bests.first && entryFor(bests.first, record, known);
  const later = [...new Set([bests.inTime ?? [], bests.eventual ?? []].flat())];
  return [
    ...(first ? [placed(first)] : []),
    ...later.map((best) => placed(entryFor(best, record, known), best)),
  ];
}

/** Brought up to date with the submissions. Before publication, identical sources share one result. */
export function entriesOf(
  records: readonly (PlayerRecord & { seat: number })[],
  situation: Situation,
): Placed[] {
  const shared = resultsIn(records);
  return records.flatMap(({ attempts, ...record }) => {
    const known = situation.isPublished ? resultsIn([record]) : shared;
    return attempts ? playersEntries({ ...record, attempts }, known, situation) : [];
  });
}

/** More time may yet put a bettered submission in time, so its result is kept, without its details. */
export function withEarlier(
  current: readonly FinalEntry[] = [],
  earlier: readonly FinalEntry[] = [],
): FinalEntry[] {
  const bettered = earlier.filter(
    (one) => !isOpen(one) && !current.some(({ submission }) => submission === one.submission),
  );
  const brief = (result: FinalEntry["result"]) =>
    result && result !== "unrunnable"
      ? {
          ...result,
          failed: result.failed
            .slice(0, 1)
            .map(({ case: name, reason }) => ({ case: name, reason })),
          unlisted: result.failed.slice(1).length + (result.unlisted ?? 0) || undefined,
        }
      : result;
  return [...current, ...bettered.map((one) => ({ ...one, result: brief(one.result) }))];
}

/** By seat. */
export function storedAs(placed: readonly Placed[]): Map<number, Entries> {
  const stored = new Map<number, Entries>();
  for (const { seat, entry, isFirst } of placed) {
    const own = stored.get(seat) ?? {};
    stored.set(
      seat,
      isFirst ? { ...own, entry } : { ...own, laterEntries: [...(own.laterEntries ?? []), entry] },
    );
  }
  return stored;
}
