import { counted } from "../../../core/wording.ts";
import { words } from "../../ui/language.ts";

export const t = words({
  addTitle: { en: "Add a problem of your own", ja: "自作の問題を追加する" },
  dropHere: {
    en: "Drop a zip or a folder of tests here.",
    ja: "テストの zip かフォルダをここにドロップしてください。",
  },
  chooseZip: { en: "Choose a zip", ja: "zip を選ぶ" },
  chooseFolder: { en: "Choose a folder", ja: "フォルダを選ぶ" },
  layouts: {
    en: "Pairs such as `1.in` and `1.out`, or a Kattis or DOMjudge package. You see what was understood before anything is uploaded.",
    ja: "`1.in` と `1.out` のような組か、Kattis・DOMjudge のパッケージが使えます。アップロードの前に、読み取った内容を確認できます。",
  },
  reading: { en: "Reading…", ja: "読み込み中…" },
  giveModel: {
    en: "Add the answers and choose the files again, or let a right program make them here.",
    ja: "正解ファイルを加えて選び直すか、模範解答を選んでここで正解を作ってください。",
  },
  chooseModel: { en: "Choose a model solution", ja: "模範解答を選ぶ" },
  answering: (made: number, of: number) => ({
    en: `Making the answers: ${made} of ${of}…`,
    ja: `正解を作成中（${made} / ${of}）…`,
  }),
  modelDoesNotBuild: {
    en: "The model solution does not build.",
    ja: "模範解答をコンパイルできません。",
  },
  itSaid: { en: "What it said", ja: "メッセージ" },

  inContest: { en: "In this contest", ja: "このコンテストの問題" },
  noneYet: { en: "No problem yet.", ja: "問題はまだありません。" },
  inSettings: {
    en: "Masume's own problems, and each problem's times, are under Settings.",
    ja: "Masume の問題の追加と、各問題の日時は「設定」で変更できます。",
  },
  listed: (id: string, tests: number, points: number) => ({
    en: `${id} · ${counted(tests, "test")} in a submission · ${counted(points, "point")}`,
    ja: `${id} · 提出時のテスト${tests}件 · ${points}点`,
  }),
  published: { en: "It is in the contest.", ja: "コンテストに反映しました。" },
  invite: { en: "Invite players", ja: "参加者を招待する" },
  change: { en: "Change", ja: "変更" },
  remove: { en: "Remove", ja: "削除" },
  removeQuestion: {
    en: "Its tests and its statement are deleted from the server.",
    ja: "テストと問題文がサーバーから削除されます。",
  },
  draft: { en: "not yet published", ja: "未公開の下書き" },
  goOn: { en: "Go on", ja: "続ける" },
  discard: { en: "Discard", ja: "破棄" },
  discardQuestion: {
    en: "This upload is deleted. What students see stays as it is.",
    ja: "このアップロードを削除します。参加者に見えている内容は変わりません。",
  },
  cutShort: {
    en: "That upload was cut short. Choose the same files again, and only what is missing is sent.",
    ja: "アップロードが途中で止まっています。同じファイルを選び直すと、残りだけを送ります。",
  },

  understood: { en: "What was understood", ja: "読み取った内容" },
  summary: (tests: number, samples: number, heldBack: number, points: number) => ({
    en: `${counted(tests, "test")}, for ${counted(points, "point")}: ${counted(samples, "sample")}, and ${heldBack} held back.`,
    ja: `テスト${tests}件、${points}点満点。入力例は${samples}件、非公開は${heldBack}件です。`,
  }),
  leftOut: (count: number) => ({
    en: `Left out: ${counted(count, "file")}`,
    ja: `使わないファイル：${count}件`,
  }),
  examples: (count: number) => ({
    en: `${counted(count, "example program")}, which students never get`,
    ja: `解答例${count}件（参加者には渡りません）`,
  }),
  studentsGet: {
    en: "Students' machines get the tests that they run, with the answers. A test that is held back runs only in your final test, so a table of answers cannot pass that.",
    ja: "参加者のコンピューターには、実行するテストが正解と一緒に渡ります。非公開のテストは最終テストでだけ実行するので、答えを埋め込んだプログラムは最終テストに通りません。",
  },
  chooseRoles: {
    en: "Choose the samples, and the tests to hold back",
    ja: "入力例と非公開のテストを選ぶ",
  },
  tests: { en: "Tests", ja: "テスト" },
  test: { en: "Test", ja: "テスト" },
  group: { en: "Group", ja: "グループ" },
  size: { en: "Input", ja: "入力" },
  role: { en: "Is", ja: "扱い" },
  sample: { en: "a sample", ja: "入力例" },
  shown: { en: "run by students", ja: "参加者が実行" },
  heldBack: { en: "held back", ja: "非公開" },
  holdNone: { en: "Hold none back", ja: "非公開をなくす" },

  newProblem: { en: "A new problem", ja: "新しい問題" },
  changing: (id: string) => ({ en: `Changing ${id}`, ja: `${id} の変更` }),
  cancel: { en: "Leave", ja: "編集をやめる" },
  cancelQuestion: {
    en: "What you have written and chosen here is lost.",
    ja: "ここで入力・選択した内容は失われます。",
  },
  title: { en: "Title", ja: "問題名" },
  id: { en: "Id, for links and commands", ja: "ID（リンクとコマンド用）" },
  timeLimit: { en: "Seconds a test", ja: "制限時間（秒）" },
  memoryLimit: { en: "Memory (MiB)", ja: "メモリ制限（MiB）" },
  opensAt: { en: "Opens (optional)", ja: "開始日時（省略可）" },
  closesAt: { en: "Due (optional)", ja: "締切（省略可）" },
  neverDue: {
    en: "Without a due time it stays open, and the gradebook's percentage leaves it out.",
    ja: "締切を指定しない問題は開いたままになり、成績表の得点率には含まれません。",
  },
  opensNote: {
    en: "Without a time of its own, students can read it whenever the contest is open.",
    ja: "開始日時を指定しない場合、コンテストの開始後はすぐに参加者が読めます。",
  },
  replaceTests: { en: "Replace the tests", ja: "テストを差し替える" },
  otherStatement: {
    en: "These files have another statement, which takes the place of the contest's.",
    ja: "このファイルには別の問題文があり、コンテストの問題文を置き換えます。",
  },
  keepStatement: { en: "Keep the contest's statement", ja: "コンテストの問題文を残す" },
  testsChanged: (names: string) => ({
    en: `These differ from before: ${names}.`,
    ja: `変更されるテスト：${names}`,
  }),
  noTestChanged: {
    en: "No test of the same name differs from before.",
    ja: "同じ名前のテストに変更はありません。",
  },
  testsAdded: (names: string) => ({
    en: `These are new: ${names}.`,
    ja: `追加されるテスト：${names}`,
  }),
  testsRemoved: (names: string) => ({
    en: `These are removed: ${names}.`,
    ja: `削除されるテスト：${names}`,
  }),
  testsUnknown: (names: string) => ({
    en: `These are not used, since no one test has that name: ${names}. Give all the tests together.`,
    ja: `${names} は、対応するテストを1つに特定できないため使いません。すべてのテストをまとめて指定してください。`,
  }),
  testsKept: {
    en: "These files have only some of the tests. The others stay as they are, and so do the groups and the way to compare.",
    ja: "このファイルには一部のテストしかありません。ほかのテストと、グループ、比較の方法はそのまま残します。",
  },
  onlyThese: { en: "Use only these files' tests", ja: "このファイルのテストだけにする" },
  testedAlready: {
    en: "Its final test is published. To change its tests, first withdraw that under Final test.",
    ja: "この問題の最終テストは公開中です。テストを変更するには、先に「最終テスト」で公開を取り消してください。",
  },
  groupRule: {
    en: "A group earns its points only when all its tests pass. For partial points, name the tests by subtask: `1-01`, `2-01` and so on.",
    ja: "グループのテストすべてに正解すると、そのグループの得点になります。部分点を付けるには、`1-01`、`2-01` のように小課題の番号で名前を付けてください。",
  },
  opens: (time: string) => ({ en: ` · opens ${time}`, ja: ` · ${time} 開始` }),
  stays: { en: "It has submissions, so it stays.", ja: "提出があるため削除できません。" },
  tryProgram: { en: "Try a program on it", ja: "プログラムを試す" },

  statement: { en: "Statement", ja: "問題文" },
  statementLanguage: { en: "Written in", ja: "言語" },
  markdown: {
    en: "Markdown, with formulas between dollar signs: `$1 \\le n \\le 10^5$`. One language is enough. The samples are added for you.",
    ja: "Markdown で書きます。数式は `$1 \\le n \\le 10^5$` のようにドル記号で囲みます。言語は1つで構いません。入出力例は自動で付きます。",
  },
  attach: { en: "Add a picture or a PDF", ja: "画像や PDF を追加" },
  detach: (path: string) => ({ en: `Remove ${path}`, ja: `${path} を削除` }),

  add: { en: "Add to the contest", ja: "コンテストに追加" },
  save: { en: "Save the changes", ja: "変更を保存" },
  looksFirst: {
    en: "If any score would change, you see whose first.",
    ja: "得点が変わる場合は、反映の前に対象者を表示します。",
  },
  preparing: { en: "Getting ready…", ja: "準備中…" },
  packing: (done: number, of: number) => ({
    en: `Packing: ${done} of ${of} tests…`,
    ja: `圧縮中（${done} / ${of}）…`,
  }),
  uploading: (sent: number, of: number) => ({
    en: `Uploading: ${sent} of ${of} pieces…`,
    ja: `アップロード中（${sent} / ${of}）…`,
  }),
  rejudging: (done: number, of: number) => ({
    en: `Judging the submitted sources again: ${done} of ${of}. Keep this page open.`,
    ja: `提出済みのソースを再判定中（${done} / ${of}）。このページを開いたままにしてください。`,
  }),
  changes: (count: number) => ({
    en: `Nothing has changed yet. The new tests would change the score of ${counted(count, "player")}.`,
    ja: `まだ反映していません。新しいテストで得点が変わる参加者は${count}人です。`,
  }),
  player: { en: "Player", ja: "参加者" },
  withLateWork: (score: number) => ({
    en: ` (${score} with late work)`,
    ja: `（遅延提出込みで ${score}）`,
  }),
  before: { en: "Now", ja: "現在" },
  after: { en: "With the new tests", ja: "差し替え後" },
  overruled: { en: "your own score stands", ja: "主催者の得点が優先" },
  kept: (name: string, submission: number, score: number) => ({
    en: `${name} (submission ${submission}, ${counted(score, "point")})`,
    ja: `${name}（提出 ${submission}、${score}点）`,
  }),
  unrunnable: (submissions: string[]) => ({
    en: `This page cannot run these again, so they keep their scores from the old tests: ${submissions.join(", ")}. You can give a score of your own under Players.`,
    ja: `次の提出はこのページで再実行できないため、以前のテストでの得点のままになります：${submissions.join("、")}。「参加者」で得点を直接付けられます。`,
  }),
  confirm: { en: "Use the new tests", ja: "新しいテストを反映する" },
});
