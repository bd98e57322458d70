import { counted } from "../../../core/wording.ts";
import { words } from "../../ui/language.ts";

export const t = words({
  backupTitle: { en: "Backup", ja: "バックアップ" },
  backupNote: {
    en: "One file holds the players, sources, results, final tests, comments and your own problems, but no replays. Students can go on submitting meanwhile. Keep the file from them.",
    ja: "参加者、ソースコード、結果、最終テスト、コメント、自作の問題を1つのファイルに保存します（リプレイは含みません）。保存中も提出できます。ファイルは参加者に渡さないでください。",
  },
  backUp: { en: "Download a backup", ja: "バックアップを保存" },
  fetching: (percent: number) => ({ en: `Fetching: ${percent}%`, ja: `取得中: ${percent}%` }),
  packing: { en: "Making the file…", ja: "ファイルを作成中…" },
  saved: (name: string) => ({
    en: `Saved as ${name}. Restoring it, under Contests, needs this link too, so keep both.`,
    ja: `${name} に保存しました。「コンテスト」のページで復元するにはこのリンクも必要です。両方を保管してください。`,
  }),
  ownerLink: { en: "The owner's link", ja: "主催者用リンク" },
  goesOn: {
    en: "Press the button again, and it goes on where it stopped.",
    ja: "もう一度ボタンを押すと、続きから再開します。",
  },

  restoreTitle: { en: "Restore a backup", ja: "バックアップから復元" },
  restoreNote: {
    en: "Brings a contest back, or moves it here from another server. Everyone keeps their results.",
    ja: "コンテストを復元したり、別のサーバーからここへ移したりできます。成績はそのまま残ります。",
  },
  choose: { en: "Choose a backup file", ja: "バックアップのファイルを選ぶ" },
  checking: { en: "Checking the file…", ja: "ファイルを確認中…" },
  takenAt: (time: string) => ({ en: `as it was at ${time}`, ja: `${time} 時点` }),
  oldLink: { en: "The owner's link that it had", ja: "そのコンテストの主催者用リンク" },
  notOwnersLink: {
    en: "This is not an owner's link. It has /#/manage/ in it, and may be of another server.",
    ja: "主催者用リンクではありません。/#/manage/ を含むリンクを貼り付けてください。別のサーバーのリンクでもかまいません。",
  },
  restoreEffects: {
    en: "A submission that was under way then keeps the verdicts that it had, and does not count against the student's limit. On a new server, students paste their old links into this page.",
    ja: "その時点で実行中だった提出は、判定済みのケースの結果が残り、提出回数には数えません。サーバーが変わる場合、参加者は以前のリンクをこのページに貼り付けると戻れます。",
  },
  restore: { en: "Restore", ja: "復元する" },
  sending: (percent: number) => ({ en: `Sending: ${percent}%`, ja: `送信中: ${percent}%` }),

  copyTitle: { en: "Teach it again", ja: "次の学期に使う" },
  copyNote: {
    en: "Makes a new contest with the same problems and settings, your own problems included, and no players. This one stays as it is.",
    ja: "同じ問題（自作の問題を含む）と設定で、参加者のいない新しいコンテストを作ります。このコンテストは変わりません。",
  },
  newTitle: { en: "The copy's name", ja: "コピーの名前" },
  firstDay: { en: "The copy's first day", ja: "コピーの初日" },
  moves: (from: string, to: string, days: number) => {
    const size = Math.abs(days);
    const [en, ja] =
      size % 7 === 0
        ? [counted(size / 7, "week"), `${size / 7}週間`]
        : [counted(size, "day"), `${size}日`];
    return {
      en: `Every time moves ${en} ${days < 0 ? "earlier" : "later"}: ${from} becomes ${to}.`,
      ja: `すべての日時が${ja}${days < 0 ? "前" : "後"}にずれ、${from}は${to}になります。`,
    };
  },
  stays: { en: "Every time stays as it is.", ja: "日時は変わりません。" },
  keepsHours: (zone: string) => ({
    en: `Each keeps its hour on the clocks of ${zone}, whatever daylight saving does.`,
    ja: `夏時間の切り替えがあっても、${zone} での時刻は変わりません。`,
  }),
  otherWeekdays: {
    en: "This is not a whole number of weeks, so the days of the week change.",
    ja: "週単位のずれではないため、曜日が変わります。",
  },
  copy: { en: "Make the copy", ja: "コピーを作る" },
});
