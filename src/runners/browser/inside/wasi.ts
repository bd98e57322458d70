// What C++ and Python share: both reach their streams through WASI's system calls.
import { FILE_LIMIT } from "../../../judge/limits.ts";
import type { Host } from "./host.ts";

type Call = (...values: number[]) => number;
export type SystemCalls = Record<string, Call>;

/** WebAssembly's promise integration (JSPI), which newer browsers have. */
export const { Suspending, promising } = WebAssembly as unknown as {
  Suspending: new (call: (...values: number[]) => Promise<number>) => Call;
  promising?: (call: Call) => (...values: number[]) => Promise<number>;
};

export interface WasiProcess {
  host: Host;
  /** How much it has written to files. */
  fileBytes: number;
  memory(): ArrayBufferLike;
  streamOf(descriptor: number): "input" | "output" | "file";
}

/** Makes a read wait for the judge's reply, and stops a program that fills files without end. */
export function superviseCalls(calls: SystemCalls, process: WasiProcess): void {
  const { fd_read: read, fd_write: write } = calls;
  calls.proc_exit = (status) => process.host.exit(status & 255);
  calls.fd_write = (descriptor, vectors, count, writtenAt) => {
    const error = write(descriptor, vectors, count, writtenAt);
    if (error || process.streamOf(descriptor) !== "file") return error;
    process.fileBytes += new DataView(process.memory()).getUint32(writtenAt, true);
    return process.fileBytes > FILE_LIMIT.bytes ? process.host.exit("files") : 0;
  };
  if (!process.host.isDialogue) return;
  calls.fd_read = new Suspending(async (descriptor, ...rest) => {
    if (process.streamOf(descriptor) === "input") await process.host.untilReadable();
    return read(descriptor, ...rest);
  });
}

/** Calls into WebAssembly so that it can be suspended, where the browser is able. */
export async function enter(entry: unknown, ...values: number[]): Promise<number> {
  return (promising?.(entry as Call) ?? (entry as Call))(...values);
}
