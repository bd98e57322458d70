// Only types come from the server, so that the page does not load the validator.
import { type ClientRequestOptions, type ClientResponse, hc } from "hono/client";
import type { Api } from "../server/api.ts";

/** The routes, by their paths below the API's root. */
export const api = hc<Api>("");

export interface RouteInput {
  param?: Record<string, string>;
  query?: object;
  json?: unknown;
}

/** A route's method, such as `api.contests.$post`. */
export type RouteMethod<Input, Reply> = (
  input: Input,
  options?: ClientRequestOptions,
) => Promise<Reply>;

type JsonIn<Reply> = Reply extends ClientResponse<infer Json, 200 | 201, "json"> ? Json : never;
/** What a route replies when it is asked for JSON. */
export type JsonOf<Reply> = [JsonIn<Reply>] extends [never] ? undefined : JsonIn<Reply>;

/** `hono/client` puts a parameter in its path as it is, even one with a slash or a question mark. */
export function encoded<Name extends string>(param: Record<Name, string>): Record<Name, string> {
  const entries = Object.entries<string>(param);
  const safe = entries.map(([name, value]) => [name, encodeURIComponent(value)]);
  return Object.fromEntries(safe);
}

export function sessionPath(id: string): string {
  return api.jigsaw.sessions[":id"].$path({ param: encoded({ id }) });
}

export function sessionSocketPath(id: string): string {
  return api.jigsaw.sessions[":id"].socket.$path({ param: encoded({ id }), query: {} });
}

export function submissionSocketPath(id: string): string {
  return api.submissions[":id"].socket.$path({ param: encoded({ id }), query: {} });
}

export function scoreboardSocketPath(id: string): string {
  return api.contests[":id"].socket.$path({ param: encoded({ id }), query: {} });
}
