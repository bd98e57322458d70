// The owner's change to one player.
import { quote } from "../../core/quote.ts";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import { placesOf } from "../roster/places.ts";
import { changedDetails, detailsView } from "./details.ts";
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
  const listed = others.map((one) => listedPlayer(store, one));
  const [{ fault }] = placesOf([{ name, studentId: change.studentId }], listed);
  if (fault) return refuse("name-taken", fault.en, fault.ja, { field: "studentId" });
  const details = changedDetails(contest.settings, store.details.get(player.seat) ?? {}, change);
  if (isRefusal(details)) return details;
  if (name !== player.name) store.rename(player, name);
  store.details.set(player.seat, details);
  store.revise(contest);
  return listedPlayer(store, { ...player, name });
}
