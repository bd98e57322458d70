// Searches for a small edit with which a Python program passes. The likeliest edits are tried
// first, since an unlikely one may pass by hiding the bug elsewhere.
import { diffArrays } from "diff";
import { counted } from "../../../core/wording.ts";
import type { BatchJudge } from "../../problem.ts";
import type { Result } from "../../result.ts";
import { passed } from "../../verdicts.ts";
import type { Finding, LineChange, Subject } from "../finding.ts";
import { type Candidate, candidatesFrom } from "./candidates.ts";
import { ABOUT, SURE } from "./edit.ts";
import { type Input, passesSuite, SMALL, smallInputs, testerFor } from "./tester.ts";

const FIRST_INPUTS = 16;
const FRESH_INPUTS = 200;
/** So many edits that mend only some failures are each tried with a second. */
const PARTIAL_EDITS = 3;
/** Most edits that hang are dropped on the first input, so the few others may take longer. */
const PATIENCE = 10;

const isSure = ({ edits }: Candidate) => edits.at(-1)?.rank === SURE;

function changesBetween(before: string, after: string): LineChange[] {
  const parts = diffArrays(before.split("\n"), after.split("\n"));
  let next = 1;
  return parts.flatMap(({ added, removed, value }, at): LineChange[] => {
    const line = next;
    if (!added) next += value.length;
    const replacements = parts[at + 1]?.added ? parts[at + 1].value : [];
    if (removed)
      return value.map((before, k) => ({ line: line + k, before, after: replacements[k] }));
    const paired = parts[at - 1]?.removed ? parts[at - 1].value.length : 0;
    return added ? value.slice(paired).map((after) => ({ line, after })) : [];
  });
}

function findingOf({ problem, text }: Subject, found: Candidate, fresh: number): Finding {
  const [{ line, about }] = found.edits;
  const second = found.edits.some((one) => one.line !== line);
  const cases = problem.cases.length;
  const en = `${cases === 1 ? "its case" : `all ${cases} cases`}${fresh ? ` and ${counted(fresh, "fresh input")}` : ""}`;
  const ja = `全${cases}ケース${fresh ? `と新しい入力${fresh}個` : ""}`;
  return {
    line,
    basis: "edit",
    phrase: {
      en: `Look at ${ABOUT[about].en}. With a change here${second ? " and one more" : ""}, the program passes ${en}.`,
      ja: `${ABOUT[about].ja}を見直してください。ここ${second ? "ともう1か所" : ""}を直すと、${ja}に正解します。`,
    },
    edit: changesBetween(text, found.text),
  };
}

/** The smallest failure, some more, and then other small inputs. */
function firstInputs(subject: Subject, results: readonly Result[]): Input[] {
  const failed = results
    .filter((one) => !passed(one))
    .sort((a, b) => a.input.length - b.input.length)
    .filter(({ input }, at) => at === 0 || (at < FIRST_INPUTS / 2 && input.length <= SMALL))
    .map(({ input, case: name }) => ({ text: input, name }));
  return [...failed, ...smallInputs(subject, FIRST_INPUTS - failed.length, "first")];
}

export async function editThatPasses(
  subject: Subject,
  judge: BatchJudge,
  results: readonly Result[],
  { hasTime, signal }: { hasTime(): boolean; signal?: AbortSignal },
): Promise<Finding | null> {
  const first = firstInputs(subject, results);
  const test = await testerFor(subject, judge, first[0], hasTime);
  let fresh: Input[] | undefined;

  async function isRight({ text }: Candidate): Promise<boolean> {
    fresh ??= smallInputs(subject, FRESH_INPUTS, "fresh");
    const [passes] = await test([{ text }], fresh, PATIENCE);
    return passes.every(Boolean) && passesSuite(subject, text, results, signal);
  }

  /** `before` is what the program passes without the edit. */
  async function search(from: Candidate, before: boolean[]): Promise<Candidate | null> {
    const failed = first[Math.max(0, before.indexOf(false))];
    const partial: { candidate: Candidate; passes: boolean[] }[] = [];
    for (const some of candidatesFrom(from)) {
      if (!hasTime()) return null;
      const onFailure = await test(some, [failed], 1);
      // A sure slip may be one of two, and mend nothing by itself.
      const hopeful = some.filter((one, k) => onFailure[k][0] || isSure(one));
      const onFirst = await test(hopeful, first, 1);
      for (const [k, candidate] of hopeful.entries()) {
        const passes = onFirst[k];
        if (passes.every(Boolean) && (await isRight(candidate))) return candidate;
        const isNoWorse = before.every((was, one) => passes[one] || !was);
        if ((isNoWorse || isSure(candidate)) && passes.includes(false))
          partial.push({ candidate, passes });
      }
    }
    if (from.edits.length > 0) return null;
    const promise = ({ candidate, passes }: (typeof partial)[number]) =>
      isSure(candidate) ? FIRST_INPUTS : passes.filter(Boolean).length;
    partial.sort((a, b) => promise(b) - promise(a));
    for (const { candidate, passes } of partial.slice(0, PARTIAL_EDITS)) {
      const found = await search(candidate, passes);
      if (found) return found;
    }
    return null;
  }

  const [before] = await test([subject], first, 1);
  const found = await search({ text: subject.text, edits: [] }, before);
  return (
    found && findingOf(subject, found, subject.problem.hasFixedCases ? 0 : (fresh?.length ?? 0))
  );
}
