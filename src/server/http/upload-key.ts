import { refusalError, refuse } from "../../core/refusal.ts";
import type { ApiContext } from "./middleware.ts";
import { hashOf } from "./secrets.ts";

const NO_KEY_SET = refuse(
  "forbidden",
  "This server takes no problems or backups, since it has no upload key. Its host gets one from npm run deploy.",
  "このサーバーにはアップロードキーがないため、問題の追加や復元はできません。管理者が npm run deploy を実行すると発行されます。",
);

const WORKS = {
  upload: { en: "Uploading a problem", ja: "問題のアップロード" },
  restore: { en: "Restoring a contest", ja: "コンテストの復元" },
  copy: { en: "Copying your own problems", ja: "自作の問題のコピー" },
};

/** Anyone can make a contest, so on Cloudflare an owner's token is not enough to fill the account. */
export async function checkUploadKey(
  { env, req }: ApiContext,
  work: keyof typeof WORKS = "upload",
): Promise<void> {
  if (!env.UPLOAD_KEY) {
    if (env.SELF_HOSTED) return;
    throw refusalError(NO_KEY_SET);
  }
  const given = req.header("masume-upload-key");
  // Hashes are compared, so that the time taken tells nothing of the key.
  if ((await hashOf(given)) === (await hashOf(encodeURIComponent(env.UPLOAD_KEY.trim())))) return;
  const en = `${WORKS[work].en} needs this server's upload key. Ask whoever hosts it.`;
  const ja = `${WORKS[work].ja}には、このサーバーのアップロードキーが必要です。管理者に確認してください。`;
  throw refusalError(refuse("forbidden", en, ja, { cause: "upload-key" }));
}
