// The command as a student gets it: downloaded from the server into an empty folder.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { jigsawCases } from "../support/remote.ts";
import { TestServer } from "../support/server.ts";
import { newContest, newFolder } from "./contest/contests.ts";

test("one small file joins and submits, and its advice names it as it was called", async () => {
  const server = await TestServer.shared();
  const { cwd } = newFolder();
  const file = await (await fetch(`${server.url}/masume.mjs`)).arrayBuffer();
  expect(file.byteLength).toBeLessThan(3_000_000);
  writeFileSync(join(cwd, "masume.mjs"), Buffer.from(file));
  const env = { MASUME_COMMAND: undefined };
  const masume = (...args) => execa("node", ["masume.mjs", ...args], { cwd, env, reject: false });

  const { joinUrl } = await newContest(server, jigsawCases(["19"]));
  const joined = await masume("join", joinUrl, "--name", "Aoi");
  expect(joined.stdout).toContain('as "Aoi"');
  expect(joined.stdout).toContain("with: node masume.mjs submit");
  const submitted = await masume("submit", "masume", "solve");
  expect(submitted).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("AC") });

  expect((await masume("join", "--help")).stdout).toMatch(/^Usage: node masume.mjs join/);
  expect((await masume("serve")).stderr).toContain("every command but serve");
});
