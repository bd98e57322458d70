import { words } from "../../ui/language.ts";

export const t = words({
  submitTo: (title: string) => ({ en: `Submit to ${title}`, ja: `「${title}」に提出する` }),
  playingAs: (name: string) => ({ en: `Playing as ${name}.`, ja: `${name} として参加中。` }),
  left: (left: number) => ({ en: `Submissions left: ${left}.`, ja: `残りの提出は${left}回です。` }),
  submission: (score: number, points: number) => ({
    en: `Your best here is ${score} of ${points}.`,
    ja: `この問題の最高得点は ${score} / ${points} 点です。`,
  }),
  "final-test": (score: number, points: number) => ({
    en: `Your final score here is ${score} of ${points}.`,
    ja: `この問題の最終得点は ${score} / ${points} 点です。`,
  }),
  owner: (score: number, points: number) => ({
    en: `Your coach has set your score here to ${score} of ${points}.`,
    ja: `この問題の得点は、主催者が ${score} / ${points} 点に決めました。`,
  }),
  excused: { en: "You are excused from this problem.", ja: "この問題は免除されています。" },
  standing: (rank: number, players: number, score: number) => ({
    en: `You rank ${rank} of ${players}, with ${score} points.`,
    ja: `現在${players}人中${rank}位（${score}点）です。`,
  }),
  submit: { en: "Submit", ja: "提出する" },
  submitLate: { en: "Submit late", ja: "遅れて提出する" },
  isLate: (due: string, until: string) => ({
    en: `This was due ${due}, so a submission now is late. Its score is kept beside your on-time score, and does not change your rank. Late work is taken until ${until}.`,
    ja: `締切（${due}）を過ぎているため、遅延提出になります。得点は期限内の得点とは別に記録され、順位には影響しません。遅延提出は ${until} まで受け付けます。`,
  }),
  nowLate: {
    en: "The due time passed while your program was being got ready. Nothing was submitted or spent. You can still submit it late.",
    ja: "プログラムの準備中に締切を過ぎたため、提出していません。提出回数も減っていません。遅延提出はできます。",
  },
  bothScores: (score: number, lateScore: number, points: number) => ({
    en: `Your score here is ${score} of ${points} on time, and ${lateScore} with late work.`,
    ja: `この問題の得点は、期限内で ${score} / ${points} 点、遅延提出を含めると ${lateScore} 点です。`,
  }),
  submitAnew: { en: "Start a new submission", ja: "新しく提出する" },
  submitQuestion: {
    en: "This spends one submission. The contest's owner can read your program and its error output. Keep the page open until it has finished.",
    ja: "提出を1回分使います。プログラムとエラー出力は主催者が読めます。終わるまでページを開いたままにしてください。",
  },
  readable: {
    en: "Your coach, who owns the contest, can read each program that you submit, and its error output. Other players cannot.",
    ja: "提出したプログラムとエラー出力は、コンテストの主催者が読めます。ほかの参加者には見えません。",
  },
  finish: (number: number) => ({ en: `Finish submission ${number}`, ja: `提出 ${number} を再開` }),
  unfinished: (number: number) => ({
    en: `Submission ${number} is not finished. Finishing it costs no submission, and runs the program as it was submitted. To use what is in the editor, start a new submission.`,
    ja: `提出 ${number} は途中です。再開しても提出回数は減りません。続きは提出したときのプログラムで実行します。エディターのプログラムを使うには、新しく提出してください。`,
  }),
  leftOpen: (number: number) => ({
    en: `Submission ${number} is not finished.`,
    ja: `提出 ${number} は途中です。`,
  }),
  tryHereAgain: { en: "Try the cases here again", ja: "ブラウザでもう一度試す" },
  finishElsewhere: (number: number) => ({
    en: `Submission ${number} is not finished, and this page cannot run its program. Finish it with \`masume submit --resume\`.`,
    ja: `提出 ${number} は途中ですが、そのプログラムはこのページでは実行できません。\`masume submit --resume\` で再開してください。`,
  }),
  submissionName: (number: number) => ({ en: `submission ${number}`, ja: `提出 ${number}` }),
  bringBack: (number: number) => ({
    en: `Put submission ${number} in the editor`,
    ja: `提出 ${number} をエディターに戻す`,
  }),
  broughtBack: (number: number) => ({
    en: `This browser had no program of yours, so the editor was given submission ${number}.`,
    ja: `このブラウザーにプログラムがなかったため、提出 ${number} をエディターに戻しました。`,
  }),
  interrupt: { en: "Interrupt", ja: "中断する" },
  interruptQuestion: {
    en: "The submission stays spent. The results so far stand, and you can finish it until its own time ends.",
    ja: "提出回数は戻りません。ここまでの結果は残り、提出の制限時間内なら再開できます。",
  },
  cutOff: {
    en: "The connection to the server is cut. Trying again; keep this page open.",
    ja: "サーバーとの接続が切れています。再接続を試みていますので、ページを開いたままにしてください。",
  },
  opensAt: (time: string) => ({
    en: `This problem opens for submissions at ${time}.`,
    ja: `この問題は ${time} から提出できます。`,
  }),
  closedAt: (time: string) => ({
    en: `This problem closed at ${time}. You can still practise.`,
    ja: `この問題は ${time} に締め切られました。練習は引き続きできます。`,
  }),
  noneLeft: {
    en: "You have used all your submissions on this problem. You can still practise.",
    ja: "この問題の提出回数を使い切りました。練習は引き続きできます。",
  },
  tooLong: (limit: string) => ({
    en: `A submitted program may have at most ${limit}. Shorten it to submit it.`,
    ja: `提出できるプログラムは ${limit} までです。短くしてから提出してください。`,
  }),
  notInContest: {
    en: "This contest does not have this problem, so here you can only practise.",
    ja: "このコンテストにこの問題はありません。ここでは練習だけできます。",
  },
  deleted: {
    en: "This contest has been deleted, or the link is wrong. You can still practise.",
    ja: "このコンテストは削除されたか、リンクが違います。練習は引き続きできます。",
  },
  yourPage: { en: "Your page", ja: "自分のページ" },
  scoreboard: { en: "Scoreboard", ja: "順位表" },
});
