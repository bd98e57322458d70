// A contest on a test server, and players who each have a folder.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Client } from "../../../src/client/client.ts";
import { masume, scratchFolder } from "../../support/masume.ts";

export async function newContest(server, settings = {}) {
  const client = new Client({ server: server.url });
  const { id, joinCode, joinUrl, ownerToken } = await client.createContest({
    title: "金曜の練習",
    ...settings,
  });
  return {
    client,
    server: server.url,
    id,
    joinCode,
    joinUrl,
    owner: { contest: id, token: ownerToken },
  };
}

export function newFolder() {
  const { path: cwd, remove } = scratchFolder();
  onTestFinished(remove);
  const file = join(cwd, ".masume-player.json");
  return {
    cwd,
    file,
    join: (...args) => masume(["join", ...args], { cwd }),
    saved: () => JSON.parse(readFileSync(file, "utf8")),
  };
}

/** A folder as `masume join` leaves it, without the cost of a process. */
export async function newPlayer({ client, id: contest, joinCode, server }, name) {
  const folder = newFolder();
  const { id, token } = await client.join(contest, { name, joinCode });
  const player = { server, contest, name, id, token };
  writeFileSync(folder.file, JSON.stringify({ version: 1, player }));
  return folder;
}
