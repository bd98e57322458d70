// Chooses the moments to kill the server, and counts the kinds of work that each kill cut.
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { UnreachableError } from "../../../src/client/requester.ts";
import { clientOf } from "../remote.ts";

/** The connection broke under a request. One that finds the server down is refused instead. */
const BROKEN = ["ECONNRESET", "EPIPE", "UND_ERR_SOCKET"];
/** On a busy machine, kills in a row can keep one request from ending for minutes. */
const PATIENCE_MS = 600_000;

export class Killer {
  kills = 0;
  /** For each kind of work, the kills that cut one of its requests. */
  #cuts = new Map();
  #beginnings = new EventEmitter();
  #restarting = Promise.resolve();

  constructor(server, random) {
    Object.assign(this, { server, random });
  }

  get cuts() {
    return Object.fromEntries([...this.#cuts].map(([kind, { size }]) => [kind, size]).sort());
  }

  /** A client for a piece of work that begins now. */
  clientFor(kind, options) {
    if (!this.#cuts.has(kind)) this.#cuts.set(kind, new Set());
    this.#beginnings.emit(kind);
    const onRetry = ({ cause }) => {
      if (BROKEN.includes(cause?.code)) this.#cuts.get(kind).add(this.kills);
      // The retry waits for this. Its pauses would otherwise grow, and outlast the server's next life.
      return this.#restarting;
    };
    return clientOf(this.server, { patienceMs: PATIENCE_MS, ...options, onRetry });
  }

  /**
   * Does `work(clientFor)` to its end. Half the time its clients retry by themselves. Otherwise they
   * give up at once: `look` then sees what the kill has left, and the work is run again, as a user would.
   */
  async resuming(work, look) {
    if (this.random(2)) return work((kind) => this.clientFor(kind));
    for (;;) {
      try {
        return await work((kind) => this.clientFor(kind, { patienceMs: 0 }));
      } catch (error) {
        if (!(error instanceof UnreachableError)) throw error;
      }
      await look();
    }
  }

  /** At a random moment. Chance would seldom hit brief work, so every other kill looks out for some. */
  async killSoon() {
    const over = new AbortController();
    const { signal } = over;
    await sleep(200);
    const moments = [sleep(this.random(2500), null, { signal })];
    if (this.kills % 2 === 1) {
      const rarest = Object.entries(this.cuts).sort(([, a], [, b]) => a - b);
      for (const [kind] of rarest.slice(0, rarest.length / 2))
        moments.push(once(this.#beginnings, kind, { signal }).then(() => sleep(this.random(100))));
    }
    await Promise.race(moments);
    over.abort();
    this.kills++;
    this.#restarting = this.server.restart();
    await this.#restarting;
  }
}
