import type { MiddlewareHandler } from "hono";

const MOST_BYTES = 64 * 1024 * 1024;
const MOST_MS = 1000;
const SCRATCH_BYTES = 256 * 1024;

async function discard(reader: ReadableStreamBYOBReader): Promise<void> {
  let scratch = new ArrayBuffer(SCRATCH_BYTES);
  for (let total = 0; total < MOST_BYTES; ) {
    const { value, done } = await reader.read(new Uint8Array(scratch));
    if (done) return;
    total += value.length;
    scratch = value.buffer;
  }
}

/**
 * Briefly reads and drops the rest of a refused body. Many clients read no reply until they have
 * sent everything, and would see a reset connection in place of the refusal.
 */
export const drainRefused: MiddlewareHandler = async (context, next) => {
  await next();
  const { body, headers } = context.req.raw;
  if (context.res.status < 400 || !body || Number(headers.get("content-length")) > MOST_BYTES)
    return;
  const drained = discard(body.getReader({ mode: "byob" })).catch(() => {});
  await Promise.race([drained, scheduler.wait(MOST_MS)]);
};
