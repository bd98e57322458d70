/** A line that has gone silent never reports an error, so every wait has an end. */
export const SILENCE_MS = 30_000;

/** Aborts a request once nothing has come for a while. A reply that keeps coming may take any time. */
export class Silence {
  readonly #controller = new AbortController();
  readonly signal: AbortSignal = this.#controller.signal;
  #timer?: ReturnType<typeof setTimeout>;

  /** The first wait is longer by `extraMs`. */
  constructor(extraMs = 0) {
    this.#wait(SILENCE_MS + extraMs);
  }

  /** The whole body. `onProgress` is told how many bytes have come. */
  async read({ body }: Response, onProgress?: (bytes: number) => void): Promise<Blob> {
    const reader = body?.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    for (let bytes = 0; ; ) {
      this.#wait(SILENCE_MS);
      const chunk = (await reader?.read())?.value;
      if (!chunk) return new Blob(chunks);
      chunks.push(chunk);
      bytes += chunk.length;
      onProgress?.(bytes);
    }
  }

  end(): void {
    if (this.#timer) clearTimeout(this.#timer);
  }

  #wait(milliseconds: number): void {
    this.end();
    const reason = new Error(`Nothing came for ${SILENCE_MS / 1000} s.`);
    this.#timer = setTimeout(() => this.#controller.abort(reason), milliseconds);
  }
}
