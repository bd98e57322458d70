// The server keeps only hashes of tokens, so new links wait here to be printed. They outlive a
// reload, and go with the tab, or when their time is up in a tab that is left open or restored.
import type { Pass } from "../../../client/client.ts";
import { ApiError } from "../../../client/requester.ts";
import type { ClassList, Enrolled } from "../../../server/roster/schemas.ts";
import { api } from "../../ui/api.ts";
import { useStored } from "../../ui/storage.ts";
import { entryFor, newLinks, replacements, unansweredCalls } from "./shelves.ts";

type Player = Enrolled["players"][number];

/** By player id, without those that any tab has replaced since. */
export function useKeptTokens(contest: string): Record<string, string> {
  const here = (entry: { contest: string }) => entry.contest === contest;
  const replaced = new Map(
    useStored(replacements)
      .filter(here)
      .map(({ player, until }) => [player, until]),
  );
  const live = useStored(newLinks).filter(
    (link) => here(link) && link.until >= (replaced.get(link.player) ?? 0),
  );
  return Object.fromEntries(live.map(({ player, token }) => [player, token]));
}

/** Of a player's entries on a shelf, the last counts. */
export function keepTokens(contest: string, players: readonly Player[]): void {
  const fresh = players.flatMap(({ id, token }) =>
    token ? { ...entryFor(contest), player: id, token } : [],
  );
  newLinks.update((now) => [...now, ...fresh]);
}

export function noteReplacement(contest: string, player: string): void {
  replacements.update((now) => [...now, { ...entryFor(contest), player }]);
}

/** For a token that has been replaced, so that no dead link is printed. */
export function renewKeptToken(contest: string, player: Player): void {
  noteReplacement(contest, player.id);
  const isKept = newLinks
    .read()
    .some((link) => link.contest === contest && link.player === player.id);
  if (isKept) keepTokens(contest, [player]);
}

export function forgetTokens(contest: string): void {
  newLinks.drop(contest);
  unansweredCalls.drop(contest);
}

export async function enrol(pass: Pass, { key, players }: ClassList & { key: string }) {
  const settle = () => unansweredCalls.keepOnly((call) => call.key !== key);
  if (!unansweredCalls.read().some((call) => call.key === key))
    unansweredCalls.put({ ...entryFor(pass.contest), key, players });
  try {
    keepTokens(pass.contest, (await api().enrol(pass, { players }, key)).players);
    settle();
  } catch (error) {
    // After any other failure they may have been added.
    if (error instanceof ApiError && [409, 413, 422].includes(error.problem.status)) settle();
    throw error;
  }
}
