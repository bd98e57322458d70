// A contest and its model, and the things that people do to both.
import { abortAllDurableObjects } from "cloudflare:test";
import { expect, vi } from "vitest";
import { findProblem } from "../../src/problems/catalogue.ts";
import { Course, MAX_SUBMISSIONS, PROBLEMS } from "../oracles/course.ts";
import { backUpDeleteAndRestore } from "./backups.ts";
import { outcome, python, secretInput, TestContest } from "./contests.ts";
import { MINUTE } from "./objects.ts";
import { openSocket } from "./sessions.ts";

const IDS = Object.keys(PROBLEMS);
const PLAYERS = ["007", "葵"];
const SOURCES = [
  python("a"),
  python("b"),
  python("import helper"),
  { language: "java", text: "j" },
  undefined,
];

export class History {
  passes = {};
  /** What happened, for the message of a failure. */
  log = [];

  static async start(random, startTime) {
    const history = Object.assign(new History(), { random, startTime });
    const times = { maze: [0, 8, 60], diagonals: [8, 24], jigsaw: [0, Infinity] };
    history.model = new Course(PLAYERS, times);
    vi.setSystemTime(startTime);
    const problems = IDS.map((id) => ({
      id,
      cases: PROBLEMS[id].cases,
      opensAt: history.timeAt(times[id][0]),
      closesAt: history.timeAt(times[id][1]),
      lateUntil: history.timeAt(times[id][2] ?? Infinity),
    }));
    history.contest = await TestContest.create({ problems, maxSubmissions: MAX_SUBMISSIONS });
    for (const name of PLAYERS) history.passes[name] = await history.contest.join(name);
    return history;
  }

  timeAt(minutes) {
    return minutes === Infinity ? null : new Date(this.startTime + minutes * MINUTE).toISOString();
  }

  pick(items) {
    const item = items[this.random(items.length)];
    this.log.push(item);
    return item;
  }

  /** Mostly passes; a dialogue with no question or one. */
  drawVerdicts(problem, names) {
    const fails = () => this.random(problem === "jigsaw" ? 3 : 12) === 0;
    return Object.fromEntries(
      names.map((name) => [name, fails() ? false : problem === "jigsaw" ? this.random(2) : 0]),
    );
  }

  async playDialogues([{ socket: id }], verdicts) {
    const socket = await openSocket(`/submissions/${id}/socket`);
    async function say(step) {
      socket.send(JSON.stringify([step]));
      return JSON.parse(await socket.next())[0];
    }
    for (const [name, used] of Object.entries(verdicts)) {
      const { record } = await say({ case: name });
      const answer = findProblem("jigsaw").judge.answer(await secretInput(record.session));
      await say({
        case: name,
        lines: used === false ? ["x"] : [...Array(used).fill("? 1 1 1 1"), answer],
      });
    }
    socket.close();
  }

  /** Plays some of the cases that are left, as one run of a program does. */
  async play(submission, cases, count) {
    const { player, problem, number } = submission;
    const left = cases.filter(({ finished }) => !finished).slice(0, count);
    const verdicts = this.drawVerdicts(
      problem,
      left.map((one) => one.case),
    );
    if (problem === "jigsaw") await this.playDialogues(cases, verdicts);
    const outputs = left.map(({ case: name, input }) => ({
      case: name,
      output:
        input && (verdicts[name] === false ? "wrong" : findProblem(problem).judge.answer(input)),
    }));
    const stop = count < Infinity && this.pick([false, false, true]);
    const posted = await this.contest.post(this.passes[player], problem, number, {
      cases: outputs,
      stop,
    });
    expect(outcome(posted)).toBe(200);
    Object.assign(submission.verdicts, verdicts);
    submission.wasStopped = stop && Object.keys(submission.verdicts).length < cases.length;
  }

  async submit(count = Infinity) {
    const [player, problem, source] = [PLAYERS, IDS, SOURCES].map((items) => this.pick(items));
    const number = this.model.of(player, problem).length + 1;
    const submission = this.model.begin(player, problem, source);
    const begun = await this.contest.begin(this.passes[player], problem, number, { source });
    expect(outcome(begun)).toBe(submission.number ? 200 : submission);
    if (submission.number) await this.play(submission, begun.body.cases, count);
  }

  interrupt() {
    return this.submit(this.pick([0, 1]));
  }

  /** On another computer, with a link that the owner has just made. */
  async finishElsewhere() {
    const submission = this.pick(
      this.model.submissions.filter((one) => this.model.isUnderWay(one)),
    );
    if (!submission) return;
    const { player, problem, number, source } = submission;
    const old = this.passes[player];
    this.passes[player] = (await this.contest.asOwner("POST", `/players/${old.id}/token`)).body;
    expect(outcome(await this.contest.begin(old, problem, number))).toBe("unauthorized");
    const { body } = await this.contest.begin(this.passes[player], problem, number, { source });
    await this.play(submission, body.cases, Infinity);
  }

  async edit() {
    const { player, problem, number } = this.pick(this.model.submissions) ?? {};
    if (!player) return;
    const reply = await this.contest.begin(this.passes[player], problem, number, {
      source: python("edited"),
    });
    expect(outcome(reply)).toBe("already-started");
  }

  wait() {
    this.model.now += this.pick([4, 8, 12]);
    vi.setSystemTime(this.startTime + this.model.now * MINUTE);
  }

  async close() {
    this.model.closeEverything();
    expect(outcome(await this.contest.asOwner("PATCH", "", { close: true }))).toBe(200);
  }

  async extend() {
    const id = this.pick(IDS);
    this.model.extend(id, this.model.now + 20);
    const problems = [{ id, closesAt: this.timeAt(this.model.now + 20) }];
    expect(outcome(await this.contest.asOwner("PATCH", "", { problems }))).toBe(200);
  }

  async allowLateWork() {
    const id = this.pick(IDS.filter((one) => this.model.times[one][1] <= this.model.now + 30));
    if (!id) return;
    this.model.times[id][2] = this.model.now + 30;
    const problems = [{ id, lateUntil: this.timeAt(this.model.now + 30) }];
    expect(outcome(await this.contest.asOwner("PATCH", "", { problems }))).toBe(200);
  }

  /** Or takes it back. A time that has just passed forgives late work. */
  async giveMoreTime() {
    const [player, problem, more] = [PLAYERS, IDS, [-2, 2, 14, null]].map((items) =>
      this.pick(items),
    );
    const due = more === null ? null : this.model.now + more;
    const closesAt = { [problem]: due === null ? null : this.timeAt(due) };
    const reply = await this.contest.asOwner("PATCH", `/players/${this.passes[player].id}`, {
      closesAt,
    });
    const isTooEarly = due !== null && due < this.model.times[problem][1];
    expect(outcome(reply)).toBe(isTooEarly ? "bad-request" : 200);
    if (due === null) this.model.ownDue.delete(`${player} ${problem}`);
    else if (!isTooEarly) this.model.ownDue.set(`${player} ${problem}`, due);
  }

  async test() {
    const named = this.pick([undefined, undefined, ...IDS.map((id) => [id])]);
    const started = this.model.startTest(named);
    const { body } = await this.contest.asOwner("POST", "/final-test", { problems: named });
    expect(body.code ?? body.problems.map(({ id }) => id)).toEqual(started);
  }

  /** As the owner's page does: each source is read, run and posted. */
  async runTest(problem, path) {
    const { results, run } = this.model.tests[problem];
    const { seed, entries } = (await this.contest.asOwner("GET", path)).body;
    const bests = PLAYERS.flatMap((player) => this.model.entries(player, problem));
    const listed = entries.map(({ player, submission, late }) => [player.name, submission, late]);
    expect(listed).toEqual(bests.map((one) => [one.player, one.number, this.model.isLate(one)]));
    for (const [at, { player, source }] of entries.entries()) {
      if (!source) continue;
      const { text } = bests[at].source;
      run.add(`${player.name} ${text}`);
      results[text] ??=
        text === "import helper" ? null : this.drawVerdicts(problem, PROBLEMS[problem].cases);
      const cases =
        results[text] &&
        Object.entries(results[text]).map(([name, used]) => ({
          case: name,
          reason: used === false ? "time-limit" : "correct",
          used: used || 0,
        }));
      await this.contest.asOwner("PUT", `/final-test/problems/${problem}/sources/${source.hash}`, {
        seed,
        cases,
      });
    }
  }

  async chooseForUnrunnable(problem, path) {
    const [acceptLive, isForAll] = [this.pick([true, false]), this.pick([true, false])];
    const { entries } = (await this.contest.asOwner("GET", path)).body;
    const { choices, published } = this.model.tests[problem];
    for (const { player, submission } of entries.filter(({ state }) => state === "unrunnable")) {
      const numbers = isForAll
        ? [submission]
        : this.model.entries(player.name, problem).map(({ number }) => number);
      for (const key of numbers.map((number) => `${player.name} ${number}`))
        choices[key] = published ? (choices[key] ?? acceptLive) : acceptLive;
      if (isForAll) await this.contest.asOwner("PATCH", path, { acceptLive });
      else
        await this.contest.asOwner("PUT", `/final-test/problems/${problem}/players/${player.id}`, {
          acceptLive,
        });
    }
  }

  /** Every test, first too soon and then in good order. One that is published runs the work since. */
  async publish() {
    for (const [problem, test] of Object.entries(this.model.tests)) {
      const path = `/final-test?problems=${problem}`;
      const tryTo = async () =>
        outcome(await this.contest.asOwner("PATCH", path, { published: true }));
      if (test.isOutdated) {
        expect(await tryTo()).toBe("out-of-step");
        continue;
      }
      const hasRun = test.run.size > 0;
      if (!test.published && !hasRun && !this.model.canPublish(problem))
        expect(await tryTo()).toBe("still-open");
      await this.runTest(problem, path);
      await this.chooseForUnrunnable(problem, path);
      test.published ||= this.model.canPublish(problem);
      expect(await tryTo()).toBe(test.published ? 200 : "still-open");
      if (test.published) this.model.close(problem);
    }
  }

  async withdraw() {
    const problem = this.pick(Object.keys(this.model.tests));
    if (!problem) return;
    const path = `/final-test?problems=${problem}`;
    if (this.pick(["keep", "discard"]) === "discard") {
      delete this.model.tests[problem];
      await this.contest.asOwner("DELETE", path);
    } else {
      this.model.withdraw(problem);
      await this.contest.asOwner("PATCH", path, { published: false });
    }
  }

  async overrule() {
    const [player, problem, score] = [PLAYERS, IDS, [0, 3, 35, null, undefined]].map((items) =>
      this.pick(items),
    );
    const path = `/players/${this.passes[player].id}/problems/${problem}/grade`;
    const own = score === undefined ? undefined : { score, note: `note ${this.log.length}` };
    this.model.ownerScores.set(`${player} ${problem}`, own);
    expect(outcome(await this.contest.asOwner(own ? "PUT" : "DELETE", path, own))).toBe(
      own ? 200 : 204,
    );
  }

  /** What was under way ends there, with the verdicts that it has, and is not spent. */
  async restore() {
    await backUpDeleteAndRestore(this.contest);
    for (const submission of this.model.submissions)
      submission.wasCutOff ||= this.model.isUnderWay(submission);
  }

  restart() {
    return abortAllDurableObjects();
  }
}
