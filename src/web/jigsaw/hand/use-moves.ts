import { useEffect, useRef, useState } from "preact/hooks";
import { isRefused } from "../../../client/requester.ts";
import { GAVE_UP } from "../../../judge/verdicts.ts";
import type { Layout, Query } from "../../../problems/jigsaw/puzzle.ts";
import type { Session } from "../../../server/sessions/schemas.ts";
import { api } from "../../ui/api.ts";
import { say } from "../../ui/language.ts";
import { serverNow } from "../../ui/server-time.ts";
import { useAction } from "../../ui/use-action.ts";
import { Facts } from "./facts.ts";

export type HandMove =
  { kind: "question"; query: Query } | { kind: "answer"; layout: Layout } | { kind: "give-up" };

/** Why the newest reply is not simply the one to the question just asked. */
export type Surprise =
  | { kind: "known"; query: Query; joined: boolean }
  | { kind: "spent"; query: Query }
  | { kind: "caught-up"; count: number };

/** A clock that is a little ahead of the server's would ask too early. */
const EXPIRY_SLACK_MS = 2000;

/** One more question would lose the game, and one whose reply is known would only waste the budget. */
function reasonNotToAsk(session: Session, query: Query): Surprise | undefined {
  const joined = new Facts(session).replyTo(query);
  if (joined !== undefined) return { kind: "known", query, joined };
  return session.used >= session.budget ? { kind: "spent", query } : undefined;
}

async function played(session: Session, move: HandMove): Promise<Session> {
  const { id, used: at } = session;
  if (move.kind === "answer") return api().answer(id, move.layout);
  if (move.kind === "give-up") return api().forfeit(id, "no-answer", say(GAVE_UP));
  const { replies, used, result } = await api().ask(id, at, [move.query]);
  // Another tab asked the same question, and then more.
  if (used > at + 1) return api().session(id);
  const queries = [...session.queries, move.query];
  return { ...session, queries, replies: [...session.replies, ...replies], used, result };
}

/** Calls `refresh` when the page is come back to, and when the session's time is up. */
function useRefresh({ expiresAt }: Session, refresh: () => void): void {
  useEffect(() => {
    const timer = setTimeout(refresh, Date.parse(expiresAt) - serverNow() + EXPIRY_SLACK_MS);
    const onReturn = () => document.hidden || refresh();
    document.addEventListener("visibilitychange", onReturn);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", onReturn);
    };
  }, [expiresAt]);
}

/**
 * Sends moves one at a time, each after the session that the one before it left. A question waits
 * until it has a reply, or a `surprise` says why it has none.
 */
export function useMoves(session: Session, onSession: (session: Session) => void) {
  const action = useAction();
  const latest = useRef(session);
  const queue = useRef<HandMove[]>([]);
  const [waiting, setWaiting] = useState<HandMove[]>([]);
  const [surprise, setSurprise] = useState<Surprise>();

  function setQueue(moves: HandMove[]) {
    queue.current = moves;
    setWaiting(moves);
  }

  /** `own` is how many of the new questions this page has just asked. */
  function adopt(next: Session, own = 0) {
    const count = next.used - latest.current.used - own;
    if (count < 0) return;
    if (count > 0) setSurprise({ kind: "caught-up", count });
    latest.current = next;
    onSession(next);
  }

  async function take(move: HandMove) {
    const reason = move.kind === "question" && reasonNotToAsk(latest.current, move.query);
    if (reason) setSurprise(reason);
    else adopt(await played(latest.current, move), move.kind === "question" ? 1 : 0);
    setQueue(queue.current.slice(1));
  }

  async function drain() {
    try {
      while (queue.current.length > 0 && !latest.current.result) {
        await take(queue.current[0]).catch(async (error) => {
          // Another tab has moved, or time has run out. The move is tried again after that.
          if (!isRefused(error, "out-of-step", "finished")) throw error;
          const before = latest.current.used;
          adopt(await api().session(session.id));
          if (latest.current.used === before && !latest.current.result) throw error;
        });
      }
    } finally {
      // An ending that could not be sent must not go later, with a board that has changed since.
      setQueue(queue.current.filter(({ kind }) => kind === "question"));
    }
  }

  useRefresh(session, async () => {
    const fresh = await api()
      .session(session.id)
      .catch(() => undefined);
    if (fresh && queue.current.length === 0) adopt(fresh);
  });

  const pending = waiting.flatMap((move) => (move.kind === "question" ? [move.query] : []));
  return {
    pending,
    /** Whether an answer, or giving up, is on its way. */
    isEnding: waiting.length > pending.length,
    surprise,
    dismiss: () => setSurprise(undefined),
    busy: action.busy,
    error: action.error,
    retry: pending.length > 0 ? () => action.run(drain) : undefined,
    send(move: HandMove) {
      const isWaiting = queue.current.some((one) => JSON.stringify(one) === JSON.stringify(move));
      if (!isWaiting) setQueue([...queue.current, move]);
      setSurprise(undefined);
      void action.run(drain);
    },
  };
}
