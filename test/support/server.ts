import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { MASUME, scratchFolder } from "./masume.ts";

/** The address of the test run's one "server" or "browser", which shared.ts keeps. */
export async function sharedAddress(name) {
  const reply = await fetch(`${process.env.MASUME_TEST_SHARED}/${name}`);
  if (!reply.ok) throw new Error(await reply.text());
  return reply.text();
}

/** A real `masume serve` on loopback, in a process group of its own. */
export class TestServer {
  url = "";
  output = "";
  #scratch = scratchFolder();
  #child;
  #port;

  /** On a copy of the folder `data`, if one is given. */
  static async start(data) {
    const server = new TestServer();
    if (data) cpSync(data, server.data, { recursive: true });
    await server.start();
    return server;
  }

  /** The server that other files use too: not to be killed, nor driven to its rate limits. */
  static async shared() {
    const url = await sharedAddress("server");
    const kill = () => {
      throw new Error("Use TestServer.start(), or siteWithOwnServer(), to kill one.");
    };
    return { url, api: `${url}/api/v1`, kill, restart: kill, stop() {} };
  }

  get data() {
    return this.#scratch.path;
  }

  get api() {
    return `${this.url}/api/v1`;
  }

  /** Starts it, or starts it again on the same port and data. */
  async start() {
    for (let attempt = 1; ; attempt++) {
      // Below the ports that the system hands out, one of which could be taken during a restart.
      const port = this.#port ?? randomInt(10_000, 30_000);
      if (await this.#launch(port)) {
        this.#port = port;
        return;
      }
      if (attempt === 10) throw new Error(`The server did not start:\n${this.output}`);
      await sleep(100);
    }
  }

  /** Ends the whole process group; by default with no chance to tidy up. */
  async kill(signal = "SIGKILL") {
    const child = this.#child;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    const closed = once(child, "close");
    process.kill(-child.pid, signal);
    await closed;
  }

  async restart() {
    await this.kill();
    await this.start();
  }

  /** Ends it and removes its data. */
  async stop() {
    await this.kill("SIGTERM");
    this.#scratch.remove();
  }

  #launch(port) {
    const args = [MASUME, "serve", "--port", String(port), "--data", this.data];
    // Its own temporary folder, which a killed Miniflare cannot clear, goes with the data.
    const env = { ...process.env, TMPDIR: this.data };
    const child = spawn(process.execPath, args, { detached: true, env });
    this.#child = child;
    return new Promise((resolve) => {
      const hear = (chunk) => {
        this.output += chunk;
        const address = String(chunk).match(/ready at (\S+)/)?.[1];
        if (!address) return;
        this.url = address;
        resolve(true);
      };
      child.stdout.on("data", hear);
      child.stderr.on("data", hear);
      child.on("close", () => resolve(false));
    });
  }
}
