import { z } from "zod";
import { printable } from "../../core/quote.ts";
import { STARTER_LANGUAGES } from "../../judge/problem.ts";
import { REASONS } from "../../judge/verdicts.ts";
import { PIECE_BYTES } from "../../problems/package/document.ts";
import { DECLARED_VERDICTS, PACKAGE_LIMITS } from "../../problems/package/package.ts";
import { EXAMPLE_PLAYER, playerFields } from "../contests/player-schemas.ts";
import { givenTime, memoryLimitSchema, shownText } from "../contests/schemas.ts";
import { CONTEST_LIMITS } from "../contests/settings.ts";
import { bilingualError } from "../http/schemas.ts";
import { wordsSchema } from "../submissions/schemas.ts";

export const EXAMPLE_HASH = "4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865";
const EXAMPLE_FILE = { hash: EXAMPLE_HASH, size: 2 };
const EXAMPLE_TITLE = { en: "Sums", ja: "合計" };
const EXAMPLE_DOCUMENT = {
  title: EXAMPLE_TITLE,
  groups: [{ name: "all", points: 100 }],
  tests: [
    {
      name: "1",
      group: "all",
      isSample: true,
      isHeldBack: false,
      flags: [],
      input: EXAMPLE_FILE,
      answer: EXAMPLE_FILE,
    },
  ],
  statement: { texts: {}, files: [] },
  examples: [],
  bundles: { statement: [{ hash: EXAMPLE_HASH, size: 246 }], tests: [], private: [] },
};

export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/);
const hashed = (most: number) => ({ hash: hashSchema, size: z.int().min(0).max(most) });
const fileSchema = z
  .strictObject(hashed(PACKAGE_LIMITS.fileBytes))
  .meta({ description: "Its SHA-256, which is its name in a bundle, and its bytes." });

const nameSchema = z
  .string()
  .min(1)
  .max(PACKAGE_LIMITS.nameLength)
  .refine(
    (name) => printable(name) === name,
    bilingualError("must have no control characters", "制御文字は使えません"),
  );
const filesSchema = z.array(fileSchema.extend({ path: z.string().min(1).max(1000) }));
const programFields = { source: z.string(), files: filesSchema };
const hasItsSource = ({ source, files }: { source: string; files: { path: string }[] }) =>
  files.some(({ path }) => path === source);
const NO_SOURCE = bilingualError("must have its source among its files", "ソースがありません");

const titleSchema = z.strictObject({
  en: shownText(1, CONTEST_LIMITS.titleLength),
  ja: shownText(1, CONTEST_LIMITS.titleLength),
});
export const piecesSchema = z.array(z.strictObject(hashed(PIECE_BYTES)));

const documentSchema = z
  .strictObject({
    title: titleSchema,
    timeLimit: z.number().positive().max(PACKAGE_LIMITS.seconds).optional(),
    memoryLimit: memoryLimitSchema.optional(),
    groups: z
      .array(z.strictObject({ name: nameSchema, points: z.number().min(0) }))
      .max(PACKAGE_LIMITS.tests),
    tests: z
      .array(
        z.strictObject({
          name: nameSchema,
          group: nameSchema,
          isSample: z.boolean(),
          isHeldBack: z.boolean(),
          flags: z.array(z.string()).meta({ description: "As for a Kattis output validator." }),
          input: fileSchema,
          answer: fileSchema,
        }),
      )
      .min(1)
      .max(PACKAGE_LIMITS.tests),
    validator: z.strictObject(programFields).refine(hasItsSource, NO_SOURCE).optional(),
    statement: z.strictObject({
      texts: z
        .record(z.string().max(20), fileSchema)
        .meta({ description: "Markdown, by language." }),
      files: filesSchema,
    }),
    examples: z.array(
      z
        .strictObject({ ...programFields, declared: z.enum(DECLARED_VERDICTS) })
        .refine(hasItsSource, NO_SOURCE),
    ),
    bundles: z
      .strictObject({ statement: piecesSchema, tests: piecesSchema, private: piecesSchema })
      .meta({
        description:
          "Three zips, each as a list of pieces. `statement` has the samples too, and `private` the held-back tests and the examples.",
      }),
  })
  .meta({ id: "PackageDocument", example: EXAMPLE_DOCUMENT });

export const packageSchema = z
  .object({
    version: z.int().meta({
      description:
        "Rises with each change that a score could depend on. An id never has the same version twice, so one that is added again may begin above 1.",
    }),
    hash: z.string().meta({ description: "Differs after any change." }),
    document: documentSchema,
    heldBack: z
      .array(z.object({ name: z.string(), group: z.string() }))
      .meta({ description: "Only the owner's document has these tests." }),
  })
  .meta({
    id: "Package",
    example: { version: 1, hash: EXAMPLE_HASH, document: EXAMPLE_DOCUMENT, heldBack: [] },
  });
export type Package = z.infer<typeof packageSchema>;

export const newDraftSchema = z
  .strictObject({
    document: documentSchema,
    replaces: z.string().nullable().meta({
      description:
        "The `hash` of the package that this is to replace, or null for a new problem. It keeps one tab from undoing another's change.",
    }),
  })
  .meta({ id: "NewDraft", example: { document: EXAMPLE_DOCUMENT, replaces: null } });
export type NewDraft = z.infer<typeof newDraftSchema>;

const submissionFields = { player: z.object(playerFields), submission: z.int() };

export const draftSchema = z
  .object({
    hash: z.string(),
    document: documentSchema,
    missing: z.array(z.string()).meta({ description: "The pieces that are yet to be uploaded." }),
    waiting: z
      .array(
        z.object({
          ...submissionFields,
          hash: z.string(),
          language: z.enum(STARTER_LANGUAGES),
          cases: z.array(z.string()),
        }),
      )
      .meta({
        description:
          "Each source that is yet to be judged on some of the draft's tests, and a submission that has its text.",
      }),
    unrunnable: z.array(z.object({ ...submissionFields, score: z.number() })).meta({
      description: "Submissions that cannot be run again. They keep their verdicts and score.",
    }),
    changes: z
      .array(
        z.object({
          player: z.object(playerFields),
          before: z.number(),
          after: z.number(),
          late: z
            .object({ before: z.number(), after: z.number() })
            .optional()
            .meta({ description: "The eventual score, if the player has late work." }),
          overruled: z.boolean().meta({ description: "The owner's own score stands over both." }),
        }),
      )
      .meta({
        description:
          "The players whose best score, in time or eventual, would change, as far as is known.",
      }),
    changesHash: z.string(),
  })
  .meta({
    id: "Draft",
    example: {
      hash: EXAMPLE_HASH,
      document: EXAMPLE_DOCUMENT,
      missing: [],
      waiting: [],
      unrunnable: [],
      changes: [{ player: EXAMPLE_PLAYER, before: 0, after: 100, overruled: false }],
      changesHash: EXAMPLE_HASH,
    },
  });
export type Draft = z.infer<typeof draftSchema>;

export const draftsSchema = z
  .object({ drafts: z.array(z.object({ problem: z.string(), title: titleSchema })) })
  .meta({ id: "Drafts", example: { drafts: [{ problem: "sums-2", title: EXAMPLE_TITLE }] } });
export type Drafts = z.infer<typeof draftsSchema>;

const draftHash = z.string().meta({ description: "The draft's `hash`." });

export const rejudgedSchema = z
  .strictObject({
    draft: draftHash,
    cases: z
      .array(
        z.strictObject({
          case: z.string(),
          reason: z.enum(REASONS),
          message: wordsSchema,
          japanese: wordsSchema.optional(),
          output: z.string().optional(),
          stderr: z.string().optional(),
        }),
      )
      .max(PACKAGE_LIMITS.tests)
      .nullable()
      .meta({ description: "Null when the source cannot be run." }),
  })
  .meta({
    id: "Rejudged",
    example: { draft: EXAMPLE_HASH, cases: [{ case: "1", reason: "correct", message: "Right." }] },
  });
export type Rejudged = z.infer<typeof rejudgedSchema>;

export const draftPublicationSchema = z
  .strictObject({
    draft: draftHash,
    changesHash: z.string().optional().meta({
      description:
        "Says that you have seen the draft's `changes` and `unrunnable`. It is needed if there are any.",
    }),
    opensAt: givenTime.optional().meta({ description: "The problem's own, as in a contest." }),
    closesAt: givenTime.optional(),
  })
  .meta({ id: "DraftPublication", example: { draft: EXAMPLE_HASH } });
export type DraftPublication = z.infer<typeof draftPublicationSchema>;
