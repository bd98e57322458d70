import type { MiddlewareHandler } from "hono";

const MOST_BYTES = 64 * 1024 * 1024;
/** Draining ends after this long in all, or after one pause in the upload. */
const MOST_MS = 10_000;
const PAUSE_MS = 1000;
const SCRATCH_BYTES = 64 * 1024;

async function discard(
  reader: ReadableStreamBYOBReader,
  progress: { bytes: number },
): Promise<void> {
  let scratch = new ArrayBuffer(SCRATCH_BYTES);
  while (progress.bytes < MOST_BYTES) {
    const { value, done } = await reader.read(new Uint8Array(scratch));
    if (done) return;
    progress.bytes += value.length;
    scratch = value.buffer;
  }
}

/**
 * Reads and drops the rest of a refused body. Many clients read no reply until they have
 * sent everything, and would see a reset connection in place of the refusal.
 */
export const drainRefused: MiddlewareHandler = async (context, next) => {
  await next();
  const { body, headers } = context.req.raw;
  if (context.res.status < 400 || !body || body.locked) return;
  if (Number(headers.get("content-length")) > MOST_BYTES) return;
  const progress = { bytes: 0 };
  const drained = discard(body.getReader({ mode: "byob" }), progress).then(
    () => true,
    () => true,
  );
  for (
    let waited = 0, before = -1;
    waited < MOST_MS && progress.bytes > before;
    waited += PAUSE_MS
  ) {
    before = progress.bytes;
    if (await Promise.race([drained, scheduler.wait(PAUSE_MS)])) return;
  }
};
