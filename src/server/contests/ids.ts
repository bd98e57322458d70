// A contest's id is public, and a restore brings its own. So the id is made from the owner's token,
// and says that it is: nobody else can then take it on a server where it is free.
import { derived, withCheckDigits } from "../http/secrets.ts";

const OWNER_DIGITS = 24;
const MARK_DIGITS = 8;

async function markedId(stem: string): Promise<string> {
  return withCheckDigits(stem + (await derived(stem, "made from a token")).slice(0, MARK_DIGITS));
}

export async function contestIdOf(ownerHash: string): Promise<string> {
  return markedId((await derived(ownerHash, "contest")).slice(0, OWNER_DIGITS));
}

/** The ids of releases 1.0.0 and 1.1.0 have no mark, and tell nothing of their owners. */
export async function mayOwn(ownerHash: string | null, id: string): Promise<boolean> {
  if (id !== (await markedId(id.slice(0, OWNER_DIGITS)))) return true;
  return ownerHash !== null && id === (await contestIdOf(ownerHash));
}
