import { z } from "zod";
import { LEAST_MEMORY_LIMIT, MEMORY_LIMIT } from "../../judge/limits.ts";
import { bilingualError, timeSchema } from "../http/schemas.ts";
import { hasPrintableLines, isShowable, tidyLines, tidyName } from "./names.ts";
import { AUDIENCES, CONTEST_LIMITS, DEFAULT_SETTINGS } from "./settings.ts";

const UNSHOWABLE = bilingualError(
  "must have a visible character, and no control characters",
  "目に見える文字を含めてください。制御文字は使えません",
);
const UNPRINTABLE = bilingualError("must have no control characters", "制御文字は使えません");
const NOT_A_TIME = bilingualError(
  "must be a time with its seconds and its zone, such as 2027-01-15T09:00:00+09:00",
  "2027-01-15T09:00:00+09:00 のように、秒とタイムゾーンを含む時刻を指定してください",
);

export function shownText(minLength: number, maxLength: number) {
  return z
    .string()
    .overwrite(tidyName)
    .min(minLength)
    .max(maxLength)
    .refine(isShowable, UNSHOWABLE);
}

export function shownLines(maxLength: number) {
  return z.string().overwrite(tidyLines).max(maxLength).refine(hasPrintableLines, UNPRINTABLE);
}

export const givenTime = z.iso.datetime({ offset: true, ...NOT_A_TIME }).nullable();
const { minJoinCodeLength, maxJoinCodeLength, minTimeLimit, maxTimeLimit } = CONTEST_LIMITS;

export const memoryLimitSchema = z.int().min(LEAST_MEMORY_LIMIT).max(MEMORY_LIMIT);
const submissionCount = z.int().min(1).max(CONTEST_LIMITS.maxSubmissions);

const lateUntil = givenTime.optional().meta({
  description:
    "Work is taken after `closesAt` until then, and marked late. To allow none on one problem, give it its `closesAt`.",
});

const problemChangeSchema = z
  .strictObject({
    id: z.string(),
    cases: z.array(z.string()).min(1).optional().meta({
      description: "All, by default. Groups are scored by the oldest suite that has all of these.",
    }),
    opensAt: givenTime.optional(),
    closesAt: givenTime.optional(),
    lateUntil,
    maxSubmissions: submissionCount.nullable().optional(),
    timeLimit: z.number().min(minTimeLimit).max(maxTimeLimit).nullable().optional().meta({
      description: "Seconds for a case of a built-in problem. A slow machine is given more.",
    }),
    memoryLimit: memoryLimitSchema.nullable().optional().meta({
      description: "In MiB, for a built-in problem.",
    }),
  })
  .meta({
    description:
      "Its settings override the contest's, or the problem's own. Null follows those again.",
  });

const settingsSchema = z.strictObject({
  title: shownText(1, CONTEST_LIMITS.titleLength),
  description: shownLines(CONTEST_LIMITS.descriptionLength)
    .optional()
    .meta({ description: "Plain text, which may have several lines." }),
  problems: z.array(problemChangeSchema).optional().meta({
    description: "The jigsaw alone, by default. It may be empty, for problems that you upload.",
  }),
  hints: z.boolean().optional().meta({
    description:
      "Whether its pages offer lessons, hints and model solutions; false by default. Practice always has them.",
  }),
  edits: z.boolean().optional().meta({
    description:
      "Whether players see the edit that would make a wrong program pass; true by default. They always see its line.",
  }),
  scoreboard: z.enum(AUDIENCES).optional().meta({
    description:
      "Who sees other players' names and scores: anyone with the `link` (the default), the `players`, or only the `owner`.",
  }),
  opensAt: givenTime.optional(),
  closesAt: givenTime.optional(),
  lateUntil,
  maxSubmissions: submissionCount.optional().meta({
    description: `For each player and problem; ${DEFAULT_SETTINGS.maxSubmissions} by default.`,
  }),
  maxPlayers: z
    .int()
    .min(1)
    .max(CONTEST_LIMITS.maxPlayers)
    .optional()
    .meta({ description: `${DEFAULT_SETTINGS.maxPlayers} by default.` }),
});

export const newContestSchema = settingsSchema.meta({
  id: "NewContest",
  example: { title: "Friday practice", problems: [{ id: "jigsaw", cases: ["24", "25"] }] },
});
export type NewContest = z.infer<typeof newContestSchema>;

export const contestChangeSchema = settingsSchema
  .partial()
  .extend({
    joinCode: shownText(minJoinCodeLength, maxJoinCodeLength)
      .optional()
      .meta({ description: "Replaces the code, and allows joining." }),
    close: z.literal(true).optional().meta({
      description:
        "Closes every problem now, also those with times of their own or yet to open. Late work and players' own time end too.",
    }),
    joining: z
      .boolean()
      .optional()
      .meta({ description: "Stops or allows joining, and keeps the code." }),
    problems: z
      .array(problemChangeSchema.extend({ remove: z.boolean().optional() }))
      .optional()
      .meta({ description: "Merged by id. `{id, remove: true}` removes one." }),
  })
  .meta({ id: "ContestChange", example: { closesAt: "2027-01-15T10:30:00Z" } });
export type ContestChange = z.infer<typeof contestChangeSchema>;

export const EXAMPLE_CONTEST = {
  id: "a0b1c2d3e4f5061728394a5b6c7d8e9f0a1b2c3d",
  title: "Friday practice",
  description: "",
  problems: [
    {
      id: "jigsaw",
      title: { en: "Jigsaw", ja: "ジグソー" },
      kind: "interactive",
      cases: ["24", "25"],
      points: 4,
      opensAt: null,
      closesAt: null,
      lateUntil: null,
      maxSubmissions: 10,
      timeLimit: 10,
      memoryLimit: 1024,
      own: {
        opensAt: null,
        closesAt: null,
        lateUntil: null,
        maxSubmissions: null,
        timeLimit: null,
        memoryLimit: null,
      },
      started: false,
      final: false,
    },
  ],
  joining: true,
  hints: false,
  edits: true,
  scoreboard: "link",
  revision: 1,
  opensAt: null,
  closesAt: null,
  lateUntil: null,
  plannedStart: null,
  maxSubmissions: 10,
  maxPlayers: 200,
  createdAt: "2027-01-15T09:00:00.000Z",
};

const times = {
  opensAt: timeSchema.nullable(),
  closesAt: timeSchema.nullable(),
  lateUntil: timeSchema.nullable(),
};

const contestProblemSchema = z.object({
  id: z.string(),
  title: z.object({ en: z.string(), ja: z.string() }),
  kind: z.enum(["batch", "interactive"]),
  cases: z.array(z.string()).meta({ description: "Empty for an uploaded problem." }),
  package: z.object({ version: z.int(), hash: z.string(), tests: z.int() }).optional().meta({
    description:
      "Only for a problem that the owner has uploaded. A submission runs so many `tests`.",
  }),
  points: z.number().meta({ description: "The most that these cases can earn." }),
  ...times,
  maxSubmissions: z.int(),
  timeLimit: z
    .number()
    .optional()
    .meta({ description: "An uploaded problem's is in its package." }),
  memoryLimit: z.int().optional(),
  own: z
    .object({
      ...times,
      maxSubmissions: z.int().nullable(),
      timeLimit: z.number().nullable(),
      memoryLimit: z.int().nullable(),
    })
    .meta({
      description:
        "The settings above are those in force. Here, null follows the contest or the problem.",
    }),
  started: z.boolean().meta({ description: "Whether anyone has a submission or a score on it." }),
  final: z.boolean().meta({ description: "Whether its final test is published." }),
});
export type ContestProblem = z.infer<typeof contestProblemSchema>;

export const contestSchema = z
  .object({
    id: z.string(),
    title: z.string(),
    description: z.string(),
    problems: z.array(contestProblemSchema),
    joining: z.boolean().meta({ description: "Whether people may join." }),
    hints: z.boolean(),
    edits: z.boolean(),
    scoreboard: z.enum(AUDIENCES),
    plannedStart: timeSchema.nullable().meta({
      description: "Its earliest opening or due time, as it was before any early closing.",
    }),
    revision: z.int().meta({
      description:
        "Rises with each change that the owner makes, and when a time passes that watchers must hear of.",
    }),
    ...times,
    maxSubmissions: z.int(),
    maxPlayers: z.int(),
    createdAt: timeSchema,
    joinCode: z
      .string()
      .nullable()
      .optional()
      .meta({ description: "For the owner only. Null while joining is stopped." }),
    joinUrl: z.string().nullable().optional().meta({ description: "For the owner only." }),
  })
  .meta({ id: "Contest", example: EXAMPLE_CONTEST });
export type Contest = z.infer<typeof contestSchema>;

export const createdContestSchema = z
  .object({ ...contestSchema.shape, ownerToken: z.string() })
  .meta({
    id: "CreatedContest",
    example: {
      ...EXAMPLE_CONTEST,
      joinCode: "K7MQ2XPD",
      joinUrl: `http://127.0.0.1:8787/#/join/${EXAMPLE_CONTEST.id}/K7MQ2XPD`,
      ownerToken: "OWNER_TOKEN",
    },
  });
export type CreatedContest = z.infer<typeof createdContestSchema>;
