import type { FinalEntries, FinalTestHead } from "../contest/final-test.ts";
import type { Player, Roster, TokenFate } from "../contest/players.ts";
import type { Settings } from "../contest/settings.ts";
import type { ClassRecord } from "../contract/class-view.ts";
import type { ContestRecord } from "../contract/contest-view.ts";
import { convertContest, withOpenCasesEnded } from "./first-release.ts";
import { SeatTable } from "./seat-table.ts";
import { keyOf, SubmissionStore } from "./submission-store.ts";
import { hasTables, type Migrations, migrate } from "./tables.ts";

// Integer keys and no indexes, so that an insert is billed as one row. A removed player keeps a
// row without name or token, so that their seat is never given out again.
const MIGRATIONS: Migrations = [
  `CREATE TABLE contest (
     id TEXT NOT NULL,
     owner_hash TEXT NOT NULL,
     fingerprint TEXT NOT NULL,
     created_at INTEGER NOT NULL,
     settings TEXT NOT NULL
   );
   CREATE TABLE players (seat INTEGER PRIMARY KEY, id TEXT NOT NULL, name TEXT, token_hash TEXT);
   CREATE TABLE retired_tokens (hash TEXT NOT NULL);`,
  (sql, foundVersion) => {
    sql.exec(`ALTER TABLE contest ADD COLUMN final_test TEXT;
   ALTER TABLE retired_tokens ADD COLUMN fate TEXT NOT NULL DEFAULT 'token-replaced';
   CREATE TABLE submissions (
     key INTEGER PRIMARY KEY,
     sitting TEXT,
     submitted_at INTEGER NOT NULL,
     source TEXT,
     summary TEXT NOT NULL,
     cases TEXT NOT NULL
   );
   CREATE TABLE attachments (key INTEGER PRIMARY KEY, items TEXT NOT NULL);
   CREATE TABLE grades (seat INTEGER PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE final_entries (seat INTEGER PRIMARY KEY, value TEXT NOT NULL);`);
    // Release 1.0.0 also had a table of attempts, one for each case.
    if (foundVersion === 0) return;
    convertContest(sql);
    const { settings, players } = load(sql);
    new SubmissionStore(sql).rebuild(
      settings.problems,
      players.map(({ seat }) => seat),
    );
    sql.exec("DROP TABLE attempts");
  },
  (sql, foundVersion) => {
    if (foundVersion === 0) return;
    const submissions = new SubmissionStore(sql);
    for (const problem of load(sql).settings.problems) {
      for (const submission of submissions.from(problem, keyOf(problem, 0, 0), 500)) {
        submissions.save(problem, withOpenCasesEnded(submission));
      }
    }
  },
];

export interface NewContestRecord extends Omit<ContestRecord, "started"> {
  ownerHash: string;
  /** A hash of the request that made it, to tell a retry from a reused key. */
  fingerprint: string;
}

export type ContestState = NewContestRecord & Roster & { finalHead: FinalTestHead | null };

type ContestRow = Omit<NewContestRecord, "settings"> & {
  settings: string;
  finalHead: string | null;
};

function load(sql: SqlStorage): ContestState {
  const row = sql
    .exec<ContestRow>(
      `SELECT id, owner_hash AS ownerHash, fingerprint, created_at AS createdAt, settings,
       final_test AS finalHead FROM contest`,
    )
    .one();
  const players = sql
    .exec<Pick<Player, keyof Player>>(
      "SELECT seat, id, name, token_hash AS tokenHash FROM players WHERE name IS NOT NULL ORDER BY seat",
    )
    .toArray();
  const [settings, finalHead] = [JSON.parse(row.settings), JSON.parse(row.finalHead ?? "null")];
  return { ...row, settings, finalHead, players };
}

/** A contest's tables, and a cache of those that have a row for each player. */
export class ContestStore {
  readonly submissions: SubmissionStore;
  readonly finalEntries: SeatTable<FinalEntries>;
  readonly #storage: DurableObjectStorage;
  #cached: ContestState | null = null;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.submissions = new SubmissionStore(storage.sql);
    this.finalEntries = new SeatTable(storage.sql, "final_entries");
  }

  read(): ContestState | null {
    if (!this.#cached && hasTables(this.#storage)) {
      migrate(this.#storage, MIGRATIONS);
      this.#cached = load(this.#storage.sql);
    }
    return this.#cached;
  }

  record({ id, createdAt, settings }: NewContestRecord): ContestRecord {
    const started = settings.problems.filter((one) => this.submissions.hasAny(one));
    return { id, createdAt, settings, started: started.map((one) => one.id) };
  }

  /** With the final test's scores if it is published, unless `live`. */
  classRecord(contest: ContestState, live = false): ClassRecord {
    const { players, finalHead: head } = contest;
    const finalTest = head?.published && !live ? { head, entries: this.finalEntries.all() } : null;
    return { ...this.record(contest), players, grades: this.submissions.grades.all(), finalTest };
  }

  /** Makes all of `act`'s writes or none, and leaves no cache ahead of the tables. */
  atomically<T>(act: () => T): T {
    try {
      return this.#storage.transactionSync(act);
    } catch (error) {
      this.#forget();
      throw error;
    }
  }

  create({ id, ownerHash, fingerprint, createdAt, settings }: NewContestRecord): void {
    migrate(this.#storage, MIGRATIONS);
    const values = [id, ownerHash, fingerprint, createdAt, JSON.stringify(settings)];
    this.#write("INSERT INTO contest VALUES (?, ?, ?, ?, ?, NULL)", ...values);
  }

  saveSettings(settings: Settings): void {
    this.#write("UPDATE contest SET settings = ?", JSON.stringify(settings));
  }

  saveFinalHead(head: FinalTestHead | null): void {
    this.#write("UPDATE contest SET final_test = ?", head && JSON.stringify(head));
  }

  /** Keeps the cache, or a class that joins would read its own roster once for each player. */
  addPlayer(contest: ContestState, { id, name, tokenHash }: Omit<Player, "seat">): void {
    const statement = "INSERT INTO players VALUES (NULL, ?, ?, ?) RETURNING seat";
    const { seat } = this.#storage.sql.exec<{ seat: number }>(statement, id, name, tokenHash).one();
    this.#cached = { ...contest, players: [...contest.players, { seat, id, name, tokenHash }] };
  }

  /** Why a token that once worked no longer does. */
  fateOf(tokenHash: string | null): TokenFate | undefined {
    const query = "SELECT fate FROM retired_tokens WHERE hash = ?";
    return this.#storage.sql.exec<{ fate: TokenFate }>(query, tokenHash).toArray().at(0)?.fate;
  }

  /** A late repeat of an earlier replacement changes nothing: a retired token never comes back. */
  replaceToken(player: Player, tokenHash: string): void {
    if (this.fateOf(tokenHash) || tokenHash === player.tokenHash) return;
    this.#retire(player, "token-replaced");
    this.#write("UPDATE players SET token_hash = ? WHERE seat = ?", tokenHash, player.seat);
  }

  removePlayer({ settings }: ContestState, player: Player): void {
    this.submissions.removePlayer(settings.problems, player.seat);
    this.finalEntries.delete(player.seat);
    this.#retire(player, "player-removed");
    this.#write("UPDATE players SET name = NULL, token_hash = NULL WHERE seat = ?", player.seat);
  }

  wasRemoved(id: string): boolean {
    const query = "SELECT 1 FROM players WHERE id = ? AND name IS NULL";
    return this.#storage.sql.exec(query, id).toArray().length > 0;
  }

  async remove(): Promise<void> {
    this.#forget();
    await this.#storage.deleteAll();
  }

  #retire({ tokenHash }: Player, fate: TokenFate): void {
    this.#write("INSERT INTO retired_tokens VALUES (?, ?)", tokenHash, fate);
  }

  #write(statement: string, ...values: SqlStorageValue[]): void {
    this.#cached = null;
    this.#storage.sql.exec(statement, ...values);
  }

  #forget(): void {
    this.#cached = null;
    this.submissions.grades.forget();
    this.finalEntries.forget();
  }
}
