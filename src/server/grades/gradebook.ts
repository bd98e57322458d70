// The owner's table of every player on every problem. It costs O(players × problems).
import type { Language } from "../../core/phrase.ts";
import { isClosed, withOwnDue } from "../contests/terms.ts";
import { isoOrNull } from "../contests/view.ts";
import { mistakeView } from "../submissions/view.ts";
import { bestBy } from "./attempts.ts";
import type { Grade, GradingTerms, PlayerRecord } from "./grade.ts";
import type { Gradebook } from "./schemas.ts";
import { standingsOf, sumOf } from "./standings.ts";
import { type ClassRecord, gradedClass, type Ranking } from "./view.ts";

function cellOf(grade: Grade, record: PlayerRecord, terms: GradingTerms, language: Language) {
  const { lastAt = null, failure = null } = record.attempts ?? {};
  const own = withOwnDue(terms, record.ownDue);
  const best = bestBy(record.attempts, own.closesAt);
  const hasWork = Boolean(record.attempts ?? record.ownerScore);
  const hasOpened = hasWork || (terms.now >= (terms.opensAt ?? 0) && !terms.neverOpened);
  return {
    ...grade,
    opened: hasOpened,
    closesAt: isoOrNull(own.closesAt),
    due: hasOpened && isClosed(own, terms.now),
    best: best?.number ?? null,
    bestAt: isoOrNull(best?.submittedAt ?? null),
    lastAt: isoOrNull(lastAt),
    failure: failure && { ...failure, mistake: mistakeView(failure.mistake, language) },
  };
}

export function gradebookView(
  record: ClassRecord,
  ranking: Ranking,
  language: Language,
): Gradebook {
  const { problems, players, final } = gradedClass(record, ranking);
  const standingOf = Object.fromEntries(standingsOf(players).map((one) => [one.id, one]));
  const rows = players.map(({ id, seat, grades }) => {
    const cells = problems.map(({ id: problem, terms }) => ({
      problem,
      points: terms.points,
      cell: cellOf(grades[problem], record.recordOf(seat, problem), terms, language),
    }));
    const due = cells.filter(({ cell }) => cell.due && cell.score !== null);
    const points = sumOf(due.map((one) => one.points));
    const percentOf = (field: "score" | "lateScore") =>
      points > 0
        ? Math.round((1000 * sumOf(due.map(({ cell }) => cell[field]))) / points) / 10
        : null;
    return {
      ...standingOf[id],
      studentId: record.studentIdOf(seat),
      lateScore: sumOf(cells.map(({ cell }) => cell.lateScore)),
      percent: percentOf("score"),
      latePercent: percentOf("lateScore"),
      problems: Object.fromEntries(cells.map(({ problem, cell }) => [problem, cell])),
    };
  });
  return { problems: problems.map(({ id }) => id), players: rows, final };
}
