import { z } from "zod";
import { BASES, MOST_FINDINGS } from "../../judge/findings/finding.ts";
import { FORFEIT_REASONS, REASONS, VERDICTS } from "../../judge/verdicts.ts";
import { commentSchema } from "../comments/schemas.ts";
import { CONTEST_LIMITS } from "../contests/settings.ts";
import { bytesText, LIMITS } from "../http/limits.ts";
import { bilingualError, timeSchema } from "../http/schemas.ts";
import { KEPT_BYTES } from "./evidence.ts";
import { isEditSmall } from "./findings.ts";

export const EXAMPLE_TIME = "2027-01-15T09:00:00.000Z";
const EXAMPLE_SOURCE = { language: "python", text: "print(3)\n" };
const EXAMPLE_CASE = { case: "basic-1", input: "1 3\nS.G\n" };
export const EXAMPLE_DEADLINE = "2027-01-15T09:15:00.000Z";
export const EXAMPLE_MISTAKE = { id: "counts-cells", summary: "count cells, not moves" };

const EXAMPLE_FINDING = {
  line: 1,
  basis: "edit",
  message: "With one change to this line, the program passes every case.",
  edit: [{ line: 1, before: "print(3)", after: "print(2)" }],
};

const sourceLimit = bytesText(LIMITS.sourceBytes);
const editLimit = bytesText(LIMITS.editBytes);

export const sourceSchema = z
  .strictObject({
    language: z
      .string()
      .regex(
        /^[a-z][a-z0-9+#-]{0,19}$/,
        bilingualError(
          "must be a short name in lower case, such as cpp, python or javascript",
          "cpp、python、javascript のような短い小文字の名前を指定してください",
        ),
      )
      .meta({ description: "A final test can run `cpp`, `python` and `javascript`." }),
    text: z
      .string()
      .refine(
        (text) => new Blob([text]).size <= LIMITS.sourceBytes,
        bilingualError(`must be at most ${sourceLimit}`, `${sourceLimit} 以下にしてください`),
      )
      .meta({ description: `At most ${sourceLimit}.` }),
  })
  .meta({
    description: "For the contest's owner to read. It is fixed when the submission begins.",
  });
export type Source = z.infer<typeof sourceSchema>;

const versionSchema = z.int().optional().meta({
  description:
    "For an uploaded problem, and then required: the version of the tests that you have. One that is out of date gets `out-of-step` with the cause `tests-replaced`.",
});

const largeSeedSchema = z.string().optional().meta({
  description:
    "In place of a large case's `input`, which `GET /problems/{id}/cases/{case}?seed=` gives.",
});

export const newSubmissionSchema = z
  .strictObject({ source: sourceSchema.optional(), version: versionSchema })
  .meta({ id: "NewSubmission", example: { source: EXAMPLE_SOURCE } });

export const startedSubmissionSchema = z
  .object({
    number: z.int(),
    cases: z.array(
      z.object({
        case: z.string(),
        finished: z.boolean(),
        expiresAt: timeSchema.nullable().meta({ description: "Null until its input is out." }),
        input: z.string().optional().meta({ description: "In a built-in batch problem." }),
        seed: largeSeedSchema,
        socket: z.string().optional().meta({
          description: "In an interactive problem: the secret id of the socket that plays it.",
        }),
      }),
    ),
  })
  .meta({
    id: "StartedSubmission",
    example: {
      number: 1,
      cases: [{ ...EXAMPLE_CASE, finished: false, expiresAt: EXAMPLE_DEADLINE }],
    },
  });
export type StartedSubmission = z.infer<typeof startedSubmissionSchema>;

export const wordsSchema = z.string().max(LIMITS.forfeitMessageLength);
const japaneseSchema = wordsSchema.optional().meta({ description: "The message in Japanese." });
const faultSchema = z
  .strictObject({
    reason: z.enum(FORFEIT_REASONS),
    message: wordsSchema.optional(),
    japanese: japaneseSchema,
  })
  .meta({ description: "What only the program's runner can see. It stands, whatever the output." });
export type SentFault = z.infer<typeof faultSchema>;

export const outputsSchema = z
  .strictObject({
    source: sourceSchema.optional().meta({
      description: "If given, the post is refused unless the submission began with this source.",
    }),
    version: versionSchema,
    stop: z.boolean().optional().meta({
      description: "For a program that keeps hanging: the cases that are left end as `skipped`.",
    }),
    cases: z
      .array(
        z.strictObject({
          case: z.string(),
          output: z.string().optional(),
          fault: faultSchema.optional(),
          verdict: z
            .strictObject({
              reason: z.enum(["correct", "wrong-output"]),
              message: wordsSchema.optional(),
              japanese: japaneseSchema,
            })
            .optional()
            .meta({
              description:
                "For an uploaded problem, whose outputs you compare yourself. Send only the start of a wrong `output`.",
            }),
          notJudged: z
            .strictObject({
              message: wordsSchema,
              japanese: japaneseSchema,
              byValidator: z.boolean().optional().meta({
                description:
                  "An uploaded problem's validator failed. The case ends, and the submission is not spent. That can at most double a player's limit. It is refused if the problem has no validator.",
              }),
            })
            .optional()
            .meta({
              description:
                "In place of a result: the runner met a limit of its own. The case stays open, and ends as `not-judged` if no result follows.",
            }),
          stderr: z
            .string()
            .optional()
            .meta({
              description: `Its last ${KEPT_BYTES.stderr} bytes are kept.`,
            }),
        }),
      )
      .max(CONTEST_LIMITS.maxCases),
  })
  .meta({
    id: "Outputs",
    example: { cases: [{ case: "basic-1", output: "3\n" }] },
  });
export type Outputs = z.infer<typeof outputsSchema>;

/** One message to a submission's socket. */
export const stepsSchema = z
  .array(
    z.strictObject({
      case: z.string(),
      at: z.int().min(0).optional(),
      lines: z.array(z.string()).max(LIMITS.questionsPerBatch).optional(),
      fault: faultSchema.optional(),
    }),
  )
  .max(CONTEST_LIMITS.maxCases);
export type Step = z.infer<typeof stepsSchema>[number];

const lineSchema = z.int().min(1).meta({ description: "Of the submission's source, from 1." });
const sentenceSchema = z.string().max(LIMITS.findingLength);

const lineChangeSchema = z
  .strictObject({ line: lineSchema, before: z.string().optional(), after: z.string().optional() })
  .refine(
    ({ before, after }) => before !== undefined || after !== undefined,
    bilingualError("must have before, after or both", "before か after を指定してください"),
  )
  .meta({
    description:
      "Without `before`, a line is put in above `line`. Without `after`, that line is taken out.",
  });

const findingSchema = z.object({
  line: lineSchema,
  basis: z.enum(BASES).meta({ description: "The kind of evidence." }),
  message: sentenceSchema.min(1).meta({ description: "Backticks mark code." }),
  edit: z
    .array(lineChangeSchema)
    .min(1)
    .refine(
      isEditSmall,
      bilingualError(`must be at most ${editLimit}`, `${editLimit} 以下にしてください`),
    )
    .optional()
    .meta({ description: `A change that makes the program pass. At most ${editLimit} of JSON.` }),
});
export type ShownFinding = z.infer<typeof findingSchema>;

export const findingsSchema = z
  .strictObject({
    findings: z
      .array(
        z.strictObject({
          ...findingSchema.shape,
          japanese: sentenceSchema.optional().meta({ description: "The message in Japanese." }),
        }),
      )
      .max(MOST_FINDINGS)
      .meta({ description: "The surest first." }),
  })
  .meta({ id: "Findings", example: { findings: [EXAMPLE_FINDING] } });
export type PostedFindings = z.infer<typeof findingsSchema>;

export const mistakeSchema = z.object({
  id: z.string(),
  summary: z.string().meta({ description: 'A few words that follow "nine students".' }),
});

export const submissionSummary = {
  number: z.int(),
  score: z.number(),
  used: z.int(),
  submittedAt: timeSchema,
  late: z.boolean().meta({ description: "Whether it began after its player's due time." }),
  finished: z
    .boolean()
    .meta({ description: "Whether every case has its verdict, or its time has ended." }),
};

export const submissionSchema = z
  .object({
    player: z.object({ id: z.string(), name: z.string() }),
    problem: z.string(),
    ...submissionSummary,
    version: z.int().optional().meta({ description: "Of an uploaded problem's tests." }),
    source: z.object({ language: z.string(), text: z.string() }).nullable(),
    cases: z
      .array(
        z.object({
          case: z.string(),
          verdict: z.enum(VERDICTS).nullable(),
          reason: z.enum(REASONS).nullable(),
          message: z.string().nullable(),
          used: z.int().nullable(),
          expiresAt: timeSchema,
          session: z.string().optional().meta({ description: "A finished dialogue's replay." }),
          stderr: z.string().optional(),
          input: z.string().optional(),
          seed: largeSeedSchema,
          output: z.string().optional().meta({
            description: "Of a dialogue, the last line. A long one is cut, and ends in ….",
          }),
          expected: z.string().optional(),
          mistake: z.object({ ...mistakeSchema.shape, advice: z.string() }).optional(),
        }),
      )
      .meta({
        description:
          "Those started. An open case has no verdict, and a `message` only if its runner could not judge it. A failed one has `input`, `output`, `expected` and perhaps `mistake`.",
      }),
    findings: z.array(findingSchema).meta({
      description:
        "As its player's machine posted them. Where the contest's `edits` is false, only the owner gets an `edit`.",
    }),
    comment: commentSchema.optional(),
    finalTest: z
      .object({
        score: z.number(),
        failed: z.array(
          z.object({
            case: z.string(),
            reason: z.enum(REASONS),
            input: z.string().optional(),
            output: z.string().optional(),
            expected: z.string().optional(),
            stderr: z.string().optional(),
          }),
        ),
        unlisted: z
          .int()
          .optional()
          .meta({ description: "How many more cases failed than `failed` has room for." }),
      })
      .optional()
      .meta({
        description:
          "How it did in a published final test that ran it. Only the first failed case has more than its reason.",
      }),
  })
  .meta({
    id: "Submission",
    example: {
      player: { id: "5c0ffee5c0ffee5c", name: "team-1" },
      problem: "maze",
      number: 1,
      score: 0,
      used: 0,
      submittedAt: EXAMPLE_TIME,
      late: false,
      finished: true,
      source: EXAMPLE_SOURCE,
      cases: [
        {
          ...EXAMPLE_CASE,
          verdict: "WA",
          reason: "wrong-output",
          message: "Line 1 should be 2, but is 3.",
          used: 0,
          expiresAt: EXAMPLE_DEADLINE,
          output: "3\n",
          expected: "2\n",
          mistake: { ...EXAMPLE_MISTAKE, advice: "The start is 0 moves from itself." },
        },
      ],
      findings: [EXAMPLE_FINDING],
    },
  });
export type Submission = z.infer<typeof submissionSchema>;
