import { isoTime } from "../sessions/view.ts";
import type { Comment } from "./schemas.ts";
import type { CommentMark, StoredComment } from "./store.ts";

export function commentMarkView(mark?: CommentMark): Omit<Comment, "text"> | undefined {
  return mark && { writtenAt: isoTime(mark.writtenAt), read: mark.isRead };
}

export function commentView({ text, writtenAt, isRead }: StoredComment): Comment {
  return { text, writtenAt: isoTime(writtenAt), read: isRead };
}
