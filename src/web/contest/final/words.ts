import { words } from "../../ui/language.ts";

export const t = words({
  title: { en: "Final test", ja: "最終テスト" },
  about: {
    en: "Live scores come from the players' own machines. A final test runs every player's best submission again, in this browser, on the same cases for everyone: fresh ones, or all the tests of your own problem, those held back included. Players see nothing of it until you publish it. Test each week as it closes: the results add up.",
    ja: "提出時の得点は、参加者のコンピューターでの実行によるものです。最終テストでは、各参加者の最も良いソースコードを、全員共通のケースで、このブラウザー上で実行し直します。ケースは新しく作りますが、自作の問題では非公開のものを含む全テストを使います。公開するまで、参加者には何も見えません。締め切った問題から順にテストでき、結果は積み重なります。",
  },
  testThese: { en: "Problems to test", ja: "テストする問題" },
  untickAll: { en: "Untick all", ja: "選択をすべて外す" },
  tickClosed: { en: "Tick all that are closed", ja: "締切済みをすべて選ぶ" },
  newTest: { en: "A new final test", ja: "新しい最終テスト" },
  isOpen: { en: " (open)", ja: "（受付中）" },
  nothingClosed: {
    en: "No closed problem is waiting for a test. Come back when one has closed, or tick an open one.",
    ja: "テストを待っている締切済みの問題はありません。締切後にもう一度開くか、受付中の問題を選んでください。",
  },
  stillOpen: {
    en: "Players can still submit. The test follows their best submissions until you publish it, which closes the problem.",
    ja: "まだ提出を受け付けています。公開するまでの提出もテストの対象になり、公開するとその問題は締め切られます。",
  },
  start: { en: "Start the final test", ja: "最終テストを始める" },
  which: { en: "Show the test of", ja: "表示するテスト" },
  option: (problems: string[], isPublished: boolean) => ({
    en: `${problems.join(", ")} (${isPublished ? "published" : "not published"})`,
    ja: `${problems.join("、")}（${isPublished ? "公開中" : "未公開"}）`,
  }),
  begun: (time: string, problems: string[]) => ({
    en: `Started ${time}: ${problems.join(", ")}`,
    ja: `${time} 開始：${problems.join("、")}`,
  }),
  underWay: {
    en: "The test waits for these submissions, which began in time and have not ended.",
    ja: "締切前に始まり、まだ終わっていない次の提出を待っています。",
  },
  until: (name: string, problem: string, time: string) => ({
    en: `${name} · ${problem} · until ${time} at the latest`,
    ja: `${name}・${problem}・遅くとも ${time} まで`,
  }),
  tested: (done: number, total: number) => ({
    en: `Programs tested: ${done} of ${total}`,
    ja: `${total}個のプログラムのうち ${done}個が完了`,
  }),
  preparing: { en: "getting ready…", ja: "準備中…" },
  downloading: (percent: number) => ({
    en: `downloading its language, ${percent}%`,
    ja: `実行環境をダウンロード中（${percent}%）`,
  }),
  played: (cases: number, total: number, score: number) => ({
    en: `${cases} of ${total} cases, ${score} points`,
    ja: `${cases} / ${total}ケース・${score}点`,
  }),
  pause: { en: "Pause", ja: "一時停止" },
  goOn: { en: "Go on", ja: "再開する" },
  paused: { en: "Paused.", ja: "停止中です。" },
  keepOpen: {
    en: "It runs while this tab is open, and goes on from the same program when you come back. Identical sources run once.",
    ja: "このタブを開いている間だけ実行します。閉じても、次に開いたときに続きから再開します。同じソースコードは1回だけ実行します。",
  },
  otherBrowser: {
    en: "The programs that are left are waiting: open your owner's link in another browser, and the test goes on there.",
    ja: "残りのプログラムは未実行のままです。別のブラウザーで主催者用リンクを開くと、続きを実行できます。",
  },
  giveUp: { en: "Go without them", ja: "残りは実行しない" },
  giveUpQuestion: {
    en: "Mark the programs that are left as ones that cannot be run? You then choose their scores.",
    ja: "残りのプログラムを「実行できない」ものとして扱いますか？ 得点はその後で選べます。",
  },
  done: {
    en: "Every program has been tested. Look over the differences, then publish.",
    ja: "すべてのプログラムのテストが終わりました。得点の違いを確認してから公開してください。",
  },
  doneButLate: {
    en: "Only late work and players with more time are left. You can publish now, and test those afterwards.",
    ja: "残っているのは、遅延提出と締切を延長した参加者の分だけです。先に公開して、後からテストできます。",
  },
  laterWork: { en: "Late work, and players with more time", ja: "遅延提出と締切延長" },
  laterNote: {
    en: "Publishing does not wait for these. Each keeps its live score until it has been tested, on the same cases. Late work counts only towards the score with late work.",
    ja: "これらを待たずに公開できます。同じケースでテストするまでは、提出時の得点のままです。遅延提出は「遅延提出込み」の得点にだけ反映されます。",
  },
  extended: (time: string) => ({
    en: `After their own due time, ${time}`,
    ja: `個別の締切（${time}）の後に実行`,
  }),
  "under-way": (time: string) => ({
    en: `When the submission ends, by ${time}`,
    ja: `提出の終了後に実行（遅くとも ${time}）`,
  }),
  waiting: { en: "Not run yet", ja: "未実行" },
  unrunnable: { en: "Waits for your choice", ja: "得点の選択待ち" },
  scored: (score: number) => ({ en: `${score} points`, ja: `${score}点` }),
  newWork: (count: number, problems: string[]) => ({
    en: `${count === 1 ? "1 submission still needs" : `${count} submissions still need`} the final test: ${problems.join(", ")}. The test is already published, so each result counts at once.`,
    ja: `公開済みの最終テストで未実行の提出が${count}件あります（${problems.join("、")}）。結果はすぐ成績に反映されます。`,
  }),
  testNewWork: { en: "Test the new work", ja: "新しい提出をテストする" },
  newWorkTested: {
    en: "The new work has been tested, and the gradebook has its results.",
    ja: "新しい提出のテストが終わり、成績表に反映されました。",
  },
  newChoices: (count: number) => ({
    en: `New work that this page cannot run, and that waits for your choice: ${count}`,
    ja: `このページで実行できず、得点の選択を待っている新しい提出：${count}件`,
  }),
  choicesLeft: {
    en: "Every program has been tested, as far as this page can. The rest wait for your choice below.",
    ja: "このページで実行できるプログラムのテストは終わりました。残りは、下で得点を選んでください。",
  },
  published: {
    en: "Published. Players, the scoreboard and the CSV files have these scores, except where you have set your own.",
    ja: "公開しました。参加者のページ・順位表・CSV には、この得点が表示されます（手で決めた得点を除く）。",
  },
  publish: { en: "Publish these scores", ja: "この得点を公開する" },
  publishLast: { en: "Publish as the final standings", ja: "最終順位として公開する" },
  closesQuestion: (titles: string[]) => ({
    en: `Publishing closes what is still open: ${titles.join(", ")}. After that it takes only late work, if you allow that, and the work of players who have more time.`,
    ja: `公開すると、受付中の ${titles.join("、")} は締め切られます。その後に提出できるのは、遅延提出（許可している場合）と、締切を延長した参加者だけです。`,
  }),
  withdraw: { en: "Withdraw", ja: "公開を取り消す" },
  withdrawQuestion: {
    en: "These problems go back to their live scores, and stay closed. The results are kept, so you can publish them again.",
    ja: "これらの問題は提出時の得点に戻ります（締め切られたままです）。結果は残るので、もう一度公開できます。",
  },
  outdated: {
    en: "Players have seen some of this test's cases, and have submitted since the problem reopened. So it cannot be published again. Press Test again.",
    ja: "このテストは参加者がケースの一部を見ており、問題の再開後に新しい提出があるため、もう一度公開することはできません。「テストをやり直す」を押してください。",
  },
  again: { en: "Test again", ja: "テストをやり直す" },
  againQuestion: {
    en: "Replace these results with a new test? Masume's own problems then get new cases.",
    ja: "この結果を捨てて、テストし直しますか？ Masume の問題では新しいケースを使います。",
  },
  overruled: { en: "Your own score stands", ja: "主催者が決めた得点が優先" },
  discard: { en: "Discard", ja: "破棄する" },
  discardQuestion: {
    en: "Discard this test's results?",
    ja: "このテストの結果を破棄しますか？",
  },
  differences: { en: "Differences from the live scores", ja: "提出時の得点との違い" },
  noDifferences: { en: "No score differs so far.", ja: "今のところ、得点の違いはありません。" },
  problem: { en: "Problem", ja: "問題" },
  submission: (number: number) => ({ en: `submission ${number}`, ja: `提出 ${number}` }),
  whenSubmitted: { en: "Score when submitted", ja: "提出時の得点" },
  liveToFinal: { en: "Live → final", ja: "提出時 → 最終" },
  why: { en: "Why", ja: "理由" },
  allPassed: { en: "Every case passed", ja: "全ケース正解" },
  failures: (named: string[], more: number) => ({
    en: named.join("; ") + (more ? `; and ${more} more` : ""),
    ja: named.join("、") + (more ? `、ほか${more}件` : ""),
  }),
  noSource: { en: "Another language, or no source", ja: "対象外の言語か、ソースなし" },
  cannotRun: { en: "The browser cannot run it", ja: "ブラウザーで実行できない" },
  accept: { en: "Accept the live score", ja: "提出時の得点を認める" },
  refuse: { en: "Give 0", ja: "0点にする" },
  undecided: (count: number) => ({
    en: `Best submissions that this page cannot run, and that wait for your choice: ${count}. Choose for each below, or for all of them.`,
    ja: `このページで実行できない提出が${count}件あり、得点の選択を待っています。下の表で1件ずつ選ぶか、まとめて選んでください。`,
  }),
  acceptAll: { en: "Accept all their live scores", ja: "すべて提出時の得点を認める" },
  refuseAll: { en: "Give them all 0", ja: "すべて0点にする" },
  refuseAllQuestion: {
    en: "Give 0 to every submission that waits for your choice? Their programs may well be right.",
    ja: "選択を待っている提出をすべて0点にしますか？ 正しいプログラムが含まれている可能性があります。",
  },
  noRunNote: {
    en: "A browser runs C++, Python and JavaScript, though not with every library, very deep recursion or a great deal of memory. For any other score, set it in the player's history.",
    ja: "ブラウザーで実行できるのは C++・Python・JavaScript です（一部のライブラリーや、非常に深い再帰、大量のメモリは使えません）。ほかの得点にするには、参加者の提出履歴で決めてください。",
  },
  standingsNow: { en: "The standings now", ja: "現在の順位" },
  preview: { en: "The standings, if you publish", ja: "公開した場合の順位" },
});
