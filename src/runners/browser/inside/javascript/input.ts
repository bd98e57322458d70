// Standard input in Node's shapes: `process.stdin`, and `readline` over it.
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import type { Host } from "../host.ts";
import type { Loop } from "./loop.ts";

export type InputFeed = Pick<Host, "unread" | "isInputClosed" | "mark">;

/** Values that come as events, for a program that awaits them. */
class Queue<Value> implements AsyncIterableIterator<Value> {
  readonly #values: Value[] = [];
  readonly #takers: ((result: IteratorResult<Value>) => void)[] = [];
  readonly #host: InputFeed;
  #taken = 0;
  #isDone = false;

  constructor(host: InputFeed, source: EventEmitter, valueEvent: string, endEvent: string) {
    this.#host = host;
    source.on(valueEvent, (value) => {
      this.#values.push(value);
      this.#serve();
    });
    source.on(endEvent, () => {
      this.#isDone = true;
      this.#serve();
    });
  }

  get isAwaited(): boolean {
    return this.#takers.length > 0;
  }

  next(): Promise<IteratorResult<Value>> {
    this.#host.mark();
    return new Promise((resolve) => {
      this.#takers.push(resolve);
      this.#serve();
    });
  }

  [Symbol.asyncIterator]() {
    return this;
  }

  #serve(): void {
    while (this.isAwaited && (this.#isDone || this.#taken < this.#values.length)) {
      const hasValue = this.#taken < this.#values.length;
      this.#takers.shift()?.(
        hasValue ? { value: this.#values[this.#taken++] } : { done: true, value: undefined },
      );
    }
  }
}

export class Stdin extends EventEmitter {
  readonly fd = 0;
  readonly #loop: Loop;
  #isText = false;
  #isFlowing = false;
  #hasEnded = false;

  constructor(
    readonly host: InputFeed,
    loop: Loop,
  ) {
    super();
    this.#loop = loop;
    this.on("newListener", (event) => ["data", "readable"].includes(event) && this.resume());
  }

  get isReading(): boolean {
    return this.#isFlowing && !this.#hasEnded;
  }

  setEncoding(): this {
    this.#isText = true;
    return this;
  }

  resume(): this {
    if (!this.#isFlowing) this.#loop.timerFunctions.setImmediate(() => this.deliver());
    this.#isFlowing = true;
    return this;
  }

  pause(): this {
    this.#isFlowing = false;
    return this;
  }

  destroy(): this {
    this.#hasEnded = true;
    return this;
  }

  unref(): this {
    return this.pause();
  }

  read(): string | Buffer | null {
    const text = this.host.unread;
    this.host.unread = "";
    if (text === "") return null;
    return this.#isText ? text : Buffer.from(text);
  }

  /** Hands whatever has come to the listeners. */
  deliver(): void {
    if (!this.isReading) return;
    if (this.host.unread !== "" && !this.emit("readable")) this.emit("data", this.read());
    if (!this.host.isInputClosed) return;
    // Whoever awaits the last data has it before the end is told.
    this.#loop.timerFunctions.setImmediate(() => {
      if (!this.isReading) return;
      this.#hasEnded = true;
      this.emit("end");
      this.emit("close");
    });
  }

  [Symbol.asyncIterator]() {
    return new Queue<string | Buffer>(this.host, this, "data", "end");
  }
}

interface Writable {
  write(text: string): void;
}

export class ReadlineInterface extends EventEmitter {
  readonly #input: Stdin;
  readonly #output?: Writable;
  #openLine = "";
  #asker: ((line: string) => void) | null = null;
  #lines?: Queue<string>;
  #isClosed = false;

  constructor(input: Stdin, output?: Writable) {
    super();
    this.#input = input;
    this.#output = output;
    input.on("data", (chunk) => {
      const lines = (this.#openLine + chunk).split(/\r?\n/);
      this.#openLine = lines.pop() ?? "";
      for (const line of lines) this.#hand(line);
    });
    input.on("end", () => {
      if (this.#openLine !== "") this.#hand(this.#openLine);
      this.close();
    });
  }

  /** With no callback it returns a promise, as in `readline/promises`. */
  question(prompt: string, callback?: (line: string) => void): Promise<string> {
    this.#output?.write(prompt);
    return new Promise((resolve) => {
      this.#asker = callback ?? resolve;
    });
  }

  pause(): void {
    this.#input.pause();
  }

  resume(): void {
    this.#input.resume();
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.pause();
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    this.#lines ??= new Queue<string>(this.#input.host, this, "line", "close");
    return this.#lines;
  }

  #hand(line: string): void {
    const asker = this.#asker;
    this.#asker = null;
    if (asker) asker(line);
    else this.emit("line", line);
  }
}
