// Backing up and restoring inside workerd, through the client that the page and the command use.
import { exports } from "cloudflare:workers";
import { concatBytes } from "@noble/hashes/utils.js";
import { expect, vi } from "vitest";
import { openBackup } from "../../src/client/backup-file.ts";
import { restoreBackup, takeBackup } from "../../src/client/backups.ts";
import { Client } from "../../src/client/client.ts";

export const UPLOAD_KEY = "the key";
export const passOf = (contest) => ({ contest: contest.id, token: contest.ownerToken });

export function memoryCache() {
  const kept = new Map();
  return { read: async (hash) => kept.get(hash), write: async (...entry) => kept.set(...entry) };
}

/** Gives `use` a client of the Worker. `before` sees each request first, and may throw to cut the line. */
export async function withClient(use, before = () => {}) {
  const spy = vi.spyOn(globalThis, "fetch").mockImplementation(async (url, { signal, ...init }) => {
    await before(`${init.method} ${new URL(url).pathname.split("/").slice(5).join("/")}`);
    return exports.default.fetch(url, init);
  });
  try {
    return await use(new Client({ server: "https://masume.test", patienceMs: 0 }));
  } finally {
    spy.mockRestore();
  }
}

/** The bytes of a `TestContest`'s backup file. */
export function backUp(contest, { before, cache = memoryCache() } = {}) {
  return withClient(async (client) => {
    const { chunks } = await takeBackup(client, passOf(contest), cache);
    return concatBytes(...(await Array.fromAsync(chunks)));
  }, before);
}

export async function restore(contest, zip, { before, uploadKey = UPLOAD_KEY } = {}) {
  const file = await openBackup(zip);
  return withClient(
    (client) => restoreBackup(client, passOf(contest), file, { uploadKey }),
    before,
  );
}

/** Its id and tokens stay. Submissions under way to built-in problems end, and replays go. */
export async function backUpDeleteAndRestore(contest) {
  const zip = await backUp(contest);
  expect((await contest.asOwner("DELETE")).status).toBe(204);
  return restore(contest, zip);
}
