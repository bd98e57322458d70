// The whole class as the API shows it. Each view costs O(players × problems).
import type { Language } from "../../core/phrase.ts";
import { named, type Player } from "../contests/players.ts";
import { listingOf } from "../contests/problems.ts";
import { type ProblemSettings, termsOf } from "../contests/settings.ts";
import { type ContestRecord, publicView } from "../contests/view.ts";
import { mistakeView } from "../submissions/view.ts";
import { type GradingTerms, gradeOf, type PlayerRecord } from "./grade.ts";
import type { Mistakes, Scoreboard } from "./schemas.ts";
import { standingsOf } from "./standings.ts";

export interface ClassRecord extends ContestRecord {
  players: readonly Player[];
  recordOf(seat: number, problem: string): PlayerRecord;
  studentIdOf(seat: number): string | null;
  now: number;
}

/** Which problems count, all by default, and whether to ignore published final tests. */
export interface Ranking {
  problems?: readonly string[];
  live?: boolean;
}

export function gradingTermsOf(
  { settings, finalTests, now }: Pick<ClassRecord, "settings" | "finalTests" | "now">,
  problem: ProblemSettings,
  live = false,
): GradingTerms {
  const terms = termsOf(settings, problem);
  return {
    ...terms,
    neverOpened: problem.cutAt === terms.closesAt,
    points: listingOf(problem).points,
    isTested: !live && Boolean(finalTests.byProblem[problem.id]?.published),
    now,
  };
}

export function gradedClass(record: ClassRecord, ranking: Ranking = {}) {
  const problems = record.settings.problems
    .filter(({ id }) => ranking.problems?.includes(id) ?? true)
    .map((problem) => ({ id: problem.id, terms: gradingTermsOf(record, problem, ranking.live) }));
  const players = record.players.map((player) => {
    const grades = problems.map(
      ({ id, terms }) => [id, gradeOf(record.recordOf(player.seat, id), terms)] as const,
    );
    return { ...player, grades: Object.fromEntries(grades) };
  });
  const final = problems.length > 0 && problems.every(({ terms }) => terms.isTested);
  return { problems, players, final };
}

export function scoreboardView(record: ClassRecord, ranking: Ranking): Scoreboard {
  const { players, final } = gradedClass(record, ranking);
  return { standings: standingsOf(players), final, contest: publicView(record) };
}

export function mistakesView(record: ClassRecord, language: Language): Mistakes {
  const { problems, players } = gradedClass(record);
  const groups = new Map<string, Mistakes["mistakes"][number]>();
  for (const { id: problem } of problems) {
    for (const player of players) {
      const failure = record.recordOf(player.seat, problem).attempts?.failure;
      const { state } = player.grades[problem];
      if (!failure || state === "solved" || state === "excused") continue;
      const { reason, submission } = failure;
      const mistake = mistakeView(failure.mistake, language);
      const key = [problem, mistake ? `mistake ${mistake.id}` : reason].join();
      const group = groups.get(key) ?? { problem, mistake, reason, players: [] };
      group.players.push({ ...named(player), submission, case: failure.case });
      groups.set(key, group);
    }
  }
  return { mistakes: [...groups.values()].sort((a, b) => b.players.length - a.players.length) };
}
