// The rules of docs/contests.md, written out again without the product's code. It keeps every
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
  /** By problem: `{published, results, choices, run}`. `run` has each player and source that it has run. */
  tests = {};
  ownerScores = new Map();
  ownDue = new Map();
  neverOpened = new Set();

  /** `times` has each problem's `[opensAt, closesAt, lateUntil]`. */
  constructor(players, times) {
    Object.assign(this, { players, times });
  }

  isClosed = (problem) => this.now >= this.times[problem][1];
  hasOpened = (problem) => this.now >= this.times[problem][0];
  dueOf = (player, problem) =>
    Math.max(this.times[problem][1], this.ownDue.get(`${player} ${problem}`) ?? 0);
  hasMoreTime = (player, problem) =>
    this.dueOf(player, problem) > Math.max(this.now, this.times[problem][1]);
  isLate = ({ player, problem, begunAt, beganLate, beganClosed }) =>
    beganClosed && begunAt + (beganLate ? 1 : 0) > this.dueOf(player, problem);
  of = (player, problem) =>
    this.submissions.filter((one) => one.player === player && one.problem === problem);

  leftOf(player, problem) {
    const all = this.of(player, problem);
    const free = Math.min(all.filter((one) => one.wasCutOff).length, MAX_SUBMISSIONS);
    return MAX_SUBMISSIONS + free - all.length;
  }

  /** The new submission, or the error's code. */
  begin(player, problem, source) {
    const number = this.of(player, problem).length + 1;
    if (!this.hasOpened(problem)) return "not-open";
    const beganLate = this.now >= this.dueOf(player, problem);
    if (beganLate && !(this.now < this.times[problem][2])) return "closed";
    if (this.leftOf(player, problem) === 0) return "no-submissions-left";
    if (this.tests[problem]?.wasSeen && !this.isClosed(problem))
      this.tests[problem].isOutdated = true;
    const submission = { player, problem, number, source, begunAt: this.now, verdicts: {} };
    this.submissions.push(
      Object.assign(submission, { beganLate, beganClosed: this.isClosed(problem) }),
    );
    return submission;
  }

  /** Its own time is a little over ten minutes, and time moves here in steps of four. */
  isUnderWay({ problem, begunAt, verdicts, wasStopped, wasCutOff }) {
    const hasCasesLeft = Object.keys(verdicts).length < PROBLEMS[problem].cases.length;
    return hasCasesLeft && !wasStopped && !wasCutOff && this.now - begunAt < 12;
  }

  best(player, problem, counts = (one) => !this.isLate(one)) {
    let best = null;
    for (const one of this.of(player, problem).filter(counts)) {
      const scored = { ...one, ...tallyOf(problem, one.verdicts) };
      if (!best || !isAhead(best, scored)) best = scored;
    }
    return best;
  }

  close(problem) {
    if (!this.isClosed(problem))
      this.times[problem] = [-Infinity, this.now, this.times[problem][2]];
  }

  closeEverything() {
    for (const [problem, times] of Object.entries(this.times)) {
      if (times[2] > this.now) times[2] = this.now;
      if (!this.hasOpened(problem)) this.neverOpened.add(problem);
      this.close(problem);
    }
    for (const [key, due] of this.ownDue) this.ownDue.set(key, Math.min(due, this.now));
  }

  /** A player's best from before the problem closed; and of the work since, the best in time and the best of all. */
  entries(player, problem) {
    const kinds = [
      (one) => !one.beganClosed,
      (one) => one.beganClosed && !this.isLate(one),
      (one) => one.beganClosed,
    ];
    const bests = kinds.flatMap((counts) => this.best(player, problem, counts) ?? []);
    return bests.filter(({ number }, at) => bests.findIndex((one) => one.number === number) === at);
  }

  hasNewWork(problem) {
    const isNew = (one) =>
      !this.tested(one) &&
      (!this.hasMoreTime(one.player, problem) ||
        this.of(one.player, problem).some(
          (other) => this.isUnderWay(other) && (one.beganClosed || !other.beganClosed),
        ));
    return (
      this.tests[problem]?.published &&
      this.players.some((player) => this.entries(player, problem).some(isNew))
    );
  }

  extend(problem, closesAt) {
    this.times[problem][1] = closesAt;
    this.neverOpened.delete(problem);
    this.withdraw(problem);
  }

  withdraw(problem) {
    const test = this.tests[problem];
    if (!test?.published) return;
    test.published = false;
    test.wasSeen = true;
  }

  /** The problems whose test begins, or the error's code. */
  startTest(named) {
    const isPublished = (problem) => this.tests[problem]?.published;
    const problems =
      named ?? Object.keys(PROBLEMS).filter((id) => this.isClosed(id) && !isPublished(id));
    const goingOn = (named ?? Object.keys(PROBLEMS)).filter((id) => this.hasNewWork(id));
    if (goingOn.length > 0 && (named || problems.length === 0)) return goingOn;
    if (problems.length === 0) return "still-open";
    if (problems.some(isPublished)) return "finished";
    if (!problems.every(this.hasOpened)) return "not-open";
    for (const id of problems)
      this.tests[id] = { published: false, results: {}, choices: {}, run: new Set() };
    return problems;
  }

  /** What the test gives a best submission; undefined while it lacks a result or a choice. */
  tested(best) {
    const { results, choices, run } = this.tests[best.problem];
    const isRunnable = best.source?.language === "python";
    if (isRunnable && !run.has(`${best.player} ${best.source.text}`)) return undefined;
    const verdicts = isRunnable ? results[best.source.text] : null;
    if (verdicts !== null) return verdicts && tallyOf(best.problem, verdicts);
    const accepts = choices[`${best.player} ${best.number}`];
    if (accepts === undefined) return undefined;
    return accepts ? best : { score: 0, used: 0 };
  }

  canPublish(problem) {
    const bests = this.players
      .flatMap((player) => (this.hasMoreTime(player, problem) ? [] : this.entries(player, problem)))
      .filter((one) => !one.beganClosed);
    const isWaiting = this.submissions.some(
      (one) => one.problem === problem && this.isUnderWay(one) && !one.beganClosed,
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
    const isOut = this.leftOf(player, problem) === 0 && !all.some((one) => this.isUnderWay(one));
    const { wasStopped, verdicts } = all.at(-1);
    return (
      fruitless >= 2 || isOut || Boolean(wasStopped && Object.values(verdicts).includes(false))
    );
  }

  grade(player, problem, live = false) {
    const best = this.best(player, problem);
    const isTested =
      !live && Boolean(this.tests[problem]?.published) && !this.hasMoreTime(player, problem);
    const worth = (one) => (one && isTested && this.tested(one)) || one || { score: 0, used: 0 };
    // Work since the closing counts if it is an entry, or was the best so far and has been tested.
    const current = this.entries(player, problem).map(({ number }) => number);
    const entries = this.of(player, problem)
      .flatMap(({ number, beganClosed }) => {
        const soFar = this.best(
          player,
          problem,
          (one) => one.beganClosed === beganClosed && one.number <= number,
        );
        const counts = current.includes(number) || (beganClosed && isTested && this.tested(soFar));
        return soFar.number === number && counts ? soFar : [];
      })
      .sort((a, b) => a.beganClosed - b.beganClosed);
    const graded = entries
      .filter((one) => !this.isLate(one))
      .reduce((a, b) => (a && isAhead(worth(a), worth(b)) ? a : b), null);
    const earned = worth(graded);
    const eventual = Math.max(0, ...entries.map((one) => worth(one).score));
    const own = this.ownerScores.get(`${player} ${problem}`);
    const score = own ? own.score : earned.score;
    const lateScore = own ? own.score : eventual;
    let state =
      this.of(player, problem).length > 0
        ? this.isStuck(player, problem)
          ? "stuck"
          : "working"
        : "not-started";
    if (lateScore >= PROBLEMS[problem].points) state = "solved";
    if (score === null) state = "excused";
    return {
      score,
      lateScore,
      used: score === null ? 0 : earned.used,
      state,
      basis: own
        ? "owner"
        : isTested && (!graded || this.tested(graded))
          ? "final-test"
          : "submission",
      note: own?.note ?? "",
      submission: graded?.number ?? null,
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
