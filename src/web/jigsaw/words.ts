import type { Query } from "../../problems/jigsaw/puzzle.ts";
import { words } from "../ui/language.ts";

export const t = words({
  yes: { en: "yes", ja: "はい" },
  no: { en: "no", ja: "いいえ" },
  question: ([a, sideA, b, sideB]: Query) => ({
    en: `Was side ${sideA} of piece ${a} joined to side ${sideB} of piece ${b}?`,
    ja: `ピース ${a} の辺 ${sideA} とピース ${b} の辺 ${sideB} はつながっていた？`,
  }),
  contestCase: {
    en: "This is a case of a contest, which only a program may solve. It has no hand play and no hints, and its replay opens once it has ended.",
    ja: "これはコンテストのケースです。プログラムで解くためのもので、手で解くこともヒントを見ることもできません。終了するとリプレイを見られます。",
  },
  questions: { en: "Questions", ja: "質問回数" },
  solution: { en: "The solution", ja: "正解" },
  given: {
    en: "The answer given, with its wrong joints crossed",
    ja: "提出した解答（× は誤った継ぎ目）",
  },
  correct: { en: "Solved", ja: "正解" },
  "wrong-layout": { en: "Wrong layout", ja: "配置の誤り" },
  "wrong-output": { en: "Wrong answer", ja: "答えの誤り" },
  "compile-error": { en: "Compile error", ja: "コンパイルエラー" },
  "over-budget": { en: "Too many questions", ja: "質問回数の超過" },
  "bad-line": { en: "Unreadable line", ja: "読めない行" },
  expired: { en: "Expired", ja: "期限切れ" },
  skipped: { en: "Not run", ja: "未実行" },
  "not-judged": { en: "Not judged in the browser", ja: "ブラウザでは判定できず" },
  "no-answer": { en: "No answer", ja: "解答なし" },
  "time-limit": { en: "Out of time", ja: "時間切れ" },
  "not-flushed": { en: "Output not flushed", ja: "フラッシュ忘れ" },
  "waiting-for-input": { en: "Waiting for input", ja: "入力待ちで停止" },
  "exit-code": { en: "Ended with an error", ja: "エラーで終了" },
  signal: { en: "Crashed", ja: "異常終了" },
  "output-limit": { en: "Too much output", ja: "出力過多" },
  "memory-limit": { en: "Out of memory", ja: "メモリ超過" },
});
