// Parts that the schemas of several features share.
import { z } from "zod";
import { REFUSAL_CAUSES, type RefusalFacts } from "../../core/input-error.ts";

/** A check's own message. Zod takes only a string, so both languages travel in it as JSON. */
export function bilingualError(en: string, ja: string): { error: string } {
  return { error: JSON.stringify({ en, ja }) };
}

/** A query parameter that holds a count. `z.coerce` would read an empty one as 0. */
export const countParameter = z
  .string()
  .regex(
    /^\d{1,15}$/,
    bilingualError("must be a whole number, 0 or more", "0以上の整数を指定してください"),
  )
  .transform(Number);

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

export const timeZoneSchema = z
  .string()
  .refine(
    isTimeZone,
    bilingualError(
      "must be a time zone, such as Asia/Tokyo",
      "Asia/Tokyo のようなタイムゾーンを指定してください",
    ),
  );

export const warningsSchema = z.array(
  z
    .object({
      code: z.string(),
      message: z.string(),
      line: z.int().optional(),
      column: z.int().optional(),
    })
    .meta({ id: "Warning" }),
);

export const timeSchema = z.iso.datetime().meta({ example: "2027-01-15T09:00:00.000Z" });

export const errorBodySchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().meta({ description: "Stable; the words of `detail` may change." }),
    detail: z.string().meta({ description: "In Japanese if `Accept-Language` prefers it." }),
    line: z.int().optional(),
    column: z.int().optional().meta({ description: "Counts code points, from 1." }),
    fault: z.string().optional().meta({ description: "`detail` without its `remedies`." }),
    remedies: z
      .array(z.object({ when: z.string(), options: z.record(z.string(), z.string().nullable()) }))
      .optional()
      .meta({
        description:
          "Query parameters that would help, such as those that choose each reading of an `ambiguous` text. A value is null if only you can know it.",
      }),
    field: z.string().optional().meta({ description: "The field at fault, such as `name`." }),
    cause: z
      .string()
      .optional()
      .meta({
        description: `Tells apart errors that share a code: ${REFUSAL_CAUSES.join(", ")}. \`allowance-spent\` means that a day of Cloudflare's free plan is used up.`,
      }),
    time: timeSchema
      .optional()
      .meta({ description: "When the problem opens or closed, or a spent allowance returns." }),
  })
  .meta({
    id: "Problem",
    description: "An error, as in RFC 9457.",
    example: {
      type: "about:blank",
      title: "Unprocessable Content",
      status: 422,
      code: "bad-request",
      detail: "rows: Too big: expected number to be <=8",
    },
  });
export type ErrorBody = z.infer<typeof errorBodySchema> & Pick<RefusalFacts, "cause">;
