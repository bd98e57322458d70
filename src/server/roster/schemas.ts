import { z } from "zod";
import { EXAMPLE_PLAYER, playerFields, studentIdSchema } from "../contests/player-schemas.ts";
import { shownText } from "../contests/schemas.ts";
import { CONTEST_LIMITS } from "../contests/settings.ts";

export const classListSchema = z
  .strictObject({
    players: z
      .array(
        z.strictObject({
          name: shownText(1, CONTEST_LIMITS.nameLength),
          studentId: studentIdSchema.nullable().optional(),
        }),
      )
      .min(1)
      .max(CONTEST_LIMITS.maxPlayers),
  })
  .meta({
    id: "ClassList",
    example: { players: [{ name: EXAMPLE_PLAYER.name, studentId: "007" }] },
  });
export type ClassList = z.infer<typeof classListSchema>;

export const enrolledSchema = z
  .object({
    players: z.array(
      z.object({
        ...playerFields,
        token: z.string().nullable().meta({
          description: "Null for one who was a player already, or whose token has been replaced.",
        }),
      }),
    ),
  })
  .meta({ id: "Enrolled", example: { players: [{ ...EXAMPLE_PLAYER, token: "PLAYER_TOKEN" }] } });
export type Enrolled = z.infer<typeof enrolledSchema>;
