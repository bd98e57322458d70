// What a call to `submit` means: which player, problem and submission, and with what source.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import type { Client } from "../../client/client.ts";
import { printable, quote } from "../../core/quote.ts";
import { sourceLanguageOf } from "../../core/source-languages.ts";
import { decodeText } from "../../core/text/decode.ts";
import { decodeSource } from "../../core/text/source.ts";
import { inContest } from "../../judge/manifest.ts";
import type { Problem } from "../../judge/problem.ts";
import { jigsaw } from "../../problems/jigsaw/problems.ts";
import type { Program } from "../../runners/process/program.ts";
import type { ContestProblem } from "../../server/contests/schemas.ts";
import { bytesText, LIMITS } from "../../server/http/limits.ts";
import type { Source } from "../../server/submissions/schemas.ts";
import { CommandError } from "../exit.ts";
import { isFile } from "../is-file.ts";
import { problemNamed } from "../judging/plan.ts";
import type { SavedPlayer } from "./player-file.ts";

/** Unless one is named, the contest's only problem, or else the jigsaw. */
export async function chosenProblem(
  player: SavedPlayer,
  offered: readonly ContestProblem[],
  named?: string,
): Promise<Problem> {
  const ids = offered.map(({ id }) => id);
  const id = named?.toLowerCase() ?? (ids.length === 1 ? ids[0] : jigsaw.id);
  const found = offered.find((one) => one.id === id);
  if (found?.package) return (await import("./uploaded.ts")).uploadedProblem(player, id);
  if (found) return inContest(problemNamed(id), found);
  if (ids.length === 0) throw new CommandError("This contest has no problem yet.");
  const cause = named
    ? `This contest has no ${printable(id)}`
    : "This contest has several problems";
  throw new CommandError(`${cause}. Choose with --problem: ${ids.join(", ")}.`);
}

/** By problem id. */
export async function unfinishedNumbers(
  client: Client,
  player: SavedPlayer,
): Promise<Map<string, number>> {
  const { problems } = await client.history(player);
  return new Map(
    problems.flatMap(({ id, unfinished }) => (unfinished ? [[id, unfinished.number]] : [])),
  );
}

function bytesIn(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CommandError(`Cannot read the source ${quote(path, 200)} (${code}).`);
  }
}

export function sourceIn(path: string): Source {
  const language = sourceLanguageOf(path);
  if (!language) {
    const extension = extname(path).slice(1).toLowerCase();
    const name = extension.match(/^[a-z][a-z0-9]{0,19}$/)?.[0];
    return { language: name ?? "text", text: decodeText(bytesIn(path)) };
  }
  const { text, doubt } = decodeSource(bytesIn(path), language);
  if (doubt) throw new CommandError(`Cannot read the source ${quote(path, 200)}: ${doubt.en}`);
  return { language, text };
}

/** Too long a source is refused if it was asked for, and otherwise left out with a warning. */
export function chosenSource({ source: own, args }: Program, path?: string): Source | undefined {
  const source = path ? sourceIn(path) : own && { language: own.language, text: own.text };
  if (!source) return undefined;
  const named = args.filter((word) => sourceLanguageOf(word) === source.language && isFile(word));
  const running = own ? [own] : named.map(sourceIn);
  if (running.length > 0 && !running.some(({ text }) => text === source.text)) {
    throw new CommandError(
      "--source names another source than the one that would run. Leave it out. Nothing was submitted.",
    );
  }
  const fault = source.text.includes("\0")
    ? "is not text"
    : Buffer.byteLength(source.text) > LIMITS.sourceBytes &&
      `is over ${bytesText(LIMITS.sourceBytes)}`;
  if (!fault) return source;
  if (path)
    throw new CommandError(`The source ${quote(path, 200)} ${fault}. Nothing was submitted.`);
  console.error(`masume: the source ${fault}, so the submission goes without it.`);
  return undefined;
}
