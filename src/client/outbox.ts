import { LIMITS } from "../server/http/limits.ts";
import { keptStderr } from "../server/submissions/evidence.ts";
import type { Outputs, Submission } from "../server/submissions/schemas.ts";
import { isRefused, pause, TakenOverError } from "./requester.ts";

type Posted = Outputs["cases"][number];

/** Each post costs the server rows, so results that come quickly share one. */
const GAP_MS = 1000;

interface OutboxOptions {
  post(outputs: Outputs): Promise<Submission>;
  onReply(submission: Submission): void;
  onError(error: unknown): void;
}

/** Posts outputs and error output as they come, about once a second. */
export class Outbox {
  readonly #waiting: Posted[] = [];
  readonly #hurry = new AbortController();
  readonly #posts: Promise<void>[] = [];
  #loops = 0;

  constructor(private readonly options: OutboxOptions) {}

  add(posted: Posted, stderr = ""): void {
    if (!stderr && posted.output === undefined && !posted.verdict && !posted.notJudged) return;
    this.#waiting.push({ ...posted, stderr: keptStderr(stderr) || undefined });
    if (this.#loops === 0) this.#posts.push(this.#postAll());
  }

  /**
   * Posts what is waiting at once, since a page may be closing. Returns when every post has been
   * answered or has failed.
   */
  async flush(): Promise<void> {
    this.#hurry.abort();
    this.#posts.push(this.#postAll());
    await Promise.all(this.#posts);
  }

  #countThatFits(): number {
    let bytes = 100;
    return this.#waiting.filter((one) => {
      bytes += new Blob([JSON.stringify(one)]).size + 1;
      return bytes <= LIMITS.outputsBytes;
    }).length;
  }

  async #postAll(): Promise<void> {
    this.#loops++;
    try {
      while (this.#waiting.length > 0) {
        const cases = this.#waiting.splice(0, this.#countThatFits());
        this.options.onReply(await this.options.post({ cases }));
        await pause(GAP_MS, this.#hurry.signal);
      }
    } catch (error) {
      this.options.onError(isRefused(error, "finished") ? new TakenOverError() : error);
    }
    this.#loops--;
  }
}
