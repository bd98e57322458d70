// What the owner has noted of one player: a student number, and more time on some problems.
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import { isoTime } from "../sessions/view.ts";
import type { PlayerChange } from "./player-schemas.ts";
import { contestProblem } from "./problems.ts";
import type { ByProblem } from "./seat-table.ts";
import { type Settings, termsOf } from "./settings.ts";

export interface PlayerDetails {
  studentId?: string;
  /** The player's own due times. */
  closesAt?: ByProblem<number>;
}

function dueRefusal(settings: Settings, id: string, time: number): Refusal | null {
  const problem = contestProblem(settings, id);
  if (isRefusal(problem)) return { ...problem, refused: "bad-request", field: "closesAt" };
  const { closesAt } = termsOf(settings, problem);
  if (closesAt !== null && time >= closesAt) return null;
  const [en, ja] =
    closesAt === null
      ? ["has no due time, so nobody needs more", "には締切がないため、延長は不要です"]
      : [
          `is due at ${isoTime(closesAt)}, and a player's own time cannot be earlier`,
          `の締切は ${isoTime(closesAt)} です。個別の締切はそれより前にできません`,
        ];
  return refuse("bad-request", `closesAt: ${id} ${en}`, `closesAt: ${id} ${ja}`, {
    field: "closesAt",
  });
}

export function changedDetails(
  settings: Settings,
  current: PlayerDetails,
  change: PlayerChange,
): PlayerDetails | Refusal {
  const closesAt = { ...current.closesAt };
  for (const [id, time] of Object.entries(change.closesAt ?? {})) {
    const refusal = time === null ? null : dueRefusal(settings, id, Date.parse(time));
    if (refusal) return refusal;
    if (time === null) delete closesAt[id];
    else closesAt[id] = Date.parse(time);
  }
  const { studentId = current.studentId } = change;
  return { studentId: studentId || undefined, closesAt };
}

/** More time goes with its problem, and ends when the owner closes everything. */
export function detailsUnder(
  settings: Settings,
  details: PlayerDetails,
  closeAt = Infinity,
): PlayerDetails {
  const kept = settings.problems.flatMap(({ id }) => {
    const time = details.closesAt?.[id];
    return time === undefined ? [] : [[id, Math.min(time, closeAt)]];
  });
  return { ...details, closesAt: details.closesAt && Object.fromEntries(kept) };
}

export function detailsView({ studentId, closesAt = {} }: PlayerDetails = {}) {
  const times = Object.entries(closesAt).map(([id, time = 0]) => [id, isoTime(time)] as const);
  return { studentId: studentId ?? null, closesAt: Object.fromEntries(times) };
}
