import { DurableObject } from "cloudflare:workers";
import { logFault } from "../http/faults.ts";
import { type Migrations, migrate } from "../migrations/tables.ts";
import type { JudgingHead } from "./judging.ts";

const MIGRATIONS: Migrations = ["CREATE TABLE due (time INTEGER PRIMARY KEY, name TEXT NOT NULL)"];

export interface Visit {
  /** Its object's name, or its id. */
  session: string;
  /** Whom it is to ask whether it is still wanted. */
  owner?: NonNullable<JudgingHead["reportsTo"]>;
}

/** What the sweeper asks of a session's object. */
export interface Visitable extends Rpc.DurableObjectBranded {
  visit(owner?: Visit["owner"]): Promise<void>;
}

interface SweeperEnv {
  SESSIONS: DurableObjectNamespace<Visitable>;
}

const textOf = ({ session, owner }: Visit) =>
  owner ? `${session} ${owner.contest} ${owner.key}` : session;

function visitIn(text: string): Visit {
  const [session, contest, key] = text.split(" ");
  return { session, owner: contest ? { contest, key: Number(key) } : undefined };
}

const OBJECT_ID = /^[0-9a-f]{64}$/;
const PER_ROUND = 10;
const ROUND_GAP_MS = 2000;
const RETRY_MS = 60 * 60_000;

/**
 * Removes old judgings, a few at a time. If each had an alarm for that, a server that had been off
 * for months would open them all at once.
 */
export class SweeperObject extends DurableObject<SweeperEnv> {
  constructor(ctx: DurableObjectState, env: SweeperEnv) {
    super(ctx, env);
    migrate(ctx.storage, MIGRATIONS);
  }

  /** Has these visits made from `time` on. Noting one twice is harmless. */
  async note(visits: readonly Visit[], time: number): Promise<void> {
    const alarm = await this.ctx.storage.getAlarm();
    let free = time;
    for (const visit of visits) free = this.#insert(textOf(visit), free) + 1;
    if (visits.length > 0 && (alarm === null || time < alarm))
      await this.ctx.storage.setAlarm(time);
  }

  override async alarm(): Promise<void> {
    const { sql } = this.ctx.storage;
    const query = "SELECT time, name FROM due WHERE time <= ? ORDER BY time LIMIT ?";
    for (const { time, name } of sql
      .exec<{ time: number; name: string }>(query, Date.now(), PER_ROUND)
      .toArray()) {
      try {
        const { SESSIONS } = this.env;
        const { session, owner } = visitIn(name);
        const id = OBJECT_ID.test(session)
          ? SESSIONS.idFromString(session)
          : SESSIONS.idFromName(session);
        await SESSIONS.get(id).visit(owner);
      } catch (error) {
        logFault("removing an old session", error);
        this.#insert(name, Date.now() + RETRY_MS);
      }
      sql.exec("DELETE FROM due WHERE time = ?", time);
    }
    const { next } = sql.exec<{ next: number | null }>("SELECT min(time) AS next FROM due").one();
    if (next !== null) await this.ctx.storage.setAlarm(Math.max(next, Date.now() + ROUND_GAP_MS));
  }

  /** The time is the key, which needs no index; one that is taken moves on a millisecond. */
  #insert(name: string, time: number): number {
    const statement = "INSERT OR IGNORE INTO due VALUES (?, ?) RETURNING time";
    let free = time;
    while (this.ctx.storage.sql.exec(statement, free, name).toArray().length === 0) free++;
    return free;
  }
}
