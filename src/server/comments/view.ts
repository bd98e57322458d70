import { isoTime } from "../sessions/view.ts";
import type { Comment } from "./schemas.ts";

/** The owner's comment on one submission. */
export interface StoredComment {
  text: string;
  /** Rises with each change, so it also names the text that was read. */
  writtenAt: number;
  isRead: boolean;
}
export type CommentMark = Omit<StoredComment, "text">;

export function commentMarkView(mark?: CommentMark): Omit<Comment, "text"> | undefined {
  return mark && { writtenAt: isoTime(mark.writtenAt), read: mark.isRead };
}

export function commentView({ text, writtenAt, isRead }: StoredComment): Comment {
  return { text, writtenAt: isoTime(writtenAt), read: isRead };
}
