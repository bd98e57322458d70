import { type Refusal, refuse } from "../../core/refusal.ts";
import { ALLOWANCES, allowanceSpent, STORAGE_FULL } from "./refusals.ts";

/** Ids and tokens are long runs of hex. A platform error can quote one, and logs must not. */
const SECRET = /[0-9a-f]{16,}/gi;

const BUSY = refuse(
  "busy",
  "Storage is busy. Send the same request again in a moment.",
  "ストレージが混み合っています。少し待って同じリクエストを送り直してください。",
  { retryAfterSeconds: 1 },
);

export function logFault(doing: string, error: unknown): void {
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  console.error(`Fault while ${doing}: ${text.replace(SECRET, "[hidden]")}`);
}

/** What to tell a client when storage or an object has thrown. Only its words tell of an outage. */
export function storageRefusal(error: unknown): Refusal {
  const words = String(error).match(/Exceeded allowed (.*) free tier/i)?.[1];
  // The first is one object's limit, or a laptop's disk; the second is a free account's.
  if (String(error).includes("SQLITE_FULL") || words?.includes("bytes stored")) return STORAGE_FULL;
  const allowance = Object.keys(ALLOWANCES).find((name) => words?.includes(name));
  return allowance ? allowanceSpent(allowance, Date.now()) : BUSY;
}
