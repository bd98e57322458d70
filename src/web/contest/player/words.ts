import { words } from "../../ui/language.ts";

export const t = words({
  problems: { en: "Problems", ja: "問題" },
  open: { en: "Open now", ja: "提出できる問題" },
  late: { en: "Past due, and taking late work", ja: "締切後（遅延提出できる問題）" },
  upcoming: { en: "To come", ja: "これから公開される問題" },
  closed: { en: "Closed", ja: "締め切られた問題" },
  opens: (time: string) => ({ en: `Opens ${time}`, ja: `${time} 公開` }),
  due: (time: string) => ({ en: `Due ${time}`, ja: `${time} 締切` }),
  dueSoon: (due: string, left: string) => ({
    en: `${due}, in ${left}`,
    ja: `${due}（残り ${left}）`,
  }),
  closedAt: (time: string) => ({ en: `Was due ${time}`, ja: `${time} に終了` }),
  lateUntil: (due: string, until: string) => ({
    en: `Was due ${due}. Late work is taken until ${until}`,
    ja: `${due} 締切。${until} まで遅延提出できます`,
  }),
  noDeadline: { en: "No deadline", ja: "締切なし" },
  left: (count: number) => ({ en: `Submissions left: ${count}`, ja: `提出は残り${count}回` }),
  write: { en: "Write and submit", ja: "書いて提出" },
  practise: { en: "Practise", ja: "練習する" },
  ownerReads: {
    en: "The contest's owner can read the source and error output that you submit. Other players cannot.",
    ja: "提出したソースコードとエラー出力は、主催者が読めます。ほかの参加者には見えません。",
  },
  back: { en: "Back to my problems", ja: "問題の一覧に戻る" },
  edit: { en: "Open the editor", ja: "エディターを開く" },
  finalScore: { en: "Final score", ja: "最終得点" },
  finalRank: { en: "Final rank", ja: "最終順位" },
  notYou: { en: "Not you, or changing computers?", ja: "別の人・別のコンピューターで使うには" },
  sharing: {
    en: "Several people can play on this computer. Someone new opens the link for joining.",
    ja: "このコンピューターは何人でも使えます。初めての人は、参加用リンクを開いてください。",
  },
  ownLink: {
    en: "Your own link, for another browser. Keep it secret.",
    ja: "別のブラウザーで続けるためのリンク（人に教えないでください）",
  },
  leave: { en: "Sign out here", ja: "このコンピューターから記録を消す" },
  leaveQuestion: (name: string) => ({
    en: `Make this computer forget ${name}? The results stay. To come back, you need your own link, or a new one from the owner.`,
    ja: `このコンピューターから ${name} の参加記録を消しますか？ 成績は残ります。戻るには、自分専用のリンクか、主催者が発行する復帰用リンクが必要です。`,
  }),
  unfinished: (number: number, title: string) => ({
    en: `Submission ${number} to “${title}” is unfinished.`,
    ja: `「${title}」の提出 ${number} が終わっていません。`,
  }),
  costsNothing: {
    en: "Unless it is still running elsewhere, finish it: that spends no further submission.",
    ja: "ほかの場所で実行中でなければ、続きを実行してください。提出回数は減りません。",
  },
  finishInCommand: (cases: number) => ({
    en: `The browser could not judge ${cases} of its cases. The groups that passed keep their points. The command can judge the rest, at no cost in submissions: with Node.js installed, run these lines in a terminal.`,
    ja: `${cases}ケースはブラウザでは判定できませんでした。合格したグループの得点は残ります。残りはコマンドで判定でき、提出回数は減りません。Node.js を入れて、ターミナルで次の行を実行してください。`,
  }),
  signIn: { en: "Sign in, once", ja: "サインインする（最初の1回）" },
  thenResume: { en: "Finish the submission", ja: "提出の続きを判定する" },
  toFinish: (cases: number, time: string, left: string) => ({
    en: `Cases left: ${cases}. It can be finished until ${time} (${left} left).`,
    ja: `残り${cases}ケース。${time} まで再開できます（残り ${left}）。`,
  }),
  finish: (number: number) => ({
    en: `Finish submission ${number}`,
    ja: `提出 ${number} の続きへ`,
  }),
});
