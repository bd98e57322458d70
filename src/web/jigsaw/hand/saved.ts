// The puzzles played in this browser. Questions and replies are the server's to keep.

import { useLayoutEffect } from "preact/hooks";
import type { Verdict } from "../../../judge/verdicts.ts";
import { PRACTICE_OPEN_MS } from "../../../server/contests/terms.ts";
import type { Session } from "../../../server/sessions/schemas.ts";
import { listWith, Stored, useStored } from "../../ui/storage.ts";
import { type Arrangement, emptyArrangement } from "./arrangement.ts";

const KEPT = 30;

export interface SavedPuzzle extends Partial<Arrangement> {
  id: string;
  size: string;
  createdAt: string;
  verdict?: Verdict;
}

export const savedPuzzles = new Stored("puzzles", listWith<SavedPuzzle>("id", "size", "createdAt"));

export function expiryOf({ createdAt }: SavedPuzzle): Date {
  return new Date(Date.parse(createdAt) + PRACTICE_OPEN_MS);
}

/** Lists the puzzle first. What is not given stays, since another tab may know more than this. */
export function savePuzzle(session: Session, arrangement?: Arrangement): void {
  const { id, rows, cols, createdAt, result } = session;
  savedPuzzles.update((puzzles) => {
    const entry = {
      ...puzzles.find((one) => one.id === id),
      id,
      size: `${rows}×${cols}`,
      createdAt,
      ...(result && { verdict: result.verdict }),
      ...arrangement,
    };
    return [entry, ...puzzles.filter((other) => other.id !== id)].slice(0, KEPT);
  });
}

function arrangementIn(puzzles: SavedPuzzle[], session: Session): Arrangement {
  const { cells, turns } = puzzles.find(({ id }) => id === session.id) ?? {};
  const count = session.pieces.length;
  const isSound = (list: unknown, most: number): list is number[] =>
    Array.isArray(list) &&
    list.length === count &&
    list.every((value) => Number.isInteger(value) && value >= 0 && value <= most);
  return isSound(cells, count) && isSound(turns, Infinity)
    ? { cells, turns }
    : emptyArrangement(session);
}

/** The pieces as every tab shows them. A move is made on the saved board, so it undoes no other. */
export function useArrangement(session: Session) {
  const arrangement = arrangementIn(useStored(savedPuzzles), session);
  useLayoutEffect(() => savePuzzle(session), []);
  function arrange(move: (now: Arrangement) => Arrangement) {
    savePuzzle(session, move(arrangementIn(savedPuzzles.read(), session)));
  }
  return { arrangement, arrange };
}
