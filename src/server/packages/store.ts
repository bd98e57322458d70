// What a contest keeps of its own problems: their documents and drafts, but not their files.
import { type PackageDocument, shownTests } from "../../problems/package/document.ts";
import { packageManifest } from "../../problems/package/manifest.ts";
import { builtInOf, type ChosenCases } from "../contests/problems.ts";
import type { ProblemSettings } from "../contests/settings.ts";
import { type Packed, packed, unpacked } from "../migrations/tables.ts";
import type { RejudgedCase, SourceResults } from "./rejudge.ts";

export interface StoredDraft {
  problem: string;
  hash: string;
  /** The hash of the package that it was made from. */
  replaces: string | null;
  expiresAt: number;
  document: PackageDocument;
}

type DraftRow = Omit<StoredDraft, "document"> & { document: string };
type Slotted = Pick<ProblemSettings, "slot">;

export function casesIn(
  id: string,
  document: PackageDocument,
  tests = document.tests,
): ChosenCases {
  const manifest = packageManifest(id, { ...document, tests });
  return { manifest, cases: tests.map(({ name }) => name) };
}

export class PackageStore {
  readonly #sql: SqlStorage;
  /** Calls come in runs for one problem, and all the documents together may be large. */
  #latest: { key: string; document: PackageDocument; live?: ChosenCases } | null = null;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
  }

  document(problem: Slotted, version: number): PackageDocument {
    return this.#load(problem, version).document;
  }

  #load({ slot }: Slotted, version: number) {
    const key = `${slot} ${version}`;
    if (this.#latest?.key !== key) {
      const query = "SELECT document FROM packages WHERE slot = ? AND version = ?";
      const row = this.#sql.exec<{ document: string }>(query, slot, version).one();
      this.#latest = { key, document: JSON.parse(row.document) };
    }
    return this.#latest;
  }

  /** What a submission to any problem is judged on. Only an uploaded problem has versions. */
  liveCases(problem: ProblemSettings, version = problem.package?.version): ChosenCases {
    if (version === undefined) return { manifest: builtInOf(problem), cases: problem.cases };
    const loaded = this.#load(problem, version);
    loaded.live ??= casesIn(problem.id, loaded.document, shownTests(loaded.document.tests));
    return loaded.live;
  }

  /** With the tests that were held back. */
  finalCases(problem: ProblemSettings): ChosenCases {
    if (!problem.package) return this.liveCases(problem);
    return casesIn(problem.id, this.document(problem, problem.package.version));
  }

  heldBack(problem: ProblemSettings): { name: string; group: string }[] {
    const tests = problem.package ? this.document(problem, problem.package.version).tests : [];
    return tests.flatMap(({ name, group, isHeldBack }) => (isHeldBack ? { name, group } : []));
  }

  save({ slot }: Slotted, version: number, document: PackageDocument): void {
    const values = [slot, version, JSON.stringify(document)];
    this.#sql.exec("INSERT OR REPLACE INTO packages VALUES (?, ?, ?)", ...values);
    this.forget();
  }

  /** Deletes every version of the problem but these. */
  keepOnly({ slot }: Slotted, versions: readonly number[]): void {
    const statement =
      "DELETE FROM packages WHERE slot = ? AND version NOT IN (SELECT value FROM json_each(?))";
    this.#sql.exec(statement, slot, JSON.stringify(versions));
    this.forget();
  }

  draft(problem: string): StoredDraft | undefined {
    const query =
      "SELECT problem, hash, replaces, expires_at AS expiresAt, document FROM drafts WHERE problem = ?";
    const [row] = this.#sql.exec<DraftRow>(query, problem);
    return row && { ...row, document: JSON.parse(row.document) };
  }

  drafts(): { problem: string; title: PackageDocument["title"] }[] {
    const query = "SELECT problem, document -> 'title' AS title FROM drafts";
    const rows = this.#sql.exec<{ problem: string; title: string }>(query);
    return Array.from(rows, ({ problem, title }) => ({ problem, title: JSON.parse(title) }));
  }

  saveDraft({ problem, hash, replaces, expiresAt, document }: StoredDraft): void {
    const values = [problem, hash, replaces, expiresAt, JSON.stringify(document)];
    this.#sql.exec("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)", ...values);
  }

  deleteDraft(problem: string): void {
    this.#sql.exec("DELETE FROM drafts WHERE problem = ?", problem);
    this.#sql.exec("DELETE FROM rejudged WHERE problem = ?", problem);
  }

  /** How a source does on the problem's draft, as far as that has been posted. */
  rejudged(problem: string, source: string): SourceResults {
    const query = "SELECT cases FROM rejudged WHERE problem = ? AND source = ?";
    const [row] = this.#sql.exec<{ cases: Packed | null }>(query, problem, source);
    if (!row) return [];
    return row.cases === null ? "unrunnable" : unpacked<RejudgedCase[]>(row.cases)[0];
  }

  saveRejudged(problem: string, source: string, results: SourceResults): void {
    const cases = results === "unrunnable" ? null : packed([results])[0];
    this.#sql.exec("INSERT OR REPLACE INTO rejudged VALUES (?, ?, ?)", problem, source, cases);
  }

  /** They hold what programs wrote, which must go with a removed player. */
  deleteRejudged(): void {
    this.#sql.exec("DELETE FROM rejudged");
  }

  forget(): void {
    this.#latest = null;
  }
}
