// The server keeps only hashes of tokens, so new links wait here to be printed. They outlive a
// reload, and go with the tab, or when their time is up in a tab that is left open or restored.
import type { Pass } from "../../../client/client.ts";
import { ApiError } from "../../../client/requester.ts";
import type { ClassList, Enrolled } from "../../../server/roster/schemas.ts";
import { api } from "../../ui/api.ts";
import { Stored } from "../../ui/storage.ts";
import { passesOf } from "../passes.ts";

export const KEPT_HOURS = 8;

interface KeptLinks {
  until: number;
  /** By player id. */
  tokens: Record<string, string>;
  /** A call whose reply has not come. Sent again with its key, it gives the same tokens. */
  unanswered?: ClassList & { key: string };
}

export function keptLinks(contest: string): Stored<KeptLinks> {
  const check = (found: unknown): KeptLinks => {
    const { until = 0, tokens, unanswered } = Object(found);
    return until > Date.now()
      ? { until, tokens: Object(tokens), unanswered }
      : { until: 0, tokens: {} };
  };
  return new Stored(`links.${contest}`, check, "tab");
}

function keep(contest: string, change: (now: KeptLinks) => Partial<KeptLinks>): void {
  const until = Date.now() + KEPT_HOURS * 3_600_000;
  keptLinks(contest).update((now) => ({ ...now, until, ...change(now) }));
}

export function keepTokens(contest: string, players: Enrolled["players"]): void {
  const fresh = Object.fromEntries(
    players.flatMap(({ id, token }) => (token ? [[id, token]] : [])),
  );
  keep(contest, ({ tokens }) => ({ tokens: { ...tokens, ...fresh } }));
}

/** For a token that has been replaced, so that no dead link is printed. */
export function renewKeptToken(contest: string, player: Enrolled["players"][number]): void {
  if (keptLinks(contest).read().tokens[player.id]) keepTokens(contest, [player]);
}

function forgetOldLinks(): void {
  for (const { contest } of passesOf("owner")) {
    const kept = keptLinks(contest);
    if (kept.text !== null && kept.read().until === 0) kept.clear();
  }
}
forgetOldLinks();
setInterval(forgetOldLinks, 60_000);

export async function enrol(pass: Pass, { key, players }: ClassList & { key: string }) {
  const settle = () => keep(pass.contest, () => ({ unanswered: undefined }));
  keep(pass.contest, () => ({ unanswered: { key, players } }));
  try {
    keepTokens(pass.contest, (await api().enrol(pass, { players }, key)).players);
    settle();
  } catch (error) {
    // After any other failure they may have been added.
    if (error instanceof ApiError && [409, 413, 422].includes(error.problem.status)) settle();
    throw error;
  }
}
