// A copy of a contest is the restore of a backup that has only its settings and its problems.
import { strToU8 } from "fflate";
import { isRefusal, type Refusal } from "../../core/refusal.ts";
import { hashOfBytes } from "../../problems/package/document.ts";
import { changeSettings } from "../contests/change.ts";
import { asPlanned } from "../contests/plan.ts";
import type { Settings } from "../contests/settings.ts";
import type { ContestState, ContestStore, NewContestRecord } from "../contests/store.ts";
import { manifestOf } from "./backup.ts";
import { partValue } from "./parts.ts";
import type { ContestCopy } from "./schemas.ts";
import { withTimesShifted } from "./shift.ts";

export type WantedCopy = ContestCopy &
  Pick<NewContestRecord, "id" | "ownerHash" | "fingerprint"> &
  Pick<Settings, "joinCode">;

function settingsFor(contest: ContestState, wanted: WantedCopy): Settings | Refusal {
  const settings = asPlanned(contest.settings);
  const { title, joinCode, shiftDays, timeZone } = wanted;
  const shifted = {
    ...withTimesShifted(settings, shiftDays, timeZone),
    problems: settings.problems.map((one) => withTimesShifted(one, shiftDays, timeZone)),
    revision: 1,
  };
  return changeSettings(shifted, { title, joinCode, joining: true }, () => false);
}

/** The bodies with which to restore it. */
export function copyOf(
  sql: SqlStorage,
  store: ContestStore,
  contest: ContestState,
  wanted: WantedCopy,
): { manifest: Uint8Array; parts: Uint8Array[] } | Refusal {
  const settings = settingsFor(contest, wanted);
  if (isRefusal(settings)) return settings;
  const { id, ownerHash, fingerprint } = wanted;
  const createdAt = Date.now();
  const own = {
    ...sql.exec("SELECT * FROM contest").one(),
    id,
    owner_hash: ownerHash,
    fingerprint,
    created_at: createdAt,
    settings: JSON.stringify(settings),
    final_test: null,
  };
  const query = "SELECT * FROM packages WHERE slot = ? AND version = ?";
  const documents = settings.problems.flatMap(({ slot, package: listing }) =>
    listing ? sql.exec(query, slot, listing.version).toArray() : [],
  );
  const partOf = (table: string, row: Record<string, SqlStorageValue>) =>
    strToU8(JSON.stringify({ table, rows: [Object.values(row).map(partValue)] }));
  const parts = [partOf("contest", own), ...documents.map((row) => partOf("packages", row))];
  const copy = { id, ownerHash, fingerprint, createdAt, settings };
  const bytes = parts.reduce((sum, part) => sum + part.length, 0);
  const manifest = manifestOf(sql, store, copy, { parts: parts.map(hashOfBytes), bytes });
  return { manifest: strToU8(JSON.stringify(manifest)), parts };
}
