import { z } from "zod";
import { REASONS } from "../../judge/verdicts.ts";
import { commentMarkSchema } from "../comments/schemas.ts";
import { GRADE_BASES, GRADE_STATES } from "../grades/grade.ts";
import { timeSchema } from "../http/schemas.ts";
import { reasonSchema, verdictSchema } from "../sessions/schemas.ts";
import {
  EXAMPLE_DEADLINE,
  EXAMPLE_TIME,
  mistakeSchema,
  submissionSummary,
} from "../submissions/schemas.ts";
import { givenTime, shownLines, shownText } from "./schemas.ts";
import { CONTEST_LIMITS } from "./settings.ts";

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

export const studentIdSchema = shownText(1, CONTEST_LIMITS.studentIdLength);
export const shownStudentId = z
  .string()
  .nullable()
  .meta({ description: "Only the owner sees it." });

export const playerChangeSchema = z
  .strictObject({
    name: shownText(1, CONTEST_LIMITS.nameLength).optional(),
    studentId: studentIdSchema.nullable().optional(),
    closesAt: z.record(z.string(), givenTime).optional().meta({
      description:
        "The player's own due time, by problem. Null takes it back; a problem left out keeps its own.",
    }),
  })
  .meta({ id: "PlayerChange", example: { studentId: "012" } });
export type PlayerChange = z.infer<typeof playerChangeSchema>;

const EXAMPLE_LISTED = { ...EXAMPLE_PLAYER, studentId: "007", closesAt: {} };
export const listedPlayerSchema = z
  .object({
    ...playerFields,
    studentId: shownStudentId,
    closesAt: z.record(z.string(), timeSchema),
  })
  .meta({ id: "ListedPlayer", example: EXAMPLE_LISTED });
export type ListedPlayer = z.infer<typeof listedPlayerSchema>;

export const playersSchema = z
  .object({ players: z.array(listedPlayerSchema) })
  .meta({ id: "Players", example: { players: [EXAMPLE_LISTED] } });
export type Players = z.infer<typeof playersSchema>;

export const outcomeFields = {
  case: z.string(),
  session: z.string(),
  verdict: verdictSchema.nullable(),
  reason: reasonSchema.nullable(),
  used: z.int().nullable(),
};

export const ownerScoreSchema = z
  .strictObject({
    score: z.number().min(0).max(CONTEST_LIMITS.maxScore).nullable().meta({
      description: "It may be over the problem's points. Null excuses the player.",
    }),
    note: shownLines(CONTEST_LIMITS.noteLength)
      .optional()
      .meta({ description: "For the player and the owner to read." }),
  })
  .meta({ id: "OwnerScore", example: { score: 2, note: "Shown in class." } });
export type GivenScore = z.infer<typeof ownerScoreSchema>;

export const gradeScoreSchema = z.number().nullable().meta({ description: "Null if excused." });

export const gradeFields = {
  score: gradeScoreSchema,
  lateScore: gradeScoreSchema.meta({
    description: "The score with late work counted too. Null if excused.",
  }),
  used: z.int(),
  basis: z.enum(GRADE_BASES).meta({
    description: "The owner's own score; else the published final test; else the best submission.",
  }),
  lateBasis: z.enum(GRADE_BASES).meta({
    description: "The same for `lateScore`: `submission` until a test has run the late work.",
  }),
  state: z.enum(GRADE_STATES).meta({
    description:
      "`solved` with all the points and no failed case. `stuck` after two submissions in a row that gain nothing, after one that was stopped for hanging, or with none left.",
  }),
  note: z.string().meta({ description: "What the owner wrote with their own score." }),
  submission: z.int().nullable().meta({ description: "The one that earned the score." }),
  liveScore: z.number().meta({ description: "What the best submission in time earned by itself." }),
};

export const EXAMPLE_GRADE = {
  score: 2,
  lateScore: 2,
  used: 1,
  basis: "submission",
  lateBasis: "submission",
  state: "working",
  note: "",
  submission: 1,
  liveScore: 2,
};

const problemProgressSchema = z.object({
  id: z.string(),
  ...gradeFields,
  closesAt: timeSchema.nullable().meta({ description: "This player's due time." }),
  finalFailure: z
    .object({ case: z.string(), reason: z.enum(REASONS) })
    .nullable()
    .meta({ description: "The first case that the published final test failed." }),
  submissionsLeft: z.int(),
  submissions: z.array(
    z.object({
      ...submissionSummary,
      passed: z.int().meta({ description: "How many cases passed." }),
      language: z.string().nullable().meta({ description: "Null without a source." }),
      mistake: mistakeSchema.nullable(),
      comment: commentMarkSchema
        .optional()
        .meta({ description: "If the owner has written one. The submission has its text." }),
    }),
  ),
  unfinished: z
    .object({
      number: z.int(),
      expiresAt: timeSchema.meta({ description: "When its own time ends." }),
      open: z.array(z.object({ case: z.string(), expiresAt: timeSchema })),
      waiting: z.int().meta({ description: "How many cases have not started." }),
      notJudged: z
        .int()
        .optional()
        .meta({ description: "How many open cases their runner could not judge." }),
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
      ...EXAMPLE_GRADE,
      closesAt: null,
      finalFailure: null,
      submissionsLeft: 9,
      submissions: [
        {
          ...EXAMPLE_SUBMISSION,
          submittedAt: EXAMPLE_TIME,
          late: false,
          finished: false,
          passed: 1,
          language: "cpp",
          mistake: null,
        },
      ],
      unfinished: { number: 1, expiresAt: EXAMPLE_DEADLINE, open: [], waiting: 1 },
    },
  ],
};

export const historySchema = z
  .object({ ...playerFields, problems: z.array(problemProgressSchema) })
  .meta({ id: "History", example: EXAMPLE_HISTORY });
export type History = z.infer<typeof historySchema>;
