import { z } from "zod";
import { EXAMPLE_PLAYER, playerFields } from "../contests/player-schemas.ts";
import { EXAMPLE_TIME, sourceSchema, submissionSummary } from "../submissions/schemas.ts";

export const sourcesSchema = z
  .object({
    submissions: z.array(
      z.object({
        player: z.object(playerFields),
        ...submissionSummary,
        graded: z.boolean().meta({ description: "Whether the player's grade rests on it." }),
        source: sourceSchema,
      }),
    ),
    cursor: z.string().nullable().meta({ description: "For the next page. Null on the last." }),
  })
  .meta({
    id: "Sources",
    example: {
      submissions: [
        {
          player: EXAMPLE_PLAYER,
          number: 1,
          score: 30,
          used: 0,
          submittedAt: EXAMPLE_TIME,
          late: false,
          finished: true,
          graded: true,
          source: { language: "python", text: "print(-1)\n" },
        },
      ],
      cursor: null,
    },
  });
export type Sources = z.infer<typeof sourcesSchema>;
