import { words } from "../ui/language.ts";

export const t = words({
  contests: { en: "Contests", ja: "コンテスト" },
  lead: {
    en: "Set a class one lesson or weeks of homework: share one link, watch the scores arrive, and see who is stuck and why. Nobody needs an account.",
    ja: "1回の授業にも、数週間の宿題にも。リンクを1つ配れば、得点も、誰がどこでつまずいているかも分かります。アカウントは要りません。",
  },
  make: { en: "Make a contest", ja: "コンテストを作る" },
  haveLink: { en: "Join a contest", ja: "コンテストに参加する" },
  pasteLink: {
    en: "A link for joining, or your own link that you saved",
    ja: "参加用リンク、または控えておいた自分専用のリンク",
  },
  open: { en: "Open", ja: "開く" },
  notALink: {
    en: "That is not a whole link to a contest. It has #/join/, #/player/ or #/manage/, and then two codes with a / between them.",
    ja: "コンテストのリンクではないか、途中で切れています。#/join/、#/player/、#/manage/ のいずれかに続いて、/ で区切られた2つのコードがあるリンクを貼り付けてください。",
  },
  yours: { en: "Your contests", ja: "あなたのコンテスト" },
  none: {
    en: "Contests that you make or join in this browser are listed here.",
    ja: "このブラウザーで作成・参加したコンテストがここに並びます。",
  },
  owner: { en: "owner", ja: "主催" },
  player: { en: "player", ja: "参加" },
  opensIn: { en: "Opens in", ja: "開始まで" },
  closesIn: { en: "Closes in", ja: "残り" },
  nextDueIn: { en: "Next due in", ja: "次の締切まで" },
  lateFor: { en: "Late work ends in", ja: "遅延提出の期限まで" },
  late: { en: "Late", ja: "遅延" },
  moreTime: { en: "More time", ja: "締切延長" },
  withLateWork: { en: "With late work", ja: "遅延提出込み" },
  isOpen: { en: "Open", ja: "開催中" },
  isClosed: { en: "Closed", ja: "終了" },
  days: (count: number) => ({ en: `${count} d `, ja: `${count}日 ` }),
  terms: (problems: number, points: number) => ({
    en:
      problems === 1
        ? `One problem, worth ${points} points. A player's best submission counts.`
        : `${problems} problems, worth ${points} points. A player's best submission to each counts.`,
    ja: `全${problems}問・${points}点満点。問題ごとに、最も良い提出が得点になります。`,
  }),
  allByDefault: (label: string) => ({
    en: `${label} (all, if none is ticked)`,
    ja: `${label}（選ばなければすべて）`,
  }),
  joinHere: { en: "Play in this browser", ja: "このブラウザーで参加" },
  yourName: { en: "Your name, as the scoreboard will show it", ja: "名前（順位表に表示されます）" },
  nameForOwner: { en: "Your name, as the coach will see it", ja: "名前（主催者に表示されます）" },
  join: { en: "Join", ja: "参加する" },
  noName: { en: "Write your name, in letters that can be seen.", ja: "名前を入力してください。" },
  joinedAlready: {
    en: "Someone has joined on this computer already. If that was you, go on. If not, join below: both of you are kept.",
    ja: "このコンピューターから参加済みの人がいます。本人なら続きから、別の人なら下の欄から参加してください。どちらの記録も残ります。",
  },
  goOn: { en: "Go on as before", ja: "前回の続きへ" },
  goOnAs: (name: string) => ({ en: `Go on as ${name}`, ja: `${name} として続ける` }),
  playingAs: (name: string) => ({ en: `Playing as ${name}`, ja: `${name} として参加中` }),
  inTerminal: { en: "Play from a terminal", ja: "ターミナルから参加" },
  anyLanguage: {
    en: "For a program in C++, Python or any other language, on your own computer. It needs Node.js 20 or later, from nodejs.org.",
    ja: "C++ や Python など、好きな言語で自分のコンピューターから提出できます。Node.js 20 以降（nodejs.org）が必要です。",
  },
  joinOnce: { en: "Join, once", ja: "参加する（最初の1回）" },
  thenSubmit: {
    en: "Submit, with your own source file for main.cpp",
    ja: "提出する（main.cpp は自分のソースファイル名）",
  },
  scoreboard: { en: "Scoreboard", ja: "順位表" },
  problemIds: (ids: string) => ({ en: `The problems' ids: ${ids}`, ja: `問題の ID：${ids}` }),
  playerNoPass: {
    en: "This browser is not signed in to this contest. If you are new, open the link for joining. If you joined before, use your own link; if that is lost, ask the owner for a new one.",
    ja: "このブラウザーには参加の記録がありません。初めてなら参加用リンクを開いてください。参加済みなら、控えておいた自分専用のリンクを使ってください。なくした場合は、主催者に復帰用リンクを発行してもらえます。",
  },
  ownerNoPass: {
    en: "This page is for the contest's owner. Open the owner's link, which was shown when the contest was made.",
    ja: "このページは主催者用です。コンテストの作成時に表示された主催者用リンクを開いてください。",
  },
  restoreOffer: {
    en: "If you have its backup, you can restore it here.",
    ja: "バックアップがあれば、このサーバーに復元できます。",
  },
  forget: { en: "Forget this contest", ja: "このコンテストの記録を消す" },
  forgetQuestion: {
    en: "Make this computer forget the contest? If it comes back, you will need your own link to get in.",
    ja: "このコンピューターから、コンテストの記録を消しますか？ コンテストが復元されたときは、自分のリンクが必要になります。",
  },
  notKept: {
    en: "This browser is not saving anything, so bookmark this page. Its address is secret: keep it off a shared screen.",
    ja: "このブラウザーには保存できないため、このページをブックマークしてください。アドレスは秘密なので、画面共有には注意してください。",
  },
  deleted: {
    en: "The owner has deleted this contest.",
    ja: "このコンテストは主催者によって削除されました。",
  },
  reconnecting: {
    en: "The connection is lost, so what you see may be old. Reconnecting by itself…",
    ja: "接続が切れたため、表示が古い可能性があります。自動で再接続しています…",
  },
  keptForPlayers: {
    en: "This scoreboard is for the contest's players and its owner. To see it, join the contest, or open your own link in this browser.",
    ja: "この順位表は、参加者と主催者だけが見られます。コンテストに参加するか、このブラウザーで自分専用のリンクを開いてください。",
  },
  keptForOwner: {
    en: "Only the contest's owner sees this scoreboard, after opening the owner's link in this browser. A player sees their own scores through their own link.",
    ja: "この順位表は、このブラウザーで主催者用リンクを開いた主催者だけが見られます。参加者は、自分専用のリンクから自分の得点を確認できます。",
  },
  onlyYourRow: {
    en: "The owner keeps names, scores and ranks private, so you see only your own scores.",
    ja: "主催者の設定により、ほかの参加者の名前・得点と順位は非公開です。自分の得点だけを表示しています。",
  },
  onlyYouSee: {
    en: "Only you see this. On their own screens, players see just their own scores.",
    ja: "この表は主催者にだけ表示されています。参加者の画面には、本人の得点だけが出ます。",
  },
  finalStandings: { en: "Final standings", ja: "最終順位" },
  liveScores: { en: "Live scores", ja: "提出時の得点" },
  chooseProblems: { en: "Choose problems", ja: "問題を選ぶ" },
  rankBy: { en: "Rank by these problems", ja: "順位に使う問題" },
  total: { en: "Total", ja: "合計" },
  "not-started": { en: "Not started", ja: "未着手" },
  working: { en: "Working", ja: "取り組み中" },
  stuck: { en: "Stuck", ja: "行き詰まり" },
  solved: { en: "Solved", ja: "正解" },
  "solved-late": { en: "Solved late", ja: "遅れて正解" },
  excused: { en: "Excused", ja: "免除" },
  rank: { en: "Rank", ja: "順位" },
  name: { en: "Name", ja: "名前" },
  score: { en: "Score", ja: "得点" },
  questions: { en: "Questions", ja: "質問数" },
  tries: { en: "Tries", ja: "提出" },
  nobody: {
    en: "Nobody has joined yet. Players appear here as soon as they do.",
    ja: "参加者はまだいません。参加するとすぐここに表示されます。",
  },
  showJoining: { en: "Show how to join", ja: "参加方法を表示" },
  hideJoining: { en: "Hide how to join", ja: "参加方法を隠す" },
  fullScreen: { en: "Full screen", ja: "全画面" },
  scan: { en: "Scan to join", ja: "読み取って参加" },
  qr: { en: "QR code of the link for joining", ja: "参加用リンクの QR コード" },
  loopback: {
    en: "This page's address works only on this computer, and so will the links made here. Start it again with `npm start -- --host 0.0.0.0` or `masume serve --host 0.0.0.0`, and use the address that it prints for students.",
    ja: "このアドレスはこのコンピューターでしか開けず、ここで作るリンクもほかの人には使えません。`npm start -- --host 0.0.0.0` か `masume serve --host 0.0.0.0` で起動し直し、表示される生徒用のアドレスを使ってください。",
  },
});
