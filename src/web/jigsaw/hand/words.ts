import { counted } from "../../../core/wording.ts";
import { words } from "../../ui/language.ts";

export const t = words({
  title: { en: "The Jigsaw", ja: "ジグソーパズル" },
  lead: {
    en: "The pieces are blank, and many fit where they do not belong. Only the judge knows the picture, so ask which sides were joined.",
    ja: "ピースは無地で、形が合っても正しいとは限りません。元の絵を知っているのはジャッジだけ。どの辺がつながっていたかを質問しましょう。",
  },
  start: { en: "Start a puzzle", ja: "パズルを始める" },
  warmUp: { en: "Warm-up", ja: "肩ならし" },
  classic: { en: "Classic", ja: "定番" },
  tricky: { en: "Tricky", ja: "手ごわい" },
  long: { en: "A long afternoon", ja: "じっくり" },
  upTo: (budget: number) => ({ en: `${budget} questions`, ja: `質問 ${budget} 回まで` }),
  ownSize: { en: "Your own size", ja: "大きさを決める" },
  rows: { en: "Rows", ja: "行数" },
  cols: { en: "Columns", ja: "列数" },
  budget: { en: "Questions", ja: "質問の上限" },
  begin: { en: "Start", ja: "開始" },
  recent: { en: "Your puzzles", ja: "これまでのパズル" },
  noRecent: {
    en: "Puzzles that you start are listed here, to go on with or to replay.",
    ja: "始めたパズルはここに並び、続きやリプレイを開けます。",
  },
  lifetime: (hours: number) => ({
    en: `A puzzle that is not finished within ${hours} hours expires.`,
    ja: `開始から${hours}時間以内に解答しないと、期限切れになります。`,
  }),
  openUntil: (time: string) => ({ en: `open until ${time}`, ja: `途中（期限 ${time}）` }),
  expired: { en: "expired", ja: "期限切れ" },
  finishBy: (time: string) => ({
    en: `This puzzle expires on ${time}.`,
    ja: `期限は ${time} です。`,
  }),
  legend: { en: "Reading the pieces", ja: "ピースの見方" },
  legendSides: {
    en: "The large number names the piece. The triangle is on its side 1, and sides 2, 3 and 4 follow clockwise. They keep their numbers when the piece is turned.",
    ja: "大きな数字はピースの番号です。▲ のある辺が辺 1 で、時計回りに 2、3、4 と続きます。ピースを回しても、辺の番号は変わりません。",
  },
  legendQuestion: {
    en: "`? 4 3 2 3` asks whether side 3 of piece 4 was joined to side 3 of piece 2, as a program would print it. After a yes, both sides show the same letter.",
    ja: "`? 4 3 2 3` は「ピース 4 の辺 3 と、ピース 2 の辺 3 はつながっていた？」という質問で、プログラムが出力するのと同じ形です。「はい」なら、両方の辺に同じ文字が付きます。",
  },
  waiting: { en: "waiting…", ja: "返答待ち…" },
  ending: { en: "Waiting for the verdict…", ja: "判定を待っています…" },
  unanswered: { en: "no reply yet", ja: "返答なし" },
  caughtUp: (count: number) => ({
    en: `The replies now include ${counted(count, "question")} asked elsewhere, such as in another tab.`,
    ja: `別のタブなどで行われた質問${count}件を、返答の一覧に反映しました。`,
  }),
  known: (question: string, reply: string) => ({
    en: `${question} was not asked: the earlier replies already say ${reply}.`,
    ja: `${question} は、これまでの返答から「${reply}」と分かるため、質問しませんでした。`,
  }),
  notAsked: (question: string) => ({
    en: `${question} was not asked: no questions are left.`,
    ja: `${question} は、残り回数がないため質問できませんでした。`,
  }),
  letGo: { en: "Let go", ja: "選択解除" },
  board: { en: "Board", ja: "盤面" },
  tray: { en: "Pieces", ja: "ピース" },
  emptyTray: { en: "Every piece is on the board.", ja: "すべてのピースを置きました。" },
  left: (count: number, budget: number) => ({
    en: `${count} of ${budget} questions left`,
    ja: `質問 残り ${count}/${budget} 回`,
  }),
  replies: { en: "Replies", ja: "質問と返答" },
  noReplies: { en: "No questions yet.", ja: "まだ質問していません。" },
  hint: { en: "Hint", ja: "ヒント" },
  thinking: { en: "The solver is thinking…", ja: "ソルバーが考えています…" },
  wouldAsk: (a: number, b: number) => ({
    en: `The solver would ask about the starred sides of pieces ${a} and ${b}.`,
    ja: `ソルバーなら、ピース ${a} と ${b} の★の辺について質問します。`,
  }),
  askIt: { en: "Ask that", ja: "そう質問する" },
  settled: {
    en: "No more questions are needed: the shapes and replies leave one layout.",
    ja: "もう質問は要りません。形と返答から配置は1通りに決まります。",
  },
  unsettled: {
    en: "No questions are left, and the solver would need more. Answer with your best guess.",
    ja: "ソルバーにもまだ質問が必要ですが、回数が残っていません。推測で解答しましょう。",
  },
  layOut: { en: "Lay it out", ja: "並べてもらう" },
  turn: { en: "Turn", ja: "回す" },
  putBack: { en: "Put back", ja: "戻す" },
  answer: { en: "Answer", ja: "解答する" },
  giveUp: { en: "Give up", ja: "あきらめる" },
  giveUpQuestion: {
    en: "End this puzzle and see its solution?",
    ja: "このパズルを終了して、正解を見ますか？",
  },
  unsureAnswer: (count: number) => ({
    en: `You have one answer, and the board still has red marks (${count}). Answer anyway?`,
    ja: `解答は1回だけです。盤面に赤い印が${count}個残っていますが、解答しますか？`,
  }),
  promptStart: {
    en: "Drag a corner piece onto the board. To ask, choose a tab and then a socket.",
    ja: "まず角のピースを盤面へ。質問するには、凸と凹を1つずつ選びます。",
  },
  promptAsk: {
    en: "Choose a tab and a socket to ask about them, or press ? between two pieces.",
    ja: "凸と凹を選ぶか、ピースの間の ? を押すと質問できます。",
  },
  promptSide: (piece: number) => ({
    en: `Now choose its partner: any side marked “?” could fit piece ${piece}.`,
    ja: `ピース ${piece} のこの辺の相手を、「?」の付いた辺から選びます。`,
  }),
  promptHeld: (piece: number) => ({
    en: `Piece ${piece}: press a square, or a placed piece to swap. Press it again to turn it.`,
    ja: `ピース ${piece}：置くマスか、入れ替えるピースを選びます。もう一度押すと回転。`,
  }),
  promptOffRim: (piece: number) => ({
    en: `Piece ${piece} needs its flat sides on the rim. Press it twice to turn it, or move it.`,
    ja: `ピース ${piece} の平らな辺を外周に合わせましょう。2回押すと回転します。`,
  }),
  promptFull: {
    en: "The board is full. Ask about any ? that you doubt, then answer.",
    ja: "盤面が埋まりました。気になる ? を確かめたら、解答しましょう。",
  },
  promptSpent: {
    en: "No questions are left. Finish the board and answer.",
    ja: "質問を使い切りました。盤面を仕上げて解答しましょう。",
  },
  piece: (piece: number, sides: string) => ({
    en: `Piece ${piece}: ${sides}`,
    ja: `ピース ${piece}：${sides}`,
  }),
  side: (piece: number, side: number, look: string) => ({
    en: `Side ${side} of piece ${piece}: ${look}`,
    ja: `ピース ${piece} の辺 ${side}：${look}`,
  }),
  look: (facing: number, shape: number) => ({
    en: `${["top", "right", "bottom", "left"][facing - 1]} ${["flat", "tab", "socket"][shape]}`,
    ja: `${"上右下左"[facing - 1]}が${["平ら", "凸", "凹"][shape]}`,
  }),
  square: (place: string) => ({ en: `Empty square at ${place}`, ja: `${place}の空きマス` }),
  misfit: { en: "These shapes cannot join", ja: "形が合いません" },
  offRim: { en: "Flat sides belong on the rim", ja: "平らな辺は外周に向けます" },
  keys: { en: "Keyboard", ja: "キー操作" },
  keyMove: { en: "move between pieces and squares", ja: "ピースやマスの間を移動" },
  keyHold: { en: "pick up, or put down", ja: "持つ・置く" },
  keyTurn: { en: "turn", ja: "回す" },
  keySide: { en: "choose that side, to ask", ja: "その側の辺を選んで質問" },
  keyBack: { en: "put back", ja: "盤面から戻す" },
  keyCancel: { en: "let go", ja: "選択をやめる" },
  replay: { en: "Watch the replay", ja: "リプレイを見る" },
  another: { en: "New puzzle", ja: "新しいパズル" },
});
