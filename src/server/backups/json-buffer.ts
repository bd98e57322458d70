// The collector lets long strings and buffers pile up, to several times the size of the contest that
// is being read. So JSON goes a row at a time into buffers that are used again.
import { bytesToHex } from "@noble/hashes/utils.js";

const encoder = new TextEncoder();
const spare: Uint8Array[] = [];

export class JsonBuffer {
  #room = spare.pop() ?? new Uint8Array(3 * 1024 * 1024);
  /** In bytes. Lower it to take back what was written. */
  length = 0;

  write(text: string): void {
    const most = this.length + 3 * text.length;
    if (most > this.#room.length) {
      const larger = new Uint8Array(2 * most);
      larger.set(this.#room);
      this.#room = larger;
    }
    this.length += encoder.encodeInto(text, this.#room.subarray(this.length)).written;
  }

  async hashFrom(start: number): Promise<string> {
    const digest = await crypto.subtle.digest("SHA-256", this.#room.subarray(start, this.length));
    return bytesToHex(new Uint8Array(digest));
  }

  /** Ends its use. The bytes pass through the Worker without being held there. */
  send(): ReadableStream {
    const { readable, writable } = new IdentityTransformStream();
    const writer = writable.getWriter();
    writer
      .write(this.#room.subarray(0, this.length))
      .then(() => {
        if (spare.length === 0) spare.push(this.#room);
        return writer.close();
      })
      // A reader that has gone asks again.
      .catch(() => {});
    return readable;
  }
}
