// The tokens that this browser holds. Several students may share it, so a contest may have several players.
import type { Pass } from "../../client/client.ts";
import { joinLink } from "../../server/http/links.ts";
import { addressOf, go, linkTo } from "../ui/address.ts";
import { listWith, Stored } from "../ui/storage.ts";
import { Store } from "../ui/store.ts";
import { sweepShelves } from "./roster/shelves.ts";

export type Holder = "owner" | "player";

export interface KeptPass extends Pass {
  title: string;
  /** A player's. Release 1.0.0 kept neither, so they come with the player's next visit. */
  id?: string;
  name?: string;
}

export const HOME_OF = { owner: "manage", player: "player" } as const;

const check = listWith<KeptPass>("contest", "token", "title");
/** One for each contest: its owner, and whoever is playing. */
const IN_USE = { owner: new Stored("owned", check), player: new Stored("joined", check) };
const everyPlayer = new Stored("players", check);

/** Counts the times that a pass was taken up, in this tab or, perhaps, in another. */
export const entrances = new Store(0);
const countEntrance = () => entrances.set(entrances.value + 1);
addEventListener("storage", countEntrance);

/** The pass in use in each contest, the one used last first. */
export function passesOf(holder: Holder): KeptPass[] {
  const named = holder === "player" ? everyPlayer.read() : [];
  return IN_USE[holder].read().map((pass) => named.find(sameToken(pass)) ?? pass);
}

/** The owner of a contest, or whoever is playing in it. */
export function passFor(holder: Holder, contest?: string): KeptPass | undefined {
  return passesOf(holder).find((pass) => pass.contest === contest);
}

/** Everyone who has played on this computer, in one contest or in all. */
export function playersHere(contest?: string): KeptPass[] {
  const named = everyPlayer.read();
  const unnamed = IN_USE.player.read().filter((pass) => !named.some(sameToken(pass)));
  return [...named, ...unnamed].filter((pass) => !contest || pass.contest === contest);
}

function sameToken({ token }: Pass): (other: Pass) => boolean {
  return (other) => other.token === token;
}

/** Makes it the pass in use, and keeps the contest's other players. Says whether it will outlive the page. */
export function keepPass(holder: Holder, pass: KeptPass): boolean {
  const { contest, token, title, id } = pass;
  if (holder === "player") {
    const isReplaced = (old: KeptPass) =>
      old.token === token || (old.contest === contest && id !== undefined && old.id === id);
    everyPlayer.write([pass, ...playersHere().filter((old) => !isReplaced(old))]);
  }
  const others = IN_USE[holder].read().filter((old) => old.contest !== contest);
  return IN_USE[holder].write([{ contest, token, title }, ...others]);
}

/** A class's names and links go with the owner's pass, whichever tab forgets it. */
function forgetUnownedRosters(address = ""): void {
  const owned = new Set(passesOf("owner").map(({ contest }) => contest));
  sweepShelves(({ contest }) => owned.has(contest) || address.includes(contest));
}
// A pass that storage refused is in the address alone.
forgetUnownedRosters(location.hash);
addEventListener("storage", ({ key }) => {
  if (key === IN_USE.owner.key) forgetUnownedRosters();
});

function forget(isGone: (pass: Pass) => boolean): void {
  for (const stored of [IN_USE.owner, IN_USE.player, everyPlayer]) {
    stored.write(stored.read().filter((pass) => !isGone(pass)));
  }
  forgetUnownedRosters();
}

/** Nobody else takes its place unasked: the next student must say who they are. */
export function forgetPass(pass: Pass): void {
  forget(sameToken(pass));
}

export function forgetContest(contest: string): void {
  forget((pass) => pass.contest === contest);
}

/** The link that lets any browser in as the token's holder. */
export function secretLink(holder: Holder, { contest, token }: Pass): string {
  return linkTo(addressOf(HOME_OF[holder], contest, token));
}

/** A token needs no join code, and its holder may not know one, but the command wants a whole link. */
export function codelessJoinLink(contest: string): string {
  return joinLink(location.origin, contest, "-");
}

/** Keeps a new pass and goes to its home. The token stays out of the history if it can. */
export function enter(holder: Holder, pass: KeptPass): void {
  go(HOME_OF[holder], pass.contest, ...(keepPass(holder, pass) ? [] : [pass.token]));
  countEntrance();
}
