import { JOBS, type Jobs } from "./jobs.ts";

addEventListener("message", ({ data }: MessageEvent<{ job: keyof Jobs; input: never }>) => {
  postMessage(JOBS[data.job](data.input));
});
