import { z } from "zod";
import { givenTime, shownLines } from "../contests/schemas.ts";
import { CONTEST_LIMITS } from "../contests/settings.ts";
import { bilingualError, timeSchema } from "../http/schemas.ts";

const EXAMPLE_TEXT = "Right idea. Mark a cell when you put it in the queue.";
const EXAMPLE_WRITTEN_AT = "2027-01-16T09:00:00.000Z";

const EMPTY = bilingualError(
  "must not be empty. DELETE removes a comment",
  "空にはできません。コメントを消すには DELETE を使ってください",
);

export const newCommentSchema = z
  .strictObject({
    text: shownLines(CONTEST_LIMITS.commentLength)
      .min(1, EMPTY)
      .meta({ description: "Plain text, which may have several lines." }),
  })
  .meta({ id: "NewComment", example: { text: EXAMPLE_TEXT } });

export const commentMarkSchema = z.object({
  writtenAt: timeSchema.meta({ description: "When the owner last changed it." }),
  read: z.boolean().meta({ description: "Whether its player has been shown this text." }),
});

export const commentSchema = z.object({ text: z.string(), ...commentMarkSchema.shape }).meta({
  id: "Comment",
  example: { text: EXAMPLE_TEXT, writtenAt: EXAMPLE_WRITTEN_AT, read: false },
});
export type Comment = z.infer<typeof commentSchema>;

export const readCommentSchema = z
  .strictObject({
    writtenAt: givenTime.unwrap().meta({ description: "That of the comment that was shown." }),
  })
  .meta({ id: "ReadComment", example: { writtenAt: EXAMPLE_WRITTEN_AT } });
