import { words } from "../ui/language.ts";

export const t = words({
  example: { en: "Example", ja: "例" },
  api: { en: "API reference", ja: "API リファレンス" },
  apiLead: {
    en: "Everything on this page goes through this API, and your programs can use it too.",
    ja: "このページの機能はすべてこの API で動いており、自分のプログラムからも使えます。詳しい説明は OpenAPI 文書の英語をそのまま表示しています。",
  },
  document: { en: "OpenAPI document", ja: "OpenAPI 文書" },
  filter: { en: "Find a route", ja: "ルートを探す" },
  noMatch: {
    en: "No route matches. Try a shorter word.",
    ja: "該当するルートがありません。短い語で試してください。",
  },
  owner: { en: "Needs the owner's token.", ja: "主催者のトークンが必要です。" },
  player: { en: "Needs a player's token.", ja: "参加者のトークンが必要です。" },
  playerOrOwner: {
    en: "Needs the player's token, or the owner's.",
    ja: "参加者本人か主催者のトークンが必要です。",
  },
  ownerOptional: {
    en: "The owner's token shows more.",
    ja: "主催者のトークンがあると、項目が増えます。",
  },
  parameters: { en: "Parameters", ja: "パラメーター" },
  body: { en: "Body", ja: "リクエストの本文" },
  reply: { en: "Reply", ja: "レスポンス" },
  errors: { en: "Errors", ja: "エラー" },
  warnings: { en: "Warnings", ja: "警告" },
  name: { en: "Name", ja: "名前" },
  type: { en: "Type", ja: "型" },
  meaning: { en: "Meaning", ja: "説明" },
  curl: {
    en: "With curl, on macOS or Linux or in Git Bash",
    ja: "curl の例（macOS・Linux・Git Bash 用）",
  },
});
