import { words } from "../../ui/language.ts";

export const t = words({
  parts: { en: "Running the contest", ja: "コンテストの管理" },
  invite: { en: "Invite", ja: "招待" },
  problems: { en: "Problems", ja: "問題" },
  players: { en: "Players", ja: "参加者" },
  failures: { en: "Mistakes", ja: "つまずき" },
  final: { en: "Final test", ja: "最終テスト" },
  settings: { en: "Settings", ja: "設定" },
  inviteTitle: { en: "Invite players", ja: "参加者を招待する" },
  joinLink: { en: "The link for joining", ja: "参加用リンク" },
  notJoinable: {
    en: "Joining is stopped. Those who have joined can still submit, and the link that you shared works again once you allow joining.",
    ja: "参加の受付を停止しています。参加済みの人は引き続き提出できます。受付を再開すると、配布済みのリンクがまた使えます。",
  },
  stopJoining: { en: "Stop joining", ja: "受付を止める" },
  allowJoining: { en: "Allow joining", ja: "受付を再開する" },
  newCode: { en: "Replace the link", ja: "リンクを作り直す" },
  newCodeQuestion: {
    en: "The link and the QR code that you have shared will stop working. Players who have joined stay.",
    ja: "配布済みのリンクと QR コードは使えなくなります。参加済みの人には影響しません。",
  },
  ownerTitle: { en: "Keep your key", ja: "主催者の鍵" },
  ownerNote: {
    en: "Whoever has this link runs the contest, and it cannot be recovered. Save it somewhere besides this browser.",
    ja: "このリンクを知っている人は誰でもコンテストを管理できます。再発行はできないので、このブラウザー以外の場所にも控えてください。",
  },
  ownerLink: { en: "The owner's secret link", ja: "主催者用の秘密のリンク" },
  show: { en: "Show", ja: "表示する参加者" },
  everyone: { en: "Everyone", ja: "全員" },
  countThese: { en: "Problems in the grid and the gradebook", ja: "表と成績表に含める問題" },
  tally: (solved: number, stuck: number, idle: number) => ({
    en: `${solved} solved, ${stuck} stuck, ${idle} not started`,
    ja: `正解 ${solved}・つまずき ${stuck}・未着手 ${idle}`,
  }),
  notOpenYet: { en: "not open yet", ja: "公開前" },
  tries: (count: number) => ({
    en: count === 1 ? "1 try" : `${count} tries`,
    ja: `提出${count}回`,
  }),
  "by-owner": { en: "set by you", ja: "主催者が決定" },
  "by-final-test": { en: "final test", ja: "最終テスト" },
  gridNote: {
    en: "A score leads to the source that earned it, a mistake to the latest failing case, and a name to that player's history, where you can set a score yourself. A player is stuck after two submissions in a row that gain nothing, after one that kept hanging, or with none left. “Not started” lists those who have tried nothing that is open.",
    ja: "得点を押すとその得点のソースコードを、間違いを押すと最新の不正解のケースを表示します。名前を押すと提出の履歴を表示し、得点を手で決めることもできます。2回続けて得点が伸びないか、時間切れが続いて提出が打ち切られるか、提出回数を使い切ると「つまずき」になります。「未着手」は、提出できる問題にまだ1度も提出していない人です。",
  },
  gradesAreFinal: {
    en: "Every one of these problems has a published final test.",
    ja: "ここに表示している問題は、すべて最終テストを公開済みです。",
  },
  wholeHistory: { en: "This player's history", ja: "この参加者の提出履歴" },
  grade: (score: number | null, points: number, left: number) => ({
    en: `Score: ${score ?? "–"} / ${points} · Submissions left: ${left}`,
    ja: `${score ?? "–"} / ${points}点・提出は残り${left}回`,
  }),
  overrule: { en: "Set the score yourself, or excuse", ja: "得点を手で決める・免除する" },
  ownScore: (points: number) => ({ en: `Score, out of ${points}`, ja: `得点（${points}点満点）` }),
  overPoints: (points: number) => ({
    en: `This is more than the problem's ${points} points.`,
    ja: `満点（${points}点）を超えています。`,
  }),
  note: {
    en: "Note, which the player can read (optional)",
    ja: "メモ（本人にも見えます。省略可）",
  },
  setScore: { en: "Set this score", ja: "この得点にする" },
  excuse: { en: "Excuse", ja: "免除する" },
  takeBack: { en: "Take it back", ja: "取り消す" },
  letBackIn: { en: "New link", ja: "復帰用リンク" },
  letBackInQuestion: (name: string) => ({
    en: `Make a link that lets ${name} back in? Their old link stops working, and their results stay.`,
    ja: `${name} の復帰用リンクを発行しますか？ 古いリンクは使えなくなりますが、成績は残ります。`,
  }),
  handOver: (name: string) => ({
    en: `Give one of these to ${name} alone. They are shown only this once.`,
    ja: `どちらかを ${name} 本人だけに渡してください。表示されるのは今回限りです。`,
  }),
  forBrowser: { en: "For a browser", ja: "ブラウザー用" },
  forTerminal: { en: "For a terminal", ja: "ターミナル用" },
  remove: { en: "Remove", ja: "削除" },
  removeQuestion: (name: string) => ({
    en: `Remove ${name}, with all their results and sources? This cannot be undone.`,
    ja: `${name} とその成績・ソースコードをすべて削除しますか？ 元には戻せません。`,
  }),
  scoreboard: { en: "Scoreboard as CSV", ja: "順位表の CSV" },
  gradebook: { en: "Gradebook as CSV", ja: "成績表の CSV" },
  results: { en: "Jigsaw cases as CSV", ja: "ジグソーの全結果の CSV" },
  failuresTitle: { en: "What is going wrong", ja: "つまずきの傾向" },
  refresh: { en: "Refresh", ja: "更新" },
  failuresNote: {
    en: "Players who have not solved a problem, by what their latest submission got wrong. A name leads to the source and the failing case.",
    ja: "まだ正解していない参加者を、最新の提出の間違い方でまとめています。名前を押すと、ソースコードと不正解のケースを表示します。",
  },
  noFailures: {
    en: "Nothing is going wrong so far.",
    ja: "今のところ、つまずいている人はいません。",
  },
  sharedMistake: (count: number, summary: string) => ({
    en: count === 1 ? `1 student seems to ${summary}` : `${count} students ${summary}`,
    ja: `${count}人が、${summary}`,
  }),
  sharedReason: (count: number, reason: string) => ({
    en: `${count} ${count === 1 ? "student" : "students"}: ${reason}`,
    ja: `${count}人：${reason}`,
  }),
  closeAll: { en: "Close everything now", ja: "すべて今すぐ締め切る" },
  closeAllQuestion: {
    en: "Close every problem now, also those with due times of their own and those yet to open? Their times are replaced. Submissions that have begun can still finish.",
    ja: "個別の締切がある問題や公開前の問題も含めて、すべて今すぐ締め切りますか？ 設定済みの日時は置き換わります。すでに始まっている提出は最後まで実行できます。",
  },
  allClosed: { en: "Every problem is closed.", ja: "すべての問題が締め切られています。" },
  deleteTitle: { en: "When it is over", ja: "終わったら" },
  deleteNote: {
    en: "A contest stays until you delete it. Deleting removes its names, results, sources and replays, so download the gradebook first.",
    ja: "コンテストは削除するまで残ります。削除すると名前・結果・ソースコードも消えるので、先に成績表を保存してください。",
  },
  delete: { en: "Delete the contest", ja: "コンテストを削除" },
  deleteQuestion: {
    en: "Delete this contest, with every name and result? This cannot be undone.",
    ja: "このコンテストを、名前と結果も含めて削除しますか？ 元には戻せません。",
  },
});
