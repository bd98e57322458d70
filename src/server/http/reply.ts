import type { TypedResponse } from "hono";
import type { JSONParsed } from "hono/utils/types";
import { type SvgNode, svgText } from "../../core/svg.ts";
import { type Format, MEDIA_TYPES } from "./definition.ts";
import { jsonBody } from "./json-body.ts";

type Status = 200 | 201;
type JsonReply<Json, S extends Status> = Response & TypedResponse<JSONParsed<Json>, S, "json">;

/** A function for each format that a route offers. */
export interface Renderers<Json> {
  json: () => Json;
  text: () => string;
  svg?: () => SvgNode;
}

/** As `c.json`, but a long reply is streamed. */
export function jsonReply<Json extends object, S extends Status>(json: Json, status: S) {
  const headers = { "content-type": MEDIA_TYPES.json };
  return new Response(jsonBody(json), { status, headers }) as JsonReply<Json, S>;
}

/** For JSON that an object has written, so that the Worker need not. */
export function writtenJsonReply<Json extends object>(json: ReadableStream) {
  const headers = { "content-type": MEDIA_TYPES.json };
  return new Response(json, { headers }) as JsonReply<Json, 200>;
}

function textReply(body: string | ReadableStream, format: Format, status: Status): Response {
  const headers = { "content-type": `${MEDIA_TYPES[format]}; charset=utf-8` };
  return new Response(body, { status, headers });
}

export function csvReply(body: string | ReadableStream, fileName: string): Response {
  const response = textReply(body, "csv", 200);
  const plain = fileName.replace(/[^\w .-]/g, "_");
  const encoded = encodeURIComponent(fileName).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  const whole = plain === fileName ? "" : `; filename*=UTF-8''${encoded}`;
  response.headers.set("content-disposition", `attachment; filename="${plain}"${whole}`);
  return response;
}

/**
 * Runs only the renderer of `format`. Hono checks no reply's type on a route that offers SVG or CSV,
 * so there the function that makes the JSON must declare its schema's type.
 */
export function replyAs<Json extends object, S extends Status>(
  format: Format,
  { json, text, svg }: Renderers<Json>,
  status: S,
): JsonReply<Json, S> {
  if (format === "json") return jsonReply(json(), status);
  const body = format === "svg" && svg ? svgText(svg()) : text();
  return textReply(body, format, status) as JsonReply<Json, S>;
}
