// How every job begins: the frame hands the worker files and a port, and the page sends its job there.
import type { Compiled, CompileJob, Unpacked } from "../messages.ts";

/**
 * Firefox holds back what a busy worker posts to a port that has not yet delivered anything, so
 * nothing starts before the job has come through it.
 */
export function onJob<Job>(work: (job: Job, files: Unpacked, port: MessagePort) => void): void {
  function begin({ data: files, ports: [port] }: MessageEvent<Unpacked>) {
    port.onmessage = ({ data: job }) => work(job, files, port);
  }
  addEventListener("message", begin);
}

/** Answers with null if the compiler breaks down. */
export function serveCompiler(
  compile: (job: CompileJob, files: Unpacked) => Compiled | Promise<Compiled>,
): void {
  onJob<CompileJob>(async (job, files, port) => {
    try {
      port.postMessage(await compile(job, files));
    } catch (error) {
      console.warn(error);
      port.postMessage(null);
    }
  });
}
