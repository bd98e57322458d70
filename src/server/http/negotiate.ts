// Whether a request sends text, and which format it asks for.
import type { HonoRequest } from "hono";
import { mediaTypeOf } from "./body.ts";
import { bodyOf, type Format, formatsOf, MEDIA_TYPES, type RouteDefinition } from "./definition.ts";

/** Where a route takes both, only `application/json` is JSON. */
export function sendsText(request: HonoRequest, route: RouteDefinition): boolean {
  const taken = bodyOf(route)?.content ?? {};
  const sendsJson = MEDIA_TYPES.json in taken && mediaTypeOf(request.raw) === MEDIA_TYPES.json;
  return MEDIA_TYPES.text in taken && !sendsJson;
}

/** `?format=`, then an `Accept` header with exactly one type, then text for text and JSON otherwise. */
export function formatOf(
  request: HonoRequest,
  route: RouteDefinition,
  offered: readonly Format[] = formatsOf(route),
): Format {
  const accept = request.header("accept") ?? "";
  const onlyType = accept.includes(",") ? "" : accept.split(";")[0].trim().toLowerCase();
  return (
    offered.find((format) => format === request.query("format")) ??
    offered.find((format) => MEDIA_TYPES[format] === onlyType) ??
    (sendsText(request, route) ? "text" : "json")
  );
}
