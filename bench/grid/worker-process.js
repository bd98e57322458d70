import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { setTimeout } from "node:timers/promises";
import { masume, scratchFolder } from "../../test/support/masume.ts";

/** Posts to a new `masume serve` and watches its workerd process through Linux's /proc. `data` outlives it. */
export async function withWorker(use, data) {
  const scratch = scratchFolder();
  const server = masume(["serve", "--port", "0", "--data", data ?? scratch.path]);
  try {
    const [greeting] = await once(server.stdout, "data");
    const [, url] = String(greeting).match(/ready at (\S+)/);
    // The runtime is its first child. A shell may follow, to ask for the limit on open files.
    const [pid] = readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, "utf8").split(
      " ",
    );
    const megabytes = (field) =>
      readFileSync(`/proc/${pid}/status`, "utf8").match(`${field}:\\s*(\\d+)`)[1] * 1024e-6;
    const cpuMs = () => readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0] / 1e6;
    async function measured(work) {
      // Resets the peak to the present.
      writeFileSync(`/proc/${pid}/clear_refs`, "5");
      const [memory, cpu] = [megabytes("VmRSS"), cpuMs()];
      const status = await work();
      return { status, megabytes: megabytes("VmHWM") - memory, cpuMs: cpuMs() - cpu };
    }
    const measuredPost = (path, ...rest) =>
      measured(() => post(`${url}/api/v1${path}`, ...rest).catch((error) => error.code));
    return await use(measuredPost, { url, measured });
  } finally {
    server.kill();
    await server;
    scratch.remove();
  }
}

/** With `pauseMs`, the last byte comes that much later. */
async function post(url, body, headers, pauseMs) {
  const upload = request(url, { method: "POST", headers });
  const response = once(upload, "response");
  if (pauseMs) {
    // After a refusal, the last byte meets a closed connection.
    upload.on("socket", (socket) => socket.on("error", () => {}));
    upload.on("error", () => {}).setHeader("content-length", Buffer.byteLength(body));
    upload.write(body.slice(0, -1));
    await Promise.race([response, setTimeout(pauseMs)]);
  }
  upload.end(pauseMs ? body.slice(-1) : body);
  const [reply] = await response;
  await once(reply.resume(), "end");
  return reply.statusCode;
}
