import { z } from "zod";
import { FORFEIT_REASONS, SESSION_REASONS, SESSION_VERDICTS } from "../../judge/verdicts.ts";
import { JIGSAW_LIMITS } from "../../problems/jigsaw/puzzle.ts";
import { SUITE_CASES } from "../../problems/jigsaw/suite.ts";
import { LIMITS } from "../http/limits.ts";
import { timeSchema } from "../http/schemas.ts";

const { minSide, maxSide, minBudget, maxBudget } = JIGSAW_LIMITS;

const side = z.int().min(minSide).max(maxSide);
const budget = z.int().min(minBudget).max(maxBudget);
const shape = z.int().min(0).max(2);

const pieces = z.array(z.tuple([shape, shape, shape, shape])).meta({
  description: "Each piece's top, right, bottom and left: 0 flat, 1 tab, 2 socket.",
});
const query = z.tuple([z.int(), z.int(), z.int(), z.int()]).meta({
  description: "`[a, da, b, db]`: was side `da` of piece `a` joined to side `db` of piece `b`?",
});
const layout = z.array(z.tuple([z.int(), z.int()])).meta({
  description: "`[p, d]` row by row: piece `p`, turned so that its listed top faces direction `d`.",
});

export const caseNameSchema = z.enum(SUITE_CASES.map(({ name }) => name));
export const verdictSchema = z.enum(SESSION_VERDICTS);
export const reasonSchema = z.enum(SESSION_REASONS);

export const suiteSchema = z
  .object({
    cases: z.array(
      z.object({ name: caseNameSchema, rows: side, cols: side, budget, group: z.string() }),
    ),
    groups: z.array(z.object({ name: z.string(), points: z.int() })),
  })
  .meta({
    id: "Suite",
    example: { cases: [SUITE_CASES[0]], groups: [{ name: "a", points: 50 }] },
  });
export type Suite = z.infer<typeof suiteSchema>;

export const newSessionSchema = z
  .strictObject({
    rows: side.optional(),
    cols: side.optional(),
    budget: budget.optional().meta({ description: `${maxBudget} by default.` }),
    case: caseNameSchema.optional().meta({ description: "Instead of a size and a budget." }),
    seed: z.string().max(LIMITS.seedLength).optional().meta({
      description: "Makes the puzzle public: a seed and a size always give the same one.",
    }),
    pieces: pieces.optional(),
    solution: layout.optional(),
  })
  .meta({ id: "NewSession", example: { rows: 2, cols: 2, budget: 100, seed: "example" } });
export type NewSession = z.infer<typeof newSessionSchema>;

const resultSchema = z
  .object({
    verdict: verdictSchema,
    reason: reasonSchema,
    message: z.string(),
    layout: layout.nullable(),
    solution: layout,
    finishedAt: timeSchema,
  })
  .nullable()
  .meta({ description: "Null while the session is open." });
export type SessionResult = NonNullable<z.infer<typeof resultSchema>>;

// biome-ignore format: a puzzle reads best on one line
const EXAMPLE = {
  pieces: [[0, 0, 1, 2], [0, 1, 2, 0], [0, 0, 2, 2], [1, 1, 0, 0]],
  queries: [[1, 4, 2, 2], [1, 3, 2, 3]],
  layout: [[1, 4], [2, 2], [4, 1], [3, 2]],
};

export const sessionSchema = z
  .object({
    id: z.string().meta({ description: "The session's secret: whoever has it can play." }),
    rows: side,
    cols: side,
    budget,
    used: z.int(),
    pieces,
    input: z.string().meta({ description: "The text that a program reads first." }),
    queries: z.array(query),
    replies: z.array(z.boolean()),
    result: resultSchema,
    createdAt: timeSchema,
    expiresAt: timeSchema,
    inContest: z.boolean().meta({ description: "Whether it is a case of a contest's submission." }),
  })
  .meta({
    id: "Session",
    example: {
      id: "0f1e2d3c4b5a69788796a5b4c3d2e1f0a1b2c3d4",
      rows: 2,
      cols: 2,
      budget: 100,
      used: 2,
      pieces: EXAMPLE.pieces,
      input: "2 2 100\n0 0 1 2\n0 1 2 0\n0 0 2 2\n1 1 0 0\n",
      queries: EXAMPLE.queries,
      replies: [false, true],
      result: null,
      createdAt: "2027-01-15T09:00:00.000Z",
      expiresAt: "2027-01-16T09:00:00.000Z",
      inContest: false,
    },
  });
export type Session = z.infer<typeof sessionSchema>;

export const AT_DESCRIPTION =
  "The number of questions asked before these. With it, a retry is free and a gap is refused.";

export const batchSchema = z
  .strictObject({
    at: z.int().min(0).optional().meta({ description: AT_DESCRIPTION }),
    queries: z.array(query).meta({ description: `At most ${LIMITS.questionsPerBatch}.` }),
  })
  .meta({ id: "Batch", example: { at: 0, queries: EXAMPLE.queries } });

export const repliesSchema = z
  .object({ replies: z.array(z.boolean()), used: z.int(), result: resultSchema })
  .meta({ id: "Replies", example: { replies: [false, true], used: 2, result: null } });
export type Replies = z.infer<typeof repliesSchema>;

export const answerSchema = z
  .strictObject({ layout })
  .meta({ id: "Answer", example: { layout: EXAMPLE.layout } });

export const forfeitSchema = z
  .strictObject({
    reason: z.enum(FORFEIT_REASONS),
    message: z.string().max(LIMITS.forfeitMessageLength).optional(),
  })
  .meta({ id: "Forfeit", example: { reason: "time-limit", message: "Stopped after 10 s." } });

export const reviewSchema = z
  .object({
    notes: z.array(
      z.object({
        query: z.int().meta({ description: "Counts from 1." }),
        kind: z.enum(["repeat", "shape", "implied"]),
      }),
    ),
    proof: z.enum(["proved", "guessed", "unknown"]),
    otherLayout: layout.optional(),
  })
  .meta({ id: "Review", example: { notes: [{ query: 2, kind: "implied" }], proof: "proved" } });
export type Review = z.infer<typeof reviewSchema>;
