// Who is who in a contest, and who may join it.
import { quote } from "../../core/quote.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { comparable } from "./names.ts";
import { audienceOf, type Settings } from "./settings.ts";

export const PLAYER_ID_DIGITS = 16;

export interface Player {
  /** Orders players by arrival, and keys their rows. */
  seat: number;
  id: string;
  name: string;
  tokenHash: string;
}

export interface Roster {
  ownerHash: string;
  players: readonly Player[];
}

const NO_TOKEN = refuse(
  "unauthorized",
  "This needs a token of this contest, sent as Authorization: Bearer TOKEN. Its owner can replace a player's lost token.",
  "このコンテストのトークンが必要です（Authorization: Bearer TOKEN）。参加者のトークンは主催者が再発行できます。",
);

export const NO_PLAYER = refuse(
  "not-found",
  "This contest has no such player.",
  "このコンテストにその参加者はいません。",
);

export const REMOVED_PLAYER = refuse(
  "forbidden",
  "The owner has removed this player.",
  "この参加者は主催者によって削除されました。",
  { cause: "player-removed" },
);

/** For a token that once worked. */
export const RETIRED_TOKENS = {
  "player-removed": { ...REMOVED_PLAYER, refused: "unauthorized" },
  "token-replaced": refuse(
    "unauthorized",
    "The owner has replaced this player's token. Ask them for the new one.",
    "この参加者のトークンは主催者が再発行しました。新しいものを受け取ってください。",
    { cause: "token-replaced" },
  ),
} satisfies Record<string, Refusal>;
export type TokenFate = keyof typeof RETIRED_TOKENS;

export const named = ({ id, name }: Pick<Player, "id" | "name">) => ({ id, name });

export function ownerRefusal(roster: Roster, tokenHash: string | null): Refusal | null {
  if (tokenHash === roster.ownerHash) return null;
  if (!roster.players.some((player) => player.tokenHash === tokenHash)) return NO_TOKEN;
  return refuse(
    "forbidden",
    "Only the contest's owner may do this.",
    "この操作は主催者だけが行えます。",
  );
}

/** The caller, who must be the player that `id` names; `me` names any. */
export function playerWithToken(
  roster: Roster,
  tokenHash: string | null,
  id: string,
): Player | Refusal {
  if (tokenHash === roster.ownerHash) {
    return refuse(
      "forbidden",
      "This needs a player's token. To play in your own contest, join it.",
      "参加者のトークンが必要です。自分のコンテストで解くには参加してください。",
    );
  }
  const player = roster.players.find((one) => one.tokenHash === tokenHash);
  if (!player || id === "me" || id === player.id) return player ?? NO_TOKEN;
  return refuse("forbidden", "These are another player's submissions.", "ほかの参加者の提出です。");
}

/** The player that `id` names, for the owner alone. */
export function playerForOwner(
  roster: Roster,
  tokenHash: string | null,
  id: string,
): Player | Refusal {
  const player = roster.players.find((one) => one.id === id);
  return ownerRefusal(roster, tokenHash) ?? player ?? NO_PLAYER;
}

/** The player that `id` names, for themselves or for the owner. */
export function visiblePlayer(
  roster: Roster,
  tokenHash: string | null,
  id: string,
): Player | Refusal {
  if (tokenHash !== roster.ownerHash || id === "me") return playerWithToken(roster, tokenHash, id);
  return roster.players.find((player) => player.id === id) ?? NO_PLAYER;
}

export function isNameTaken(players: readonly Pick<Player, "name">[], name: string): boolean {
  const wanted = comparable(name);
  return players.some((player) => comparable(player.name) === wanted);
}

/** O(players). The code is checked first, so that nobody without it can probe for names. */
export function joinRefusal(
  settings: Settings,
  players: readonly Player[],
  { name, joinCode }: { name: string; joinCode: string },
): Refusal | null {
  if (!settings.joining) {
    return refuse(
      "forbidden",
      "The owner has stopped people joining this contest.",
      "主催者が参加の受付を停止しています。",
      { cause: "joining-stopped" },
    );
  }
  if (comparable(joinCode) !== comparable(settings.joinCode)) {
    return refuse(
      "forbidden",
      "The join code is wrong. Ask the owner for the current link.",
      "参加コードが違います。主催者に最新のリンクを確認してください。",
      { cause: "wrong-join-code" },
    );
  }
  const isFull = players.length >= settings.maxPlayers;
  // Only someone who could have joined may learn that a name is on a private scoreboard.
  const hidesNames = isFull && audienceOf(settings) !== "link";
  if (!hidesNames && isNameTaken(players, name)) {
    return refuse(
      "name-taken",
      `The name ${quote(name)} is taken. Choose another; if it is yours, ask the owner for a new token.`,
      `${quote(name)} という名前は使われています。別の名前にするか、本人なら主催者にトークンの再発行を頼んでください。`,
    );
  }
  if (isFull) {
    return refuse(
      "full",
      `The contest is full: it takes ${settings.maxPlayers} players.`,
      `定員（${settings.maxPlayers}人）に達しています。`,
    );
  }
  return null;
}
