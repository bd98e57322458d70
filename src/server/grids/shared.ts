// The fields that the three grid routes have in common.
import { z } from "zod";
import { grouped, MAX_DETAILED_CELLS } from "../../core/limits.ts";
import type { OptionText } from "../../core/option-text.ts";
import type { Phrase } from "../../core/phrase.ts";
import { EMPTIES, LAYOUTS, SPLITS } from "../../problems/paste/options.ts";
import { bytesText, LIMITS } from "../http/limits.ts";

const flagParameter = (description: string) =>
  z
    .enum(["true", "false"])
    .transform((text) => text === "true")
    .optional()
    .meta({ description });

export const digitParameter = (description: string) =>
  z
    .enum(["0", "1"])
    .transform((text) => (text === "1" ? 1 : 0))
    .optional()
    .meta({ description });

export const READER_QUERY = {
  layout: z.enum(LAYOUTS).optional().meta({
    description: "What the text's lines hold, in order. An `ambiguous` error names the one to use.",
  }),
  header: flagParameter("Whether the text gives the grid's size. By default, its look decides."),
  split: z
    .enum(SPLITS)
    .optional()
    .meta({ description: "What a cell of the text is. By default, its look decides." }),
  read: flagParameter("`true` adds `read` to a JSON reply."),
};

export const emptyParameter = z.enum(EMPTIES).optional().meta({
  description: "Whether empty fields, and the missing end of a row drawn with spaces, are cells.",
});

export const readSchema = z
  .object({
    options: z.record(z.string(), z.string()).meta({
      description:
        "With these the text is read in this way and no other. The header `Masume-Read` has them too, in every format.",
    }),
    grids: z.array(
      z.object({
        rows: z.int(),
        cols: z.int(),
        cells: z
          .array(z.union([z.string(), z.number()]))
          .optional()
          .meta({
            description: `In reading order. Left out beyond ${grouped(MAX_DETAILED_CELLS)} cells in all.`,
          }),
        spans: z.array(z.int()).optional().meta({
          description:
            "Where each cell starts and ends in the text, in UTF-16 code units, if all of them are written there.",
        }),
      }),
    ),
    text: z.string().meta({ description: "The reply as `format=text` gives it." }),
  })
  .meta({ id: "Read", description: "What was read." });
export type WhatWasRead = z.infer<typeof readSchema>;

export const textField = z.string().meta({ description: "The input, as it would be in a file." });

/** A body of either `text` or `cells`. */
export function textOrCells<Value>(cells: z.ZodType<Value[][]>, id: string, sample: string) {
  return z
    .strictObject({ text: textField.optional(), cells: cells.optional() })
    .refine((body) => (body.text === undefined) !== (body.cells === undefined), {
      params: {
        en: "give either text or cells",
        ja: "text と cells のどちらか一方を指定してください",
      },
    })
    .meta({ id, description: "Either `text` or `cells`.", example: { text: sample } });
}

export function optionParameter<Value>({ parse, expected }: OptionText<Value>) {
  return z
    .string()
    .transform((text, context) => {
      const value = parse(text);
      if (value === undefined)
        context.issues.push({ code: "custom", input: text, params: expected });
      return value ?? z.NEVER;
    })
    .optional();
}

/**
 * An array of rows of the given JSON types. Checked by hand, because `z.array` goes on past the
 * first fault and would build half a million issues.
 */
export function cellsField<Value>(types: readonly ("number" | "string")[], description: string) {
  const allowed: readonly string[] = types;
  const isRow = (row: unknown) =>
    Array.isArray(row) && row.every((value) => allowed.includes(typeof value));
  const params: Phrase = {
    en: `must be an array of rows, each an array of ${types.map((type) => `${type}s`).join(" or ")}`,
    ja: `行の配列を指定してください。各行は ${types.join(" か ")} の配列です`,
  };
  return z
    .custom<Value[][]>((rows) => Array.isArray(rows) && rows.every(isRow), { params })
    .meta({
      type: "array",
      items: { type: "array", items: { type: types } },
      description: `${description} A body with \`cells\` is limited to ${bytesText(LIMITS.cellsBytes)}.`,
    });
}
