import { words } from "../../kit/language.ts";

export const t = words({
  parts: { en: "Running the contest", ja: "コンテストの管理" },
  invite: { en: "Invite", ja: "招待" },
  players: { en: "Players", ja: "参加者" },
  failures: { en: "Failures", ja: "不正解" },
  settings: { en: "Settings", ja: "設定" },
  inviteTitle: { en: "Invite players", ja: "参加者を招待する" },
  joinLink: { en: "The link for joining", ja: "参加用リンク" },
  notJoinable: {
    en: "Joining is stopped. Those who have joined can still submit.",
    ja: "参加の受付を停止しています。参加済みの人は引き続き提出できます。",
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
  actions: { en: "Actions", ja: "操作" },
  letBackIn: { en: "New link", ja: "復帰用リンク" },
  letBackInQuestion: (name: string) => ({
    en: `Make a link that lets ${name} back in? Their old token stops working, and their results stay.`,
    ja: `${name} の復帰用リンクを発行しますか？ 古いトークンは使えなくなりますが、成績は残ります。`,
  }),
  handOver: (name: string) => ({
    en: `Give one of these to ${name} alone. They are shown only this once.`,
    ja: `どちらかを ${name} 本人だけに渡してください。表示されるのは今回限りです。`,
  }),
  forBrowser: { en: "For a browser", ja: "ブラウザー用" },
  forTerminal: { en: "For a terminal", ja: "ターミナル用" },
  remove: { en: "Remove", ja: "削除" },
  removeQuestion: (name: string) => ({
    en: `Remove ${name}, with all their results? This cannot be undone.`,
    ja: `${name} とその成績をすべて削除しますか？ 元には戻せません。`,
  }),
  scoreboard: { en: "Scoreboard as CSV", ja: "順位表の CSV" },
  results: { en: "All results as CSV", ja: "全結果の CSV" },
  failuresTitle: { en: "What is going wrong", ja: "つまずきの傾向" },
  refresh: { en: "Refresh", ja: "更新" },
  scope: { en: "Submissions", ja: "対象の提出" },
  latest: { en: "Each player's latest", ja: "各参加者の最新" },
  every: { en: "All", ja: "すべて" },
  noFailures: {
    en: "No failed cases. When there are, they are grouped here by reason, with their replays.",
    ja: "不正解のケースはありません。あれば理由ごとにまとめて、リプレイと一緒に表示します。",
  },
  tally: (cases: number, players: number) => ({
    en: `cases: ${cases}, players: ${players}`,
    ja: `${cases}ケース・${players}人`,
  }),
  failure: (name: string, submission: number) => ({
    en: `${name} (try ${submission})`,
    ja: `${name}（提出 ${submission}）`,
  }),
  save: { en: "Save", ja: "保存する" },
  saved: { en: "Saved.", ja: "保存しました。" },
  deleteTitle: { en: "When it is over", ja: "終わったら" },
  deleteNote: {
    en: "A contest stays until you delete it. Deleting removes its names and results, so download the CSV first.",
    ja: "コンテストは削除するまで残ります。削除すると名前と結果も消えるので、先に CSV を保存してください。",
  },
  delete: { en: "Delete the contest", ja: "コンテストを削除" },
  deleteQuestion: {
    en: "Delete this contest, with every name and result? This cannot be undone.",
    ja: "このコンテストを、名前と結果も含めて削除しますか？ 元には戻せません。",
  },
});
