// The rules that all routes share. They run before a route's validators and its handler.
import type { Context, MiddlewareHandler } from "hono";
import type { Language } from "../../core/phrase.ts";
import type { Env } from "../env.ts";
import { mediaTypeOf, readBody } from "./body.ts";
import {
  bodyOf,
  type Format,
  MEDIA_TYPES,
  querySchemaOf,
  type RouteDefinition,
} from "./definition.ts";
import { formatOf, sendsText } from "./negotiate.ts";
import { limitRate } from "./rate-limit.ts";
import { jsonIn, queryOf, validated } from "./validate.ts";

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

export interface ApiEnv {
  Bindings: Env;
  Variables: {
    language: Language;
    route: RouteDefinition;
    /** Of the reply. */
    format: Format;
    /** Set once the body is read: it is text on a single line, as `curl -d @file` leaves it. */
    mayHaveLostLineEnds?: boolean;
  };
}
export type ApiContext = Context<ApiEnv>;

/** Checks the query, counts the request, and only then reads a JSON body. */
export function sharedRules(route: RouteDefinition): MiddlewareHandler<ApiEnv> {
  const querySchema = querySchemaOf(route);
  const work = route["x-rate-limit"];
  const body = route.request?.body;
  return async (c, next) => {
    c.set("route", route);
    c.set("format", formatOf(c.req, route));
    // Hono's validator sees only the route's own parameters, and only once the body has been read.
    validated(querySchema, queryOf(new URL(c.req.url)), "query");
    if (work) await limitRate({ env: c.env, request: c.req.raw }, work);
    if (body && MEDIA_TYPES.json in body.content) await readJson(c, body.required);
    await next();
  };
}

/**
 * Reads the JSON for Hono's validator. By itself that would read a body of any size and depth,
 * not say where a syntax error is, and refuse the content type that `curl -d` sends. So it is
 * handed a stand-in request, with only the address and headers, whose `json` is the value read here.
 */
async function readJson(c: ApiContext, isRequired: boolean): Promise<void> {
  const bytes = await bodyBytes(c);
  const value = bytes.length === 0 && !isRequired ? {} : jsonIn(bytes);
  const headers = new Headers(c.req.raw.headers);
  headers.set("content-type", MEDIA_TYPES.json);
  c.req.raw = new Request(c.req.url, { method: c.req.method, headers });
  c.req.json = async <T>() => value as T;
}

/** For a handler that takes its body from `bodyBytes`, so that nothing parses it beforehand. */
export function withRawBody<Route extends RouteDefinition>(route: Route) {
  const { body, ...request } = route.request ?? {};
  return { ...route, request, "x-raw-body": body } as Omit<Route, "request"> & {
    request: Omit<Route["request"], "body">;
  };
}

/** The body, within its route's limit. It can be read only once. */
export async function bodyBytes(c: ApiContext): Promise<Uint8Array> {
  const { route } = c.var;
  const bytes = await readBody(c.req.raw, bodyOf(route)?.maxBytes ?? 0);
  c.set("mayHaveLostLineEnds", sendsText(c.req, route) && isOneLine(bytes));
  return bytes;
}

function isOneLine(bytes: Uint8Array): boolean {
  return bytes.length > 0 && !bytes.includes(LINE_FEED) && !bytes.includes(CARRIAGE_RETURN);
}

/** Only `curl -d` and its like send text as a form, so then the line ends were most likely stripped. */
export function hasLostLineEnds(c: ApiContext): boolean {
  const isForm = mediaTypeOf(c.req.raw) === "application/x-www-form-urlencoded";
  return isForm && c.var.mayHaveLostLineEnds === true;
}
