import { type FinalEntry, type FinalTests, NO_TESTS } from "../final-tests/final-test.ts";
import type { OwnerScore, PlayerRecord } from "../grades/grade.ts";
import type { ClassRecord } from "../grades/view.ts";
import { MIGRATIONS } from "../migrations/contest-tables.ts";
import { hasTables, migrate } from "../migrations/tables.ts";
import { PackageStore } from "../packages/store.ts";
import { SubmissionStore } from "../submissions/store.ts";
import { detailsUnder, type PlayerDetails } from "./details.ts";
import { notingFreed } from "./overwrite.ts";
import type { Player, Roster, TokenFate } from "./players.ts";
import { type ByProblem, SeatTable } from "./seat-table.ts";
import type { Settings } from "./settings.ts";
import type { ContestRecord } from "./view.ts";

export interface NewContestRecord extends Omit<ContestRecord, "started" | "finalTests"> {
  ownerHash: string;
  /** A hash of the request that made it, to tell a retry from a reused key. */
  fingerprint: string;
}

export type ContestState = NewContestRecord & Roster & { finalTests: FinalTests };

type ContestRow = Omit<NewContestRecord, "settings"> & {
  settings: string;
  finalTests: string | null;
};

function load(sql: SqlStorage): ContestState {
  const row = sql
    .exec<ContestRow>(
      `SELECT id, owner_hash AS ownerHash, fingerprint, created_at AS createdAt, settings,
       final_test AS finalTests FROM contest`,
    )
    .one();
  const players = sql
    .exec<Pick<Player, keyof Player>>(
      "SELECT seat, id, name, token_hash AS tokenHash FROM players WHERE name IS NOT NULL ORDER BY seat",
    )
    .toArray();
  const finalTests = row.finalTests ? JSON.parse(row.finalTests) : NO_TESTS;
  return { ...row, settings: JSON.parse(row.settings), finalTests, players };
}

/** A contest's tables, and a cache of those that have a row for each player. */
export class ContestStore {
  readonly packages: PackageStore;
  readonly submissions: SubmissionStore;
  readonly finalEntries: SeatTable<ByProblem<FinalEntry>>;
  readonly laterEntries: SeatTable<ByProblem<FinalEntry[]>>;
  readonly details: SeatTable<PlayerDetails>;
  readonly ownerScores: SeatTable<ByProblem<OwnerScore>>;
  readonly #storage: DurableObjectStorage;
  #cached: ContestState | null = null;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.packages = new PackageStore(storage.sql);
    this.submissions = new SubmissionStore(storage.sql, this.packages);
    this.finalEntries = new SeatTable(storage.sql, "final_entries");
    this.laterEntries = new SeatTable(storage.sql, "later_entries");
    this.details = new SeatTable(storage.sql, "player_details");
    this.ownerScores = new SeatTable(storage.sql, "owner_scores");
  }

  read(): ContestState | null {
    if (!this.#cached && hasTables(this.#storage)) {
      this.atomically(() => migrate(this.#storage, MIGRATIONS));
      this.#cached = load(this.#storage.sql);
    }
    return this.#cached;
  }

  record({ id, createdAt, settings, finalTests }: ContestState): ContestRecord {
    const scored = [...this.ownerScores.all().values()];
    const started = settings.problems.filter(
      (one) => this.submissions.hasAny(one) || scored.some((scores) => scores[one.id]),
    );
    return { id, createdAt, settings, finalTests, started: started.map((one) => one.id) };
  }

  /** One player's records, by problem id. */
  recordsOf(seat: number): (problem: string) => PlayerRecord {
    const attempts = this.submissions.attempts.get(seat);
    const entries = this.finalEntries.get(seat);
    const later = this.laterEntries.get(seat);
    const details = this.details.get(seat);
    const ownerScores = this.ownerScores.get(seat);
    return (problem) => ({
      attempts: attempts?.[problem],
      entry: entries?.[problem],
      laterEntries: later?.[problem],
      ownDue: details?.closesAt?.[problem],
      ownerScore: ownerScores?.[problem],
    });
  }

  classRecord(contest: ContestState): ClassRecord {
    // Read whole and cached, or each cell of the grid would cost its rows.
    for (const table of this.#seatTables()) table.all();
    return {
      ...this.record(contest),
      players: contest.players,
      recordOf: (seat, problem) => this.recordsOf(seat)(problem),
      studentIdOf: (seat) => this.details.get(seat)?.studentId ?? null,
      now: Date.now(),
    };
  }

  /** Makes all of `act`'s writes or none, and leaves no cache ahead of the tables. */
  atomically<T>(act: () => T): T {
    try {
      return this.#storage.transactionSync(() => notingFreed(this.#storage, act));
    } catch (error) {
      this.#forget();
      throw error;
    }
  }

  create(fresh: NewContestRecord): ContestState {
    const { id, ownerHash, fingerprint, createdAt, settings } = fresh;
    migrate(this.#storage, MIGRATIONS);
    const values = [id, ownerHash, fingerprint, createdAt, JSON.stringify(settings)];
    this.#write("INSERT INTO contest VALUES (?, ?, ?, ?, ?, NULL)", ...values);
    return { ...fresh, players: [], finalTests: NO_TESTS };
  }

  /** Saves the settings and the tests as a new revision, which open pages hear of. */
  revise(contest: ContestState): ContestState {
    const settings = { ...contest.settings, revision: contest.settings.revision + 1 };
    const values = [JSON.stringify(settings), JSON.stringify(contest.finalTests)];
    this.#write("UPDATE contest SET settings = ?, final_test = ?", ...values);
    return { ...contest, settings };
  }

  /** Keeps the cache, or a class that joins would read its own roster once for each player. */
  addPlayer(contest: ContestState, { id, name, tokenHash }: Omit<Player, "seat">): ContestState {
    const statement = "INSERT INTO players VALUES (NULL, ?, ?, ?) RETURNING seat";
    const { seat } = this.#storage.sql.exec<{ seat: number }>(statement, id, name, tokenHash).one();
    this.#cached = { ...contest, players: [...contest.players, { seat, id, name, tokenHash }] };
    return this.#cached;
  }

  /** Brings players' own due times into line with these settings. Says whether any changed. */
  fitDetails(settings: Settings, closeAt?: number): boolean {
    const before = JSON.stringify([...this.details.all()]);
    for (const [seat, details] of this.details.all())
      this.details.set(seat, detailsUnder(settings, details, closeAt));
    return JSON.stringify([...this.details.all()]) !== before;
  }

  rename({ seat }: Player, name: string): void {
    this.#write("UPDATE players SET name = ? WHERE seat = ?", name, seat);
  }

  /** Why a token that once worked no longer does. */
  fateOf(tokenHash: string | null): TokenFate | undefined {
    const query = "SELECT fate FROM retired_tokens WHERE hash = ?";
    return this.#storage.sql.exec<{ fate: TokenFate }>(query, tokenHash).toArray().at(0)?.fate;
  }

  /**
   * Says whether it did. A late repeat of an earlier replacement changes nothing, so a retired token
   * never comes back.
   */
  replaceToken(player: Player, tokenHash: string): boolean {
    if (this.fateOf(tokenHash) || tokenHash === player.tokenHash) return false;
    this.#retire(player, "token-replaced");
    this.#write("UPDATE players SET token_hash = ? WHERE seat = ?", tokenHash, player.seat);
    return true;
  }

  removePlayer({ settings }: ContestState, player: Player): void {
    this.submissions.removePlayer(settings.problems, player.seat);
    for (const table of this.#seatTables()) table.delete(player.seat);
    this.packages.deleteRejudged();
    this.#retire(player, "player-removed");
    this.#write("UPDATE players SET name = NULL, token_hash = NULL WHERE seat = ?", player.seat);
  }

  removedIds(): Set<string> {
    const rows = this.#storage.sql.exec<{ id: string }>(
      "SELECT id FROM players WHERE name IS NULL",
    );
    return new Set(Array.from(rows, ({ id }) => id));
  }

  async remove(): Promise<void> {
    this.#forget();
    void this.#storage.deleteAlarm();
    await this.#storage.deleteAll();
  }

  #seatTables() {
    const { submissions, finalEntries, laterEntries, details, ownerScores } = this;
    return [submissions.attempts, finalEntries, laterEntries, details, ownerScores];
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
    this.packages.forget();
    for (const table of this.#seatTables()) table.forget();
  }
}
