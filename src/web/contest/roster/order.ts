// The orders in which the owner's page lists players.
export const ORDERS = ["joined", "name", "number", "score"] as const;
export type Order = (typeof ORDERS)[number];

interface Listed {
  name: string;
  studentId?: string | null;
  score?: number;
}

/** 2 comes before 10, and those without a number come last. Equals stay in the order given. */
export function sorted<Player extends Listed>(
  players: readonly Player[],
  order: Order,
  language: string,
): Player[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  const comparisons: Record<Order, (a: Player, b: Player) => number> = {
    joined: () => 0,
    name: (a, b) => compare(a.name, b.name),
    number: ({ studentId: a }, { studentId: b }) =>
      a && b ? compare(a.normalize("NFKC"), b.normalize("NFKC")) : Number(!a) - Number(!b),
    score: (a, b) => (b.score ?? 0) - (a.score ?? 0),
  };
  return players.toSorted(comparisons[order]);
}
