import { words } from "./language.ts";

export const t = words({
  loading: { en: "Loading…", ja: "読み込み中…" },
  retry: { en: "Try again", ja: "もう一度試す" },
  offline: {
    en: "The server cannot be reached. Check your connection, and that the server is running. Nothing here is lost.",
    ja: "サーバーに接続できません。ネットワークとサーバーの状態を確認してください。ここまでの内容は失われていません。",
  },
  fault: {
    en: "Something went wrong on this page. Check your connection and reload it.",
    ja: "ページで問題が起きました。接続を確認して、再読み込みしてください。",
  },
  copy: { en: "Copy", ja: "コピー" },
  copied: { en: "Copied", ja: "コピーしました" },
  notCopied: { en: "Select it and copy by hand", ja: "選択してコピーしてください" },
  shell: { en: "Your terminal", ja: "使っているターミナル" },
  downloadOnce: {
    en: "Download the command into your program's folder",
    ja: "プログラムのあるフォルダーにコマンドをダウンロードする",
  },
  reveal: { en: "Show", ja: "表示" },
  conceal: { en: "Hide", ja: "隠す" },
  cancel: { en: "Cancel", ja: "やめる" },
  rules: { en: "Read the rules", ja: "ルールを読む" },
  play: { en: "Play", ja: "再生" },
  pause: { en: "Pause", ja: "一時停止" },
  back: { en: "Step back", ja: "1つ戻る" },
  forward: { en: "Step forward", ja: "1つ進む" },
});
