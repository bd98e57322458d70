// What the grid shows of late work, of what is due, and of players' own time.
import { hasMoreTime } from "../../../client/own-times.ts";
import type { Contest, ContestProblem } from "../../../server/contests/schemas.ts";
import type { Gradebook } from "../../../server/grades/schemas.ts";
import { timeText } from "../../ui/language.ts";
import { t as shared } from "../words.ts";
import { t } from "./words.ts";

type Graded = Gradebook["players"][number];

/** A contest with no due times needs neither column. */
export function lateColumnsOf({ problems }: Contest, { players }: Gradebook) {
  return {
    hasLate:
      problems.some(({ lateUntil }) => lateUntil) ||
      players.some(({ score, lateScore }) => score !== lateScore),
    hasPercent: players.some(({ percent }) => percent !== null),
  };
}

type Columns = ReturnType<typeof lateColumnsOf>;

export function LateHeads({ hasLate, hasPercent }: Columns) {
  return (
    <>
      {hasLate && (
        <th scope="col" class="late-head">
          {shared.withLateWork}
        </th>
      )}
      {hasPercent && (
        <th scope="col" class="late-head">
          {t.percent}
        </th>
      )}
    </>
  );
}

export function LateCells({ hasLate, hasPercent, player }: Columns & { player: Graded }) {
  const { lateScore, percent, latePercent } = player;
  return (
    <>
      {hasLate && <td class="total with-late">{lateScore}</td>}
      {hasPercent && (
        <td class="total percent">
          {percent !== null && `${percent}%`}
          {latePercent !== percent && <small>{t.lateScore(`${latePercent}%`)}</small>}
        </td>
      )}
    </>
  );
}

type Grade = Graded["problems"][string];

export const endsInLateWork = ({ lastAt, closesAt }: Grade) =>
  lastAt !== null && closesAt !== null && lastAt >= closesAt;

export function OwnDue(props: { problem: ContestProblem; grade?: Grade }) {
  const { problem, grade } = props;
  if (!grade?.closesAt || !hasMoreTime(problem, grade)) return null;
  return (
    <small>
      <mark>{t.hasTime(timeText(grade.closesAt))}</mark>
    </small>
  );
}
