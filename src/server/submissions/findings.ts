// The findings that a player's machine posts on its own submission. They are only shown, and
// count for nothing.
import type { Language } from "../../core/phrase.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { type Finding, type LineChange, MOST_FINDINGS } from "../../judge/findings/finding.ts";
import { LIMITS } from "../http/limits.ts";
import type { PostedFindings, ShownFinding, Source } from "./schemas.ts";

export function isEditSmall(edit: readonly LineChange[]): boolean {
  return new Blob([JSON.stringify(edit)]).size <= LIMITS.editBytes;
}

function cut(text: string): string {
  if (text.length <= LIMITS.findingLength) return text;
  return `${text.slice(0, LIMITS.findingLength - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Within the limits. An edit that is too large is left out, since part of one would mislead. */
export function postedFindings(findings: readonly Finding[]): PostedFindings {
  return {
    findings: findings.slice(0, MOST_FINDINGS).map(({ line, basis, phrase, edit }) => {
      const words = { message: cut(phrase.en), japanese: cut(phrase.ja) };
      return { line, basis, ...words, edit: edit?.length && isEditSmall(edit) ? edit : undefined };
    }),
  };
}

export function findingsIn({ findings }: PostedFindings): Finding[] {
  return findings.map(({ line, basis, message, japanese, edit }) => ({
    line,
    basis,
    phrase: { en: message, ja: japanese || message },
    edit,
  }));
}

/** Why these findings cannot be about this source. */
export function linesRefusal(findings: readonly Finding[], source: Source | null): Refusal | null {
  const last = source ? source.text.split(/\r\n?|\n/).length : 0;
  const lines = findings.flatMap(({ line, edit = [] }) => [
    line,
    // A line may be put in below the last.
    ...edit.map((change) => change.line - Number(change.before === undefined)),
  ]);
  const beyond = lines.find((line) => line > last);
  if (beyond === undefined) return null;
  const [en, ja] = source
    ? [`the source has no line ${beyond}`, `ソースに ${beyond} 行目はありません`]
    : ["this submission has no source", "この提出にはソースがありません"];
  return refuse("bad-request", `findings: ${en}`, `findings: ${ja}`, { field: "findings" });
}

export function findingView(
  { line, basis, phrase, edit }: Finding,
  language: Language,
  showsEdit: boolean,
): ShownFinding {
  return { line, basis, message: phrase[language], edit: showsEdit ? edit : undefined };
}
