// Addresses that people pass around. Secrets go in the fragment, which no server or log sees.

export const API_ROOT = "/api/v1";
/** Below the root. */
export const OPENAPI_PATH = "/openapi.json";

export function replayLink(server: string, session: string): string {
  return `${server}/#/replay/${session}`;
}

export function scoreboardLink(server: string, contest: string): string {
  return `${server}/#/scoreboard/${contest}`;
}

export function joinLink(server: string, contest: string, joinCode: string): string {
  // An apostrophe would end the quotation marks that the link stands between in a shell.
  return `${server}/#/join/${contest}/${encodeURIComponent(joinCode).replaceAll("'", "%27")}`;
}

/** Takes a page's link to a session, or the session's address in the API. */
export function readSessionLink(link: string): { server: string; session: string } | null {
  const found = link
    .trim()
    .match(/^(https?:\/\/[^/#?]+)\/?(?:#\/(?:replay|jigsaw)|api\/v1\/jigsaw\/sessions)\/(\w+)/);
  return found && { server: found[1], session: found[2] };
}

export function readJoinLink(
  link: string,
): { server: string; contest: string; joinCode: string } | null {
  const found = link.trim().match(/^(https?:\/\/[^/#?]+)\/?#\/join\/(\w+)\/([^/]+)$/);
  if (!found) return null;
  try {
    return { server: found[1], contest: found[2], joinCode: decodeURIComponent(found[3]) };
  } catch {
    return null;
  }
}

export function problemLink(server: string, contest: string, problem: string): string {
  return `${server}/#/problems/${problem}/${contest}`;
}

export function playerLink(server: string, pass: { contest: string; token: string }): string {
  return `${server}/#/player/${pass.contest}/${pass.token}`;
}

/** An owner's or a player's own link. */
export function readSecretLink(
  link: string,
): { server: string; view: string; contest: string; token: string } | null {
  const found = link.match(/^(https?:\/\/[^/#?]+)\/?#\/(manage|player)\/(\w+)\/(\w+)/);
  return found && { server: found[1], view: found[2], contest: found[3], token: found[4] };
}
