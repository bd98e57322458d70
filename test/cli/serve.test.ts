import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { addressesOf } from "../../src/cli/server/addresses.ts";
import { masume, scratchFolder } from "../support/masume.ts";
import { TestServer } from "../support/server.ts";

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

test("a port in use gets one clear line", () =>
  expectRefusal(
    ["--port", new URL(server.url).port, "--data", spareFolder()],
    /^masume: Port \d+ is already in use.*\n$/,
  ));

test("a second server on the same folder gets one clear line, however the folder is spelled", () =>
  expectRefusal(
    ["--port", "0", "--data", `${server.data}/do/..`],
    /^masume: Another masume serve .*\n$/,
  ));

test("a data folder that cannot be written gets one clear line", () => {
  // Under a file, since permissions do not stop root.
  const file = join(spareFolder(), "file");
  writeFileSync(file, "");
  return expectRefusal(
    ["--port", "0", "--data", join(file, "data")],
    /^masume: Cannot write to the data folder .*\n$/,
  );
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
