// The page's end of the sandbox: one hidden frame, with an origin of its own and no network (see
// src/web/headers.txt), in which compilers and programs run as workers.
import { frameScript, once, workerParts } from "./downloads.ts";
import { BrowserLimitError, DID_NOT_START, TOO_OLD } from "./errors.ts";
import type { FrameOrder, WorkerName } from "./messages.ts";

export const TICK_MS = 50;
const WATCH_MS = 500;
/** Looks in a row that find no tick, before the frame is taken for dead; and more while it opens. */
const PATIENCE = { open: 12, opening: 60 };

/** Whoever waits for something inside the frame. */
export interface Watcher {
  /** Time has passed in which a worker could run. A suspended page has no ticks. */
  onTick?(milliseconds: number): void;
  /** The frame has gone with all its workers, as it does when one exhausts JavaScript's heap. */
  onDeath(): void;
}

export interface Started {
  port: MessagePort;
  stop(): void;
  /** Lets go of it, but leaves it running for another job. */
  spare(): Spare;
}

/** A worker between two jobs. */
export interface Spare {
  frame: SandboxFrame;
  id: number;
}

export class SandboxFrame {
  isDead = false;
  readonly #element = document.createElement("iframe");
  readonly #port: MessagePort;
  readonly #watchers = new Set<Watcher>();
  #watchdog = 0;
  #looksLeft = PATIENCE.opening;
  #lastTick = 0;
  #workers = 0;

  constructor(script: string) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = () => this.#tick();
    Object.assign(this.#element, { src: "/sandbox", hidden: true });
    this.#element.sandbox.add("allow-scripts");
    const greet = () => this.#element.contentWindow?.postMessage(script, "*", [port2]);
    this.#element.addEventListener("load", greet, { once: true });
    document.body.append(this.#element);
  }

  /** Unpacks and compiles a worker's files inside, where all its runs then share them. */
  readonly install = once(async (name: WorkerName): Promise<void> => {
    const parts = await workerParts(name);
    const port = this.#order({ kind: "install", name, ...parts });
    let unwatch = () => {};
    await new Promise<void>((resolve, reject) => {
      unwatch = this.#watch({ onDeath: () => reject(new BrowserLimitError(DID_NOT_START)) });
      port.onmessage = ({ data: outcome }) => {
        if (outcome === "installed") resolve();
        else reject(new BrowserLimitError(outcome === "unsupported" ? TOO_OLD : DID_NOT_START));
      };
    }).finally(() => unwatch());
  });

  /** For a worker that is installed. */
  start(name: WorkerName, watcher: Watcher, spare?: Spare): Started {
    const id = spare?.frame === this ? spare.id : this.#workers++;
    const port = this.#order({ kind: "start", name, id });
    const unwatch = this.#watch(watcher);
    const release = () => {
      unwatch();
      port.close();
      return { frame: this, id };
    };
    return { port, spare: release, stop: () => this.stop(release().id) };
  }

  stop(id: number): void {
    this.#tell({ kind: "stop", id });
  }

  #tell(order: FrameOrder, ...ports: MessagePort[]): void {
    this.#port.postMessage(order, ports);
  }

  #order(order: FrameOrder): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.#tell(order, port2);
    return port1;
  }

  #watch(watcher: Watcher): () => void {
    if (this.isDead) queueMicrotask(() => watcher.onDeath());
    if (this.#watchers.size === 0) {
      this.#lastTick = performance.now();
      this.#tell({ kind: "tick", everyMs: TICK_MS });
      this.#watchdog = setInterval(() => this.#look(), WATCH_MS);
    }
    this.#watchers.add(watcher);
    return () => {
      if (!this.#watchers.delete(watcher) || this.#watchers.size > 0) return;
      this.#tell({ kind: "tick", everyMs: null });
      clearInterval(this.#watchdog);
    };
  }

  #tick(): void {
    const now = performance.now();
    // A late tick means that the browser was held up, and the programs with it.
    const passed = Math.min(now - this.#lastTick, 2 * TICK_MS);
    this.#lastTick = now;
    this.#looksLeft = PATIENCE.open;
    for (const watcher of this.#watchers) watcher.onTick?.(passed);
  }

  #look(): void {
    if (this.#looksLeft-- > 0) return;
    this.isDead = true;
    this.#element.remove();
    for (const watcher of this.#watchers) watcher.onDeath();
  }
}

let current: SandboxFrame | undefined;

/** The living frame, ready to start this worker. */
export async function frameWith(name: WorkerName): Promise<SandboxFrame> {
  const script = await frameScript();
  if (!current || current.isDead) current = new SandboxFrame(script);
  const frame = current;
  await frame.install(name);
  return frame;
}

/** A start can fail by chance, as on a busy machine or when the case beside it brings the frame down. */
export function triedTwice<T>(start: () => Promise<T>): Promise<T> {
  return start().catch((error) => {
    if (error instanceof BrowserLimitError) return start();
    throw error;
  });
}
