import { words } from "../../ui/language.ts";

export const t = words({
  comments: { en: "Comments from the coach", ja: "主催者からのコメント" },
  comment: { en: "The coach's comment", ja: "主催者からのコメント" },
  hasComment: { en: "Comment", ja: "コメントあり" },
  unread: { en: "Unread comment", ja: "未読のコメント" },
  new: { en: "New", ja: "新着" },
  submission: (number: number) => ({ en: `submission ${number}`, ja: `提出 ${number}` }),
  earlier: (count: number) => ({
    en: `Already read (${count})`,
    ja: `既読のコメント（${count}件）`,
  }),
  yourComment: { en: "Your comment, for this student", ja: "この生徒へのコメント" },
  save: { en: "Save the comment", ja: "コメントを保存" },
  remove: { en: "Remove the comment", ja: "コメントを削除" },
  removeQuestion: {
    en: "Remove this comment? The student will no longer see it.",
    ja: "このコメントを削除しますか？ 生徒には表示されなくなります。",
  },
  discard: { en: "Discard changes", ja: "変更を取り消す" },
  unsaved: {
    en: "Not saved yet. This tab keeps your draft.",
    ja: "まだ保存していません。下書きはこのタブに残ります。",
  },
  notRead: (time: string) => ({
    en: `Saved ${time}. The student has not read it yet.`,
    ja: `${time} に保存しました。生徒はまだ読んでいません。`,
  }),
  wasRead: (time: string) => ({
    en: `Saved ${time}. The student has read it.`,
    ja: `${time} に保存しました。生徒は既読です。`,
  }),
});
