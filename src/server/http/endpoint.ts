import { z } from "zod";
import type { RouteName } from "./paths.ts";

export const MEDIA_TYPES = {
  json: "application/json",
  text: "text/plain",
  svg: "image/svg+xml",
  csv: "text/csv",
} as const;
export type Format = keyof typeof MEDIA_TYPES;

/** One route of the API. The server validates with it, and the OpenAPI document is made from it. */
export interface Endpoint {
  name: RouteName | "solveCastle" | "solveMaze" | "listDiagonals";
  tag: "Grids" | "Problems" | "Jigsaw" | "Contests" | "Submissions" | "Standings" | "Final test";
  method: "get" | "post" | "put" | "patch" | "delete";
  /** Below `/api/v1`, with parameters in braces. */
  path: string;
  summary: string;
  description?: string;
  /** Query parameters, besides `format` and `strict`, which every route takes. */
  query?: z.ZodRawShape;
  body?: { maxBytes: number; json?: z.ZodType; textExample?: string; isOptional?: true };
  /** Whose token the route asks for; `owner-optional` shows the owner more. */
  token?: "owner" | "player" | "player-or-owner" | "owner-optional";
  takesIdempotencyKey?: true;
  reply: {
    status: 101 | 200 | 201 | 204;
    description: string;
    json?: z.ZodType;
    /** Offered besides JSON. */
    formats?: readonly Exclude<Format, "json">[];
    textExample?: string;
  };
  /** Codes that the route can warn with; under `strict` they are errors. */
  warnings?: readonly string[];
  /** Error codes, besides those that follow from the fields above. */
  errors?: readonly string[];
}

export function endpoint<const E extends Endpoint>(definition: E): E {
  return definition;
}

export function formatsOf({ reply }: Endpoint): [Format, ...Format[]] {
  return ["json", ...(reply.formats ?? [])];
}

export function querySchemaOf(definition: Endpoint) {
  return z.strictObject({
    ...definition.query,
    format: z
      .enum(formatsOf(definition))
      .optional()
      .meta({ description: "The reply's format. An `Accept` header with one type does the same." }),
    strict: z
      .enum(["true", "false"])
      .optional()
      .meta({ description: "`true` makes every warning an error." }),
  });
}
