import { words } from "../ui/language.ts";

export const t = words({
  sections: { en: "Sections", ja: "メニュー" },
  castle: { en: "Castle", ja: "城" },
  maze: { en: "Maze", ja: "迷路" },
  diagonals: { en: "Diagonals", ja: "対角線" },
  jigsaw: { en: "Jigsaw", ja: "ジグソー" },
  problems: { en: "Problems", ja: "問題" },
  contests: { en: "Contests", ja: "コンテスト" },
  rules: { en: "Rules", ja: "ルール" },
  api: { en: "API", ja: "API" },
  skip: { en: "Skip to the content", ja: "本文へ移動" },
  toDark: { en: "Switch to the dark theme", ja: "ダークテーマに切り替える" },
  toLight: { en: "Switch to the light theme", ja: "ライトテーマに切り替える" },
  lost: { en: "An empty square", ja: "このマスは空白です" },
  lostLead: {
    en: "There is no page at this address. Check that the whole link was copied, or choose a section above.",
    ja: "このアドレスのページはありません。リンクが途中で切れていないか確認するか、上のメニューから選んでください。",
  },
});
