// What a submission runs besides its stored source. It is noted beside the player's file as the
// submission begins, so that `--resume` cannot finish it with another program.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, resolve } from "node:path";
import type { SubmissionName } from "../../client/client.ts";
import { quote } from "../../core/quote.ts";
import { sourceLanguageOf } from "../../core/source-languages.ts";
import { isInterpreter, isScript, type Program } from "../../runners/process/program.ts";
import type { Source, Submission } from "../../server/submissions/schemas.ts";
import { CommandError } from "../exit.ts";
import { isFile } from "../is-file.ts";
import { sourceIn } from "./choices.ts";
import { neededFiles } from "./needed-files.ts";
import type { SavedPlayer } from "./player-file.ts";

/** The executable, scripts and classes that a command of the user's own names, with its `--source`. */
export function commandFiles(program: Program, sourcePath?: string): string[] {
  if (program.isBuilt) return [];
  const { file, args } = program;
  const named = args.map((word) => (isScript(word) ? word : `${word}.class`));
  return [isInterpreter(file) ? [] : file, named, sourcePath ?? []].flat().filter(isFile);
}

/** The modules and headers of its sources. */
export function filesBeside(program: Program, sourcePath?: string): string[] {
  if (program.isBuilt && program.source) return neededFiles(program.source);
  return commandFiles(program, sourcePath).flatMap((path) => {
    const language = sourceLanguageOf(path);
    const text = language ? readFileSync(path, "utf8") : "";
    return language ? neededFiles({ language, text, path: resolve(path) }) : [];
  });
}

export type Fingerprints = { path: string; hash: string }[];

const hashOf = (data: string | Buffer) => createHash("sha256").update(data).digest("hex");

const fingerprint = (path: string, data: string | Buffer) => ({
  path,
  hash: hashOf(`${basename(path)} ${hashOf(data)}`),
});

/** Of all that the program is made of, other than the `stored` source. */
export function fingerprintsOf(
  program: Program,
  stored?: Source,
  sourcePath?: string,
): Fingerprints {
  const isStored = (path: string) =>
    stored && sourceLanguageOf(path) && sourceIn(path).text === stored.text;
  const own = commandFiles(program, sourcePath).filter((path) => !isStored(path));
  const files = [...own, ...filesBeside(program, sourcePath)];
  const built = program.isBuilt && !stored ? program.source : undefined;
  return [
    ...(built ? [fingerprint(built.path, built.text)] : []),
    ...files.map((path) => fingerprint(path, readFileSync(path))),
  ];
}

/** Not in the cache, which may be read-only or short-lived where this folder is not. */
function notePath({ contest, id }: SavedPlayer, { problem, number }: SubmissionName): string {
  return `.masume-unfinished-${hashOf([contest, id, problem, number].join()).slice(0, 12)}`;
}

export function noteFiles(player: SavedPlayer, name: SubmissionName, files: Fingerprints): void {
  if (files.length === 0) return;
  try {
    writeFileSync(notePath(player, name), files.map(({ hash }) => hash).join("\n"));
  } catch {
    // The submission goes on. Only resuming it would be refused.
  }
}

export const forgetFiles = (player: SavedPlayer, name: SubmissionName) =>
  rm(notePath(player, name)).catch(() => {});

/** Refuses a file that is not known to have played the earlier cases. */
export function checkSameFiles(player: SavedPlayer, resumed: Submission, files: Fingerprints) {
  const { problem, number, cases } = resumed;
  if (!cases.some(({ verdict, used }) => verdict || used)) return;
  const note = notePath(player, { problem, number });
  const noted = isFile(note) ? readFileSync(note, "utf8") : "";
  const other = files.find(({ hash }) => !noted.includes(hash));
  if (!other) return;
  const name = quote(other.path, 200);
  throw new CommandError(
    `${name} is not stored with submission ${number}, and ${noted ? "is not as it was when that began. Put it back" : "this folder has no record that it began with that file. Resume it as and where it began"}, or leave out --resume to make a new submission.`,
  );
}

export function tellOfFilesBeside(program: Program, sourcePath?: string): void {
  const [first] = filesBeside(program, sourcePath);
  if (!first) return;
  console.error(
    `masume: only the source is stored, and not ${quote(basename(first), 200)}. If the program needs that file, a final test cannot run it, and the owner decides its score.`,
  );
}
