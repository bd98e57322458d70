import { z } from "zod";
import { CONTEST_LIMITS } from "../contest/settings.ts";
import { shownText } from "./contest-schemas.ts";
import { timeSchema } from "./endpoint.ts";
import { reasonSchema, verdictSchema } from "./session-schemas.ts";
import { EXAMPLE_TIME, mistakeSchema, submissionSummary } from "./submission-schemas.ts";

export const EXAMPLE_PLAYER = { id: "5c0ffee5c0ffee5c", name: "team-1" };
export const EXAMPLE_OUTCOME = {
  case: "25",
  session: "0f1e2d3c4b5a69788796a5b4c3d2e1f0a1b2c3d4",
  verdict: "AC",
  reason: "correct",
  used: 1,
};

export const joinSchema = z
  .strictObject({
    name: shownText(1, CONTEST_LIMITS.nameLength),
    joinCode: z.string().max(CONTEST_LIMITS.maxJoinCodeLength),
  })
  .meta({ id: "Join", example: { name: EXAMPLE_PLAYER.name, joinCode: "K7MQ2XPD" } });

export const playerFields = { id: z.string(), name: z.string() };

export const playerPassSchema = z
  .object({ ...playerFields, token: z.string() })
  .meta({ id: "PlayerPass", example: { ...EXAMPLE_PLAYER, token: "PLAYER_TOKEN" } });
export type PlayerPass = z.infer<typeof playerPassSchema>;

export const playersSchema = z
  .object({ players: z.array(z.object(playerFields)) })
  .meta({ id: "Players", example: { players: [EXAMPLE_PLAYER] } });
export type Players = z.infer<typeof playersSchema>;

export const outcomeFields = {
  case: z.string(),
  session: z.string(),
  verdict: verdictSchema.nullable(),
  reason: reasonSchema.nullable(),
  used: z.int().nullable(),
};

export const stateSchema = z.enum(["not-started", "working", "stuck", "solved"]).meta({
  description:
    "`solved` once a submission passes every case. `stuck` after two in a row that gain nothing, or with none left.",
});

const problemProgressSchema = z.object({
  id: z.string(),
  score: z.int(),
  used: z.int(),
  state: stateSchema,
  submissionsLeft: z.int(),
  submissions: z.array(
    z.object({
      ...submissionSummary,
      passed: z.int().meta({ description: "How many cases passed." }),
      language: z.string().nullable().meta({ description: "Null without a source." }),
      mistake: mistakeSchema.nullable(),
    }),
  ),
  unfinished: z
    .object({
      number: z.int(),
      open: z.array(z.object({ case: z.string(), expiresAt: timeSchema })),
      waiting: z.int().meta({ description: "How many cases have not started." }),
    })
    .nullable()
    .meta({ description: "The latest submission that can still be played on." }),
});
export type ProblemProgress = z.infer<typeof problemProgressSchema>;

const EXAMPLE_SUBMISSION = { number: 1, score: 2, used: 1 };
const EXAMPLE_HISTORY = {
  ...EXAMPLE_PLAYER,
  problems: [
    {
      id: "jigsaw",
      score: 2,
      used: 1,
      state: "working",
      submissionsLeft: 9,
      submissions: [
        {
          ...EXAMPLE_SUBMISSION,
          submittedAt: EXAMPLE_TIME,
          finished: false,
          passed: 1,
          language: "cpp",
          mistake: null,
        },
      ],
      unfinished: { number: 1, open: [], waiting: 1 },
    },
  ],
};

export const historySchema = z
  .object({ ...playerFields, problems: z.array(problemProgressSchema) })
  .meta({ id: "History", example: EXAMPLE_HISTORY });
export type History = z.infer<typeof historySchema>;
