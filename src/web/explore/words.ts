import { grouped, MAX_DETAILED_CELLS } from "../../core/limits.ts";
import { bytesText, LIMITS } from "../../server/http/limits.ts";
import { words } from "../ui/language.ts";

export const t = words({
  input: { en: "Input", ja: "入力" },
  placeholder: {
    en: "Paste the input here, or drop a file.",
    ja: "入力を貼り付けるか、ファイルをドロップしてください。",
  },
  solve: { en: "Solve", ja: "解く" },
  undo: { en: "Undo", ja: "元に戻す" },
  redo: { en: "Redo", ja: "やり直す" },
  stale: { en: "For the earlier input", ja: "変更前の入力の答えです" },
  largeFile: {
    en: `That file is larger than ${bytesText(LIMITS.textBytes)}, so it was not opened.`,
    ja: `ファイルが ${bytesText(LIMITS.textBytes)} を超えているため、開けませんでした。`,
  },
  unreadableFile: {
    en: "That file cannot be read. Choose a text file, not a folder.",
    ja: "ファイルを読み込めません。フォルダーではなくテキストファイルを選んでください。",
  },
  guessedEncoding: {
    en: "The file's encoding had to be guessed. If its text looks wrong here, save it as UTF-8 and open it again.",
    ja: "ファイルの文字コードを推測して読みました。文字化けしていれば、UTF-8 で保存し直してから開いてください。",
  },
  openFile: { en: "Open a file", ja: "ファイル" },
  sample: { en: "Sample", ja: "入力例" },
  random: { en: "Random", ja: "ランダム" },
  share: { en: "Copy link", ja: "リンクをコピー" },
  tooLongToShare: {
    en: "This input is too long for a link. Share the file instead.",
    ja: "この入力は長すぎてリンクにできません。ファイルで共有してください。",
  },
  notKept: {
    en: "The browser has no room for it, so a reload will forget it.",
    ja: "ブラウザに保存する空きがないため、再読み込みすると消えます。",
  },
  damagedLink: {
    en: "The input in this link is damaged. Ask for the link again, and check that all of it is copied.",
    ja: "リンクに含まれる入力が壊れています。リンクが途中で切れていないか確認してください。",
  },
  abridged: {
    en: "The input is too long to edit here, so only its start is shown.",
    ja: "入力が長いため先頭だけを表示しています（編集はできません）。",
  },
  allSolved: { en: "All of it is solved.", ja: "答えは入力全体のものです。" },
  clear: { en: "Clear", ja: "消去" },
  output: { en: "Output", ja: "出力" },
  empty: {
    en: "Nothing to solve yet. Paste an input, drop a file, or press Sample.",
    ja: "入力がありません。貼り付けるか、ファイルをドロップするか、「入力例」を押してください。",
  },
  tooLargeToDraw: {
    en: `With more than ${grouped(MAX_DETAILED_CELLS)} cells this is too large to draw, but the answer is exact.`,
    ja: `マスが ${grouped(MAX_DETAILED_CELLS)} 個を超えるため図は省略します。答えは正確です。`,
  },
  zoomIn: { en: "Zoom in", ja: "拡大する" },
  zoomOut: { en: "Show it whole", ja: "全体を表示" },
  case: { en: "Case", ja: "ケース" },
  caseOf: (number: number, count: number) => ({
    en: `Case ${number} of ${count}`,
    ja: `ケース ${number}/${count}`,
  }),
  useControl: (when: string, control: string) => ({
    en: `${when}, use “${control}”.`,
    ja: `${when}は「${control}」を使ってください。`,
  }),
  solveSo: (when: string) => ({ en: `Solve ${when}`, ja: `${when}はこちら` }),
  readAs: (details: string[]) => ({
    en: `Read as ${details.join("; ")}.`,
    ja: `読み方：${details.join("、")}。`,
  }),
  forgetReading: { en: "Forget the chosen reading", ja: "選んだ読み方を解除" },
  auto: { en: "Automatic", ja: "自動" },
});
