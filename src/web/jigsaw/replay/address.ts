import { addressOf, withQuery } from "../../ui/address.ts";

/** A session does not know whose it is, so whoever links to its replay may say. */
export interface ReplayLabels {
  player?: string;
  case?: string;
}

/** `at` is the number of questions that the replay opens after; by default it opens at the end. */
export function replayAddress(session: string, labels: ReplayLabels = {}, at?: number): string {
  return withQuery(addressOf("replay", session), { player: labels.player, case: labels.case, at });
}

export function labelsIn(query: URLSearchParams): ReplayLabels {
  return { player: query.get("player") ?? undefined, case: query.get("case") ?? undefined };
}
