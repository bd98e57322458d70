// Making a contest from a backup. Its rows go straight into its tables, which nobody can read, since
// an object holds no contest until it has a `schema_version`. The last step writes that.
import { strFromU8, strToU8 } from "fflate";
import { isRefusal, outcomeOf, type Refusal, refusalError, refuse } from "../../core/refusal.ts";
import { findProblem } from "../../problems/catalogue.ts";
import { type Hashed, hashOfBytes } from "../../problems/package/document.ts";
import { casesRefusal } from "../contests/problems.ts";
import type { ContestStore } from "../contests/store.ts";
import { DAY_MS } from "../contests/terms.ts";
import { publicView } from "../contests/view.ts";
import { storageRefusal } from "../http/faults.ts";
import { isOutage } from "../http/refusals.ts";
import { jsonIn, validated } from "../http/validate.ts";
import { MIGRATIONS } from "../migrations/contest-tables.ts";
import { hasTables, migrate, setVersion } from "../migrations/tables.ts";
import { idRefusal } from "../packages/ids.ts";
import { type Needs, NO_PIECE } from "../packages/pieces.ts";
import type { SpaceObject } from "../packages/space-object.ts";
import { problemsOf } from "./backup.ts";
import { BACKUP_VERSION, DAMAGED, OTHER_OWNER, TOO_NEW } from "./format.ts";
import { settleUnfinished, withoutJudging } from "./judgings.ts";
import { insertRow, rowsIn, tableNames, tablesIn } from "./parts.ts";
import { type BackupManifest, manifestSchema, partSchema, versionsSchema } from "./schemas.ts";

/** Long enough for a large restore to go on as each day's free allowance returns. */
const KEPT_MS = 7 * DAY_MS;

/** Holds the `takenAt` of the file that the contest came from. */
const RESTORED_FROM = "restored-from";
/** Holds the name under which a restored contest's tables have claimed room. */
const CLAIM = "claim";

export const ALREADY_HERE = refuse(
  "name-taken",
  "This contest is on this server already, and a restore never overwrites one. Open it with the owner's link; to go back to the backup, delete it first.",
  "このコンテストはすでにこのサーバーにあります。復元で上書きはしません。主催者用リンクで開いてください。バックアップの時点に戻すには、先に削除してください。",
);
const NO_RESTORE = refuse(
  "not-found",
  "No restore of this contest has begun, or it was left for a week. Begin it again.",
  "このコンテストの復元は始まっていないか、1週間が過ぎています。最初からやり直してください。",
);
const STRANGE_PART = refuse(
  "out-of-step",
  "This part is not in the backup that is being restored. Perhaps another tab has begun with another file.",
  "復元中のバックアップにないデータです。別のタブで別のファイルの復元が始まった可能性があります。",
);
const OTHER_FILE = refuse(
  "out-of-step",
  "Another backup of this contest has begun to be restored, perhaps in another tab. Stop that, and restore this file again.",
  "別のタブなどで、このコンテストの別のバックアップの復元が始まっています。そちらを止めてから、もう一度このファイルを復元してください。",
);
const OTHER_RESTORED = refuse(
  "name-taken",
  "This file was not restored: another backup of this contest was restored first, perhaps in another tab. To use this one, delete the contest and restore it again.",
  "このファイルは復元していません。別のタブなどで、このコンテストの別のバックアップが先に復元されました。このファイルを使うには、コンテストを削除してから復元し直してください。",
);
const TAKEN = refuse(
  "name-taken",
  "Someone with another owner's link has begun to restore a contest with this id. Tell whoever hosts this server.",
  "別の主催者用リンクで、同じ ID のコンテストの復元が始まっています。サーバーの管理者に連絡してください。",
);
const NOT_WHOLE = refuse(
  "still-open",
  "Some of the backup has not arrived. Restore it again, and it goes on where it stopped.",
  "バックアップの一部が届いていません。もう一度復元すると続きから再開します。",
);

interface Pending {
  manifest: BackupManifest;
  expiresAt: number;
}

/** What has yet to arrive, and the pieces that the problems' objects must have. */
export type Outstanding = Pick<BackupManifest, "parts" | "problems">;

function manifestIn(body: Uint8Array): BackupManifest {
  const json = jsonIn(body);
  const { version, tablesVersion } = validated(versionsSchema, json, "body");
  if (version > BACKUP_VERSION || tablesVersion > MIGRATIONS.length) throw refusalError(TOO_NEW);
  const manifest = validated(manifestSchema, json, "body");
  for (const { id, cases, pieces } of manifest.problems) {
    const known = findProblem(id)?.cases.map(({ name }) => name);
    if (pieces.length === 0 && (!known || casesRefusal(cases, known))) throw refusalError(TOO_NEW);
    if (pieces.length > 0 && !known && idRefusal(id)) throw refusalError(DAMAGED);
  }
  return manifest;
}

export class ContestRestore {
  readonly #sql: SqlStorage;

  constructor(
    private readonly storage: DurableObjectStorage,
    private readonly store: ContestStore,
    private readonly space: () => DurableObjectStub<SpaceObject>,
  ) {
    this.#sql = storage.sql;
  }

  get isPending(): boolean {
    return (
      this.#sql.exec("SELECT 1 FROM sqlite_master WHERE name = '_restore'").toArray().length > 0
    );
  }

  /** The same manifest again goes on. Another of the same owner's starts afresh. */
  begin(caller: string | null, id: string, body: Uint8Array): Outstanding | Refusal {
    const manifest = outcomeOf(() => manifestIn(body));
    if (isRefusal(manifest)) return manifest;
    if (manifest.contest !== id || manifest.ownerHash !== caller) return OTHER_OWNER;
    if (hasTables(this.storage)) return ALREADY_HERE;
    const earlier = this.#pending()?.manifest;
    if (earlier && earlier.ownerHash !== caller) return TAKEN;
    const text = JSON.stringify(manifest);
    const expiresAt = Date.now() + KEPT_MS;
    const refusal = this.#orDamaged(() => {
      if (JSON.stringify(earlier) !== text) this.#makeTables(manifest);
      const statement = `INSERT INTO _restore VALUES (1, ?, ?, ?)
        ON CONFLICT DO UPDATE SET expires_at = excluded.expires_at`;
      this.#sql.exec(statement, text, expiresAt, manifest.bytes);
    });
    if (refusal) return refusal;
    // Not awaited, so that it commits with the tables.
    void this.storage.setAlarm(expiresAt);
    return this.outstanding(caller);
  }

  /** For a client's file, whose tables must fit in the server's room. Nothing else may run meanwhile. */
  async beginWithinRoom(
    caller: string | null,
    id: string,
    body: Uint8Array,
  ): Promise<Outstanding | Refusal> {
    const outstanding = this.begin(caller, id, body);
    const manifest = isRefusal(outstanding) ? outstanding : this.#manifestFor(caller);
    if (isRefusal(manifest)) return manifest;
    this.storage.kv.put(CLAIM, id);
    const refusal = await this.space().claim(id, body.length + manifest.bytes);
    if (refusal) await this.#deleteAll();
    return refusal ?? outstanding;
  }

  /** Call it before the tables are deleted, so that a crash leaves no claim without its contest. */
  async freeRoom(): Promise<void> {
    const claim = this.storage.kv.get<string>(CLAIM);
    if (claim) await this.space().record(claim, 0);
  }

  /** Nothing, if the contest is whole already, as when a call is a repeat. */
  outstanding(caller: string | null): Outstanding | Refusal {
    if (this.store.read()) return { parts: [], problems: [] };
    const manifest = this.#manifestFor(caller);
    if (isRefusal(manifest)) return manifest;
    const rows = this.#sql.exec<{ place: number }>("SELECT place FROM _arrived");
    const arrived = new Set(Array.from(rows, ({ place }) => manifest.parts[place]));
    const problems = manifest.problems.filter(({ pieces }) => pieces.length > 0);
    return { parts: manifest.parts.filter((hash) => !arrived.has(hash)), problems };
  }

  /** A part on each line. One that has arrived before changes nothing. */
  addParts(caller: string | null, body: Uint8Array): null | Refusal {
    const manifest = this.#manifestFor(caller);
    if (isRefusal(manifest)) return manifest;
    const lines = strFromU8(body).split("\n").filter(Boolean);
    const encoded = lines.map((line) => strToU8(line));
    const places = encoded.map((bytes) => manifest.parts.indexOf(hashOfBytes(bytes)));
    if (places.includes(-1)) return STRANGE_PART;
    return this.#orDamaged(() => {
      let bytes = 0;
      for (const [at, line] of lines.entries()) {
        const noting = "INSERT OR IGNORE INTO _arrived VALUES (?) RETURNING place";
        if (this.#sql.exec(noting, places[at]).toArray().length === 0) continue;
        bytes += encoded[at].length;
        const part = partSchema.parse(JSON.parse(line));
        const table = manifest.tables.find(({ name }) => name === part.table);
        if (!table) throw new RangeError("A part is of no table.");
        for (const row of rowsIn(part, table))
          insertRow(this.#sql, table, withoutJudging(table.name, row));
      }
      this.#sql.exec("UPDATE _restore SET bytes_left = bytes_left - ?", bytes);
    });
  }

  piece(caller: string | null, problem: string, hash: string): Hashed | Refusal {
    const manifest = this.#manifestFor(caller);
    if (isRefusal(manifest)) return manifest;
    return this.needs(problem).pieces.find((one) => one.hash === hash) ?? NO_PIECE;
  }

  needs(problem: string): Needs {
    const pending = this.#pending();
    const pieces = pending?.manifest.problems.find(({ id }) => id === problem)?.pieces;
    return pending && pieces ? { pieces, until: pending.expiresAt } : { pieces: [], until: null };
  }

  /** Makes the contest appear, through the migrations that its tables lack. A repeat changes nothing. */
  finish(caller: string | null, takenAt?: string): null | Refusal {
    const whole = this.store.read();
    if (whole) {
      const isOther = takenAt && takenAt !== this.storage.kv.get(RESTORED_FROM);
      return isOther && caller === whole.ownerHash ? OTHER_RESTORED : null;
    }
    const manifest = this.#manifestFor(caller);
    if (isRefusal(manifest)) return manifest;
    if (takenAt && takenAt !== manifest.takenAt) return OTHER_FILE;
    const outstanding = this.outstanding(caller);
    if (isRefusal(outstanding) || outstanding.parts.length > 0) return NOT_WHOLE;
    const refusal = this.#orDamaged(() => {
      this.#sql.exec("DROP TABLE _restore; DROP TABLE _arrived");
      setVersion(this.#sql, manifest.tablesVersion);
      this.storage.kv.put(RESTORED_FROM, manifest.takenAt);
      const contest = this.store.read();
      const isAsListed =
        contest?.id === manifest.contest &&
        contest.ownerHash === manifest.ownerHash &&
        JSON.stringify(problemsOf(this.store, contest)) === JSON.stringify(manifest.problems);
      if (!isAsListed) throw new RangeError("The tables are not those of the manifest.");
      settleUnfinished(this.#sql, this.store, contest, Date.parse(manifest.takenAt));
      // A contest that cannot be shown could not be deleted in the page either.
      publicView(this.store.record(contest));
    });
    if (!refusal) void this.storage.deleteAlarm();
    return refusal;
  }

  /** Like `dropIfAbandoned`, it awaits another object, so nothing else may run meanwhile. */
  async discard(caller: string | null): Promise<void> {
    if (!isRefusal(this.#manifestFor(caller))) await this.#deleteAll();
  }

  async dropIfAbandoned(): Promise<void> {
    if (!this.isPending) return;
    const pending = this.#pending();
    await (pending ? this.storage.setAlarm(pending.expiresAt) : this.#deleteAll());
  }

  async #deleteAll(): Promise<void> {
    await this.freeRoom();
    await this.store.remove();
  }

  /** By our own migrations, as the file's release had them. The file's names must be among theirs. */
  #makeTables({ tablesVersion, tables }: BackupManifest): void {
    for (const name of [...tableNames(this.#sql), "_restore", "_arrived"])
      this.#sql.exec(`DROP TABLE IF EXISTS "${name}"`);
    migrate(this.storage, MIGRATIONS.slice(0, tablesVersion));
    this.#sql.exec(`DROP TABLE schema_version;
      CREATE TABLE _restore (one INTEGER PRIMARY KEY, manifest TEXT, expires_at INTEGER,
        bytes_left INTEGER CHECK (bytes_left >= 0));
      CREATE TABLE _arrived (place INTEGER PRIMARY KEY);`);
    const ours = tablesIn(this.#sql);
    for (const { name, columns } of tables) {
      const known = ours.find((one) => one.name === name)?.columns;
      if (!known || !columns.every((one) => known.includes(one)))
        throw new RangeError("A table or a column is not one of ours.");
    }
  }

  #pending(): Pending | undefined {
    if (!this.isPending) return undefined;
    const query = "SELECT manifest, expires_at AS expiresAt FROM _restore WHERE expires_at > ?";
    const [row] = this.#sql.exec<{ manifest: string; expiresAt: number }>(query, Date.now());
    return row && { ...row, manifest: JSON.parse(row.manifest) };
  }

  #manifestFor(caller: string | null): BackupManifest | Refusal {
    const manifest = this.#pending()?.manifest;
    if (!manifest) return this.store.read()?.ownerHash === caller ? ALREADY_HERE : NO_RESTORE;
    return manifest.ownerHash === caller ? manifest : OTHER_OWNER;
  }

  /** Writes all or nothing. Short of an outage, what fails does so on the file's contents. */
  #orDamaged(act: () => void): null | Refusal {
    try {
      this.store.atomically(act);
      return null;
    } catch (error) {
      if (isOutage(storageRefusal(error))) throw error;
      return DAMAGED;
    }
  }
}
