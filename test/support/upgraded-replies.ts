// A release's recorded replies as today's server must give them. Each change is in CHANGELOG.md.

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

export function upgraded(version, { contest, reads }) {
  return reads.map((read) => {
    const reply = underProblems(read.reply);
    return { ...read, reply: version === "1.0.0" ? withOpenCaseEnded(reply, contest) : reply };
  });
}
