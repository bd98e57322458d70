import type { Jobs } from "./jobs.ts";

/** Runs a job in a worker of its own, which ends with the job or with the signal. */
export function runJob<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  signal: AbortSignal,
): Promise<ReturnType<Jobs[Job]>> {
  const worker = new Worker("/assets/solver-worker.js");
  return new Promise<ReturnType<Jobs[Job]>>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message ?? "The solver did not load."));
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.postMessage({ job, input });
  }).finally(() => worker.terminate());
}
