import { z } from "zod";
import { listText } from "../../core/option-text.ts";
import { CASTLE_VIEWS, MAX_VALUE } from "../../problems/castle/castle.ts";
import { DEFAULT_DIALECT, DIALECT_NAMES } from "../../problems/castle/dialects.ts";
import { endpoint } from "../http/endpoint.ts";
import { LIMITS } from "../http/limits.ts";
import { warningsSchema } from "../http/schemas.ts";
import {
  CASE_LIMITS,
  cellsField,
  GRID_ENDPOINT,
  GRID_REPLY,
  optionParameter,
  READER_ERRORS,
  READER_QUERY,
  READER_WARNINGS,
  readSchema,
  textOrCells,
} from "./shared.ts";

const SAMPLE = "4\n7\n11 6 11 6 3 10 6\n7 9 6 13 5 15 5\n1 10 12 7 13 7 5\n13 11 10 8 10 12 13\n";

const requestSchema = textOrCells(
  cellsField<number>(["number"], `One castle, as rows of whole numbers from 0 to ${MAX_VALUE}.`),
  "CastleRequest",
  SAMPLE,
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

const replySchema = z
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

export const solveCastle = endpoint({
  ...GRID_ENDPOINT,
  name: "solveCastle",
  path: "/castle",
  summary: "Find a castle's rooms and its best wall",
  description: `Each cell is the sum of its walls: west 1, north 2, east 4, south 8. A text may hold several castles. ${CASE_LIMITS}`,
  query: {
    dialect: z.enum(DIALECT_NAMES).optional().meta({
      description:
        "The judge whose header and output to use. `usaco` and `boj` give columns first.",
      default: DEFAULT_DIALECT,
    }),
    include: optionParameter(listText(CASTLE_VIEWS)).meta({
      description: `Any of ${CASTLE_VIEWS.join(", ")}. In text, each follows the answer after a blank line.`,
      example: "sizes,labels",
    }),
    ...READER_QUERY,
  },
  body: { maxBytes: LIMITS.textBytes, json: requestSchema, textExample: SAMPLE },
  reply: {
    ...GRID_REPLY,
    description: "An answer for each castle. As text, the judge's exact output.",
    json: replySchema,
    textExample: "5\n9\n",
  },
  warnings: [...READER_WARNINGS, "no-header", "high-value", "open-border", "one-room"],
  errors: [...READER_ERRORS, "one-sided-wall"],
});

export type CastleReply = z.infer<typeof replySchema>;
