// The fields of `POST /castle` and of its reply.
import { z } from "zod";
import { listText } from "../../core/option-text.ts";
import { CASTLE_VIEWS, MAX_VALUE } from "../../problems/castle/castle.ts";
import { DEFAULT_DIALECT, DIALECT_NAMES } from "../../problems/castle/dialects.ts";
import { warningsSchema } from "../http/schemas.ts";
import { cellsField, optionParameter, READER_QUERY, readSchema, textOrCells } from "./shared.ts";

export const CASTLE_SAMPLE =
  "4\n7\n11 6 11 6 3 10 6\n7 9 6 13 5 15 5\n1 10 12 7 13 7 5\n13 11 10 8 10 12 13\n";

export const castleRequestSchema = textOrCells(
  cellsField<number>(["number"], `One castle, as rows of whole numbers from 0 to ${MAX_VALUE}.`),
  "CastleRequest",
  CASTLE_SAMPLE,
);

const caseSchema = z.object({
  rows: z.int(),
  cols: z.int(),
  rooms: z.int().meta({ description: "The number of rooms." }),
  largest: z.int().meta({ description: "The cells in the largest room." }),
  bestWall: z
    .object({ row: z.int(), col: z.int(), side: z.enum(["N", "E"]), merged: z.int() })
    .nullable()
    .meta({
      description:
        "The wall whose removal makes the largest room, of `merged` cells. Rows and columns count from 1. Null with only one room.",
    }),
  sizes: z
    .array(z.int())
    .optional()
    .meta({ description: "Each room's cells. Rooms are numbered from 1 in reading order." }),
  labels: z.array(z.array(z.int())).optional().meta({ description: "Each cell's room." }),
  matrix: z
    .array(z.array(z.int()))
    .optional()
    .meta({ description: "(2·rows+1) × (2·cols+1) numbers: 8 for wall and 0 for open." }),
});

export const castleReplySchema = z
  .object({ cases: z.array(caseSchema), read: readSchema.optional(), warnings: warningsSchema })
  .meta({
    id: "CastleReply",
    example: {
      cases: [
        {
          rows: 4,
          cols: 7,
          rooms: 5,
          largest: 9,
          bestWall: { row: 4, col: 1, side: "E", merged: 16 },
        },
      ],
      warnings: [],
    },
  });

export const castleQuerySchema = z.object({
  dialect: z.enum(DIALECT_NAMES).optional().meta({
    description: "The judge whose header and output to use. `usaco` and `boj` give columns first.",
    default: DEFAULT_DIALECT,
  }),
  include: optionParameter(listText(CASTLE_VIEWS)).meta({
    description: `Any of ${CASTLE_VIEWS.join(", ")}. In text, each follows the answer after a blank line.`,
    example: "sizes,labels",
  }),
  ...READER_QUERY,
});

export type CastleReply = z.infer<typeof castleReplySchema>;
