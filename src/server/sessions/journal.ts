// A judging's storage: a list of its events, with many to a row, since rows are what is billed.

import { endOfOpenCase, sessionAsJournal } from "../migrations/first-release.ts";
import {
  hasTables,
  type Migrations,
  migrate,
  type Packed,
  packed,
  unpacked,
} from "../migrations/tables.ts";
import { Judging, type JudgingEvent, type JudgingHead } from "./judging.ts";

type Entry = JudgingHead | JudgingEvent;

function append(sql: SqlStorage, entries: readonly Entry[]): void {
  for (const row of packed(entries)) sql.exec("INSERT INTO journal VALUES (NULL, ?)", row);
}

function load(sql: SqlStorage): Judging {
  const [head, ...events] = sql
    .exec<{ entries: Packed }>("SELECT entries FROM journal ORDER BY position")
    .toArray()
    .flatMap(({ entries }) => unpacked<Entry>(entries));
  return new Judging(head as JudgingHead, events as JudgingEvent[]);
}

const MIGRATIONS: Migrations = [
  // Release 1.0.0 had tables of its own, which a new object need not make only to drop them.
  () => {},
  (sql, foundVersion) => {
    sql.exec("CREATE TABLE journal (position INTEGER PRIMARY KEY, entries TEXT NOT NULL)");
    if (foundVersion === 0) return;
    append(sql, sessionAsJournal(sql));
    sql.exec("DROP TABLE session; DROP TABLE batches");
  },
  (sql, foundVersion) => {
    if (foundVersion > 0) append(sql, endOfOpenCase(load(sql), Date.now()));
  },
];

export function readJournal(storage: DurableObjectStorage): Judging | null {
  if (!hasTables(storage)) return null;
  migrate(storage, MIGRATIONS);
  return load(storage.sql);
}

/** All of the entries or none. A new journal begins with its head. */
export function writeJournal(storage: DurableObjectStorage, entries: readonly Entry[]): void {
  if (entries.length === 0) return;
  // One statement is atomic as it is, and a transaction around it would double a question's cost.
  if (entries.length === 1 && "kind" in entries[0]) append(storage.sql, entries);
  else {
    storage.transactionSync(() => {
      if (!("kind" in entries[0])) migrate(storage, MIGRATIONS);
      append(storage.sql, entries);
    });
  }
}
