// The grid of players by problems: who has not started, and who is stuck.

import { useState } from "preact/hooks";
import type { ContestProblem } from "../../../server/contests/schemas.ts";
import type { Gradebook } from "../../../server/grades/schemas.ts";
import { t as reasons } from "../../jigsaw/words.ts";
import { rewriteAddress } from "../../ui/address.ts";
import { api } from "../../ui/api.ts";
import { Choice } from "../../ui/controls.tsx";
import { language } from "../../ui/language.ts";
import { Loaded, Notice } from "../../ui/notice.tsx";
import { Scroller, Sheet } from "../../ui/page.tsx";
import { serverNow } from "../../ui/server-time.ts";
import { Stored, useStored } from "../../ui/storage.ts";
import { phaseOf } from "../clock.tsx";
import type { Admitted } from "../gate.tsx";
import { chosenIn, ProblemFilter, ProblemName, problemsAmong } from "../problems.tsx";
import { ORDERS, sorted } from "../roster/order.ts";
import { shownStateOf } from "../shown-state.ts";
import { SourcesSheet } from "../sources/view.tsx";
import { t as shared } from "../words.ts";
import { Downloads } from "./downloads.tsx";
import { endsInLateWork, LateCells, LateHeads, lateColumnsOf, OwnDue } from "./late-columns.tsx";
import { Refresh, useClassReport } from "./use-class-report.tsx";
import { t } from "./words.ts";

type Graded = Gradebook["players"][number];
const SHOWN = ["everyone", "stuck", "not-started"] as const;
const chosenOrder = new Stored("order", (found) => ORDERS.find((one) => one === found) ?? "joined");

const hasOpened = (problem: ContestProblem) => phaseOf(problem, serverNow()) !== "upcoming";

function Cell(props: Admitted & { player: Graded; problem: ContestProblem }) {
  const { player, problem, addressFor } = props;
  const grade = player.problems[problem.id];
  if (!grade || (grade.state === "not-started" && grade.basis !== "owner")) {
    return (
      <td class="grade">
        {hasOpened(problem) && <span class="state">{shared["not-started"]}</span>}
        <OwnDue problem={problem} grade={grade} />
      </td>
    );
  }
  const { score, lateScore, basis, submissions, submission } = grade;
  const state = shownStateOf(grade);
  const isLive = basis === "submission" || (basis === "final-test" && endsInLateWork(grade));
  const failure = grade.state !== "solved" && isLive ? grade.failure : null;
  const place = { tab: "players", player: player.id };
  const addressOf = (number: number, failed?: string) =>
    addressFor({ ...place, problem: problem.id, submission: number, case: failed });
  const failedThere = failure?.submission === submission ? failure.case : undefined;
  // The owner's own score is explained, and changed, in the player's history.
  const earnedAt =
    basis === "owner" || !submission ? addressFor(place) : addressOf(submission, failedThere);
  return (
    <td class={`grade ${state}`}>
      <a href={earnedAt}>
        {score !== null && <b>{score}</b>}{" "}
        {lateScore !== score && <span class="late-score">({t.lateScore(lateScore ?? 0)})</span>}{" "}
        <span class={`state ${state}`}>{shared[state]}</span>{" "}
        <small>
          {t.tries(submissions)}
          {(basis === "owner" || (basis === "final-test" && submission)) &&
            ` · ${t[`by-${basis}`]}`}
        </small>
        <OwnDue problem={problem} grade={grade} />
      </a>
      {failure && (
        <a class="latest-failure" href={addressOf(failure.submission, failure.case)}>
          <small>
            {failure.mistake ? t.seemsTo(failure.mistake.summary) : reasons[failure.reason]}
          </small>
        </a>
      )}
    </td>
  );
}

function Head(props: Admitted & { problem: ContestProblem; players: Graded[] }) {
  const { contest, problem, players } = props;
  const states = players.flatMap(({ problems }) => problems[problem.id] ?? []).map(shownStateOf);
  const count = (state: (typeof states)[number]) => states.filter((one) => one === state).length;
  return (
    <th scope="col">
      <ProblemName contest={contest} problem={problem.id} />
      <small>
        {hasOpened(problem)
          ? t.tally(count("solved"), count("solved-late"), count("stuck"), count("not-started"))
          : t.notOpenYet}
      </small>
    </th>
  );
}

function Grades(props: Admitted & { problems: ContestProblem[]; gradebook: Gradebook }) {
  const { problems, gradebook, addressFor } = props;
  const [shown, setShown] = useState<(typeof SHOWN)[number]>("everyone");
  const order = useStored(chosenOrder);
  const players = sorted(gradebook.players, order, language.value);
  if (players.length === 0) return <p class="empty">{shared.nobody}</p>;
  const lateColumns = lateColumnsOf(props.contest, gradebook);
  const open = problems.filter((problem) => phaseOf(problem, serverNow()) === "open");
  const current = open.length > 0 ? open : problems;
  const tests = {
    everyone: () => true,
    stuck: (player: Graded) => problems.some(({ id }) => player.problems[id]?.state === "stuck"),
    "not-started": (player: Graded) => current.every(({ id }) => !player.problems[id]?.submissions),
  };
  const playersWho = (state: typeof shown) => players.filter(tests[state]);
  const names = {
    everyone: t.everyone,
    stuck: shared.stuck,
    "not-started": current.length < problems.length ? t.nothingOpenStarted : shared["not-started"],
  };
  const labelOf = (state: typeof shown) => `${names[state]} (${playersWho(state).length})`;
  return (
    <>
      {gradebook.final && <Notice>{t.gradesAreFinal}</Notice>}
      <div class="row">
        <Choice
          label={t.show}
          value={shown}
          options={SHOWN.map((state) => [state, labelOf(state)] as const)}
          onChange={setShown}
        />
        <Choice
          label={t.sortBy}
          value={order}
          options={ORDERS.map((one) => [one, t[`order-${one}`]] as const)}
          onChange={(next) => chosenOrder.write(next)}
        />
      </div>
      <Scroller label={t.players} class="grades">
        <table>
          <thead>
            <tr>
              <th scope="col">{shared.name}</th>
              <th scope="col">{shared.total}</th>
              <LateHeads {...lateColumns} />
              {problems.map((problem) => (
                <Head key={problem.id} {...props} problem={problem} players={players} />
              ))}
            </tr>
          </thead>
          <tbody>
            {playersWho(shown).map((player) => (
              <tr key={player.id}>
                <th scope="row">
                  <a href={addressFor({ tab: "players", player: player.id })}>
                    <bdi>{player.name}</bdi>
                  </a>
                  {player.studentId && <small>{player.studentId}</small>}
                </th>
                <td class="total">{player.score}</td>
                <LateCells {...lateColumns} player={player} />
                {problems.map((problem) => (
                  <Cell key={problem.id} {...props} player={player} problem={problem} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="aside">{t.gridNote}</p>
    </>
  );
}

export function Grid(props: Admitted & { query: URLSearchParams }) {
  const { pass, contest, addressFor, query } = props;
  const [chosen, setChosen] = useState(chosenIn(query));
  const problems = problemsAmong(contest, chosen);
  const ranking = problems === contest.problems ? {} : { problems: problems.map(({ id }) => id) };
  const load = useClassReport(props, () => api().gradebook(pass, ranking));
  function choose(next: string[]) {
    setChosen(next);
    rewriteAddress(addressFor({ tab: "players", problems: next.join() }));
    load.reload();
  }
  const tools = (
    <>
      <Refresh load={load} />
      <Downloads pass={pass} title={contest.title} tables={["gradebook"]} ranking={ranking} />
    </>
  );
  return (
    <>
      <Sheet title={t.players} tools={tools}>
        <Loaded load={load}>
          {(gradebook) => <Grades {...props} problems={problems} gradebook={gradebook} />}
        </Loaded>
        <ProblemFilter label={t.countThese} contest={contest} chosen={chosen} onChange={choose} />
      </Sheet>
      <SourcesSheet {...props} problems={problems} />
    </>
  );
}
