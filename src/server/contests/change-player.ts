// The owner's change to one player.
import { quote } from "../../core/quote.ts";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import { changedDetails, detailsView } from "./details.ts";
import { comparable } from "./names.ts";
import type { ListedPlayer, PlayerChange } from "./player-schemas.ts";
import { isNameTaken, NO_PLAYER, named, type Player } from "./players.ts";
import type { ContestState, ContestStore } from "./store.ts";

export function listedPlayer(store: ContestStore, player: Player): ListedPlayer {
  return { ...named(player), ...detailsView(store.details.all().get(player.seat)) };
}

export function changePlayer(
  store: ContestStore,
  contest: ContestState,
  id: string,
  change: PlayerChange,
): ListedPlayer | Refusal {
  const player = contest.players.find((one) => one.id === id);
  if (!player) return NO_PLAYER;
  const { name = player.name } = change;
  const others = contest.players.filter((one) => one !== player);
  if (isNameTaken(others, name)) {
    return refuse(
      "name-taken",
      `Another player has the name ${quote(name)}.`,
      `${quote(name)} という名前はほかの参加者が使っています。`,
      { field: "name" },
    );
  }
  const numberOf = ({ seat }: Player) => comparable(store.details.all().get(seat)?.studentId ?? "");
  const holder = others.find(
    (one) => change.studentId && numberOf(one) === comparable(change.studentId),
  );
  if (holder) {
    return refuse(
      "name-taken",
      `${quote(holder.name)} has that student number.`,
      `その学籍番号は ${quote(holder.name)} のものです。`,
      { field: "studentId" },
    );
  }
  const details = changedDetails(contest.settings, store.details.get(player.seat) ?? {}, change);
  if (isRefusal(details)) return details;
  if (name !== player.name) store.rename(player, name);
  store.details.set(player.seat, details);
  store.revise(contest);
  return listedPlayer(store, { ...player, name });
}
