// A contest's own problems: who may read what, and how a draft comes to be.
import { isRefusal, outcomeOf, type Refusal, refuse } from "../../core/refusal.ts";
import {
  distinct,
  forPlayers,
  type Hashed,
  isJudgedAlike,
  layoutFault,
  type PackageDocument,
  piecesOf,
  totalSize,
} from "../../problems/package/document.ts";
import { checkSize, PACKAGE_LIMITS } from "../../problems/package/package.ts";
import { TOO_MANY_PROBLEMS } from "../contests/change.ts";
import { contestProblem } from "../contests/problems.ts";
import { CONTEST_LIMITS, type Settings, termsOf } from "../contests/settings.ts";
import type { ContestState, ContestStore } from "../contests/store.ts";
import { DAY_MS, timeRefusal } from "../contests/terms.ts";
import { validatedBody } from "../http/validate.ts";
import { CHANGED_MEANWHILE, ContestDraft, hashOfJson } from "./contest-draft.ts";
import { idRefusal, idTaken } from "./ids.ts";
import { type Needs, NO_PIECE } from "./pieces.ts";
import { type DraftPublication, newDraftSchema, type Package } from "./schemas.ts";
import type { StoredDraft } from "./store.ts";

const DRAFT_KEPT_MS = 7 * DAY_MS;

const BUILT_IN = refuse(
  "not-found",
  "This problem is one of Masume's own, and has no package.",
  "この問題は Masume の組み込みの問題で、パッケージはありません。",
);

const NO_DRAFT = refuse(
  "not-found",
  "This problem has no draft. It has been published, discarded or left for a week.",
  "この問題の下書きはありません。公開済みか、破棄されたか、1週間が過ぎています。",
);

function checkSizes(document: PackageDocument): void {
  const { tests, bundles } = document;
  const packedBytes = totalSize(Object.values(bundles).flat());
  checkSize({ en: "Packed, it", ja: "圧縮後の大きさ" }, packedBytes, PACKAGE_LIMITS.packedBytes);
  const unpackedBytes = totalSize(distinct(tests.flatMap(({ input, answer }) => [input, answer])));
  const what = { en: "The test data", ja: "テストの合計" };
  checkSize(what, unpackedBytes, PACKAGE_LIMITS.unpackedBytes);
}

export class ContestPackages {
  constructor(
    private readonly store: ContestStore,
    private readonly contest: ContestState,
  ) {}

  view(id: string, isOwner: boolean): Package | Refusal {
    const problem = contestProblem(this.contest.settings, id);
    if (isRefusal(problem)) return problem;
    if (!problem.package) return BUILT_IN;
    const refusal = timeRefusal(termsOf(this.contest.settings, problem), Date.now());
    if (!isOwner && refusal?.refused === "not-open") return refusal;
    const { version, hash } = problem.package;
    const document = this.store.packages.document(problem, version);
    const heldBack = this.store.packages.heldBack(problem);
    return { version, hash, document: isOwner ? document : forPlayers(document), heldBack };
  }

  /** Whether the caller may read this piece, and whether players may not. */
  piece(id: string, hash: string, isOwner: boolean): { isPrivate: boolean } | Refusal {
    const has = (document?: PackageDocument) =>
      document !== undefined && piecesOf(document).some((one) => one.hash === hash);
    const view = this.view(id, isOwner);
    if (!isRefusal(view) && has(view.document))
      return { isPrivate: !has(forPlayers(view.document)) };
    if (isOwner && has(this.store.packages.draft(id)?.document)) return { isPrivate: true };
    return isRefusal(view) ? view : NO_PIECE;
  }

  draftPiece(id: string, hash: string): Hashed | Refusal {
    const draft = this.store.packages.draft(id);
    return (draft && piecesOf(draft.document).find((one) => one.hash === hash)) ?? NO_PIECE;
  }

  /** The draft that this body asks for, if it may be made. */
  wantedDraft(id: string, body: Uint8Array): StoredDraft | Refusal {
    return outcomeOf(() => {
      const { document, replaces } = validatedBody(newDraftSchema, body);
      checkSizes(document);
      const fault = layoutFault(document);
      if (fault) return refuse("bad-request", fault.en, fault.ja, { field: "document" });
      const hash = hashOfJson(document);
      const current = this.#hashOf(id);
      // The same problem again is a repeat.
      const isInStep = current === hash || (current ?? null) === replaces;
      if (!isInStep) return replaces === null ? idTaken(id) : CHANGED_MEANWHILE;
      const refusal = current ? null : (idRefusal(id) ?? this.#roomRefusal(id));
      const expiresAt = Date.now() + DRAFT_KEPT_MS;
      return refusal ?? { problem: id, hash, replaces: current ?? null, expiresAt, document };
    });
  }

  /** What was judged again for an earlier draft stays, as long as it was on the same tests. */
  saveDraft(id: string, body: Uint8Array): null | Refusal {
    const draft = this.wantedDraft(id, body);
    if (isRefusal(draft)) return draft;
    const { packages } = this.store;
    const earlier = packages.draft(id);
    if (earlier && !isJudgedAlike(earlier.document, draft.document)) packages.deleteDraft(id);
    packages.saveDraft(draft);
    return null;
  }

  draft(id: string): ContestDraft | Refusal {
    const draft = this.store.packages.draft(id);
    return draft ? new ContestDraft(this.store, this.contest, draft) : NO_DRAFT;
  }

  /** None if that draft is published already, as when the call is a repeat. */
  piecesToPublish(id: string, hash: string): Hashed[] | Refusal {
    const draft = this.store.packages.draft(id);
    if (draft?.hash === hash) return piecesOf(draft.document);
    if (this.#hashOf(id) === hash) return [];
    return draft ? CHANGED_MEANWHILE : NO_DRAFT;
  }

  publish(id: string, wanted: DraftPublication): ContestState | Refusal {
    const isRepeat =
      this.#hashOf(id) === wanted.draft && this.store.packages.draft(id)?.hash !== wanted.draft;
    const draft = this.draft(id);
    if (isRepeat) return this.contest;
    return isRefusal(draft) ? draft : draft.publish(wanted);
  }

  /** Deletes what is kept of each uploaded problem that these settings no longer have. */
  dropAllBut({ problems }: Settings): void {
    for (const problem of this.contest.settings.problems) {
      if (!problem.package || problems.some(({ id }) => id === problem.id)) continue;
      this.store.packages.keepOnly(problem, []);
      this.store.packages.deleteDraft(problem.id);
    }
  }

  /** Drops the draft first, if its time is up. */
  needs(id: string): Needs {
    const { packages } = this.store;
    if ((packages.draft(id)?.expiresAt ?? Infinity) <= Date.now()) packages.deleteDraft(id);
    const draft = packages.draft(id);
    const view = this.view(id, true);
    const documents = [isRefusal(view) ? [] : view.document, draft?.document ?? []].flat();
    return { pieces: distinct(documents.flatMap(piecesOf)), until: draft?.expiresAt ?? null };
  }

  /** The ids of the problems that have pieces, drafts included. */
  ids(): string[] {
    const published = this.contest.settings.problems.flatMap((one) => (one.package ? one.id : []));
    return [...new Set([...published, ...this.store.packages.drafts().map((one) => one.problem)])];
  }

  #hashOf(id: string): string | undefined {
    return this.contest.settings.problems.find((one) => one.id === id)?.package?.hash;
  }

  #roomRefusal(id: string): Refusal | null {
    const ids = new Set([id, ...this.ids(), ...this.contest.settings.problems.map(({ id }) => id)]);
    return ids.size > CONTEST_LIMITS.maxProblems ? TOO_MANY_PROBLEMS : null;
  }
}
