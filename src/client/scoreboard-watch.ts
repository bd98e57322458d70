import type { Scoreboard } from "../server/grades/schemas.ts";
import { closeCodeOf } from "../server/http/refusals.ts";
import { scoreboardSocketPath } from "./api.ts";
import { Client, type Ranking, rankingQuery } from "./client.ts";
import { isRefused, pause } from "./requester.ts";
import { MessageSocket, type OpenSocket, SocketClosed } from "./socket.ts";

/** A scoreboard holds the contest's settings too. One that follows `offline` means online again. */
export type ScoreboardEvent =
  { kind: "scoreboard"; scoreboard: Scoreboard } | { kind: "offline" } | { kind: "deleted" };

export interface WatchOptions extends Ranking {
  /** A player's or the owner's, without which a private scoreboard has no rows. */
  token?: string;
  /** While this is true, as in a hidden tab, a lost socket is neither reopened nor polled for. */
  isHidden?(): boolean;
}

const QUIET_MS = 5000;
const FIRST_RETRY_MS = 1000;
/** Polls that find nothing new slow to this, since each costs the server a request. */
const SLOWEST_POLL_MS = 60_000;
const SLOWEST_RECONNECT_MS = 5000;

/**
 * Reports a contest's scoreboard as it changes, until the returned function is called. While its
 * socket is refused, it polls.
 */
export function watchScoreboard(
  client: Client,
  contest: string,
  openSocket: OpenSocket,
  report: (event: ScoreboardEvent) => void,
  options: WatchOptions = {},
): () => void {
  const path = scoreboardSocketPath(contest);
  const { token } = options;
  const query = { ...rankingQuery(options), signIn: token ? "true" : undefined };
  const address = client.requester.socketAddress(path, query);
  const poller = new Client({ ...client.requester.options, patienceMs: 0, onRetry: undefined });
  const stopper = new AbortController();
  let socket: MessageSocket | undefined;
  let latest: Scoreboard | undefined;

  function tell(event: ScoreboardEvent): void {
    if (stopper.signal.aborted) return;
    if (event.kind === "scoreboard") latest = event.scoreboard;
    if (event.kind === "deleted") stopper.abort();
    report(event);
  }

  function onLine(isUp: boolean): void {
    if (!isUp) tell({ kind: "offline" });
    else if (latest) tell({ kind: "scoreboard", scoreboard: latest });
  }

  /** Until the socket closes. Says whether anything came on it. */
  async function listen(): Promise<boolean> {
    socket = new MessageSocket(openSocket(address), { quietMs: QUIET_MS, onLine });
    // A browser cannot put it in a header, and an address ends up in logs.
    if (token) socket.send(token);
    for (let heard = false; ; heard = true) {
      try {
        tell({ kind: "scoreboard", scoreboard: JSON.parse(await socket.next()) });
      } catch (error) {
        if (!(error instanceof SocketClosed)) throw error;
        if (error.code === closeCodeOf("not-found")) tell({ kind: "deleted" });
        return heard;
      }
    }
  }

  /** What the socket would have sent, which tells even an outsider of the settings. */
  async function read(): Promise<Scoreboard> {
    try {
      return await poller.scoreboard(contest, options, token);
    } catch (error) {
      if (!isRefused(error, "unauthorized")) throw error;
      const settings = await poller.contest(contest);
      return { standings: [], hidden: "everyone", final: false, contest: settings };
    }
  }

  /** Gives the wait before the next try. A failed handshake does not say why, but this does. */
  async function poll(waited: number): Promise<number> {
    const before = JSON.stringify(latest);
    try {
      tell({ kind: "scoreboard", scoreboard: await read() });
      const isNew = JSON.stringify(latest) !== before;
      return Math.min(waited * 2, isNew ? SLOWEST_RECONNECT_MS : SLOWEST_POLL_MS);
    } catch (error) {
      tell({ kind: isRefused(error, "not-found") ? "deleted" : "offline" });
      const isRefusing = isRefused(error, "busy", "too-fast");
      return Math.min(waited * 2, isRefusing ? SLOWEST_POLL_MS : SLOWEST_RECONNECT_MS);
    }
  }

  async function watch(): Promise<void> {
    const { signal } = stopper;
    for (let wait = FIRST_RETRY_MS; !signal.aborted; await pause(wait, signal)) {
      if (latest && options.isHidden?.()) wait = FIRST_RETRY_MS;
      else if (await listen()) wait = FIRST_RETRY_MS;
      else if (!signal.aborted) wait = await poll(wait);
    }
  }

  void watch();
  return () => {
    stopper.abort();
    socket?.close();
  };
}
