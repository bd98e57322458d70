// The API's refusals are worded for programmers. These are the same refusals, worded for people.
import { ApiError } from "../../client/requester.ts";
import { timeText, words } from "../ui/language.ts";
import { Notice, Trouble } from "../ui/notice.tsx";

export const refusals = words({
  "joining-stopped": {
    en: "The owner has stopped people joining. Ask them to allow it; this link will then work again.",
    ja: "主催者が参加の受付を止めています。受付が再開されれば、このリンクから参加できます。",
  },
  "wrong-join-code": {
    en: "This link is out of date, or was cut short. Ask the owner for the link again.",
    ja: "このリンクは古いか、途中で切れています。主催者にもう一度リンクをもらってください。",
  },
  "player-removed": {
    en: "The owner has removed you from this contest. To take part again, open the link for joining.",
    ja: "主催者によって、このコンテストから削除されました。もう一度参加するには、参加用リンクを開いてください。",
  },
  "token-replaced": {
    en: "The owner has made a new link for you, so this one no longer works. Ask them for it: your results are kept.",
    ja: "主催者が復帰用リンクを発行したため、このリンクは使えなくなりました。新しいリンクを受け取ってください。成績は残っています。",
  },
  unauthorized: {
    en: "This browser is no longer signed in to this contest. Open your own link again.",
    ja: "このブラウザーの参加記録は使えなくなりました。自分専用のリンクを開き直してください。",
  },
  "name-taken": {
    en: "That name is taken. Choose another. If it is yours, paste your own link under Contests, or ask the owner for a new one.",
    ja: "その名前はすでに使われています。別の名前にしてください。自分の名前なら、控えておいたリンクを「コンテスト」のページに貼り付けるか、主催者に復帰用リンクを発行してもらってください。",
  },
  full: {
    en: "This contest is full. Ask the owner to raise its limit.",
    ja: "定員に達しています。主催者に定員を増やしてもらってください。",
  },
  "already-started": {
    en: "Someone has just submitted to that problem, so it stays, with its cases as they are.",
    ja: "その問題にはすでに提出があるため、削除やケースの変更はできません。",
  },
  outdated: {
    en: "The settings have just been changed elsewhere, and this no longer fits them. Look over the times and the problems, and save again.",
    ja: "ほかの場所で設定が変更されたため、この内容では保存できません。日時と問題を確認して、もう一度保存してください。",
  },
  "allowance-spent": (time: string) => ({
    en: `This server has spent its free allowance for today. It works again at ${time}. Tell whoever hosts it.`,
    ja: `このサーバーは本日の無料枠を使い切りました。${time} に回復します。管理者に知らせてください。`,
  }),
});

function wordsFor({ problem: { code, cause, detail, field, time } }: ApiError): string | undefined {
  if (cause === "allowance-spent") return time && refusals[cause](timeText(time));
  if (cause === "storage-full" || cause === "upload-key" || cause === "tests-replaced")
    return detail;
  if (cause) return refusals[cause];
  // The form checks these itself, so the server disagrees only when it knows of a newer change.
  if (/^(closesAt|lateUntil|problems)/.test(field ?? "")) return refusals.outdated;
  const known = ["unauthorized", "name-taken", "full", "already-started"] as const;
  const found = known.find((one) => one === code);
  return found && refusals[found];
}

/** Shows nothing without an error. */
export function Refused({ error, retry }: { error: unknown; retry?: () => void }) {
  const text = error instanceof ApiError && wordsFor(error);
  return text ? <Notice kind="error">{text}</Notice> : <Trouble error={error} retry={retry} />;
}
