import type { Phrase } from "../../core/phrase.ts";
import type { Random } from "../../core/random.ts";

export const CONTEST_LIMITS = {
  titleLength: 200,
  descriptionLength: 4000,
  maxCases: 500,
  maxProblems: 60,
  nameLength: 64,
  studentIdLength: 64,
  minJoinCodeLength: 4,
  maxJoinCodeLength: 64,
  maxSubmissions: 100,
  maxPlayers: 1000,
  minTimeLimit: 0.1,
  maxTimeLimit: 60,
  maxScore: 9999,
  noteLength: 500,
  commentLength: 4000,
} as const;

/** Who sees other players' names and scores: anyone with the link, the players, or only the owner. */
export const AUDIENCES = ["link", "players", "owner"] as const;
export type Audience = (typeof AUDIENCES)[number];

/** When a problem may be played, and how often. Times are milliseconds since the epoch. */
export interface Terms {
  opensAt: number | null;
  closesAt: number | null;
  /** Work is taken until then, and marked late. Read it with `lateUntilOf`. */
  lateUntil?: number | null;
  maxSubmissions: number;
}

export const TIMES = ["opensAt", "closesAt", "lateUntil"] as const;

/** The contest, or one problem. */
export interface Timed extends Pick<Terms, (typeof TIMES)[number]> {
  /** Its own times as they were before an early closing moved them. A copy goes by these. */
  planned?: Partial<Pick<Terms, (typeof TIMES)[number]>>;
}

/** What the settings hold of an uploaded problem. Its tests are in a document of its own. */
export interface PackageListing {
  version: number;
  hash: string;
  title: Phrase;
  points: number;
  /** How many tests a submission runs. */
  tests: number;
}

/** A term that is null follows the contest's. */
export interface ProblemSettings extends Timed {
  id: string;
  /** Keys its submissions, whatever is added to the contest or the catalogue later. */
  slot: number;
  /** Empty for an uploaded problem. */
  cases: string[];
  package?: PackageListing;
  maxSubmissions: number | null;
  /** When everything was closed before it had opened. That holds while this is still its due time. */
  cutAt?: number;
  /** In place of a built-in problem's own. An uploaded problem's are in its document. */
  timeLimit?: number | null;
  memoryLimit?: number | null;
}

export interface Settings extends Terms, Timed {
  title: string;
  description: string;
  problems: ProblemSettings[];
  maxPlayers: number;
  joinCode: string;
  joining: boolean;
  /** Whether its problems' pages offer lessons, hints and model solutions. */
  hints?: boolean;
  /** Read it with `showsEdits`. */
  edits?: boolean;
  /** Read it with `audienceOf`. */
  scoreboard?: Audience;
  /** Rises with each change, so that an open page knows to read again what is not public. */
  revision: number;
  /** The highest version of any uploaded problem that was removed. Its id may be used again. */
  retiredVersion?: number;
}

export const DEFAULT_SETTINGS: Settings = {
  title: "",
  description: "",
  problems: [],
  opensAt: null,
  closesAt: null,
  maxSubmissions: 10,
  maxPlayers: 200,
  joinCode: "",
  joining: true,
  revision: 1,
};

/** Eight characters that are hard to misread from a projector: no 0, O, 1 or I. */
export function drawJoinCode(random: Random): string {
  const alphabet = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
  return Array.from({ length: 8 }, () => alphabet[random(alphabet.length)]).join("");
}

/** Whether players see the edit that a finding has. An earlier release's contest has no such setting. */
export const showsEdits = ({ edits = true }: Settings) => edits;

/** An earlier release's contest has no such setting, and was open to anyone with its link. */
export const audienceOf = ({ scoreboard = "link" }: Settings): Audience => scoreboard;

export function closesTooSoon({ opensAt, closesAt }: Pick<Terms, "opensAt" | "closesAt">): boolean {
  return opensAt !== null && closesAt !== null && closesAt <= opensAt;
}

export function termsOf(contest: Terms, problem: ProblemSettings): Terms {
  return {
    opensAt: problem.opensAt ?? contest.opensAt,
    closesAt: problem.closesAt ?? contest.closesAt,
    lateUntil: problem.lateUntil ?? contest.lateUntil,
    maxSubmissions: problem.maxSubmissions ?? contest.maxSubmissions,
  };
}
