import { InvalidArgumentError } from "commander";
import { readSecretLink } from "../../server/http/links.ts";

export type OwnerLink = NonNullable<ReturnType<typeof readSecretLink>>;

export function ownerLink(text: string): OwnerLink {
  const link = readSecretLink(text.trim());
  if (link?.view === "manage" && URL.canParse(link.server)) return link;
  throw new InvalidArgumentError(
    "It must be the owner's secret link, from the contest's Invite tab, such as http://192.168.0.5:8787/#/manage/ID/TOKEN.",
  );
}

export function serverOrigin(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError("It must be an address such as http://127.0.0.1:8787.");
}
