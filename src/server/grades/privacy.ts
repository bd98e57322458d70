// Who sees other players' names and scores. Every scoreboard that leaves a contest passes through here.
import { type Refusal, refuse } from "../../core/refusal.ts";
import type { Roster } from "../contests/players.ts";
import { audienceOf, type Settings } from "../contests/settings.ts";
import type { Scoreboard } from "./schemas.ts";

export const PRIVATE_SCOREBOARD: Refusal = refuse(
  "unauthorized",
  "This scoreboard is private. It needs a player's or the owner's token, sent as Authorization: Bearer TOKEN.",
  "この順位表は非公開です。参加者か主催者のトークンが必要です（Authorization: Bearer TOKEN）。",
);

/**
 * What the holder of each token may see of `whole`. It takes O(players) to make, and then O(1) for
 * a caller. Whoever may see everything gets `whole` itself.
 */
export function scoreboardsOf(
  contest: Roster & { settings: Settings },
  whole: Scoreboard,
): (tokenHash: string | null) => Scoreboard {
  const audience = audienceOf(contest.settings);
  if (audience === "link") return () => whole;
  const rowOf = new Map(whole.standings.map((row) => [row.id, row]));
  const rows = new Map(contest.players.map(({ id, tokenHash }) => [tokenHash, rowOf.get(id)]));
  return (tokenHash) => {
    if (tokenHash === contest.ownerHash) return whole;
    const own = tokenHash && rows.get(tokenHash);
    if (!own) return { ...whole, standings: [], hidden: "everyone" };
    if (audience === "players") return whole;
    return { ...whole, standings: [{ ...own, rank: null }], hidden: "others" };
  };
}

/** The same as JSON, in which the whole scoreboard is written once however many read it. */
export function scoreboardTextsOf(
  contest: Roster & { settings: Settings },
  whole: Scoreboard,
): (tokenHash: string | null) => string {
  const seenBy = scoreboardsOf(contest, whole);
  let wholeText: string | undefined;
  return (tokenHash) => {
    const seen = seenBy(tokenHash);
    if (seen !== whole) return JSON.stringify(seen);
    wholeText ??= JSON.stringify(whole);
    return wholeText;
  };
}
