// The fields of `POST /diagonals` and of its reply.
import { z } from "zod";
import { KEYS_TEXT } from "../../core/option-text.ts";
import { DEFAULT_DIRECTION, DIRECTIONS } from "../../problems/diagonals/diagonals.ts";
import { warningsSchema } from "../http/schemas.ts";
import {
  cellsField,
  emptyParameter,
  optionParameter,
  READER_QUERY,
  readSchema,
  textField,
} from "./shared.ts";

export const diagonalsRequestSchema = z
  .strictObject({
    text: textField.optional(),
    cells: cellsField<string | number>(
      ["number", "string"],
      "The grid, as rows of values.",
    ).optional(),
    rows: z.int().min(1).optional(),
    cols: z.int().min(1).optional(),
  })
  .refine((body) => ["text", "cells", "cols,rows"].includes(Object.keys(body).sort().join()), {
    params: {
      en: "give one of text, cells, or rows with cols",
      ja: "text、cells、rows と cols の組のうち、どれか1つを指定してください",
    },
  })
  .meta({
    id: "DiagonalsRequest",
    description: "One of `text`, `cells`, or `rows` with `cols` for cells numbered from 0.",
    example: { rows: 2, cols: 2 },
  });

const diagonalSchema = z.object({
  key: z.int().meta({ description: "i+j going down-left, and i−j going down-right." }),
  i: z.int().meta({ description: "The top cell's row, counted from 0." }),
  j: z.int().meta({ description: "The top cell's column, counted from 0." }),
  index: z.int().meta({ description: "The top cell's index in the flat array." }),
  stride: z.int().meta({ description: "What each step adds to the index." }),
  length: z.int(),
  offset: z.int().meta({
    description: "Where it starts in one array of length max(rows, cols) that all diagonals share.",
  }),
  values: z
    .array(z.union([z.string(), z.number()]))
    .meta({ description: "From the top cell down. Values read from text are strings." }),
});

const alignmentSchema = z.object({
  shift: z.number().meta({ description: "A whole number of steps, or one that ends in a half." }),
  later: z
    .int()
    .nullable()
    .meta({ description: "The key of the diagonal that starts later. Null if the shift is 0." }),
  pairs: z.array(z.tuple([z.int(), z.int()])).meta({
    description: "The flat indices of cells that face each other. None after a half step.",
  }),
});

export const diagonalsReplySchema = z
  .object({
    rows: z.int(),
    cols: z.int(),
    direction: z.enum(DIRECTIONS),
    diagonals: z.array(diagonalSchema),
    alignment: alignmentSchema.optional(),
    read: readSchema.optional(),
    warnings: warningsSchema,
  })
  .meta({
    id: "DiagonalsReply",
    example: {
      rows: 2,
      cols: 2,
      direction: "down-left",
      diagonals: [
        { key: 0, i: 0, j: 0, index: 0, stride: 1, length: 1, offset: 0, values: [0] },
        { key: 1, i: 0, j: 1, index: 1, stride: 1, length: 2, offset: 0, values: [1, 2] },
        { key: 2, i: 1, j: 1, index: 3, stride: 1, length: 1, offset: 0, values: [3] },
      ],
      warnings: [],
    },
  });

export const diagonalsQuerySchema = z.object({
  direction: z.enum(DIRECTIONS).optional().meta({
    description: "Which way the diagonals run from their top cells.",
    default: DEFAULT_DIRECTION,
  }),
  align: optionParameter(KEYS_TEXT).meta({
    description: "The keys of two diagonals to align.",
    example: "0,2",
  }),
  ...READER_QUERY,
  empty: emptyParameter,
});
