import type { Player, Roster } from "../contest/players.ts";
import type { Settings } from "../contest/settings.ts";
import type { ContestRecord } from "../contract/contest-view.ts";
import { hasTables, type Migrations, migrate } from "./migrate.ts";

// A removed player keeps a row without name or token, so that their seat is never given out again.
const MIGRATIONS: Migrations = [
  `CREATE TABLE contest (
     id TEXT NOT NULL,
     owner_hash TEXT NOT NULL,
     fingerprint TEXT NOT NULL,
     created_at INTEGER NOT NULL,
     settings TEXT NOT NULL
   );
   CREATE TABLE players (seat INTEGER PRIMARY KEY, id TEXT NOT NULL, name TEXT, token_hash TEXT);
   CREATE TABLE retired_tokens (hash TEXT NOT NULL);
   CREATE TABLE attempts (
     key INTEGER PRIMARY KEY,
     case_name TEXT NOT NULL,
     session TEXT NOT NULL,
     started_at INTEGER NOT NULL,
     expires_at INTEGER NOT NULL,
     reason TEXT,
     used INTEGER
   );`,
];

export interface NewContestRecord extends ContestRecord {
  ownerHash: string;
  /** A hash of the request that made it, to tell a retry from a reused key. */
  fingerprint: string;
}

export type ContestState = NewContestRecord & Roster;

type ContestRow = Omit<NewContestRecord, "settings"> & { settings: string };

/** A contest's settings and players, and a cache of them that every write drops. */
export class ContestStore {
  readonly #storage: DurableObjectStorage;
  #cached: ContestState | null = null;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  read(): ContestState | null {
    if (!this.#cached && hasTables(this.#storage)) this.#cached = this.#load();
    return this.#cached;
  }

  create({ id, ownerHash, fingerprint, createdAt, settings }: NewContestRecord): void {
    this.#storage.transactionSync(() => {
      migrate(this.#storage, MIGRATIONS);
      const values = [id, ownerHash, fingerprint, createdAt, JSON.stringify(settings)];
      this.#write("INSERT INTO contest VALUES (?, ?, ?, ?, ?)", ...values);
    });
  }

  saveSettings(settings: Settings): void {
    this.#write("UPDATE contest SET settings = ?", JSON.stringify(settings));
  }

  addPlayer({ id, name, tokenHash }: Omit<Player, "seat">): void {
    this.#write("INSERT INTO players VALUES (NULL, ?, ?, ?)", id, name, tokenHash);
  }

  /** A late repeat of an earlier replacement changes nothing: a retired token never comes back. */
  replaceToken(player: Player, tokenHash: string): void {
    const retired = this.#storage.sql.exec(
      "SELECT 1 FROM retired_tokens WHERE hash = ?",
      tokenHash,
    );
    if (retired.toArray().length > 0 || tokenHash === player.tokenHash) return;
    this.#storage.transactionSync(() => {
      this.#write("INSERT INTO retired_tokens VALUES (?)", player.tokenHash);
      this.#write("UPDATE players SET token_hash = ? WHERE seat = ?", tokenHash, player.seat);
    });
  }

  removePlayer({ seat }: Player): void {
    this.#write("UPDATE players SET name = NULL, token_hash = NULL WHERE seat = ?", seat);
  }

  wasRemoved(id: string): boolean {
    const query = "SELECT 1 FROM players WHERE id = ? AND name IS NULL";
    return this.#storage.sql.exec(query, id).toArray().length > 0;
  }

  async remove(): Promise<void> {
    this.#cached = null;
    await this.#storage.deleteAll();
  }

  #write(statement: string, ...values: SqlStorageValue[]): void {
    this.#cached = null;
    this.#storage.sql.exec(statement, ...values);
  }

  #load(): ContestState {
    const { sql } = this.#storage;
    migrate(this.#storage, MIGRATIONS);
    const row = sql
      .exec<ContestRow>(
        "SELECT id, owner_hash AS ownerHash, fingerprint, created_at AS createdAt, settings FROM contest",
      )
      .one();
    const players = sql
      .exec<Pick<Player, keyof Player>>(
        "SELECT seat, id, name, token_hash AS tokenHash FROM players WHERE name IS NOT NULL ORDER BY seat",
      )
      .toArray();
    return { ...row, settings: JSON.parse(row.settings), players };
  }
}
