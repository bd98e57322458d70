// The rules of docs/hosting.md, written out again without the product's code. It keeps every
// submission, and works each grade out afresh. Times are in minutes.

/** A batch problem here is one group of 30 points, and each jigsaw case is worth 2. */
export const PROBLEMS = {
  maze: { points: 30, cases: ["passage", "wide", "tall", "detour", "no-route", "loops"] },
  diagonals: { points: 30, cases: ["2x2", "3x3", "4x4", "7x7", "wide", "tall"] },
  jigsaw: { points: 4, cases: ["24", "25"] },
};
export const MAX_SUBMISSIONS = 3;

/** `verdicts` has, by case, the questions that it passed with, or false. */
export function tallyOf(problem, verdicts) {
  const passed = Object.values(verdicts).filter((used) => used !== false);
  const isPerfect = passed.length === PROBLEMS[problem].cases.length;
  if (problem !== "jigsaw") return { score: isPerfect ? 30 : 0, used: 0, isPerfect };
  return { score: 2 * passed.length, used: passed.reduce((a, b) => a + b, 0), isPerfect };
}

const isAhead = (a, b) => a.score > b.score || (a.score === b.score && a.used < b.used);

export class Course {
  now = 0;
  submissions = [];
  /** By problem: `{published, results, choices}`. */
  tests = {};
  ownerScores = new Map();

  /** `times` has each problem's `[opensAt, closesAt]`. */
  constructor(players, times) {
    Object.assign(this, { players, times });
  }

  isClosed = (problem) => this.now >= this.times[problem][1];
  hasOpened = (problem) => this.now >= this.times[problem][0];
  of = (player, problem) =>
    this.submissions.filter((one) => one.player === player && one.problem === problem);

  /** The new submission, or the error's code. */
  begin(player, problem, source) {
    const number = this.of(player, problem).length + 1;
    if (!this.hasOpened(problem)) return "not-open";
    if (this.isClosed(problem)) return "closed";
    if (number > MAX_SUBMISSIONS) return "no-submissions-left";
    const submission = { player, problem, number, source, begunAt: this.now, verdicts: {} };
    this.submissions.push(submission);
    return submission;
  }

  /** Its own time is a little over ten minutes, and time moves here in steps of four. */
  isUnderWay({ problem, begunAt, verdicts, wasStopped }) {
    const hasCasesLeft = Object.keys(verdicts).length < PROBLEMS[problem].cases.length;
    return hasCasesLeft && !wasStopped && this.now - begunAt < 12;
  }

  best(player, problem) {
    let best = null;
    for (const one of this.of(player, problem)) {
      const scored = { ...one, ...tallyOf(problem, one.verdicts) };
      if (!best || !isAhead(best, scored)) best = scored;
    }
    return best;
  }

  close(problem) {
    if (!this.isClosed(problem)) this.times[problem] = [-Infinity, this.now];
  }

  extend(problem, closesAt) {
    this.times[problem][1] = closesAt;
    if (this.tests[problem]) this.tests[problem].published = false;
  }

  /** The problems whose test begins, or the error's code. */
  startTest(named) {
    const isPublished = (problem) => this.tests[problem]?.published;
    const problems =
      named ?? Object.keys(PROBLEMS).filter((id) => this.isClosed(id) && !isPublished(id));
    if (problems.length === 0) return "still-open";
    if (problems.some(isPublished)) return "finished";
    if (!problems.every(this.hasOpened)) return "not-open";
    for (const id of problems) this.tests[id] = { published: false, results: {}, choices: {} };
    return problems;
  }

  /** What the test gives a best submission; undefined while it lacks a result or a choice. */
  tested(best) {
    const { results, choices } = this.tests[best.problem];
    const verdicts = best.source?.language === "python" ? results[best.source.text] : null;
    if (verdicts !== null) return verdicts && tallyOf(best.problem, verdicts);
    const accepts = choices[`${best.player} ${best.number}`];
    if (accepts === undefined) return undefined;
    return accepts ? best : { score: 0, used: 0 };
  }

  canPublish(problem) {
    const bests = this.players.flatMap((player) => this.best(player, problem) ?? []);
    const isWaiting = this.submissions.some(
      (one) => one.problem === problem && this.isUnderWay(one),
    );
    return !isWaiting && bests.every((best) => this.tested(best));
  }

  isStuck(player, problem) {
    const all = this.of(player, problem);
    let [top, fruitless] = [0, 0];
    for (const one of all) {
      const { score } = tallyOf(problem, one.verdicts);
      if (score > top) [top, fruitless] = [score, 0];
      else if (!this.isUnderWay(one)) fruitless++;
    }
    const isOut = all.length === MAX_SUBMISSIONS && !all.some((one) => this.isUnderWay(one));
    const { wasStopped, verdicts } = all.at(-1);
    return (
      fruitless >= 2 || isOut || Boolean(wasStopped && Object.values(verdicts).includes(false))
    );
  }

  grade(player, problem, live = false) {
    const best = this.best(player, problem);
    const isTested = !live && Boolean(this.tests[problem]?.published);
    const earned = (best && isTested ? this.tested(best) : best) ?? { score: 0, used: 0 };
    const own = this.ownerScores.get(`${player} ${problem}`);
    const score = own ? own.score : earned.score;
    let state = best ? (this.isStuck(player, problem) ? "stuck" : "working") : "not-started";
    if (score >= PROBLEMS[problem].points) state = "solved";
    if (score === null) state = "excused";
    return {
      score,
      used: score === null ? 0 : earned.used,
      state,
      basis: own ? "owner" : isTested ? "final-test" : "submission",
      note: own?.note ?? "",
      submission: best?.number ?? null,
      liveScore: best?.score ?? 0,
    };
  }

  /** In the order of joining. */
  standings(live = false) {
    const rows = this.players.map((name) => {
      const row = { name, score: 0, used: 0, submissions: 0, problems: {} };
      for (const problem of Object.keys(PROBLEMS)) {
        const { score, used } = this.grade(name, problem, live);
        const submissions = this.of(name, problem).length;
        row.problems[problem] = { score, used, submissions };
        row.score += score ?? 0;
        row.used += used;
        row.submissions += submissions;
      }
      return row;
    });
    return rows.map((row) => ({
      ...row,
      rank: 1 + rows.filter((other) => isAhead(other, row)).length,
    }));
  }

  get isFinal() {
    return Object.keys(PROBLEMS).every((problem) => this.tests[problem]?.published);
  }
}
