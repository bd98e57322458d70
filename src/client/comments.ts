import type { Comment } from "../server/comments/schemas.ts";
import type { History } from "../server/contests/player-schemas.ts";

export type CommentedSubmission = { problem: string; number: number } & Omit<Comment, "text">;

/** A player's submissions that have a comment, the latest comment first. */
export function commentsIn({ problems }: History): CommentedSubmission[] {
  return problems
    .flatMap(({ id, submissions }) =>
      submissions.flatMap(({ number, comment }) =>
        comment ? { problem: id, number, ...comment } : [],
      ),
    )
    .sort((a, b) => b.writtenAt.localeCompare(a.writtenAt));
}
