import { words } from "../../ui/language.ts";

export const t = words({
  title: { en: "Replay", ja: "リプレイ" },
  player: (name: string) => ({ en: `Player: ${name}`, ja: `参加者：${name}` }),
  case: (name: string) => ({ en: `Case: ${name}`, ja: `ケース：${name}` }),
  share: { en: "Copy link", ja: "リンクをコピー" },
  stillOpen: {
    en: "This session is still being played, so it has no replay yet. Do not share this link until it ends: whoever has it can play.",
    ja: "このセッションは進行中のため、リプレイはまだありません。リンクを知っている人は誰でも操作できるので、終了するまで共有しないでください。",
  },
  checkAgain: { en: "Check again", ja: "もう一度確認する" },
  playOn: { en: "Play it by hand", ja: "手で続きを解く" },
  board: { en: "The board", ja: "盤面" },
  steps: { en: "Questions asked, then the ending", ja: "質問の順番（最後は結果）" },
  comingTogether: {
    en: "Each piece lies where it belongs, and shows its picture once a yes has joined it.",
    ja: "ピースは正しい位置に置いてあり、「はい」でつながると絵が現れます。",
  },
  beforeAny: { en: "Nothing has been asked yet.", ja: "まだ何も質問していません。" },
  ended: {
    en: "The end. Press play, or move the slider, to see how it went.",
    ja: "終了時の盤面です。再生ボタンやスライダーで経過をたどれます。",
  },
  review: { en: "Review", ja: "ふりかえり" },
  solver: { en: "The solver needs", ja: "ソルバーなら" },
  wasted: { en: "Wasted", ja: "むだな質問" },
  nextWasted: { en: "Next wasted question", ja: "次のむだな質問へ" },
  repeat: { en: "Wasted: it had been asked before.", ja: "むだ：前に同じ質問をしています。" },
  shape: { en: "Wasted: these shapes could never fit.", ja: "むだ：形が合わない辺どうしです。" },
  implied: {
    en: "Wasted: the shapes and earlier replies had settled it.",
    ja: "むだ：形とそれまでの返答から、答えは決まっていました。",
  },
  wastedKinds: (repeat: number, shape: number, implied: number) => ({
    en: `Hatched questions were wasted: ${repeat} repeated, ${shape} ruled out by shape, ${implied} already settled.`,
    ja: `斜線はむだな質問です（重複 ${repeat}、形が不一致 ${shape}、推論で分かる ${implied}）。`,
  }),
  proved: { en: "Proved", ja: "証明済み" },
  guessed: { en: "Guessed", ja: "推測" },
  settled: { en: "Settled", ja: "確定済み" },
  unsettled: { en: "Not yet settled", ja: "未確定" },
  unknown: { en: "Undecided", ja: "判定できず" },
  provedNote: {
    en: "The replies leave exactly one layout.",
    ja: "返答に合う配置は1通りだけでした。",
  },
  guessedNote: {
    en: "Another layout fits every reply too, so an answer at this point takes luck.",
    ja: "すべての返答に合う配置がほかにもあり、この時点での解答は運任せでした。",
  },
  settledNote: {
    en: "The replies leave exactly one layout, so no more questions were needed.",
    ja: "返答に合う配置は1通りだけで、これ以上の質問は要りませんでした。",
  },
  unsettledNote: {
    en: "More than one layout still fits every reply, so more questions were needed.",
    ja: "すべての返答に合う配置がまだ複数あり、さらに質問が必要でした。",
  },
  unknownNote: {
    en: "The search ran out before it could tell whether the replies leave one layout.",
    ja: "探索の上限に達したため、配置が1通りに決まるかどうかは分かりません。",
  },
  other: {
    en: "This fits too. Crosses mark where it differs.",
    ja: "この配置も返答に合います（× は正解と違う継ぎ目）。",
  },
  transcript: { en: "Transcript", ja: "やり取りの記録" },
  rerun: { en: "Run your own program on this puzzle", ja: "同じパズルで自分のプログラムを試す" },
});
