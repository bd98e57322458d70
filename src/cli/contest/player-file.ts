// Who this folder plays as. Stored user data: a change of its shape needs a new version.

import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { z } from "zod";
import { isRefused } from "../../client/requester.ts";
import { CommandError, EXIT_FAILED } from "../exit.ts";
import { masumeLine } from "../terminal/shell.ts";

export const PLAYER_FILE = ".masume-player.json";
const VERSION = 1;

const seat = { server: z.url({ protocol: /^https?$/ }), contest: z.string(), name: z.string() };

const fileSchema = z.object({
  version: z.literal(VERSION),
  player: z.object({ ...seat, id: z.string(), token: z.string() }).optional(),
  /** A join that was sent, and whose reply may have been lost. Its key gets the same reply again. */
  joining: z.object({ ...seat, key: z.string() }).optional(),
});

export type Saved = Omit<z.infer<typeof fileSchema>, "version">;
export type SavedPlayer = NonNullable<Saved["player"]>;

function parsed(text: string): Saved {
  let json: { version?: unknown } | null = null;
  try {
    json = JSON.parse(text.trim());
  } catch {
    // It is reported as damaged below.
  }
  const { data } = fileSchema.safeParse(json);
  if (data) return { player: data.player, joining: data.joining };
  throw new CommandError(
    Number(json?.version) > VERSION
      ? `${PLAYER_FILE} was written by a newer masume. Update this one.`
      : `${PLAYER_FILE} is damaged. Move it away, and join again with --token: the one in it, or a new one from the contest's owner.`,
  );
}

export async function loadPlayerFile(): Promise<Saved> {
  const text = await readFile(PLAYER_FILE, "utf8").catch(({ code }: NodeJS.ErrnoException) => {
    if (code !== "ENOENT") throw new CommandError(`Cannot read ${PLAYER_FILE} (${code}).`);
  });
  return text === undefined ? {} : parsed(text);
}

/** Replaces the file whole or not at all, readable by its user only. */
export async function savePlayerFile(saved: Saved): Promise<void> {
  const draft = `${PLAYER_FILE}.${process.pid}`;
  try {
    if (!saved.player && !saved.joining) return await rm(PLAYER_FILE, { force: true });
    const text = `${JSON.stringify({ version: VERSION, ...saved }, null, 2)}\n`;
    await writeFile(draft, text, { mode: 0o600, flag: "wx", flush: true });
    await rename(draft, PLAYER_FILE);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    const { code } = error as NodeJS.ErrnoException;
    throw new CommandError(`Cannot write ${PLAYER_FILE} here (${code}). Use a folder of your own.`);
  }
}

export async function thisPlayer(): Promise<SavedPlayer> {
  const { player, joining } = await loadPlayerFile();
  if (player) return player;
  throw new CommandError(
    joining
      ? `Joining was cut short. Run the same ${masumeLine(["join"])} again to finish it.`
      : `This folder has joined no contest. Run: ${masumeLine(["join", "LINK", "--name", "NAME"])}`,
  );
}

/** The server's own words for a dead token are meant for callers of the API. */
export function explainedRefusal(error: unknown): unknown {
  if (!isRefused(error, "unauthorized")) return error;
  return new CommandError(
    `The contest does not accept this token. Ask its owner for a new one, and run: ${masumeLine(["join", "--token", "TOKEN"])}\nIf the owner removed you, join again with --force.`,
    EXIT_FAILED,
  );
}
