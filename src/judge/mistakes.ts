// Mistakes that a program for any problem can make, and the rule for naming one.

import type { Phrase } from "../core/phrase.ts";
import { isLargeGrid } from "./manifest.ts";
import type { BatchJudge, Failure, Mistake, Problem, Suspect } from "./problem.ts";
import { CASE_FILES } from "./runner.ts";
import { passed, type Reason, VERDICT_OF, wasRun } from "./verdicts.ts";

const RECURSION_LIMIT: Mistake = {
  id: "recursion-limit",
  isSeen: true,
  summary: { en: "hit Python's recursion limit", ja: "Python の再帰の上限に達している" },
  advice: {
    en: "Python's recursion limit was reached: it allows 1,000 nested calls unless told otherwise. Call sys.setrecursionlimit(10**6) first, or keep a list as the stack. If the input is small, the recursion never ends: mark a cell before going on from it.",
    ja: "Python の再帰の上限（既定では1000回）に達しました。最初に sys.setrecursionlimit(10**6) を呼ぶか、リストをスタックとして使ってください。入力が小さいなら再帰が終わっていません。先へ進む前にマスに印を付けてください。",
  },
};

const STACK_OVERFLOW: Mistake = {
  id: "stack-overflow",
  isSeen: true,
  summary: { en: "overflow the stack", ja: "スタックオーバーフローしている" },
  advice: {
    en: "A stack overflow: the recursion went too deep, and most likely never ends. Mark a cell as seen before going on from it, and check the base case.",
    ja: "スタックオーバーフローです。再帰が深すぎるか、終わっていません。先へ進む前にマスに印を付け、終了条件を確認してください。",
  },
};

export const USES_FILE: Mistake = {
  id: "uses-file",
  isSeen: true,
  summary: { en: "use a file that is not there", ja: "存在しないファイルを使っている" },
  advice: {
    en: "The program uses a file of its own, such as input.txt, which a judge does not have. Read standard input and write standard output: remove the open or freopen.",
    ja: "input.txt のようなファイルを使っていますが、ジャッジにはありません。open や freopen を消して、標準入力から読み、標準出力に書いてください。",
  },
};

const PROMPT: Mistake = {
  id: "prompt",
  isSeen: true,
  summary: { en: "print a prompt or a label", ja: "プロンプトや説明文を出力している" },
  advice: {
    en: 'The program prints a prompt or a label, as input("…") does, and the judge takes it for part of the answer. Call input() with nothing between the brackets, and print only what the statement asks for.',
    ja: 'input("…") のようなプロンプトや説明文も、解答の一部とみなされます。input() の括弧には何も書かず、問題文で求められたものだけを出力してください。',
  },
};

const UNKNOWN_NAME: Mistake = {
  id: "unknown-name",
  isSeen: true,
  summary: { en: "use a name that has no value", ja: "定義されていない名前を使っている" },
  advice: {
    en: "The program uses a name that has been given no value. Its error output shows the name and the line: check the spelling, and that the line which sets it always runs first.",
    ja: "値のない名前を使っています。エラー出力にある名前と行を見て、つづりと、値を代入する行が必ず先に実行されるかを確認してください。",
  },
};

const UNKNOWN_NAME_WORDS = /(NameError: name '|ReferenceError: )\w+'? is not defined/;
// Not /^/m, which also starts after characters that the rest would run past, in quadratic time.
const PROMPTING_LINE = /(?:^|[\r\n])[^#\r\n]*\binput\(\s*["']([^"'\\\r\n]+)/;
const HIGH_RECURSION_LIMIT = /(?:^|[\r\n])[^#\r\n]*\bsetrecursionlimit\s*\((?!\s*\d{1,4}\s*\))/;
/** A label, and not what a language prints for a value that went wrong. */
const LABEL = /^(?!.*\b(undefined|null|None|NaN|nan|inf|Infinity|object)(?!\p{L})).*[\p{L}>:]/u;
const OVERFLOW_WORDS =
  /stack ?overflow|Maximum call stack|overflowed its stack|too much recursion|stack exceeds/i;
const REDIRECTS =
  /(?:^|[\n;{])[ \t]*(freopen\("(?!castle)[\w.]{1,40}", ?"w|sys\.stdout ?= ?open\(["'](?!castle))/;
const MISSING_FILE_WORDS = /no such file|FileNotFound|NoSuchFile|ENOENT|cannot find the file/i;

/** The mistake, with more advice after its own. */
export function advising(mistake: Mistake, ...more: readonly Phrase[]): Mistake {
  const all = [mistake.advice, ...more];
  const en = all.map((one) => one.en).join(" ");
  const ja = all.map((one) => one.ja).join("");
  return { ...mistake, advice: { en: en.replaceAll("`", ""), ja: ja.replaceAll("`", "") } };
}

/** The data files that a program's text names, besides those that the judge provides. */
export function filesNamedIn(source: string): string[] {
  const names =
    source.match(/(?<=["'\0](?:\.\/)?)[\w-]{1,40}\.(?:txt|in|out|dat)(?=["'\0])/g) ?? [];
  const provided: string[] = Object.values(CASE_FILES);
  return [...new Set(names)].filter((name) => !provided.includes(name));
}

/** Whether the output is right but for words before it on its first line. */
function isRightAfterWords(judge: BatchJudge, { input, output, case: name }: Failure): boolean {
  const answer = judge.answer(input, name).trimEnd().split("\n");
  const [first, ...rest] = output.trimEnd().split("\n").slice(-answer.length);
  const line = first.trimEnd();
  if (!line.endsWith(answer[0]) || !LABEL.test(line.slice(0, -answer[0].length))) return false;
  return passed(judge.check(input, [answer[0], ...rest].join("\n"), name));
}

function printsPrompt({ judge }: Problem, failure: Failure, source: string): boolean {
  if (failure.reason !== "wrong-output" && failure.reason !== "bad-line") return false;
  const prompt = source.match(PROMPTING_LINE)?.[1].trim();
  if (prompt && failure.output.includes(prompt)) return true;
  if (judge.kind === "batch") return isRightAfterWords(judge, failure);
  return /^[^?!\n][^\n]*[?!] \d+ \d/.test(failure.output);
}

/** What a failure's own words show, whatever the problem. */
function seenIn(problem: Problem, failure: Failure, source: string): Mistake | null {
  const { reason, phrase, stderr } = failure;
  if (VERDICT_OF[reason] === "RTE") {
    if (/RecursionError/.test(stderr)) {
      return HIGH_RECURSION_LIMIT.test(source) ? STACK_OVERFLOW : RECURSION_LIMIT;
    }
    if (OVERFLOW_WORDS.test(`${stderr} ${phrase.en}`)) return STACK_OVERFLOW;
    if (UNKNOWN_NAME_WORDS.test(stderr)) return UNKNOWN_NAME;
  }
  const writesElsewhere =
    failure.output === "" && REDIRECTS.test(source) && !source.includes("#if");
  if (MISSING_FILE_WORDS.test(stderr) || writesElsewhere) return USES_FILE;
  return printsPrompt(problem, failure, source) ? PROMPT : null;
}

/** Which variants of a model fit a result. */
export type Fit = Pick<Suspect, "id" | "variants">;

/** The models that get this input right. */
export function fitsOfPass({ judge }: Problem, input: string): Fit[] {
  if (judge.kind !== "batch") return [];
  const output = judge.answer(input);
  const suspects = judge.suspects({ ...judge.check(input, output), input, output, stderr: "" });
  return suspects.map(({ id, variants }) => ({ id, variants }));
}

/** The variants of a model that also fit another result. */
function alsoIn(others: readonly Fit[], suspect: Suspect): Suspect[] {
  const other = others.find(({ id }) => id === suspect.id);
  if (suspect.isSeen) return other ? [suspect] : [];
  const variants = suspect.variants?.filter((one) => other?.variants?.includes(one)) ?? [];
  return variants.length > 0 ? [{ ...suspect, variants }] : [];
}

/** Gives the suspects of each failure of a program, which is known to pass `passedInputs`. */
export function suspectFinder(problem: Problem, passedInputs: readonly string[], source = "") {
  const { judge } = problem;
  const ofPasses: Fit[][] = [];
  return (failure: Failure): Suspect[] => {
    if (passed(failure) || !wasRun(failure)) return [];
    const seen = seenIn(problem, failure, source);
    if (seen || judge.kind !== "batch") return seen ? [seen] : [];
    let suspects = judge.suspects(failure);
    for (const [at, input] of passedInputs.entries()) {
      if (suspects.every(({ isSeen }) => isSeen)) break;
      ofPasses[at] ??= fitsOfPass(problem, input);
      suspects = suspects.flatMap((one) => (one.isSeen ? one : alsoIn(ofPasses[at], one)));
    }
    return suspects;
  };
}

/** On one or two cases, many wrong programs give the same output. */
const CASES_TO_CONFIRM = 3;

interface SuspectedResult {
  reason: Reason;
  output?: string;
  suspects: readonly Suspect[];
  /** Of a pass that came after failures, and so had no say in their suspects. */
  fits?: readonly Fit[];
  /** No model was asked about it, so it has a say only where no small case failed in its way. */
  isLarge?: boolean;
}

/** The id of the mistake behind failures of one kind, if that is beyond doubt. */
function confirmedIn(
  failures: readonly SuspectedResult[],
  passes: readonly SuspectedResult[],
): string | undefined {
  const common = failures.reduce(
    (left, { suspects }) => left.flatMap((one) => alsoIn(suspects, one)),
    [...failures[0].suspects],
  );
  const models = passes.reduce(
    (left, { fits }) => (fits ? left.flatMap((one) => alsoIn(fits, one)) : left),
    common.filter(({ isSeen }) => !isSeen),
  );
  const outputs = new Set(failures.map(({ output }) => output));
  const isTelling = Math.min(failures.length, outputs.size + passes.length) >= CASES_TO_CONFIRM;
  if (models.length === 1 && isTelling) return models[0].id;
  return common.find(({ isSeen }) => isSeen)?.id;
}

/**
 * The mistake behind each result of one program, or null. A mistake is named only if it fits every
 * failure of that kind, and a model only if those are several and differ, and no other model fits.
 */
export function confirmedSuspects(results: readonly SuspectedResult[]): (Mistake | null)[] {
  const passes = results.filter(passed);
  const ids = new Map<Reason, string | undefined>();
  for (const reason of new Set(results.map((result) => result.reason))) {
    const alike = results.filter((result) => result.reason === reason);
    const small = alike.filter(({ isLarge }) => !isLarge);
    ids.set(reason, confirmedIn(small.length > 0 ? small : alike, passes));
  }
  return results.map(
    ({ reason, suspects }) => suspects.find(({ id }) => id === ids.get(reason)) ?? null,
  );
}

/** The same, from the results themselves. */
export function likelyMistakes(
  problem: Problem,
  results: readonly Failure[],
  source = "",
): (Mistake | null)[] {
  const { sizeOf } = problem;
  const sized = results.map((one) => ({
    ...one,
    isLarge: sizeOf && isLargeGrid(sizeOf(one.input)),
  }));
  const passedInputs = sized.flatMap((one) => (passed(one) && !one.isLarge ? one.input : []));
  const suspectsOf = suspectFinder(problem, passedInputs, source);
  return confirmedSuspects(sized.map((result) => ({ ...result, suspects: suspectsOf(result) })));
}
