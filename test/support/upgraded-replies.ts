// A release's recorded replies as today's server must give them. Each change is in CHANGELOG.md.
import { expect } from "vitest";

/** The jigsaw's cases and submissions stand under its entry in `problems`. */
function underProblems(reply) {
  const { cases, submissions, ...rest } = reply;
  if (reply.contest) return { ...reply, contest: underProblems(reply.contest) };
  if (reply.title) return { problems: [{ id: "jigsaw", cases }], ...rest };
  if (!Array.isArray(submissions)) return reply;
  const jigsaw = { id: "jigsaw", submissions: submissions.map(({ cases: _, ...one }) => one) };
  return { problems: [jigsaw], ...rest };
}

/** A contest's case that release 1.0.0 left open has ended. */
function withOpenCaseEnded(reply, { player, sessions: [, open] }) {
  if (reply.id === open) return { ...reply, result: { reason: "expired" } };
  if (!reply.results) return reply;
  const ended = { player: player.id, session: open, reason: "expired" };
  return { ...reply, results: [...reply.results, ended] };
}

/** Problems under a published test have closed, and the contest is final only once all are tested. */
function withTestedClosed(reply, tested) {
  if (reply.contest)
    return { ...reply, final: false, contest: withTestedClosed(reply.contest, tested) };
  if ("final" in reply) return { ...reply, final: false };
  if (!reply.title) return reply;
  const closesAt = expect.toSatisfy((time) => Date.parse(time) <= Date.now());
  const problems = reply.problems.map((one) =>
    tested.includes(one.id)
      ? { ...one, closesAt, own: { ...one.own, closesAt }, final: true }
      : one,
  );
  return { ...reply, problems };
}

/** A problem is solved only with all its points. */
function withFewerSolved(gradebook, { problems }) {
  const players = gradebook.players.map((player) => {
    const grades = problems.map(({ id, points }) => {
      const grade = player.problems[id];
      return [
        id,
        grade.state === "solved" && grade.score < points ? { ...grade, state: "working" } : grade,
      ];
    });
    return { ...player, problems: Object.fromEntries(grades) };
  });
  return { ...gradebook, players };
}

/** A player's own page has the gradebook's grades. */
function withGrades(history, gradebook) {
  const grades = gradebook.players.find(({ id }) => id === history.id).problems;
  const problems = history.problems.map((one) => {
    const { score, used, state } = grades[one.id];
    return { ...one, score, used, state };
  });
  return { ...history, problems };
}

export function upgraded(version, { contest, course, reads }) {
  const recorded = (path) =>
    reads.find((read) => read.path === `/contests/${course.owner.contest}${path}`).reply;
  return reads.map((read) => {
    let reply = underProblems(read.reply);
    if (version === "1.0.0") reply = withOpenCaseEnded(reply, contest);
    if (version === "1.1.0" && read.path.includes(course.owner.contest)) {
      const gradebook = withFewerSolved(recorded("/gradebook"), recorded(""));
      if (read.path.endsWith("/gradebook")) reply = gradebook;
      if (read.path.endsWith("/me")) reply = withGrades(reply, gradebook);
      reply = withTestedClosed(
        reply,
        recorded("/final-test").problems.map(({ id }) => id),
      );
    }
    return { ...read, reply };
  });
}
