import { OUTPUT_LIMITS } from "./limits.ts";
import type { LineReader, ProgramLine } from "./problem.ts";
import type { Execution, Silence } from "./runner.ts";
import { type Fault, faultOf } from "./verdicts.ts";

export function flood(limit: { name: string }): Fault {
  return faultOf("output-limit", {
    en: `The program wrote more than ${limit.name}. Look for a print in a loop that never ends, and send debug prints to standard error.`,
    ja: `出力が ${limit.name} を超えました。終わらないループの中で出力していないか確認し、デバッグ出力は標準エラー出力に書いてください。`,
  });
}

/** Hears a program's output as the lines of a dialogue, up to the output limit. */
export class Listener {
  /** The last line of output, which has no newline yet. */
  openLine = "";
  readonly #reader: LineReader;
  #lines: string[] = [];
  #taken = 0;
  #length = 0;

  constructor(
    readonly execution: Execution,
    reader: LineReader,
  ) {
    this.#reader = reader;
  }

  get hasHeardOutput(): boolean {
    return this.#length > 0;
  }

  /** The next whole line, or why none has come. A flood comes after the lines before it. */
  async next(): Promise<ProgramLine | Silence> {
    for (;;) {
      while (this.#taken < this.#lines.length) {
        const line = this.#reader.line(this.#lines[this.#taken++]);
        if (line) return line;
      }
      if (this.#length > OUTPUT_LIMITS.interactive.characters) {
        return { kind: "ended", fault: flood(OUTPUT_LIMITS.interactive) };
      }
      const event = await this.execution.next();
      if (event.kind !== "output") return event;
      this.#add(event.text);
    }
  }

  /** After a silence: whatever the unended output amounts to. */
  rest(): ProgramLine | null {
    const line = this.openLine;
    this.openLine = "";
    return this.#reader.line(line) ?? this.#reader.end();
  }

  #add(text: string): void {
    this.#length += text.length;
    [this.#lines, this.#taken] = [text.split(/[\r\n]+/), 0];
    this.#lines[0] = this.openLine + this.#lines[0];
    this.openLine = this.#lines.pop() ?? "";
  }
}
