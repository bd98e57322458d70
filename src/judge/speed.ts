// A verdict must not depend on the machine, so a slow one lengthens the time limit. The machine is
// measured only once a program has used up the stated time: most runs never pay for that, and the
// yardstick meets the same load, heat and battery as the program.
import type { Phrase } from "../core/phrase.ts";
import { runBatch } from "./play.ts";
import type { StarterLanguage } from "./problem.ts";
import type { RunLimits, Runner } from "./runner.ts";
import { YARDSTICKS } from "./yardsticks.ts";

/** Below this, the measurement's own noise would be taken for a slow machine. */
const LEAST_SLOWNESS = 1.25;
/** Python in the page, on a laptop several times slower than the usual. */
const MOST_SLOWNESS = 20;

const inTenths = (value: number) => Math.round(10 * value) / 10;

/** How many times the usual a yardstick takes here. `prepare` makes the language's yardstick ready. */
export async function slownessOf(
  language: StarterLanguage,
  prepare: (limits: RunLimits) => Runner | Promise<Runner>,
): Promise<number> {
  const usual = YARDSTICKS[language].seconds;
  const runner = await prepare({ timeLimit: MOST_SLOWNESS * usual, isExact: true });
  const slowness = (await runBatch(runner, "")).seconds / usual;
  return slowness < LEAST_SLOWNESS ? 1 : inTenths(Math.min(slowness, MOST_SLOWNESS));
}

/** The time that one program has for each of its cases. Without `measure`, it is as stated. */
export class TimeLimit {
  /** Null until it is known. */
  #slowness: number | null;
  #measuring?: Promise<void>;

  constructor(
    private readonly stated: number,
    private readonly measure?: () => Promise<number>,
  ) {
    this.#slowness = measure ? null : 1;
  }

  get seconds(): number {
    return this.stated * (this.#slowness ?? 1);
  }

  get words(): Phrase {
    const { stated } = this;
    const times = this.#slowness ?? 1;
    if (times === 1) return { en: `${stated} s`, ja: `${stated} 秒` };
    const seconds = inTenths(this.seconds);
    return {
      en: `${seconds} s (${stated} s, times ${times} for the speed of this machine)`,
      ja: `${seconds} 秒。このコンピューターの速さに合わせて ${stated} 秒を ${times} 倍しています`,
    };
  }

  /** False while the machine is being measured, and the program runs on. */
  isUsedUp(spent: number): boolean {
    if (spent < this.seconds) return false;
    void this.#measured();
    return this.#slowness !== null;
  }

  /** The same, for a program that has ended or spoken. It waits for the measurement. */
  async wasUsedUp(spent: number): Promise<boolean> {
    if (spent < this.stated) return false;
    await this.#measured();
    return spent >= this.seconds;
  }

  /** If the yardstick cannot be run, the stated limit stands. */
  #measured(): Promise<void> | undefined {
    this.#measuring ??= this.measure?.()
      .catch(() => 1)
      .then((slowness) => {
        this.#slowness = slowness;
      });
    return this.#measuring;
  }
}
