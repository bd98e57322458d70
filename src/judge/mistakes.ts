// Mistakes that a program for any problem can make, and the choice among those that fit.
import { CASE_FILES } from "./contestant.ts";
import type { BatchJudge, Failure, Mistake, Problem } from "./problem.ts";
import { passed, type Reason, wasRun } from "./verdicts.ts";

const RECURSION_LIMIT: Mistake = {
  id: "recursion-limit",
  summary: { en: "hit Python's recursion limit", ja: "Python の再帰の上限に達している" },
  advice: {
    en: "Python's recursion limit was reached: it allows 1,000 nested calls unless told otherwise. Call sys.setrecursionlimit(10**6) first, or keep a list as the stack. If the input is small, the recursion never ends: mark a cell before going on from it.",
    ja: "Python の再帰の上限（既定では1000回）に達しました。最初に sys.setrecursionlimit(10**6) を呼ぶか、リストをスタックとして使ってください。入力が小さいなら再帰が終わっていません。先へ進む前にマスに印を付けてください。",
  },
};

const STACK_OVERFLOW: Mistake = {
  id: "stack-overflow",
  summary: { en: "overflow the stack", ja: "スタックオーバーフローしている" },
  advice: {
    en: "A stack overflow: the recursion went too deep, and most likely never ends. Mark a cell as seen before going on from it, and check the base case.",
    ja: "スタックオーバーフローです。再帰が深すぎるか、終わっていません。先へ進む前にマスに印を付け、終了条件を確認してください。",
  },
};

export const USES_FILE: Mistake = {
  id: "uses-file",
  summary: { en: "use a file that is not there", ja: "存在しないファイルを使っている" },
  advice: {
    en: "The program uses a file of its own, such as input.txt, which a judge does not have. Read standard input and write standard output: remove the open or freopen.",
    ja: "input.txt のようなファイルを使っていますが、ジャッジにはありません。open や freopen を消して、標準入力から読み、標準出力に書いてください。",
  },
};

const PROMPT: Mistake = {
  id: "prompt",
  summary: { en: "print a prompt or a label", ja: "プロンプトや説明文を出力している" },
  advice: {
    en: 'The program prints a prompt or a label, as input("…") does, and the judge takes it for part of the answer. Call input() with nothing between the brackets, and print only what the statement asks for.',
    ja: 'input("…") のようなプロンプトや説明文も、解答の一部とみなされます。input() の括弧には何も書かず、問題文で求められたものだけを出力してください。',
  },
};

const UNKNOWN_NAME: Mistake = {
  id: "unknown-name",
  summary: { en: "use a name that has no value", ja: "定義されていない名前を使っている" },
  advice: {
    en: "The program uses a name that has been given no value. Its error output shows the name and the line: check the spelling, and that the line which sets it always runs first.",
    ja: "値のない名前を使っています。エラー出力にある名前と行を見て、つづりと、値を代入する行が必ず先に実行されるかを確認してください。",
  },
};

const UNKNOWN_NAME_WORDS = /(?:NameError: name '|ReferenceError: )(\w+)'? is not defined/;
// Not /^/m, which also starts after characters that the rest would run past, in quadratic time.
const PROMPTING_LINE = /(?:^|[\r\n])[^#\r\n]*\binput\(\s*["']([^"'\\\r\n]+)/;
const OVERFLOW_WORDS =
  /stack ?overflow|Maximum call stack|overflowed its stack|too much recursion|stack exceeds/i;
const MISSING_FILE_WORDS = /no such file|FileNotFound|NoSuchFile|ENOENT|cannot find the file/i;

/** The data files that a program's text names, besides those that the judge provides. */
export function filesNamedIn(source: string): string[] {
  const names =
    source.match(/(?<=["'\0](?:\.\/)?)[\w-]{1,40}\.(?:txt|in|out|dat)(?=["'\0])/g) ?? [];
  const provided: string[] = Object.values(CASE_FILES);
  return [...new Set(names)].filter((name) => !provided.includes(name));
}

/** Whether the output is right but for words before it on its first line. */
function isRightAfterWords(judge: BatchJudge, { input, output }: Failure): boolean {
  const answer = judge.answer(input).trimEnd().split("\n");
  const [first, ...rest] = output.trimEnd().split("\n").slice(-answer.length);
  const line = first.trimEnd();
  if (!line.endsWith(answer[0]) || !/[\p{L}>:]/u.test(line.slice(0, -answer[0].length)))
    return false;
  return passed(judge.check(input, [answer[0], ...rest].join("\n")));
}

function printsPrompt({ judge }: Problem, failure: Failure, source: string): boolean {
  if (failure.reason !== "wrong-output" && failure.reason !== "bad-line") return false;
  const prompt = source.match(PROMPTING_LINE)?.[1].trim();
  if (prompt && failure.output.includes(prompt)) return true;
  if (judge.kind === "batch") return isRightAfterWords(judge, failure);
  return /^[^?!\n][^\n]*[?!] \d+ \d/.test(failure.output);
}

/** Whether the name stands on the left of an `=`. O(source), whatever it holds. */
function assigns(source: string, name: string): boolean {
  const runs = source.match(/[\w, ]+(?:=(?!=))?/g) ?? [];
  return runs.some((run) => run.endsWith("=") && run.split(/\W/).includes(name));
}

/** Every known mistake that would explain a failure, the likeliest first. */
export function mistakesOf(problem: Problem, failure: Failure, source = ""): Mistake[] {
  if (passed(failure) || !wasRun(failure)) return [];
  const { reason, phrase, stderr, output } = failure;
  if (reason === "exit-code" || reason === "signal") {
    if (/RecursionError/.test(stderr)) return [RECURSION_LIMIT];
    if (OVERFLOW_WORDS.test(`${stderr} ${phrase.en}`)) return [STACK_OVERFLOW];
  }
  if (MISSING_FILE_WORDS.test(stderr)) return [USES_FILE];
  if (output.trim() === "" && stderr === "" && filesNamedIn(source).length > 0) return [USES_FILE];
  if (printsPrompt(problem, failure, source)) return [PROMPT];
  const own = problem.judge.kind === "batch" ? problem.judge.mistakes(failure) : [];
  const name = stderr.match(UNKNOWN_NAME_WORDS)?.[1];
  if (!name) return own;
  // If the program does set it somewhere, another mistake may have kept that line from running.
  const isNeverSet = source !== "" && !assigns(source, name);
  return isNeverSet ? [UNKNOWN_NAME] : [...own, UNKNOWN_NAME];
}

/** How often each id is among them. */
export function tally(mistakes: readonly Mistake[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { id } of mistakes) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/**
 * The likeliest of each run's suspects; null where it passed, or none is known. On a small input
 * many mistakes give the same output, so the one that explains most runs of the program wins.
 */
export function likeliestSuspects(
  runs: readonly { reason: Reason; suspects: readonly Mistake[] }[],
): (Mistake | null)[] {
  const counts = tally(runs.flatMap(({ suspects }) => suspects));
  const votes = ({ id }: Mistake) => counts.get(id) ?? 0;
  const unexplained = runs.filter((run) => !passed(run) && run.suspects.length === 0);
  return runs.map(({ reason, suspects }) => {
    const likeliest = suspects.toSorted((a, b) => votes(b) - votes(a)).at(0);
    // A bug that we do not know fits one that we do now and then, by chance.
    const doubts = unexplained.filter((other) => other.reason === reason).length;
    return likeliest && votes(likeliest) >= doubts ? likeliest : null;
  });
}

/** The likeliest mistake behind each run of one program. */
export function likelyMistakes(
  problem: Problem,
  runs: readonly Failure[],
  source = "",
): (Mistake | null)[] {
  return likeliestSuspects(
    runs.map((run) => ({ reason: run.reason, suspects: mistakesOf(problem, run, source) })),
  );
}
