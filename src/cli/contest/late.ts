// Telling a player that a submission will be late, before it is spent.
import { createInterface } from "node:readline/promises";
import { takesLateWork, withOwnTimes } from "../../client/own-times.ts";
import type { ContestProblem } from "../../server/contests/schemas.ts";
import { CommandError, EXIT_FAILED } from "../exit.ts";
import { hastyClient } from "../network.ts";
import { withLocalTimes } from "../terminal/style.ts";
import type { SavedPlayer } from "./player-file.ts";

async function isConfirmed(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl+C and Ctrl+D close it without an answer.
  const closed = new Promise<string>((resolve) => terminal.on("close", () => resolve("")));
  const answer = await Promise.race([terminal.question(question).catch(() => ""), closed]);
  terminal.close();
  return /^y(es)?$/i.test(answer.normalize("NFKC").trim());
}

/** By the player's own due time and the server's clock. At a terminal it also asks, unless `isAgreed`. */
export async function warnIfLate(
  player: SavedPlayer,
  problem: ContestProblem | undefined,
  isAgreed = false,
): Promise<void> {
  if (!problem?.lateUntil) return;
  let offset = 0;
  const client = hastyClient(player.server, (least, most) => {
    offset = Math.min(Math.max(0, least), most);
  });
  const progress = (await client.history(player)).problems.find(({ id }) => id === problem.id);
  const own = withOwnTimes(problem, progress);
  if (!takesLateWork(own, Date.now() + offset) || progress?.submissionsLeft === 0) return;
  console.error(
    withLocalTimes(
      `masume: ${own.id} was due ${own.closesAt}, so this submission is late. Its score is kept beside your on-time score, and does not change your rank. Late work is taken until ${own.lateUntil}.`,
    ),
  );
  const canAsk = process.stdin.isTTY && process.stderr.isTTY;
  if (canAsk && !isAgreed && !(await isConfirmed("Submit it late? [y/N] ")))
    throw new CommandError("Nothing was submitted.", EXIT_FAILED);
}
