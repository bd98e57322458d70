import { InvalidArgumentError } from "commander";
import { readJoinLink } from "../../server/http/links.ts";
import type { SuiteOptions } from "../judging/options.ts";

export const PLAYER_FILE = ".masume-player.json";

export type JoinLink = NonNullable<ReturnType<typeof readJoinLink>>;

export interface JoinOptions {
  name?: string;
  token?: string;
  force?: boolean;
}

export interface SubmitOptions extends SuiteOptions {
  resume?: boolean;
  source?: string;
}

export function linkArgument(text: string): JoinLink {
  const link = readJoinLink(text);
  if (link && URL.canParse(link.server)) return link;
  throw new InvalidArgumentError(
    "It must be the contest's whole join link, such as http://192.168.0.5:8787/#/join/ID/CODE.",
  );
}

export function tokenArgument(text: string): string {
  if (/^[!-~]+$/.test(text.trim())) return text.trim();
  throw new InvalidArgumentError("It must be the token alone, as the contest's owner gave it.");
}
