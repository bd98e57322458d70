import type { Phrase } from "../../core/phrase.ts";
import { counted } from "../../core/wording.ts";
import { words } from "../ui/language.ts";

export const t = words({
  allProblems: { en: "All problems", ja: "問題の一覧" },
  noProblem: { en: "No such problem", ja: "この問題はありません" },
  noProblemLead: {
    en: "Check that the whole link was copied, or choose one from the list.",
    ja: "リンクが途中で切れていないか確認するか、一覧から選んでください。",
  },
  terms: (points: number, cases: number, seconds: number, memory: string) => ({
    en: `${counted(points, "point")}, over ${counted(cases, "case")} of at most ${counted(seconds, "second")} and ${memory} each. A slow machine gets more time.`,
    ja: `${points}点満点、全${cases}ケース。制限は1ケースあたり${seconds}秒、${memory} です。遅いパソコンでは制限時間が延びます。`,
  }),

  program: { en: "Your program", ja: "プログラム" },
  language: { en: "Language", ja: "言語" },
  loadingRuntime: (name: string) => ({
    en: `Loading ${name}, which this browser will keep.`,
    ja: `${name} を読み込み中（次回からは保存したものを使います）`,
  }),
  open: { en: "Open a file", ja: "ファイルを開く" },
  save: { en: "Save to a file", ja: "ファイルに保存" },
  notOpened: (name: string, why: string) => ({
    en: `${name} was not opened: ${why}`,
    ja: `${name} は開けません。${why}`,
  }),
  unread: (name: string) => ({
    en: `${name} could not be read. Check the connection, reload the page, and open it again.`,
    ja: `${name} を読み込めませんでした。接続を確認し、ページを再読み込みしてから開き直してください。`,
  }),
  notSource: (name: string) => ({
    en: `${name} was not opened. Choose a source file of at most 1 MB that ends in .cpp, .py or .js.`,
    ja: `${name} は開けません。.cpp、.py、.js のいずれかで終わる、1 MB 以下のソースファイルを選んでください。`,
  }),
  replace: { en: "Replace", ja: "置き換える" },
  replaceQuestion: (language: string, name: string) => ({
    en: `Replace your ${language} program with ${name}? Undo in the editor brings it back.`,
    ja: `${language} のプログラムを「${name}」で置き換えますか？ エディターの「元に戻す」で復元できます。`,
  }),
  reset: { en: "Back to the starter", ja: "ひな形に戻す" },
  resetQuestion: {
    en: "Replace your program with the starter? Undo in the editor brings it back.",
    ja: "プログラムをひな形に置き換えますか？ エディターの「元に戻す」で復元できます。",
  },
  takePractice: { en: "Start from the practice program", ja: "練習のプログラムから始める" },
  keptForPlayer: {
    en: "In a contest, each player has programs of their own.",
    ja: "コンテストのプログラムは、参加者ごとに別々に保存されます。",
  },
  unsaved: {
    en: "This browser is not keeping your program. Save it to a file before you leave.",
    ja: "このブラウザーではプログラムを記録できません。ページを閉じる前にファイルに保存してください。",
  },
  cppHelp: {
    en: "Use standard input and output, and `cerr` for debugging. ",
    ja: "標準入出力を使い、デバッグには `cerr` を使います。",
  },
  pythonHelp: {
    en: "Use `input()` and `print()`, and `print(…, file=sys.stderr)` for debugging. ",
    ja: "`input()` と `print()` を使い、デバッグには `print(…, file=sys.stderr)` を使います。",
  },
  javascriptHelp: {
    en: "Read as in Node, or a line at a time with `await readLine()`. Write with `console.log`, and debug with `console.error`. ",
    ja: "入力は Node と同じ方法か、`await readLine()` で1行ずつ読みます。出力は `console.log`、デバッグは `console.error` です。",
  },
  keys: {
    en: "`Ctrl+Enter` runs; `Esc` then `Tab` leaves the editor.",
    ja: "`Ctrl+Enter` で実行、`Esc` の後に `Tab` でエディターを抜けます。",
  },

  run: { en: "Run", ja: "実行" },
  runSample: { en: "Run the sample", ja: "入力例で実行" },
  runOwn: { en: "Run this input", ja: "この入力で実行" },
  stop: { en: "Stop", ja: "停止" },
  cases: { en: "Cases", ja: "ケース" },
  wholeSuite: { en: "Whole suite", ja: "すべて" },
  seed: { en: "Seed", ja: "シード" },
  timeLimit: { en: "Seconds a case", ja: "制限時間（秒）" },
  ownInput: { en: "Your own input", ja: "自分で用意した入力" },
  ownUnjudged: {
    en: "This input does not obey the statement, so the output will be shown but not judged.",
    ja: "この入力は問題文の形式や制約に合わないため、出力を表示するだけで、判定はしません。",
  },
  ownUnanswered: {
    en: "Your own input has no answer here, so the output will be shown but not judged.",
    ja: "自分で用意した入力には正解がないため、出力を表示するだけで判定はしません。",
  },
  ownSecret: {
    en: "The last line is the solution, which only the judge sees.",
    ja: "最後の行は正解で、ジャッジだけが読みます。",
  },
  ownUnplayable: {
    en: "The judge cannot play this. It needs what the program reads first, within the constraints, and then a `!` line with a solution that fits.",
    ja: "この入力では対話できません。制約を満たす最初の入力に続けて、ピースに合う正解を `!` の行で書いてください。",
  },
  lockedBy: {
    en: "You can run again once this submission has ended:",
    ja: "次の問題の提出が終わると、実行できるようになります：",
  },

  preparing: { en: "Getting the program ready…", ja: "プログラムを準備中…" },
  running: (ended: number, all: number) => ({
    en: all > 1 ? `Running: ${ended} of ${all} cases have ended…` : "Running…",
    ja: all > 1 ? `実行中（${ended} / ${all} ケース終了）…` : "実行中…",
  }),
  done: { en: "Finished.", ja: "完了しました。" },
  doneAll: (passed: number, all: number) => ({
    en: `Finished. ${passed} of ${all} cases passed.`,
    ja: `完了しました。${all}ケース中${passed}ケースに正解です。`,
  }),
  hopeless: (why: Phrase) => ({
    en: `Stopped early: ${why.en}.`,
    ja: `${why.ja}。残りのケースは実行していません。`,
  }),
  notJudged: { en: "Not judged here.", ja: "ブラウザでは判定できませんでした。" },
  partlyJudged: (passed: number, cases: number, left: number) => ({
    en: `${passed} of ${cases} cases passed, and ${left} could not be judged here.`,
    ja: `${cases}ケース中${passed}ケースに合格しました。${left}ケースはブラウザでは判定できませんでした。`,
  }),
  notJudgedMark: { en: "not judged here", ja: "判定できず" },
  notJudgedCases: (count: number) => ({
    en: `${count} of the cases ${count === 1 ? "was" : "were"} not judged here.`,
    ja: `${count}ケースはブラウザでは判定できませんでした。`,
  }),
  expired: {
    en: "The submission's own time ended before every case had run.",
    ja: "すべてのケースを実行する前に、提出の制限時間が過ぎました。",
  },
  stopped: { en: "Stopped before the end.", ja: "途中で停止しました。" },
  notCompiled: { en: "The program does not compile.", ja: "コンパイルエラー（構文エラー）です。" },
  notStarted: { en: "The program was not run.", ja: "プログラムは実行していません。" },
  noneSpent: { en: "No submission was spent.", ja: "提出回数は減っていません。" },
  compilerSaid: { en: "What the compiler said", ja: "コンパイラーのメッセージ" },
  output: { en: "Printed", ja: "出力" },
  debug: { en: "Debug output", ja: "デバッグ出力" },
  afterAnswer: {
    en: "The verdict stands here, but other judges would not accept this.",
    ja: "ここでは判定は変わりませんが、ほかのジャッジでは不正解になります。",
  },
  labelled: (name: string) => ({ en: `${name}:`, ja: `${name}：` }),
  seeWhy: { en: "See why", ja: "詳しく見る" },
  seeCase: { en: "See the case", ja: "詳しく見る" },

  results: { en: "Results", ja: "結果" },
  resultsOf: (number: number) => ({ en: `Submission ${number}`, ja: `提出 ${number}` }),
  otherLanguage: (language: string) => ({
    en: `This run was of your ${language} program, not the one in the editor.`,
    ja: `${language} のプログラムの実行結果です。エディターのプログラムの結果ではありません。`,
  }),
  otherSource: {
    en: "The program in the editor differs from the one that ran.",
    ja: "エディターのプログラムは、実行したものと内容が異なります。",
  },
  notRun: {
    en: "Press Run. Each case then gets a square, which opens the case.",
    ja: "「実行」を押すと、ケースごとの判定が並びます。選ぶと詳しく見られます。",
  },
  notSubmitted: {
    en: "This run was practice, and counts for nothing in the contest. To hand it in, press Submit above the editor.",
    ja: "この実行は練習で、コンテストの得点にはなりません。提出するには、エディターの上の「提出する」を押してください。",
  },
  slowest: { en: "Slowest right case", ja: "正解ケースの最長時間" },
  seconds: { en: "s", ja: "秒" },
  score: { en: "Score", ja: "得点" },
  passed: { en: "Passed", ja: "正解数" },
  questions: { en: "Questions when solved", ja: "正解時の質問数" },
  par: (par: number) => ({ en: `par ${par}`, ja: `パー ${par}` }),
  group: (name: string, points: number) => ({
    en: `${name}, for ${points} points`,
    ja: `${name}（${points}点）`,
  }),

  caseName: (name: string) => ({ en: `Case ${name}`, ja: `ケース ${name}` }),
  dialogue: {
    en: "The last lines (< judge, > program)",
    ja: "最後のやり取り（< ジャッジ、> プログラム）",
  },
  shrinking: {
    en: "Looking for a smaller input that fails in the same way…",
    ja: "同じように失敗する、より小さな入力を探しています…",
  },
  whichInput: { en: "Input shown", ja: "表示する入力" },
  shrunk: { en: "Shrunk", ja: "小さくした入力" },
  original: (size: string) => ({ en: `As it was run, ${size}`, ja: `実行時の入力（${size}）` }),
});
