// A contest's tables, as each release has left them.
import type { Settings } from "../contests/settings.ts";
import { PackageStore } from "../packages/store.ts";
import { SubmissionStore } from "../submissions/store.ts";
import { convertContest, withOpenCasesEnded } from "./first-release.ts";
import { convertFinalTest } from "./second-release.ts";
import type { Migrations } from "./tables.ts";

// Integer keys and no indexes, so that an insert is billed as one row. A removed player keeps a
// row without name or token, so that their seat is never given out again. `sitting` holds a
// submission's `judgingId`. A backup reads each table by its rowid, so none may go without.
export const MIGRATIONS: Migrations = [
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
    sql.exec("DROP TABLE attempts");
  },
  (sql, foundVersion) => {
    sql.exec(`DROP TABLE grades;
   CREATE TABLE attempts (seat INTEGER PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE owner_scores (seat INTEGER PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE player_details (seat INTEGER PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE later_entries (seat INTEGER PRIMARY KEY, value TEXT NOT NULL);
   ALTER TABLE submissions ADD COLUMN package TEXT;
   ALTER TABLE submissions ADD COLUMN timing TEXT;
   ALTER TABLE submissions ADD COLUMN is_free INTEGER;
   CREATE TABLE comments (key INTEGER PRIMARY KEY, text TEXT NOT NULL, written_at INTEGER NOT NULL, is_read INTEGER NOT NULL);
   CREATE TABLE packages (slot INTEGER, version INTEGER, document TEXT NOT NULL, PRIMARY KEY (slot, version));
   CREATE TABLE drafts (
     problem TEXT PRIMARY KEY,
     hash TEXT NOT NULL,
     replaces TEXT,
     expires_at INTEGER NOT NULL,
     document TEXT NOT NULL
   );
   CREATE TABLE rejudged (problem TEXT, source TEXT, cases BLOB, PRIMARY KEY (problem, source));`);
    if (foundVersion === 0) return;
    const row = sql.exec<{ settings: string }>("SELECT settings FROM contest").one();
    const { problems }: Settings = JSON.parse(row.settings);
    const submissions = new SubmissionStore(sql, new PackageStore(sql));
    submissions.rebuild(problems, withOpenCasesEnded);
    convertFinalTest(sql, submissions, Date.now());
  },
];
