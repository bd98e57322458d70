// The parts of a route's definition for `createRoute`, and what the shared rules read from one.
import type { RouteConfig } from "@hono/zod-openapi";
import { z } from "zod";
import { bytesText, LIMITS } from "./limits.ts";

export const MEDIA_TYPES = {
  json: "application/json",
  text: "text/plain",
  svg: "image/svg+xml",
  csv: "text/csv",
} as const;
export type Format = keyof typeof MEDIA_TYPES;

export type Tag =
  | "Grids"
  | "Problems"
  | "Jigsaw"
  | "Contests"
  | "Submissions"
  | "Standings"
  | "Final test"
  | "Backups"
  | "Own problems";

/** Each kind of work is counted apart by the rate limit. */
export type Work = "create-session" | "review" | "cases" | "enrol" | "contest";

export interface BodyDefinition {
  required: boolean;
  description: string;
  maxBytes: number;
  content: Record<string, { schema: object }>;
}

/** What `createRoute` is given, with the extensions that are ours. */
export type RouteDefinition = Omit<RouteConfig, "request"> & {
  request?: { query?: z.ZodObject; body?: BodyDefinition };
  /** Counted before the body is read. `inContest` counts a contest's other calls. */
  "x-rate-limit"?: Work;
  /** Error codes, besides those that follow from the rest of the definition. */
  "x-errors"?: readonly string[];
  /** Codes that the route can warn with; under `strict` they are errors. */
  "x-warnings"?: readonly string[];
  /** Where `withRawBody` keeps the body, out of the validator's sight. */
  "x-raw-body"?: BodyDefinition;
};

type Security = NonNullable<RouteConfig["security"]>;

// These only describe. A token is checked by the contest's object, which holds its hash.
export const OWNER: Security = [{ owner: [] }];
export const PLAYER: Security = [{ player: [] }];
export const PLAYER_OR_OWNER: Security = [...PLAYER, ...OWNER];
export const OWNER_OR_ANYONE: Security = [...OWNER, {}];
export const MEMBER_OR_ANYONE: Security = [...PLAYER_OR_OWNER, {}];

const KEY_DESCRIPTION =
  "A secret of your own. Repeating it returns the same thing, tokens included. Using it to ask for something else is an error.";

/** Describes the header that `creationKey` checks. */
export const IDEMPOTENCY_KEY = {
  name: "Idempotency-Key",
  in: "header",
  required: false,
  description: KEY_DESCRIPTION,
  schema: {
    type: "string",
    minLength: LIMITS.minIdempotencyKeyLength,
    description: KEY_DESCRIPTION,
  },
} as const;

/** Describes the header that `checkUploadKey` checks. */
export const UPLOAD_KEY = {
  name: "Masume-Upload-Key",
  in: "header",
  required: false,
  description: "The server's key, which its host got when deploying it.",
  schema: { type: "string" },
} as const;

export function jsonContent<Schema extends z.ZodType>(schema: Schema) {
  return { [MEDIA_TYPES.json]: { schema } };
}

export function textContent(example?: string) {
  return { [MEDIA_TYPES.text]: { schema: { type: "string", example } } } as const;
}

export const SVG_CONTENT = { [MEDIA_TYPES.svg]: { schema: { type: "string" } } } as const;
export const BYTES_TYPE = "application/octet-stream";
export const BYTES_CONTENT = {
  [BYTES_TYPE]: { schema: { type: "string" } },
} as const;
export const CSV_CONTENT = { [MEDIA_TYPES.csv]: { schema: { type: "string" } } } as const;

export function requestBody<Content>(content: Content, maxBytes: number = LIMITS.messageBytes) {
  return { required: true, description: `At most ${bytesText(maxBytes)}.`, maxBytes, content };
}

export function jsonRequest<Schema extends z.ZodType>(schema: Schema, maxBytes?: number) {
  return requestBody(jsonContent(schema), maxBytes);
}

export function jsonResponse<Schema extends z.ZodType>(schema: Schema, description: string) {
  return { description, content: jsonContent(schema) };
}

export function bodyOf(route: RouteDefinition): BodyDefinition | undefined {
  return route.request?.body ?? route["x-raw-body"];
}

/** The formats that a route can reply in. JSON is always one, if only for its errors. */
export function formatsOf({ responses }: RouteDefinition): [Format, ...Format[]] {
  const success = responses[200] ?? responses[201] ?? {};
  const content = ("content" in success && success.content) || {};
  const others = (["text", "svg", "csv"] as const).filter((one) => MEDIA_TYPES[one] in content);
  return ["json", ...others];
}

/** A route's own query parameters, the two that every route takes, and no other. */
export function querySchemaOf(route: RouteDefinition) {
  return z.strictObject({
    ...route.request?.query?.shape,
    format: z
      .enum(formatsOf(route))
      .optional()
      .meta({ description: "The reply's format. An `Accept` header with one type does the same." }),
    strict: z
      .enum(["true", "false"])
      .optional()
      .meta({ description: "`true` makes every warning an error." }),
  });
}
