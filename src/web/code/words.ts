import { words } from "../kit/language.ts";

export const t = words({
  title: { en: "The Jigsaw, by code", ja: "プログラムで解く" },
  lead: {
    en: "Write JavaScript and judge it right here, with nothing to install. The starter passes the large cases; the tight budgets are yours to win.",
    ja: "JavaScript を書いて、その場でジャッジできます。インストールは不要です。ひな形は大きなケースを通ります。質問回数の厳しいケースに挑戦しましょう。",
  },
  program: { en: "Your program", ja: "プログラム" },
  protocol: {
    en: "`await readLine()` reads a line from the judge, `console.log` writes one, and `console.error` is for debugging. `Ctrl+Enter` runs; `Esc` then `Tab` leaves the editor.",
    ja: "`await readLine()` でジャッジから1行読み、`console.log` で1行出力します。デバッグには `console.error` を使います。`Ctrl+Enter` で実行、`Esc` の後に `Tab` でエディターを抜けます。",
  },
  unsaved: {
    en: "This browser is not saving your program. Copy it before you leave.",
    ja: "このブラウザーではプログラムを保存できません。ページを閉じる前にコピーしてください。",
  },
  reset: { en: "Back to the starter", ja: "ひな形に戻す" },
  resetQuestion: {
    en: "Replace your program with the starter? Undo in the editor brings it back.",
    ja: "プログラムをひな形に置き換えますか？ エディターの「元に戻す」で復元できます。",
  },
  practice: { en: "Practice", ja: "練習" },
  cases: { en: "Cases", ja: "ケース" },
  wholeSuite: { en: "Whole suite", ja: "すべて" },
  seed: { en: "Seed", ja: "シード" },
  timeLimit: { en: "Seconds a case", ja: "制限時間（秒）" },
  run: { en: "Run", ja: "実行" },
  stop: { en: "Stop", ja: "停止" },
  results: { en: "Results", ja: "結果" },
  resultsOf: (number: number) => ({ en: `Submission ${number}`, ja: `提出 ${number}` }),
  notRun: {
    en: "Press Run. Each case then gets a square, which opens its replay.",
    ja: "「実行」を押すと、ケースごとの判定が並びます。選ぶとリプレイを見られます。",
  },
  score: { en: "Score", ja: "得点" },
  passed: { en: "Passed", ja: "正解数" },
  running: (name: string) => ({ en: `Running case ${name}…`, ja: `ケース ${name} を実行中…` }),
  done: {
    en: "Finished. Choose a case to see its replay.",
    ja: "完了しました。ケースを選ぶとリプレイを見られます。",
  },
  stopped: { en: "Stopped before the end.", ja: "途中で停止しました。" },
  caseName: (name: string) => ({ en: `Case ${name}`, ja: `ケース ${name}` }),
  debug: { en: "Debug output", ja: "デバッグ出力" },
  dialogue: { en: "The last lines", ja: "最後のやり取り" },
  playingAs: (name: string, left: number) => ({
    en: `Playing as ${name}. Submissions left: ${left}.`,
    ja: `${name} として参加中。残りの提出は${left}回です。`,
  }),
  submit: { en: "Submit", ja: "提出する" },
  submitQuestion: {
    en: "This spends one submission. Keep the page open until it has finished.",
    ja: "提出を1回分使います。終わるまでページを開いたままにしてください。",
  },
  resume: (number: number) => ({ en: `Finish submission ${number}`, ja: `提出 ${number} を再開` }),
  standing: (rank: number, players: number, score: number) => ({
    en: `You rank ${rank} of ${players}, with ${score} points.`,
    ja: `現在${players}人中${rank}位（${score}点）です。`,
  }),
  scoreboard: { en: "Scoreboard", ja: "順位表" },
  submitTo: (title: string) => ({ en: `Submit to ${title}`, ja: `「${title}」に提出する` }),
});
