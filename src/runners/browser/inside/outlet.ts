/** Messages that a stream may send at once, between two feeds. */
const BURST = 2000;
/** How long text waits for more, once the burst is spent. */
const GATHERING_MS = 20;

/**
 * One stream on its way to the page. Lines go at once, since a program that then loops can send
 * nothing more; but a torrent is gathered, or its messages would swamp the page.
 */
export class Outlet {
  readonly #send: (text: string) => void;
  readonly #kept: number;
  readonly #decoder = new TextDecoder();
  #text = "";
  #allowance = BURST;
  #sentAt = performance.now();

  /** Of what is gathered, only the last `kept` characters matter. */
  constructor(send: (text: string) => void, kept = Infinity) {
    this.#send = send;
    this.#kept = kept;
  }

  write(data: string | Uint8Array): void {
    const text = typeof data === "string" ? data : this.#decoder.decode(data, { stream: true });
    this.#text += text;
    if (this.#text.length > 2 * this.#kept) this.#text = this.#text.slice(-this.#kept);
    const isDue = this.#allowance > 0 && text.includes("\n");
    if (isDue || performance.now() - this.#sentAt > GATHERING_MS) this.flush();
  }

  flush(): void {
    if (this.#text === "") return;
    this.#send(this.#text.slice(-this.#kept));
    this.#text = "";
    this.#allowance--;
    this.#sentAt = performance.now();
  }

  renew(): void {
    this.#allowance = BURST;
  }
}
