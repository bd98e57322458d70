// A class's sources as one zip: PROBLEM/STUDENT/NUMBER.py, with a list of them and of those that match.
import { strToU8, Zip, ZipDeflate } from "fflate";
import type { Client, Pass } from "../../../client/client.ts";
import { SOURCE_LANGUAGES } from "../../../core/source-languages.ts";
import { findProblem } from "../../../problems/catalogue.ts";
import { PLAIN_STARTERS } from "../../../problems/package/starters.ts";
import type { ContestProblem } from "../../../server/contests/schemas.ts";
import { csvText, label } from "../../../server/grades/csv.ts";
import { localTimes } from "../../../server/grades/file-names.ts";
import type { Sources } from "../../../server/sources/schemas.ts";
import type { Source } from "../../../server/submissions/schemas.ts";
import { distinctNames } from "./file-names.ts";
import { Matches } from "./matches.ts";

export type Filed = Omit<Sources["submissions"][number], "source"> & {
  problem: string;
  studentId: string;
  file: string;
};

export interface Archive {
  /** The zip's bytes, in order. */
  parts: Blob[];
  count: number;
  matches: Filed[][];
}

export interface ArchiveOptions {
  problems: readonly ContestProblem[];
  all: boolean;
  signal: AbortSignal;
  onProgress(problemsDone: number): void;
}

/** A zip counts its files in 16 bits, and two of them are our lists. */
export const MAX_SOURCES = 65_532;
const WORK_BETWEEN_PAUSES_MS = 50;

function startersOf({ id }: ContestProblem): Source[] {
  // A coach's problem may have a built-in one's id, and nobody has written either starter.
  const sets = [findProblem(id)?.starters ?? {}, PLAIN_STARTERS];
  return sets
    .flatMap((starters) => Object.entries<{ en: string }>(starters))
    .map(([language, { en }]) => ({ language, text: en }));
}

function extensionOf(language: string): string {
  const known = Object.entries(SOURCE_LANGUAGES).find(([name]) => name === language);
  // A player names the language, and `.bat` or `.exe` would run at a double click.
  return known ? known[1].extensions[0] : `.${language}.txt`;
}

const COLUMNS = ["problem", "studentId", "name", "submission", "file"];
const cellsOf = ({ problem, studentId, player, number, file }: Filed) => [
  ...[problem, studentId, player.name].map(label),
  number,
  file,
];

function listsOf(filed: readonly Filed[], matches: readonly Filed[][]) {
  const local = localTimes(Intl.DateTimeFormat().resolvedOptions().timeZone);
  const yes = (is: boolean) => (is ? "yes" : "");
  return {
    "sources.csv": [
      [...COLUMNS, "score", "submittedAt", "graded", "late"],
      ...filed.map((one) => [
        ...cellsOf(one),
        one.score,
        local(Date.parse(one.submittedAt)),
        yes(one.graded),
        yes(one.late),
      ]),
    ],
    "matches.csv": [
      ["match", ...COLUMNS],
      ...matches.flatMap((group, at) => group.map((one) => [at + 1, ...cellsOf(one)])),
    ],
  };
}

/** Null if there are more sources than a zip can hold. */
export async function archiveOf(
  client: Client,
  pass: Pass,
  { problems, all, signal, onProgress }: ArchiveOptions,
): Promise<Archive | null> {
  const { players } = await client.players(pass);
  const numbers = new Map(players.map(({ id, studentId }) => [id, studentId]));
  const [problemFolder, playerFolder] = [distinctNames(), distinctNames()];
  const filed: Filed[] = [];
  const matches: Filed[][] = [];
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const parts: Blob[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  function write(name: string, text: string) {
    const file = new ZipDeflate(name);
    // Debian's unzip reads the names in a zip from DOS in an old code page, though they are marked as UTF-8.
    Object.assign(file, { os: 3, attrs: 0o100644 * 2 ** 16 });
    zip.add(file);
    file.push(strToU8(text), true);
  }

  let pausedAt = performance.now();
  for (const [done, problem] of problems.entries()) {
    onProgress(done);
    const found = new Matches<Filed>(startersOf(problem));
    for await (const { source, ...submission } of client.sources(pass, problem.id, all)) {
      signal.throwIfAborted();
      if (filed.length === MAX_SOURCES) return null;
      const { player, number, graded, late } = submission;
      const studentId = numbers.get(player.id) ?? "";
      const file = [
        problemFolder(problem.id, problem.id),
        playerFolder(player.id, `${studentId} ${player.name}`.trim()),
        `${number}${graded ? "-graded" : ""}${late ? "-late" : ""}${extensionOf(source.language)}`,
      ].join("/");
      const entry = { ...submission, problem: problem.id, studentId, file };
      write(file, source.text);
      filed.push(entry);
      found.add(source, entry);
      if (performance.now() - pausedAt < WORK_BETWEEN_PAUSES_MS) continue;
      // A hidden tab's timers wait a second or more, and a message does not.
      await new Promise((resume) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resume(port1.close());
        port2.postMessage(null);
      });
      pausedAt = performance.now();
    }
    matches.push(...found.groups());
    parts.push(new Blob(chunks.splice(0)));
  }
  for (const [name, rows] of Object.entries(listsOf(filed, matches)))
    write(name, csvText(undefined, rows));
  zip.end();
  return { parts: [...parts, new Blob(chunks)], count: filed.length, matches };
}
