import { useEffect, useRef } from "preact/hooks";
import { isRefused } from "../../client/requester.ts";
import type { History } from "../../server/contests/player-schemas.ts";
import { api } from "../ui/api.ts";
import { language } from "../ui/language.ts";
import { type Load, useLoad } from "../ui/use-load.ts";
import type { Admitted } from "./gate.tsx";

/** However fast the news comes, it is followed no more often than this. */
const SOONEST_MS = 1500;
/** Past a case's deadline, so that an abandoned case is seen to expire. */
const LONGEST_WAIT_MS = 15 * 60_000;

/**
 * Loads what the scoreboard's socket does not carry, again whenever `news` from that socket changes.
 * A verdict that earns nothing may be no news, so while `isUnsettled` it also looks at doubling
 * intervals, and then stops. A hidden tab asks for nothing until it is shown.
 */
export function useFollowing<T>(
  fetchValue: () => Promise<T>,
  news: string | undefined,
  isUnsettled: (value: T) => boolean = () => false,
): Load<T> {
  const load = useLoad(fetchValue, [language.value]);
  const isDue = useRef(false);
  const wait = useRef(SOONEST_MS);
  const hasNews = useRef(false);
  const heard = useRef(news);
  if (news !== heard.current) {
    heard.current = news;
    hasNews.current = true;
    wait.current = SOONEST_MS;
  }

  function look() {
    isDue.current = document.hidden;
    if (isDue.current) return;
    hasNews.current = false;
    wait.current *= 2;
    load.reload();
  }

  const { value, error, pending } = load;
  const isBehind = hasNews.current || Boolean(error) || (value !== undefined && isUnsettled(value));
  useEffect(() => {
    if (pending || !isBehind || wait.current > LONGEST_WAIT_MS) return undefined;
    const timer = setTimeout(look, wait.current);
    return () => clearTimeout(timer);
  }, [pending, isBehind, hasNews.current, value, error]);

  useEffect(() => {
    const lookIfDue = () => isDue.current && look();
    document.addEventListener("visibilitychange", lookIfDue);
    return () => document.removeEventListener("visibilitychange", lookIfDue);
  }, []);
  return load;
}

/**
 * Something of one player's. Other players' scores are no news here, so a busy class costs nothing.
 * A pass that has stopped working is checked again at the gate, which says why.
 */
export function usePlayerReport<T>(
  { contest, scoreboard, recheck }: Admitted,
  player: string | undefined,
  fetchValue: () => Promise<T>,
  isUnsettled: (value: T) => boolean,
): Load<T> {
  const own = scoreboard?.standings.find(({ id }) => id === player);
  const news = scoreboard && JSON.stringify([contest.revision, own?.problems]);
  const load = useFollowing(fetchValue, news, isUnsettled);
  useEffect(() => {
    if (isRefused(load.error, "unauthorized")) recheck();
  }, [load.error]);
  return load;
}

export function useHistory(admitted: Admitted, player?: string): Load<History> {
  return usePlayerReport(
    admitted,
    player,
    () => api().history(admitted.pass, player),
    ({ problems }) => problems.some(({ unfinished }) => unfinished),
  );
}
