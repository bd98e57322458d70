// A problem that the owner of this folder's contest has uploaded.
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import envPaths from "env-paths";
import { downloadPackage, type PieceCache } from "../../client/packages.ts";
import type { Problem } from "../../judge/problem.ts";
import type { ProblemPackage } from "../../problems/package/package.ts";
import { packageProblem } from "../../problems/package/problem.ts";
import type { ContestProblem } from "../../server/contests/schemas.ts";
import { playerLink, problemLink } from "../../server/http/links.ts";
import { CommandError } from "../exit.ts";
import { hastyClient, patientClient } from "../network.ts";
import type { SavedPlayer } from "./player-file.ts";

const FOLDER = envPaths("masume", { suffix: "" }).cache;

/** It only saves time, so a folder that cannot be used is no fault. */
const CACHE: PieceCache = {
  read: (hash) => readFile(join(FOLDER, hash)).catch(() => undefined),
  async write(hash, bytes) {
    const draft = join(FOLDER, `${hash}.${process.pid}`);
    await mkdir(FOLDER, { recursive: true, mode: 0o700 })
      .then(() => writeFile(draft, bytes))
      .then(() => rename(draft, join(FOLDER, hash)))
      .catch(() => {});
  },
};

export const contestOf = ({ server, contest }: SavedPlayer) => hastyClient(server).contest(contest);

export async function uploadedProblems(player: SavedPlayer): Promise<ContestProblem[]> {
  return (await contestOf(player)).problems.filter((one) => one.package);
}

async function opened(player: SavedPlayer, id: string) {
  const { version, document } = await hastyClient(player.server).package(player, id);
  const address = { client: patientClient(player.server), pass: player, id };
  return { version, ...(await downloadPackage(address, document, CACHE)) };
}

/** With only its statement and samples. */
export async function uploadedStatement(player: SavedPlayer, id: string): Promise<ProblemPackage> {
  return (await opened(player, id)).contents;
}

export async function uploadedProblem(player: SavedPlayer, id: string): Promise<Problem> {
  const { version, contents, loadRest } = await opened(player, id);
  // Anyone can make a contest, and here a validator would run with this user's rights.
  if (contents.validator) {
    throw new CommandError(
      `${id} is judged by a program of its own, which only the page can run safely. Nothing was run or submitted. Use the page:\n${problemLink(player.server, player.contest, id)}\nTo sign in there, first open ${playerLink(player.server, player)}`,
    );
  }
  await loadRest();
  return { ...packageProblem(id, contents), version };
}
