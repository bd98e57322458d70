import { z } from "zod";
import { REASONS } from "../../judge/verdicts.ts";
import {
  EXAMPLE_GRADE,
  EXAMPLE_OUTCOME,
  EXAMPLE_PLAYER,
  gradeFields,
  gradeScoreSchema,
  outcomeFields,
  playerFields,
  shownStudentId,
} from "../contests/player-schemas.ts";
import { contestSchema, EXAMPLE_CONTEST } from "../contests/schemas.ts";
import { timeSchema } from "../http/schemas.ts";
import { EXAMPLE_MISTAKE, EXAMPLE_TIME, mistakeSchema } from "../submissions/schemas.ts";

const tally = { score: z.number(), used: z.int(), submissions: z.int() };
const standing = { rank: z.int(), ...playerFields, ...tally };
const final = z
  .boolean()
  .meta({ description: "Whether every problem that counts has a published final test." });

const EXAMPLE_TALLY = { score: 2, used: 1, submissions: 1 };
const EXAMPLE_STANDING = { rank: 1, ...EXAMPLE_PLAYER, ...EXAMPLE_TALLY };
export const EXAMPLE_STANDINGS = [{ ...EXAMPLE_STANDING, problems: { jigsaw: EXAMPLE_TALLY } }];

export const standingsSchema = z.array(
  z.object({
    ...standing,
    rank: z.int().nullable().meta({ description: "Null where the others are hidden." }),
    problems: z
      .record(z.string(), z.object({ ...tally, score: gradeScoreSchema }))
      .meta({ description: "The player's grade on each problem, by its id." }),
  }),
);

export const scoreboardSchema = z
  .object({
    standings: standingsSchema,
    hidden: z.enum(["others", "everyone"]).optional().meta({
      description: "Whose rows the contest's `scoreboard` setting keeps from you, if anyone's.",
    }),
    final,
    contest: contestSchema,
  })
  .meta({
    id: "Scoreboard",
    example: { standings: EXAMPLE_STANDINGS, final: false, contest: EXAMPLE_CONTEST },
  });
export type Scoreboard = z.infer<typeof scoreboardSchema>;
export type Standing = Scoreboard["standings"][number];

const gradeSchema = z.object({
  ...gradeFields,
  submissions: z.int(),
  opened: z
    .boolean()
    .meta({ description: "False until the problem opens, unless the player has something on it." }),
  closesAt: timeSchema.nullable().meta({ description: "This player's due time." }),
  due: z.boolean().meta({ description: "Whether that has passed." }),
  best: z
    .int()
    .nullable()
    .meta({ description: "The number of the best submission in time, the latest among equals." }),
  bestAt: timeSchema.nullable(),
  lastAt: timeSchema.nullable().meta({ description: "When the latest submission began." }),
  failure: z
    .object({
      submission: z.int(),
      case: z.string(),
      reason: z.enum(REASONS),
      mistake: mistakeSchema.nullable(),
    })
    .nullable()
    .meta({ description: "What went wrong in the latest submission that has a verdict." }),
});

export const gradebookSchema = z
  .object({
    problems: z.array(z.string()),
    players: z
      .array(
        z.object({
          ...standing,
          studentId: shownStudentId,
          lateScore: z.number().meta({ description: "The sum with late work counted too." }),
          percent: z.number().nullable().meta({
            description: "Of the points that are due and not excused. Null while there are none.",
          }),
          latePercent: z.number().nullable(),
          problems: z.record(z.string(), gradeSchema),
        }),
      )
      .meta({ description: "In the order in which they joined." }),
    final,
  })
  .meta({
    id: "Gradebook",
    example: {
      problems: ["jigsaw"],
      players: [
        {
          ...EXAMPLE_STANDING,
          studentId: "007",
          lateScore: 2,
          percent: null,
          latePercent: null,
          problems: {
            jigsaw: {
              ...EXAMPLE_GRADE,
              submissions: 1,
              opened: true,
              closesAt: null,
              due: false,
              best: 1,
              bestAt: EXAMPLE_TIME,
              lastAt: EXAMPLE_TIME,
              failure: { submission: 1, case: "24", reason: "over-budget", mistake: null },
            },
          },
        },
      ],
      final: false,
    },
  });
export type Gradebook = z.infer<typeof gradebookSchema>;

export const mistakesSchema = z
  .object({
    mistakes: z.array(
      z.object({
        problem: z.string(),
        mistake: mistakeSchema.nullable().meta({ description: "Null where none is recognised." }),
        reason: z.enum(REASONS).meta({ description: "That of the group's first player." }),
        players: z.array(z.object({ ...playerFields, submission: z.int(), case: z.string() })),
      }),
    ),
  })
  .meta({
    id: "Mistakes",
    example: {
      mistakes: [
        {
          problem: "maze",
          mistake: EXAMPLE_MISTAKE,
          reason: "wrong-output",
          players: [{ ...EXAMPLE_PLAYER, submission: 1, case: "basic-1" }],
        },
      ],
    },
  });
export type Mistakes = z.infer<typeof mistakesSchema>;

export const resultsSchema = z
  .object({
    results: z.array(
      z.object({
        player: z.string().meta({ description: "The player's id." }),
        name: z.string(),
        submission: z.int(),
        ...outcomeFields,
        session: z
          .string()
          .nullable()
          .meta({ description: "Null if it was restored from a backup." }),
      }),
    ),
    cursor: z.string().nullable().meta({ description: "Gives the next page; null on the last." }),
  })
  .meta({
    id: "Results",
    example: {
      results: [
        { player: EXAMPLE_PLAYER.id, name: EXAMPLE_PLAYER.name, submission: 1, ...EXAMPLE_OUTCOME },
      ],
      cursor: null,
    },
  });
export type Results = z.infer<typeof resultsSchema>;
