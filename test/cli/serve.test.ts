import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { addressesOf } from "../../src/cli/server/addresses.ts";
import { masume, scratchFolder } from "../support/masume.ts";
import { TestServer } from "../support/server.ts";
import { isAlive, PATIENTLY } from "./programs.ts";

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.stop());

function spareFolder() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return path;
}

async function expectRefusal(flags, message) {
  const { exitCode, stdout, stderr } = await masume(["serve", ...flags]);
  expect([exitCode, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
}

test("serves the page and the API, and none of Miniflare's own tools", async () => {
  expect(await (await fetch(server.url)).text()).toContain("<title>Masume");
  expect((await fetch(`${server.api}/jigsaw/suite`)).status).toBe(200);
  for (const path of ["explorer", "explorer/api/d1/database", "handler/scheduled", "mf/reload"]) {
    expect((await fetch(`${server.url}/cdn-cgi/${path}`)).status, path).toBe(404);
  }
});

test("a file named for its contents is kept for a year, and a missing one is not", async () => {
  const caching = async (path) => {
    const { status, headers } = await fetch(server.url + path, { method: "HEAD" });
    return `${status} ${headers.get("cache-control")}`;
  };
  const { workers } = await (await fetch(`${server.url}/assets/sandbox.json`)).json();
  const { script, files } = workers["python-run"];
  for (const { path } of [script, files["python.snapshot"]]) {
    expect(await caching(path)).toMatch(/^200 .*max-age=31536000/);
    expect(await caching(path.replace(/-\w+\./, "-gone."))).toMatch(/^404 .*max-age=0/);
  }
});

test("a port in use gets one clear line", { tags: ["slow"] }, () =>
  expectRefusal(
    ["--port", new URL(server.url).port, "--data", spareFolder()],
    /^masume: Port \d+ is already in use.*\n$/,
  ),
);

test("a second server on the same folder gets one clear line, however the folder is spelled", () =>
  expectRefusal(
    ["--port", "0", "--data", `${server.data}/do/..`],
    /^masume: Another masume serve .*\n$/,
  ));

test("a data folder that cannot be written gets one clear line", { tags: ["slow"] }, () => {
  // Under a file, since permissions do not stop root.
  const file = join(spareFolder(), "file");
  writeFileSync(file, "");
  return expectRefusal(
    ["--port", "0", "--data", join(file, "data")],
    /^masume: Cannot write to the data folder .*\n$/,
  );
});

/** A server in the foreground, and the ids of its workerd and its watchdog. */
async function serving(data) {
  const command = masume(["serve", "--port", "0", "--data", data]);
  onTestFinished(() => void command.kill());
  await once(command.stdout, "data");
  const children = readFileSync(`/proc/${command.pid}/task/${command.pid}/children`, "utf8");
  const [runtime, watchdog] = children.split(" ").map(Number);
  return { command, runtime, watchdog };
}

describe.runIf(process.platform === "linux")("the server and its runtime", () => {
  test("when its runtime dies, the server says so and exits", async () => {
    const { command, runtime } = await serving(spareFolder());
    process.kill(runtime, "SIGKILL");
    expect(await command).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/^masume: The server's runtime has stopped.*\n$/),
    });
  });

  test("Ctrl-C, which reaches the runtime as well, is no fault", { tags: ["slow"] }, async () => {
    const { command, runtime } = await serving(spareFolder());
    for (const pid of [runtime, command.pid]) process.kill(pid, "SIGINT");
    expect(await command).toMatchObject({ exitCode: 130, stderr: "" });
  });

  test("kill -9 of the server ends its runtime", async () => {
    const { command, runtime } = await serving(spareFolder());
    command.kill("SIGKILL");
    await expect.poll(() => isAlive(runtime), PATIENTLY).toBe(false);
  });

  test("a system with no shell is served without a watchdog", { tags: ["slow"] }, async () => {
    const hideShell = `import processes from "node:child_process";
      const { spawn } = processes;
      processes.spawn = (file, ...rest) => spawn(file.replace("/bin/sh", "/no/sh"), ...rest);
      (await import("node:module")).syncBuiltinESMExports();`;
    const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(hideShell)}`;
    const command = masume(["serve", "--port", "0", "--data", spareFolder()], {
      env: { NODE_OPTIONS },
    });
    command.stdout.once("data", () => command.kill());
    expect(await command).toMatchObject({ stdout: expect.stringContaining("ready"), stderr: "" });
  });

  test("a runtime that outlived its server is named, and its folder is not shared", {
    tags: ["slow"],
  }, async () => {
    const data = spareFolder();
    const { command, runtime, watchdog } = await serving(data);
    onTestFinished(() => void process.kill(runtime, "SIGKILL"));
    process.kill(watchdog, "SIGKILL");
    command.kill("SIGKILL");
    await command;
    await expectRefusal(["--port", "0", "--data", data], `"kill ${runtime}"`);
  });
});

test("a port that is no number is a wrong call", () =>
  expectRefusal(["--port", "http"], /whole number from 0 to 65535/));

test("listening on every address names those that students can use", () => {
  const interfaces = {
    lo: [{ family: "IPv4", address: "127.0.0.1", internal: true }],
    wifi: [
      { family: "IPv4", address: "192.0.2.7", internal: false },
      { family: "IPv6", address: "fe80::1", internal: false },
    ],
  };
  expect(addressesOf("0.0.0.0", 8787, interfaces)).toEqual({
    own: "http://127.0.0.1:8787",
    shared: ["http://192.0.2.7:8787"],
  });
  expect(addressesOf("::1", 80, interfaces)).toEqual({ own: "http://[::1]:80", shared: null });
});
