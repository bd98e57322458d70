// The build runs this, since it takes several times the CPU that a free Worker's request has.
import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import { z } from "zod";
import { version } from "../../package.json";
import { ROUTES } from "./app.ts";
import {
  bodyOf,
  formatsOf,
  querySchemaOf,
  type RouteDefinition,
  textContent,
} from "./http/definition.ts";
import { API_ROOT } from "./http/links.ts";
import { statusOf } from "./http/refusals.ts";
import { errorBodySchema } from "./http/schemas.ts";

const DESCRIPTION = `Solves grid problems, judges programs for them, and hosts contests.

A body sent as \`application/json\` is JSON; where a route takes text, any other body is text. Text in gives the judge's text out, and \`?format=\` overrides that. An unknown parameter or field is an error. Errors have a stable \`code\`, which is also in the \`Masume-Error\` header. Any origin may call the API.

A route that takes only JSON parses it whatever its type says. A route that takes text also takes a multipart upload of one file. The codes of a reply's warnings are in the \`Masume-Warnings\` header. A 429 or 503 has \`Retry-After\`, unless storage is full.`;

function errorCodes(route: RouteDefinition): string[] {
  const { path, security } = route;
  const needsToken = security?.every((way) => Object.keys(way).length > 0);
  const hasId = path.includes("{id}");
  const isStored = route["x-rate-limit"] || (hasId && !path.startsWith("/problems/"));
  return [
    ...new Set([
      "bad-request",
      ...(bodyOf(route) ? ["too-large"] : []),
      ...(needsToken ? ["unauthorized", "forbidden"] : []),
      ...(hasId ? ["not-found"] : []),
      ...(isStored ? ["too-fast", "busy"] : []),
      ...(route["x-errors"] ?? []),
      ...(route["x-warnings"] ?? []),
    ]),
  ];
}

function errorResponses(route: RouteDefinition): RouteConfig["responses"] {
  const codes = errorCodes(route);
  const content = {
    "application/problem+json": { schema: errorBodySchema },
    ...(formatsOf(route).includes("text") && textContent()),
  };
  const responses = [...new Set(codes.map(statusOf))].map((status) => {
    const ofStatus = codes.filter((code) => statusOf(code) === status);
    const description = ofStatus.map((code) => `\`${code}\``).join(", ");
    return [status, { description, "x-codes": ofStatus, content }];
  });
  return Object.fromEntries(responses);
}

function requestOf(route: RouteDefinition): RouteConfig["request"] {
  const names = Array.from(route.path.matchAll(/\{(\w+)\}/g), ([, name]) => name);
  const body = bodyOf(route);
  return {
    params: z.object(Object.fromEntries(names.map((name) => [name, z.string()]))),
    query: querySchemaOf(route),
    body: body && { required: body.required, description: body.description, content: body.content },
  };
}

/** A route's own definition, with the parameters and errors that the shared rules add. */
function documented(route: RouteDefinition): RouteConfig {
  return {
    operationId: route.operationId,
    method: route.method,
    path: API_ROOT + route.path,
    tags: route.tags,
    summary: route.summary,
    description: route.description,
    security: route.security ?? [],
    "x-warnings": route["x-warnings"],
    parameters: route.parameters,
    request: requestOf(route),
    responses: { ...route.responses, ...errorResponses(route) },
  };
}

/** The OpenAPI 3.1 document, made from the schemas that validate the requests. */
export function openApiDocument() {
  const builder = new OpenAPIHono();
  const registry = builder.openAPIRegistry;
  for (const holder of ["owner", "player"]) {
    registry.registerComponent("securitySchemes", holder, {
      type: "http",
      scheme: "bearer",
      description: `The token of a contest's ${holder}.`,
    });
  }
  for (const route of ROUTES) registry.registerPath(documented(route));
  return builder.getOpenAPI31Document({
    openapi: "3.1.0",
    info: {
      title: "Masume",
      version,
      description: DESCRIPTION,
      license: { name: "MIT", url: "https://opensource.org/license/mit" },
    },
    servers: [{ url: "/" }],
  });
}
