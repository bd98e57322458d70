// Between a contest's settings and the contest as the API shows it.

import { limitsOf } from "../../judge/limits.ts";
import type { FinalTests } from "../final-tests/final-test.ts";
import { joinLink } from "../http/links.ts";
import { isoTime } from "../sessions/view.ts";
import type { Change } from "./change.ts";
import { plannedStart } from "./plan.ts";
import { builtInOf, listingOf } from "./problems.ts";
import type { Contest, ContestChange } from "./schemas.ts";
import { audienceOf, type Settings, showsEdits, termsOf } from "./settings.ts";
import { lateUntilOf } from "./terms.ts";

export interface ContestRecord {
  id: string;
  createdAt: number;
  settings: Settings;
  /** The ids of the problems that have a submission, or a score of the owner's. */
  started: readonly string[];
  finalTests: FinalTests;
}

type Times<Time> = { opensAt?: Time | null; closesAt?: Time | null; lateUntil?: Time | null };

export const isoOrNull = (time: number | null) => (time === null ? null : isoTime(time));

export function timesIn<Given extends Times<string>>({
  opensAt,
  closesAt,
  lateUntil,
  ...others
}: Given) {
  const times: Times<number> = {};
  if (opensAt !== undefined) times.opensAt = opensAt === null ? null : Date.parse(opensAt);
  if (closesAt !== undefined) times.closesAt = closesAt === null ? null : Date.parse(closesAt);
  if (lateUntil !== undefined) times.lateUntil = lateUntil === null ? null : Date.parse(lateUntil);
  return { ...others, ...times };
}

function timesView({ opensAt = null, closesAt = null, lateUntil = null }: Times<number>) {
  return {
    opensAt: isoOrNull(opensAt),
    closesAt: isoOrNull(closesAt),
    lateUntil: isoOrNull(lateUntil),
  };
}

export function changeIn({ problems, close, ...others }: ContestChange, now: number): Change {
  return {
    ...(close && { closeAt: now }),
    ...(others.joinCode !== undefined && { joining: true }),
    ...timesIn(others),
    problems: problems?.map(timesIn),
  };
}

export function publicView(record: ContestRecord): Contest {
  const { id, createdAt, settings, started, finalTests } = record;
  const {
    title,
    description,
    maxSubmissions,
    maxPlayers,
    joining,
    hints = false,
    revision,
  } = settings;
  const problems = settings.problems.map((problem) => {
    const terms = termsOf(settings, problem);
    const { title, kind, points } = listingOf(problem);
    const { package: uploaded, maxSubmissions, timeLimit = null, memoryLimit = null } = problem;
    return {
      id: problem.id,
      title,
      kind,
      cases: problem.cases,
      package: uploaded && {
        version: uploaded.version,
        hash: uploaded.hash,
        tests: uploaded.tests,
      },
      points,
      ...timesView({ ...terms, lateUntil: lateUntilOf(terms) }),
      maxSubmissions: terms.maxSubmissions,
      ...(!uploaded && limitsOf(builtInOf(problem))),
      own: { ...timesView(problem), maxSubmissions, timeLimit, memoryLimit },
      started: started.includes(problem.id),
      final: finalTests.byProblem[problem.id]?.published ?? false,
    };
  });
  return {
    id,
    title,
    description,
    problems,
    joining,
    hints,
    edits: showsEdits(settings),
    scoreboard: audienceOf(settings),
    revision,
    ...timesView(settings),
    plannedStart: isoOrNull(plannedStart(settings)),
    maxSubmissions,
    maxPlayers,
    createdAt: isoTime(createdAt),
  };
}

export function ownerView(contest: ContestRecord, server: string): Contest {
  const joinCode = contest.settings.joining ? contest.settings.joinCode : null;
  const joinUrl = joinCode && joinLink(server, contest.id, joinCode);
  return { ...publicView(contest), joinCode, joinUrl };
}
