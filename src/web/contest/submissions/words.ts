import { words } from "../../ui/language.ts";

export const t = words({
  submission: (number: number, score: number) => ({
    en: `Submission ${number}: ${score} points`,
    ja: `提出 ${number}：${score}点`,
  }),
  passed: (passed: number, cases: number) => ({
    en: `${passed} of ${cases} passed`,
    ja: `${cases}ケース中 ${passed} 正解`,
  }),
  mistake: (summary: string) => ({
    en: `The program seems to ${summary}.`,
    ja: `考えられる原因：${summary}`,
  }),
  foundByPlayer: {
    en: "These findings come from the student's machine, and change no score.",
    ja: "この指摘は生徒のパソコンから送られたもので、得点には影響しません。",
  },
  setByOwner: (score: number) => ({
    en: `The coach has set this score to ${score}.`,
    ja: `主催者がこの問題の得点を${score}点に決めました。`,
  }),
  excusedByOwner: {
    en: "The coach has excused this problem.",
    ja: "主催者がこの問題を免除しました。",
  },
  bothScores: (score: number, lateScore: number) => ({
    en: `On time: ${score} points. With late work: ${lateScore}.`,
    ja: `期限内の得点は${score}点、遅延提出を含めると${lateScore}点です。`,
  }),
  lateFromFinal: {
    en: " That score comes from the final test, which runs the program again on its own cases.",
    ja: "遅延提出込みの得点は、最終テストでプログラムを実行し直した結果です。",
  },
  lateUnchecked: {
    en: " The final test has not checked that score yet, so it may change.",
    ja: "遅延提出込みの得点は、最終テストでまだ確認していないため、変わることがあります。",
  },
  finalScore: (score: number) => ({
    en: `Final test: ${score} points.`,
    ja: `最終テスト：${score}点。`,
  }),
  liveScore: (score: number) => ({
    en: `The submission itself earned ${score}.`,
    ja: `提出時の得点は${score}点でした。`,
  }),
  finalFailure: (name: string, reason: string) => ({
    en: `See the failing case, ${name}: ${reason}`,
    ja: `不正解のケースを見る（${name}：${reason}）`,
  }),
  notRunInFinal: {
    en: "The test could not run this program, and the coach chose 0.",
    ja: "このプログラムは最終テストで実行できず、主催者が0点を選びました。",
  },
  afterFinal: {
    en: "It was made after the test began.",
    ja: "最終テストの開始後に提出されたものです。",
  },
  finalCase: (name: string) => ({ en: `Final test: ${name}`, ja: `最終テスト：${name}` }),
  failedFinal: (name: string, more: number) => ({
    en: `The final test ran this source again, and it failed case ${name}${more ? ` and ${more} more` : ""}.`,
    ja: `最終テストでこのソースを実行し直したところ、ケース ${name}${more ? ` ほか${more}件` : " "}で不正解でした。`,
  }),
  heldBack: { en: " Its owner keeps that case back.", ja: "このケースの内容は非公開です。" },
  whenSubmitted: { en: "When it was submitted:", ja: "提出時の結果：" },
  unfinished: { en: "Unfinished", ja: "未完了" },
  cases: { en: "Cases", ja: "ケース" },
  open: { en: "open", ja: "進行中" },
  notJudged: { en: "not judged", ja: "判定できず" },
  stillOpen: (time: string) => ({
    en: `This case has no verdict yet. It can be finished until ${time}.`,
    ja: `このケースはまだ判定されていません。期限は ${time} です。`,
  }),
  replay: { en: "Watch the replay", ja: "リプレイを見る" },
  source: (language: string) => ({ en: `Source (${language})`, ja: `ソースコード（${language}）` }),
  noSource: { en: "No source", ja: "ソースなし" },
  noSourceNote: {
    en: "This submission came without its source. The page always sends it, and so does the command when it is given a source file or `--source FILE`.",
    ja: "この提出にはソースコードが付いていません。ページから提出するか、コマンドにソースファイルか `--source FILE` を渡すと添付されます。",
  },
});
