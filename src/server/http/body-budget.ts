// All the requests of an isolate share 128 MB, so the bodies that are still arriving share a budget.

const MIB = 1024 * 1024;
/** Four of the largest bodies. */
const BUDGET_BYTES = 33 * MIB;
/** Kept for bodies no larger than a submission, so that large ones cannot shut those out. */
const RESERVE_BYTES = 8 * MIB;
const MODEST_BYTES = 2.1 * MIB;
/** A share whose upload has not moved on for this long goes to whoever needs it. */
const STALLED_MS = 5000;

/** Plain data, since one request may not touch the streams or promises of another. */
export interface Share {
  bytes: number;
  movedAt: number;
  /** Set when the share has gone to another upload. Its own must then stop. */
  isLost?: boolean;
}

/** A cancelled request may never give its share back, so a share lapses by itself. */
export class BodyBudget {
  readonly #shares = new Set<Share>();

  /** Makes `share` one of `bytes`, or returns false if there is no room. */
  grow(share: Share, bytes: number, now: number): boolean {
    const others = [...this.#shares].filter((other) => other !== share);
    const stalled = others.filter(({ movedAt }) => now - movedAt >= STALLED_MS);
    const total = (shares: Share[]) => shares.reduce((sum, one) => sum + one.bytes, 0);
    let room = BUDGET_BYTES + (bytes <= MODEST_BYTES ? RESERVE_BYTES : 0) - total(others);
    if (share.isLost || room + total(stalled) < bytes) return false;
    for (const other of stalled.sort((a, b) => a.movedAt - b.movedAt)) {
      if (room >= bytes) break;
      other.isLost = true;
      this.release(other);
      room += other.bytes;
    }
    this.#shares.add(Object.assign(share, { bytes, movedAt: now }));
    return true;
  }

  release(share: Share): void {
    this.#shares.delete(share);
  }
}
