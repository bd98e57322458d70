import { z } from "zod";
import { STARTER_LANGUAGES } from "../../judge/problem.ts";
import { REASONS } from "../../judge/verdicts.ts";
import { EXAMPLE_PLAYER, playerFields } from "../contests/player-schemas.ts";
import { CONTEST_LIMITS } from "../contests/settings.ts";
import { EXAMPLE_STANDINGS, standingsSchema } from "../grades/schemas.ts";
import { timeSchema } from "../http/schemas.ts";
import { EXAMPLE_TIME } from "../submissions/schemas.ts";
import { ENTRY_STATES } from "./entries.ts";

const EXAMPLE_SEED = "6b1d0c3e9f2a47588a7c5d4e3f201b9a";
const tally = { score: z.number(), used: z.int() };
const written = z.string().optional().meta({ description: "Kept for the first case that failed." });
const caseFields = { case: z.string(), reason: z.enum(REASONS), output: written, stderr: written };

export const newFinalTestSchema = z
  .strictObject({
    problems: z.array(z.string()).min(1).optional().meta({
      description:
        "By default, the closed ones that have no published test; if there are none, the published tests that have new work to run.",
    }),
  })
  .meta({ id: "NewFinalTest", example: { problems: ["jigsaw"] } });

const entrySchema = z.object({
  player: z.object(playerFields),
  problem: z.string(),
  submission: z.int().meta({ description: "The player's best, the latest among equals." }),
  late: z
    .boolean()
    .meta({ description: "Whether it is late work, and so counts for `lateScore` alone." }),
  live: z.object(tally).meta({ description: "What that submission earned by itself." }),
  source: z
    .object({
      hash: z.string().meta({ description: "The same for identical sources, which run once." }),
      language: z.enum(STARTER_LANGUAGES),
      submission: z.int().meta({ description: "Read this submission for the source's text." }),
    })
    .nullable()
    .meta({ description: "Null unless it has one in a language that a page can run." }),
  state: z.enum(ENTRY_STATES).meta({
    description:
      "Publishing waits for `under-way` until `endsAt` at the latest, for a result for `waiting`, and for the owner's choice for `unrunnable`. It waits for no work from after the problem closed, nor for an entry that is `extended` until `endsAt`. Those can be given their results afterwards, which then count at once.",
  }),
  overruled: z.boolean().meta({ description: "Whether the owner's own score stands over it." }),
  endsAt: timeSchema.optional(),
  ...tally,
  failed: z.array(z.object(caseFields)),
  unlisted: z
    .int()
    .optional()
    .meta({ description: "How many more cases failed than `failed` has room for." }),
});
export type FinalEntry = z.infer<typeof entrySchema>;

const testFields = {
  seed: z.string().meta({ description: "Gives everyone the same cases. Keep it from players." }),
  startedAt: timeSchema,
  published: z.boolean(),
};
const EXAMPLE_TEST = { seed: EXAMPLE_SEED, startedAt: EXAMPLE_TIME, published: false };

const ownLimit = z
  .number()
  .nullable()
  .optional()
  .meta({ description: "Where the owner has set one." });
const ownLimits = { timeLimit: ownLimit, memoryLimit: ownLimit };

const version = z.int().optional().meta({ description: "That of an uploaded problem's tests." });
const outdated = z.boolean().meta({
  description:
    "It was published once, and a submission has come since its problem reopened. It cannot be published again: start a new test.",
});

export const finalTestSchema = z
  .object({
    ...testFields,
    problems: z
      .array(
        z.object({
          id: z.string(),
          version,
          cases: z.array(z.string()),
          ...ownLimits,
          ...testFields,
          outdated,
        }),
      )
      .meta({
        description:
          "Each has a test of its own. Above stand the latest one's seed and start, and whether all are published.",
      }),
    entries: z.array(entrySchema).meta({
      description:
        "One for each player and problem with a submission, and more for the best work after it closed.",
    }),
    standings: standingsSchema.meta({ description: "The scoreboard, were it published now." }),
  })
  .meta({
    id: "FinalTest",
    example: {
      ...EXAMPLE_TEST,
      problems: [{ id: "jigsaw", cases: ["24", "25"], ...EXAMPLE_TEST, outdated: false }],
      entries: [
        {
          player: EXAMPLE_PLAYER,
          problem: "jigsaw",
          submission: 1,
          late: false,
          live: { score: 4, used: 3 },
          source: { hash: "9a8b7c6d5e4f30211203f4e5d6c7b8a9", language: "cpp", submission: 1 },
          state: "tested",
          overruled: false,
          score: 2,
          used: 1,
          failed: [{ case: "24", reason: "over-budget" }],
        },
      ],
      standings: EXAMPLE_STANDINGS,
    },
  });
export type FinalTest = z.infer<typeof finalTestSchema>;

export const finalResultSchema = z
  .strictObject({
    seed: z
      .string()
      .meta({ description: "The problem's, so that an older test's result is refused." }),
    cases: z
      .array(z.strictObject({ ...caseFields, used: z.int().min(0) }))
      .max(CONTEST_LIMITS.maxCases)
      .nullable()
      .meta({ description: "Null when the source cannot be run. A case left out earns nothing." }),
  })
  .meta({
    id: "FinalResult",
    example: { seed: EXAMPLE_SEED, cases: [{ case: "25", reason: "correct", used: 1 }] },
  });
export type FinalResult = z.infer<typeof finalResultSchema>;

export const acceptanceSchema = z
  .strictObject({ acceptLive: z.boolean().meta({ description: "`false` gives them 0." }) })
  .meta({ id: "Acceptance", example: { acceptLive: true } });

export const publicationSchema = z
  .strictObject({
    published: z.boolean().optional(),
    acceptLive: z
      .boolean()
      .optional()
      .meta({ description: "The choice for every `unrunnable` entry." }),
  })
  .meta({ id: "Publication", example: { published: true } });
export type Publication = z.infer<typeof publicationSchema>;
