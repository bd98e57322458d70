// Adding a class list to a contest.
import type { Refusal } from "../../core/refusal.ts";
import { listedPlayer } from "../contests/change-player.ts";
import type { Player } from "../contests/players.ts";
import type { ContestState, ContestStore } from "../contests/store.ts";
import { placesOf, placesRefusal, type Student } from "./places.ts";

/** With the id and the token that they get if they are new. The same call gives the same ones. */
export type Newcomer = Student & Omit<Player, "seat">;

/** Gives the list's players, without any whom an earlier try added and the owner has since removed. */
export function enrol(
  store: ContestStore,
  contest: ContestState,
  list: readonly Newcomer[],
): Omit<Player, "seat">[] | Refusal {
  const players = contest.players.map((one) => ({ ...one, ...listedPlayer(store, one) }));
  const byId = new Map(contest.players.map((one) => [one.id, one]));
  const removed = store.removedIds();
  // A repeat must not undo a new name, a new number or a removal.
  const wanted = list.filter(({ id }) => !byId.has(id) && !removed.has(id));
  const places = placesOf(wanted, players);
  const refusal = placesRefusal(places, players.length, contest.settings.maxPlayers);
  if (refusal) return refusal;

  let grown = contest;
  wanted.forEach((student, at) => {
    let player: Player | undefined = places[at].player;
    if (!player) {
      grown = store.addPlayer(grown, student);
      player = grown.players[grown.players.length - 1];
    }
    const details = store.details.get(player.seat);
    const studentId = details?.studentId ?? student.studentId;
    if (studentId) store.details.set(player.seat, { ...details, studentId });
    byId.set(student.id, player);
  });
  if (wanted.length > 0) store.revise(grown);
  return list.flatMap(({ id }) => byId.get(id) ?? []);
}
