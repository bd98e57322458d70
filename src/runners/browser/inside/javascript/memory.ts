// A browser cannot cap JavaScript's heap, but typed arrays lie outside it and can be counted.
import { bytesIn } from "../../../../judge/limits.ts";
import type { Exit } from "../../messages.ts";
import type { Host } from "../host.ts";

const KINDS = /^(ArrayBuffer|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/;
/** Following smaller ones would slow programs that make millions. */
const LEAST_COUNTED_BYTES = 2 ** 16;
/** Refusing this much makes a browser collect its garbage first. */
const IMPOSSIBLE_BYTES = 2 ** 34;
const COLLECTING_MS = 300;

type Allocator = (new (
  ...values: unknown[]
) => ArrayBufferView | ArrayBuffer) & {
  BYTES_PER_ELEMENT?: number;
};

export function limitTypedArrays(host: Host, memoryLimit: number): void {
  const mostBytes = bytesIn(memoryLimit);
  const RealBuffer = ArrayBuffer;
  const later = setTimeout;
  const counted = new WeakSet<ArrayBufferLike>();
  let heldBytes = 0;
  let hasCollected = false;
  const freed = new FinalizationRegistry<number>((bytes) => {
    heldBytes -= bytes;
    hasCollected = true;
  });

  /** What has been freed is told only after the program yields, so it must stop to be measured. */
  async function verdict(): Promise<Exit> {
    freed.register({}, 0);
    try {
      new RealBuffer(IMPOSSIBLE_BYTES);
    } catch {}
    hasCollected = false;
    for (let waited = 0; !hasCollected && waited < COLLECTING_MS; waited += 10) {
      await new Promise((resolve) => later(resolve, 10));
    }
    const isOver = hasCollected && heldBytes > mostBytes;
    return isOver ? "memory" : { kind: "lacking", lack: "memory" };
  }

  function construct(Kind: Allocator, values: unknown[], target: Allocator) {
    const wanted = typeof values[0] === "number" ? values[0] * (Kind.BYTES_PER_ELEMENT ?? 1) : 0;
    if (wanted > mostBytes && wanted < 2 ** 53) host.exit("memory");
    const made = Reflect.construct(Kind, values, target);
    if (made.byteLength < LEAST_COUNTED_BYTES) return made;
    const buffer = "buffer" in made ? made.buffer : made;
    if (counted.has(buffer)) return made;
    counted.add(buffer);
    freed.register(buffer, buffer.byteLength);
    heldBytes += buffer.byteLength;
    if (heldBytes > mostBytes) host.exitLater(verdict());
    return made;
  }

  for (const name of Object.getOwnPropertyNames(globalThis).filter((one) => KINDS.test(one))) {
    const Kind: Allocator = Reflect.get(globalThis, name);
    // Through the prototype, `slice` and `map` are counted too.
    Kind.prototype.constructor = new Proxy(Kind, { construct });
    Reflect.set(globalThis, name, Kind.prototype.constructor);
  }
}
