import { MAX_JSON_CELLS_BYTES } from "../../core/limits.ts";

const KIB = 1024;
const MIB = 1024 * KIB;

/** What one request may hold. Limits of a subject's own, such as cells, live with that subject. */
export const LIMITS = {
  /** A body of text, or of JSON `{text}`. */
  textBytes: 8 * MIB,
  /** A JSON body with arrays in it, which take many times their size once parsed. */
  cellsBytes: MAX_JSON_CELLS_BYTES,
  /** A session or contest body, or a socket message. */
  messageBytes: 64 * KIB,
  /** A body with a submission's outputs or its source. */
  outputsBytes: 2 * MIB,
  /** The list of an uploaded problem's tests. It is stored in one row. */
  documentBytes: MIB,
  /** A backup's manifest, which lists about 700 MB of tables in this much. */
  manifestBytes: MIB,
  sourceBytes: 64 * KIB,
  questionsPerBatch: 1000,
  /** How many questions on a submission's socket a crash of the server can forget. */
  unsavedQuestions: 400,
  seedLength: 200,
  forfeitMessageLength: 2000,
  /** A finding's sentence. Five of the longest, with their edits, fit in `messageBytes`. */
  findingLength: 500,
  /** A finding's edit, as JSON. */
  editBytes: 6 * KIB,
  minIdempotencyKeyLength: 22,
  resultsPerPage: 1000,
  scoreboardSockets: 512,
  scoreboardSocketsPerClient: 128,
} as const;

/** For all of a server's uploaded problems, unless its host says otherwise. A free account has 5 GB. */
export const PROBLEM_SPACE_MB = 2000;

export function bytesText(bytes: number): string {
  return bytes >= MIB ? `${bytes / MIB} MiB` : `${bytes / KIB} KiB`;
}
