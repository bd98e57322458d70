import type { Finding } from "../../judge/findings/finding.ts";
import type { Mistake } from "../../judge/problem.ts";
import { CommentStore } from "../comments/store.ts";
import type { CommentMark } from "../comments/view.ts";
import { type ByProblem, SeatTable } from "../contests/seat-table.ts";
import type { ProblemSettings } from "../contests/settings.ts";
import type { Timing } from "../contests/terms.ts";
import { type Attempts, attemptsOf } from "../grades/attempts.ts";
import { type Packed, packed, unpacked } from "../migrations/tables.ts";
import type { PackageStore } from "../packages/store.ts";
import type { Evidence } from "./evidence.ts";
import type { Source } from "./schemas.ts";
import { type StoredSubmission, type Summary, summaryOf } from "./submission.ts";

// One integer packs problem, seat and number: an insert is one row, and a history is one range.
const PER_SEAT = 1000;
const PER_SLOT = 10_000_000_000;
/** A submission's first attachment is its source, its last is its findings, and the rest hold its evidence. */
const ATTACHMENTS_PER_KEY = 100;
const FINDINGS_PART = ATTACHMENTS_PER_KEY - 1;
/** A submission to a problem of 500 tests has 100 KB or more, and an object has 128 MB. */
const PAGE = 20;

type Slotted = Pick<ProblemSettings, "slot">;
type Row = Pick<StoredSubmission, "key" | "judgingId" | "submittedAt"> & {
  source: string | null;
  package: string | null;
  timing: Timing | null;
  isFree: 1 | null;
  cases: string;
};

export const keyOf = ({ slot }: Slotted, seat: number, number: number) =>
  slot * PER_SLOT + seat * PER_SEAT + number;
export const slotOf = (key: number) => Math.floor(key / PER_SLOT);
export const seatOf = (key: number) => Math.floor((key % PER_SLOT) / PER_SEAT);

const rangeOf = (problem: Slotted, seat: number) =>
  [0, PER_SEAT - 1].map((number) => keyOf(problem, seat, number));

/** A contest's submissions, and what each player's add up to. */
export class SubmissionStore {
  readonly attempts: SeatTable<ByProblem<Attempts>>;
  readonly comments: CommentStore;
  readonly #sql: SqlStorage;
  /** The hashes of one problem's sources, or judging each again would read every submission. */
  #sources?: { slot: number; hashes: Set<string> };

  constructor(
    sql: SqlStorage,
    private readonly packages: PackageStore,
  ) {
    this.#sql = sql;
    this.attempts = new SeatTable(sql, "attempts");
    this.comments = new CommentStore(sql);
  }

  find(key: number): StoredSubmission | undefined {
    return this.#select("key = ?", key)[0];
  }

  ofPlayer(problem: Slotted, seat: number): StoredSubmission[] {
    return this.#select("key BETWEEN ? AND ? ORDER BY key", ...rangeOf(problem, seat));
  }

  /** All of a problem's, by seat and number. */
  ofProblem(problem: Slotted): Generator<StoredSubmission> {
    return this.from(problem, keyOf(problem, 0, 0), PAGE);
  }

  /** A problem's submissions by seat and number, from this key on, read a page at a time. */
  *from({ slot }: Slotted, key: number, perPage: number): Generator<StoredSubmission> {
    const where = "key >= ? AND key < ? ORDER BY key LIMIT ?";
    let next = key;
    for (;;) {
      const page = this.#select(where, next, (slot + 1) * PER_SLOT, perPage);
      yield* page;
      if (page.length < perPage) return;
      next = page[perPage - 1].key + 1;
    }
  }

  summaries(problem: Slotted, seat: number): Summary[] {
    const query = "SELECT summary FROM submissions WHERE key BETWEEN ? AND ? ORDER BY key";
    const rows = this.#sql.exec<{ summary: string }>(query, ...rangeOf(problem, seat));
    return Array.from(rows, ({ summary }) => JSON.parse(summary));
  }

  /** By the submissions' numbers. */
  commentMarks(problem: Slotted, seat: number): Map<number, CommentMark> {
    const marks = this.comments.marks(rangeOf(problem, seat));
    return new Map(Array.from(marks, ([key, mark]) => [key % PER_SEAT, mark]));
  }

  /** By the tests that it was judged on, which for an uploaded problem may be an earlier version's. */
  summary(problem: ProblemSettings, submission: StoredSubmission): Summary {
    return summaryOf(this.packages.liveCases(problem, submission.package?.version), submission);
  }

  hasAny(problem: Slotted): boolean {
    const query = "SELECT 1 FROM submissions WHERE key BETWEEN ? AND ? LIMIT 1";
    const first = keyOf(problem, 0, 0);
    return this.#sql.exec(query, first, first + PER_SLOT - 1).toArray().length > 0;
  }

  hasSource(problem: Slotted, hash: string): boolean {
    const { slot } = problem;
    if (this.#sources?.slot === slot && this.#sources.hashes.has(hash)) return true;
    const query = "SELECT source ->> 'hash' AS hash FROM submissions WHERE key BETWEEN ? AND ?";
    const first = keyOf(problem, 0, 0);
    const rows = this.#sql.exec<{ hash: string }>(query, first, first + PER_SLOT - 1);
    this.#sources = { slot, hashes: new Set(Array.from(rows, (row) => row.hash)) };
    return this.#sources.hashes.has(hash);
  }

  save(problem: ProblemSettings, submission: StoredSubmission): void {
    this.#write(problem, submission);
    this.#addUp(problem, seatOf(submission.key));
  }

  source(key: number): Source | null {
    return this.#attachments<Source>(key, 0, 0).at(0) ?? null;
  }

  saveSource(key: number, source: Source): void {
    this.#attach(key, 0, [source]);
  }

  evidence(key: number): Map<string, Evidence> {
    // Release 1.1.0 kept only the likeliest suspect, in rows too bulky to rewrite at once.
    type Stored = [string, Evidence & { mistake?: Mistake }];
    const stored = this.#attachments<Stored>(key, 1, FINDINGS_PART - 1);
    return new Map(
      stored.map(([name, { mistake, ...rest }]) => [
        name,
        mistake ? { ...rest, suspects: [mistake] } : rest,
      ]),
    );
  }

  /** Gives all the submission's evidence. It writes nothing if that stays the same. */
  addEvidence(key: number, added: [string, Evidence][]): Map<string, Evidence> {
    const before = [...this.evidence(key)];
    const evidence = new Map([...before, ...added]);
    if (JSON.stringify([...evidence]) !== JSON.stringify(before)) this.setEvidence(key, evidence);
    return evidence;
  }

  setEvidence(key: number, evidence: ReadonlyMap<string, Evidence>): void {
    const end = this.#attach(key, 1, [...evidence]);
    this.#sql.exec(
      "DELETE FROM attachments WHERE key >= ? AND key < ?",
      end,
      key * ATTACHMENTS_PER_KEY + FINDINGS_PART,
    );
  }

  findings(key: number): Finding[] {
    return this.#attachments<Finding[]>(key, FINDINGS_PART, FINDINGS_PART).at(0) ?? [];
  }

  /** The list is one item, so that an empty one replaces a row too. The same list writes nothing. */
  setFindings(key: number, findings: readonly Finding[]): void {
    if (JSON.stringify(findings) === JSON.stringify(this.findings(key))) return;
    this.#attach(key, FINDINGS_PART, [findings]);
  }

  removePlayer(problems: readonly Slotted[], seat: number): void {
    this.#sources = undefined;
    for (const problem of problems) {
      const range = rangeOf(problem, seat);
      this.#sql.exec("DELETE FROM submissions WHERE key BETWEEN ? AND ?", ...range);
      this.comments.delete(range);
      const attached = range.map((key) => key * ATTACHMENTS_PER_KEY);
      this.#sql.exec("DELETE FROM attachments WHERE key BETWEEN ? AND ?", ...attached);
    }
  }

  /** Counts everything again from the verdicts, once `mend` has had each. It writes only changes. */
  rebuild(problems: readonly ProblemSettings[], mend = (one: StoredSubmission) => one): void {
    this.attempts.forget();
    for (const problem of problems) {
      const seats = new Set<number>();
      for (const submission of this.ofProblem(problem)) {
        this.#write(problem, mend(submission));
        seats.add(seatOf(submission.key));
      }
      for (const seat of seats) this.#addUp(problem, seat);
    }
  }

  #write(problem: ProblemSettings, submission: StoredSubmission): void {
    const { key, judgingId, submittedAt, source } = submission;
    const summary = this.summary(problem, submission);
    this.#sql.exec(
      `INSERT INTO submissions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE
       SET sitting = excluded.sitting, summary = excluded.summary, cases = excluded.cases,
         package = excluded.package, is_free = excluded.is_free
       WHERE sitting IS NOT excluded.sitting OR summary != excluded.summary OR cases != excluded.cases
         OR package IS NOT excluded.package`,
      key,
      judgingId,
      submittedAt,
      source && JSON.stringify(source),
      JSON.stringify(summary),
      JSON.stringify(submission.cases),
      JSON.stringify(submission.package) ?? null,
      submission.timing ?? null,
      submission.isFree ? 1 : null,
    );
  }

  #addUp(problem: ProblemSettings, seat: number): void {
    const attempts = attemptsOf(this.summaries(problem, seat));
    this.attempts.set(seat, { ...this.attempts.get(seat), [problem.id]: attempts });
  }

  #attachments<Item>(key: number, firstPart: number, lastPart: number): Item[] {
    const range = [firstPart, lastPart].map((part) => key * ATTACHMENTS_PER_KEY + part);
    const query = "SELECT items FROM attachments WHERE key BETWEEN ? AND ? ORDER BY key";
    const rows = this.#sql.exec<{ items: Packed }>(query, ...range).toArray();
    return rows.flatMap(({ items }) => unpacked<Item>(items));
  }

  /** Returns the key after the last that it wrote. */
  #attach(key: number, firstPart: number, items: readonly unknown[]): number {
    let next = key * ATTACHMENTS_PER_KEY + firstPart;
    for (const row of packed(items))
      this.#sql.exec("INSERT OR REPLACE INTO attachments VALUES (?, ?)", next++, row);
    return next;
  }

  #select(where: string, ...values: number[]): StoredSubmission[] {
    const query = `SELECT key, sitting AS judgingId, submitted_at AS submittedAt, source, cases, package, timing,
      is_free AS isFree FROM submissions WHERE ${where}`;
    return Array.from(this.#sql.exec<Row>(query, ...values), (row) => ({
      ...row,
      timing: row.timing ?? undefined,
      isFree: row.isFree ? true : undefined,
      number: row.key % PER_SEAT,
      source: JSON.parse(row.source ?? "null"),
      package: row.package ? JSON.parse(row.package) : undefined,
      cases: JSON.parse(row.cases),
    }));
  }
}
