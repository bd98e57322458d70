import { words } from "../../ui/language.ts";

export const t = words({
  title: { en: "Title", ja: "タイトル" },
  description: { en: "Description, for the players (optional)", ja: "参加者への説明（省略可）" },
  readySet: { en: "Start from a ready set", ja: "ひな形から始める" },
  jigsawOnly: { en: "Jigsaw contest", ja: "ジグソー大会" },
  mazeLesson: { en: "A lesson on mazes", ja: "迷路の授業1回分" },
  fourWeeks: { en: "Four-week unit", ja: "4週間の単元" },
  twelveWeeks: { en: "Twelve-week term", ja: "12週間の講座" },
  everything: { en: "Every problem", ja: "全問題" },
  ownProblems: { en: "My own problems", ja: "自作の問題" },
  firstDay: { en: "First day", ja: "初日" },
  fourWeeksPlan: {
    en: "Two problems a week, each due on the week's last evening. The fourth week is a contest.",
    ja: "毎週2問ずつ公開され、その週の最終日の夜が締切です。4週目はコンテストです。",
  },
  twelveWeeksPlan: {
    en: "One step of the course a week, due on the week's last evening.",
    ja: "コースのステップが毎週1つずつ公開され、その週の最終日の夜が締切です。",
  },
  uploaded: { en: "Your own", ja: "自作の問題" },
  problems: { en: "Problems", ja: "問題" },
  adjust: { en: "Adjust", ja: "調整" },
  adjustProblem: (title: string) => ({ en: `Adjust: ${title}`, ja: `調整：${title}` }),
  worth: (cases: number, points: number) => ({
    en: `${cases === 1 ? "" : `${cases} cases, `}${points} points`,
    ja: `${cases === 1 ? "" : `${cases}ケース・`}${points}点`,
  }),
  opens: (time: string) => ({ en: `opens ${time}`, ja: `${time} 公開` }),
  due: (time: string) => ({ en: `due ${time}`, ja: `${time} 締切` }),
  submissions: (count: string) => ({ en: `submissions: ${count}`, ja: `提出${count}回まで` }),
  seconds: (count: string) => ({ en: `${count} s`, ja: `${count}秒` }),
  timeLimit: { en: "Its time limit, in seconds", ja: "この問題の制限時間（秒）" },
  memoryLimit: { en: "Its memory limit, in MiB", ja: "この問題のメモリ制限（MiB）" },
  limitsNote: {
    en: "Left empty, these are the usual limits for a case. Time is scaled to each student's machine. The page cannot count JavaScript's heap or C++'s stack as memory. Verdicts already given stay.",
    ja: "どちらも1ケースあたりで、空欄なら標準の値です。制限時間は、参加者それぞれのパソコンの速さに合わせて調整されます。ページでは、JavaScript のヒープと C++ のスタックはメモリに数えられません。すでに出た判定は変わりません。",
  },
  audience: { en: "Who sees everyone's names and scores", ja: "全員の名前と得点を見られる人" },
  linkSees: { en: "Anyone with the link", ja: "リンクを知っている人" },
  playersSees: { en: "The players", ja: "参加者" },
  ownerSees: { en: "Only me", ja: "自分（主催者）だけ" },
  linkSeesNote: {
    en: "The scoreboard opens without signing in, so use nicknames.",
    ja: "順位表はサインインなしで開けます。名前はニックネームにしてください。",
  },
  playersSeesNote: {
    en: "You and those who have joined see the scoreboard. Stop joining once everyone is in.",
    ja: "順位表を見られるのは、主催者と参加済みの人だけです。全員がそろったら参加の受付を止めてください。",
  },
  ownerSeesNote: {
    en: "Each player sees only their own scores, and no rank. You can still project the scoreboard.",
    ja: "参加者には自分の得点だけが表示され、順位は出ません。主催者は順位表をスクリーンに映せます。",
  },
  hints: {
    en: "Show lessons, hints and model solutions",
    ja: "レッスン・ヒント・模範解答を表示する",
  },
  hintsNote: {
    en: "A player sees a model solution after solving its problem. Whatever you choose, practice outside the contest always has the hints and model solutions of built-in problems, and it is open to everyone.",
    ja: "模範解答は、その問題をクリアした参加者に表示されます。この設定に関係なく、コンテスト外の練習では、収録問題のヒントと模範解答をだれでも利用できます。",
  },
  edits: {
    en: "Let players see the change that mends a wrong program",
    ja: "誤ったプログラムの修正案を参加者に表示する",
  },
  editsNote: {
    en: "Either way, a player is shown the line at fault, and you see the change beside their source. Practice outside the contest always offers it.",
    ja: "この設定に関係なく、参加者には原因の行が表示され、主催者はソースの横で修正案を見られます。コンテスト外の練習では、修正案をいつでも見られます。",
  },
  opensAt: { en: "Opens (optional)", ja: "開始（省略可）" },
  closesAt: { en: "Closes (optional)", ja: "終了（省略可）" },
  maxSubmissions: { en: "Submissions to each problem", ja: "1問あたりの提出回数" },
  maxPlayers: { en: "Most players", ja: "定員" },
  opensAtOwn: { en: "Its opening time", ja: "この問題の公開日時" },
  closesAtOwn: { en: "Its due time", ja: "この問題の締切" },
  maxSubmissionsOwn: { en: "Its submissions", ja: "この問題の提出回数" },
  follows: {
    en: "Whatever is left empty follows the contest.",
    ja: "空欄の項目は、コンテスト全体の設定に従います。",
  },
  ownTimesStay: {
    en: "A problem with times of its own keeps them, whatever is set here. Change them with Adjust.",
    ja: "個別の日時がある問題は、ここの設定に関係なくその日時に従います。「調整」から変更してください。",
  },
  fixed: {
    en: "It has a submission or a score, so it stays in the contest, with these cases.",
    ja: "すでに提出か得点があるため、この問題の削除やケースの変更はできません。",
  },
  cases: { en: "Cases", ja: "ケース" },
  wholeSuite: { en: "Whole suite", ja: "すべて" },
  tight: { en: "Tight budgets", ja: "上限の厳しいもの" },
  small: { en: "Small ones", ja: "小さいもの" },
  groups: {
    en: "Groups, each of which scores only when all its cases pass",
    ja: "グループ（全ケースに正解すると得点になります）",
  },
  noTitle: { en: "Give the contest a title.", ja: "タイトルを入力してください。" },
  unprintable: {
    en: "This has a character that cannot be shown, perhaps from pasting. Type that part again.",
    ja: "表示できない文字が含まれています。貼り付けた部分を入力し直してください。",
  },
  noProblems: {
    en: "Once the contest is made, add your own problems under its Problems tab.",
    ja: "自作の問題は、コンテストの作成後に「問題」タブで追加します。",
  },
  noCases: { en: "Choose at least one group.", ja: "グループを1つ以上選んでください。" },
  countBetween: (least: number, most: number) => ({
    en: `Give a whole number from ${least} to ${most}.`,
    ja: `${least}〜${most} の整数を入力してください。`,
  }),
  secondsBetween: (least: number, most: number) => ({
    en: `Give from ${least} to ${most} seconds.`,
    ja: `${least}〜${most} 秒の範囲で入力してください。`,
  }),
  closesFirst: { en: "It must close after it opens.", ja: "開始より後の日時にしてください。" },
  contestClosesFirst: {
    en: "The contest closes before this problem opens. Give it a due time of its own.",
    ja: "この問題の公開前にコンテストが終了します。この問題の締切を指定してください。",
  },
  inThePast: {
    en: "This time has already passed, so no new submission is taken. Those already made still count.",
    ja: "過去の日時のため、新しい提出は受け付けません。提出済みのものは得点になります。",
  },
  notAllClosed: (titles: string[]) => ({
    en: `This time has already passed, but it does not close these problems, which have later due times of their own: ${titles.join(", ")}.`,
    ja: `過去の日時ですが、次の問題には個別の締切があるため、締め切られません：${titles.join("、")}`,
  }),
  reopenQuestion: (titles: string[]) => ({
    en: `This reopens ${titles.join(", ")}, and so withdraws the published final test there. Its scores go back to the live ones until you test it again.`,
    ja: `${titles.join("、")} の提出を再開するため、公開中の最終テストは取り消されます。もう一度テストするまで、提出時の得点に戻ります。`,
  }),
  create: { en: "Create", ja: "作成する" },
  save: { en: "Save", ja: "保存する" },
  unsaved: { en: "Not saved yet.", ja: "まだ保存していません。" },
  discard: { en: "Discard changes", ja: "変更を取り消す" },
  saved: { en: "Saved.", ja: "保存しました。" },
});
