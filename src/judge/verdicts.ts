import type { Phrase } from "../core/phrase.ts";
import { printable } from "../core/quote.ts";
import { memoryName } from "./limits.ts";

/** The jigsaw's session routes promise these verdicts and reasons, and no others. */
export const SESSION_VERDICTS = ["AC", "WA", "TLE", "ILE", "RTE", "OLE", "MLE", "NJ"] as const;
export const VERDICTS = [...SESSION_VERDICTS, "CE"] as const;
export type Verdict = (typeof VERDICTS)[number];

const JUDGE_REASONS = [
  "correct",
  "wrong-layout",
  "over-budget",
  "bad-line",
  "expired",
  "skipped",
  "not-judged",
] as const;

/** Faults that only whoever runs the program can see. */
export const FORFEIT_REASONS = [
  "no-answer",
  "time-limit",
  "not-flushed",
  "waiting-for-input",
  "exit-code",
  "signal",
  "output-limit",
  "memory-limit",
] as const;
export type ForfeitReason = (typeof FORFEIT_REASONS)[number];

export const SESSION_REASONS = [...JUDGE_REASONS, ...FORFEIT_REASONS] as const;
export type SessionReason = (typeof SESSION_REASONS)[number];

export const REASONS = [...SESSION_REASONS, "wrong-output", "compile-error"] as const;
export type Reason = (typeof REASONS)[number];

export const VERDICT_OF = {
  correct: "AC",
  "wrong-layout": "WA",
  "over-budget": "WA",
  "bad-line": "WA",
  "no-answer": "WA",
  expired: "TLE",
  skipped: "TLE",
  "not-judged": "NJ",
  "time-limit": "TLE",
  "not-flushed": "ILE",
  "waiting-for-input": "ILE",
  "exit-code": "RTE",
  signal: "RTE",
  "output-limit": "OLE",
  "memory-limit": "MLE",
  "wrong-output": "WA",
  "compile-error": "CE",
} as const satisfies Record<Reason, Verdict>;

/** How a case ended, and why. */
export interface Ending {
  reason: Reason;
  phrase: Phrase;
}

/** The ending of a batch case, given what is wrong with its output, if anything is. */
export function endingFor(objection: Phrase | null): Ending {
  if (objection) return { reason: "wrong-output", phrase: objection };
  return { reason: "correct", phrase: { en: "The output is right.", ja: "正解です。" } };
}

/** An ending that the judge cannot see for itself. */
export interface Fault extends Ending {
  reason: ForfeitReason;
}

export function passed({ reason }: Pick<Ending, "reason">): boolean {
  return reason === "correct";
}

/** Whether the program had a part in the ending. The others say nothing of its mistakes. */
export function wasRun({ reason }: Pick<Ending, "reason">): boolean {
  return reason !== "expired" && reason !== "skipped" && reason !== "not-judged";
}

export function verdictLine({ reason, phrase }: Ending): string {
  return reason === "correct" ? "AC" : `${VERDICT_OF[reason]} ${reason}: ${phrase.en}`;
}

const MEMORY_ADVICE: Phrase = {
  en: "Look for a table that is too large, or a list, a queue or a recursion that grows without end.",
  ja: "大きすぎる配列や、際限なく増えるリスト、キュー、再帰がないか確認してください。",
};

/** What a forfeit says when its sender gives no message. */
const FORFEIT_PHRASES: Record<ForfeitReason, Phrase> = {
  "no-answer": {
    en: "The program ended without an answer. Finish with a line that starts with !.",
    ja: "プログラムが解答せずに終了しました。最後に ! で始まる行を出力してください。",
  },
  "time-limit": {
    en: "The program ran out of time. Look for a loop that never ends or a search that is too wide.",
    ja: "実行時間の制限を超えました。終わらないループや広すぎる探索がないか確認してください。",
  },
  "not-flushed": {
    en: "The program wrote a line but did not flush it. Flush the output after every question.",
    ja: "出力がフラッシュされていません。質問のたびに出力をフラッシュしてください。",
  },
  "waiting-for-input": {
    en: "The program waits for input that will not come. Read one reply after each question.",
    ja: "届かない入力を待っています。質問1回につき返答を1行だけ読んでください。",
  },
  "exit-code": {
    en: "The program ended with an error. Read its error output.",
    ja: "プログラムがエラーで終了しました。エラー出力を確認してください。",
  },
  signal: {
    en: "The program was killed by a signal. Check its array bounds and its recursion depth.",
    ja: "プログラムがシグナルで停止しました。配列の範囲や再帰の深さを確認してください。",
  },
  "output-limit": {
    en: "The program wrote too much. Look for a print in a loop that never ends.",
    ja: "出力が多すぎます。終わらないループの中で出力していないか確認してください。",
  },
  "memory-limit": {
    en: `The program wanted more memory than it may have. ${MEMORY_ADVICE.en}`,
    ja: `メモリの制限を超えました。${MEMORY_ADVICE.ja}`,
  },
};

/** A fault in the usual words, or in words of its own. */
export function faultOf(reason: ForfeitReason, words: Partial<Phrase> = {}): Fault {
  return { reason, phrase: { ...FORFEIT_PHRASES[reason], ...words } };
}

export function outOfMemory(memoryLimit: number): Fault {
  const limit = memoryName(memoryLimit);
  return faultOf("memory-limit", {
    en: `The program wanted more than ${limit} of memory. ${MEMORY_ADVICE.en}`,
    ja: `メモリの制限（${limit}）を超えました。${MEMORY_ADVICE.ja}`,
  });
}

/** What a person who forfeits says. Sent in either language, it is shown in the reader's. */
export const GAVE_UP: Phrase = { en: "The player gave up.", ja: "プレイヤーがあきらめました。" };

interface SentWords {
  message?: string;
  japanese?: string;
}

export function reportedWords({ message = "", japanese = "" }: SentWords): Phrase {
  const oneLine = (words: string) => printable(words.replace(/\s+/g, " ").trim());
  return { en: oneLine(message), ja: oneLine(japanese) };
}

/** A fault as a client reports it to a server. */
export function reportedFault(sent: SentWords & { reason: ForfeitReason }): Fault {
  const { reason } = sent;
  const { en, ja } = reportedWords(sent);
  const usual = FORFEIT_PHRASES[reason];
  const known = en ? [usual, GAVE_UP].find((one) => en === one.en || en === one.ja) : usual;
  // With the sender's words in one language only, a Japanese reader gets ours as well. Whoever
  // gives no answer may be no program, and gets no advice on what to print.
  const ours = reason === "no-answer" ? "解答なしで終了しました。" : usual.ja;
  return { reason, phrase: known ?? { en, ja: ja || `${ours}（${en}）` } };
}
