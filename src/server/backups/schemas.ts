import { z } from "zod";
import { EXAMPLE_CONTEST, shownText } from "../contests/schemas.ts";
import { CONTEST_LIMITS } from "../contests/settings.ts";
import { timeZoneSchema } from "../http/schemas.ts";
import { EXAMPLE_HASH, hashSchema, piecesSchema } from "../packages/schemas.ts";
import { BACKUP_FORMAT, BACKUP_VERSION } from "./format.ts";
import { MOST_SHIFT_DAYS } from "./shift.ts";

const EXAMPLE_PART = { table: "retired_tokens", rows: [[EXAMPLE_HASH, "token-replaced"]] };
const EXAMPLE_MANIFEST = {
  format: BACKUP_FORMAT,
  version: BACKUP_VERSION,
  tablesVersion: 3,
  contest: EXAMPLE_CONTEST.id,
  title: EXAMPLE_CONTEST.title,
  ownerHash: EXAMPLE_HASH,
  takenAt: EXAMPLE_CONTEST.createdAt,
  problems: [{ id: "jigsaw", cases: ["24", "25"], pieces: [] }],
  tables: [{ name: "retired_tokens", columns: ["hash", "fate"] }],
  parts: [EXAMPLE_HASH],
  bytes: JSON.stringify(EXAMPLE_PART).length,
};

/** Every later format keeps these, so that this release can tell that it is later. */
export const versionsSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.int().min(1),
  tablesVersion: z.int().min(3).meta({ description: "The stored format of a contest's tables." }),
});

export const manifestSchema = z
  .strictObject({
    ...versionsSchema.shape,
    contest: z.string(),
    title: z.string(),
    ownerHash: hashSchema,
    takenAt: z.iso.datetime(),
    problems: z
      .array(z.strictObject({ id: z.string(), cases: z.array(z.string()), pieces: piecesSchema }))
      .max(CONTEST_LIMITS.maxProblems)
      .meta({ description: "A built-in problem has cases, and an uploaded one has pieces." }),
    tables: z.array(z.strictObject({ name: z.string(), columns: z.array(z.string()).min(1) })),
    parts: z.array(hashSchema).meta({ description: "The SHA-256 of each part, as compact JSON." }),
    bytes: z.int().min(0).meta({ description: "The size of all the parts together." }),
  })
  .meta({ id: "BackupManifest", example: EXAMPLE_MANIFEST });
export type BackupManifest = z.infer<typeof manifestSchema>;

const valueSchema = z.union([z.null(), z.number(), z.string(), z.object({ base64: z.string() })]);
export const partSchema = z
  .object({ table: z.string(), rows: z.array(z.array(valueSchema)) })
  .meta({ id: "BackupPart", description: "Some neighbouring rows of one table." });
export type Part = z.infer<typeof partSchema>;

export const partsSchema = z
  .object({ parts: z.array(partSchema) })
  .meta({ id: "BackupParts", example: { parts: [EXAMPLE_PART] } });
export type Parts = z.infer<typeof partsSchema>;

export const cursorQuery = z.object({
  cursor: z
    .string()
    .regex(/^\w+\.-?\d{1,16}$/)
    .meta({ description: "That of a missing part." }),
});

export const takenAtQuery = z.object({
  takenAt: z.iso.datetime().optional().meta({
    description: "That of your manifest, so that you never finish the restore of another file.",
  }),
});

export const heldPartsSchema = z
  .strictObject({
    held: z.array(hashSchema).meta({ description: "The parts that you have already." }),
  })
  .meta({ id: "HeldParts", example: { held: [] } });

export const backupSchema = z
  .object({
    manifest: manifestSchema,
    parts: z.array(partSchema).meta({ description: "All that you lack, if they are few enough." }),
    missing: z
      .array(z.object({ hash: z.string(), cursor: z.string() }))
      .meta({ description: "Otherwise, where to fetch them before you ask again." }),
  })
  .meta({
    id: "Backup",
    example: { manifest: EXAMPLE_MANIFEST, parts: [EXAMPLE_PART], missing: [] },
  });
export type Backup = z.infer<typeof backupSchema>;

export const restoreSchema = z
  .object({
    parts: z.array(z.string()),
    pieces: z.array(z.object({ problem: z.string(), hash: z.string() })),
  })
  .meta({ id: "Restore", example: { parts: [EXAMPLE_HASH], pieces: [] } });
export type Restore = z.infer<typeof restoreSchema>;

export const contestCopySchema = z
  .strictObject({
    title: shownText(1, CONTEST_LIMITS.titleLength),
    shiftDays: z.int().min(-MOST_SHIFT_DAYS).max(MOST_SHIFT_DAYS).meta({
      description:
        "Every time, as it was before any early closing, moves by so many days. 364 keeps the weekdays a year later.",
    }),
    timeZone: timeZoneSchema.optional().meta({
      description: "Times keep their hour on this zone's clocks; UTC by default.",
    }),
  })
  .meta({ id: "ContestCopy", example: { title: "Friday practice 2028", shiftDays: 364 } });
export type ContestCopy = z.infer<typeof contestCopySchema>;
