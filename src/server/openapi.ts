// The build runs this, since it takes several times the CPU that a free Worker's request has.
import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import { z } from "zod";
import { version } from "../../package.json";
import { endpoints } from "./app.ts";
import { type Endpoint, formatsOf, MEDIA_TYPES, querySchemaOf } from "./http/endpoint.ts";
import { bytesText, LIMITS } from "./http/limits.ts";
import { API_ROOT } from "./http/links.ts";
import { statusOf } from "./http/refusals.ts";
import { errorBodySchema } from "./http/schemas.ts";

const DESCRIPTION = `Solves grid problems, judges programs for them, and hosts contests.

A body sent as \`application/json\` is JSON; where a route takes text, any other body is text. Text in gives the judge's text out, and \`?format=\` overrides that. An unknown parameter or field is an error. Errors have a stable \`code\`, which is also in the \`Masume-Error\` header. Any origin may call the API.`;

const textContent = (example?: string) => ({ schema: z.string().meta({ example }) });

function errorCodes(endpoint: Endpoint): string[] {
  const { name, path, body, token, errors = [], warnings = [] } = endpoint;
  const hasId = path.includes("{id}");
  const isStored = hasId
    ? name !== "getProblem"
    : name === "createSession" || name === "createContest";
  return [
    ...new Set([
      "bad-request",
      ...(body ? ["too-large"] : []),
      ...(token && token !== "owner-optional" ? ["unauthorized", "forbidden"] : []),
      ...(hasId ? ["not-found"] : []),
      ...(isStored ? ["too-fast", "busy"] : []),
      ...errors,
      ...warnings,
    ]),
  ];
}

function responsesOf(endpoint: Endpoint): RouteConfig["responses"] {
  const { status, description, json, textExample } = endpoint.reply;
  const content = formatsOf(endpoint).map((format) => [
    MEDIA_TYPES[format],
    format === "json" ? { schema: json } : textContent(format === "text" ? textExample : undefined),
  ]);
  const responses: RouteConfig["responses"] = {
    [status]: { description, ...(json && { content: Object.fromEntries(content) }) },
  };
  const codes = errorCodes(endpoint);
  for (const errorStatus of new Set(codes.map(statusOf))) {
    const ofStatus = codes.filter((code) => statusOf(code) === errorStatus);
    responses[errorStatus] = {
      description: ofStatus.map((code) => `\`${code}\``).join(", "),
      "x-codes": ofStatus,
      content: {
        "application/problem+json": { schema: errorBodySchema },
        ...(formatsOf(endpoint).includes("text") && { [MEDIA_TYPES.text]: textContent() }),
      },
    } as RouteConfig["responses"][string];
  }
  return responses;
}

function requestOf(endpoint: Endpoint): RouteConfig["request"] {
  const { path, body, takesIdempotencyKey } = endpoint;
  const names = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => name);
  const key = z.string().min(LIMITS.minIdempotencyKeyLength).optional().meta({
    description: "A secret of your own. Repeating it returns the same thing, tokens included.",
  });
  return {
    params: z.object(Object.fromEntries(names.map((name) => [name, z.string()]))),
    query: querySchemaOf(endpoint),
    headers: takesIdempotencyKey && z.object({ "Idempotency-Key": key }),
    body: body && {
      required: !body.isOptional,
      description: `At most ${bytesText(body.maxBytes)}.`,
      content: {
        ...(body.json && { [MEDIA_TYPES.json]: { schema: body.json } }),
        ...(body.textExample && { [MEDIA_TYPES.text]: textContent(body.textExample) }),
      },
    },
  };
}

function securityOf({ token }: Endpoint): RouteConfig["security"] {
  if (token === "owner-optional") return [{ owner: [] }, {}];
  if (token === "player-or-owner") return [{ player: [] }, { owner: [] }];
  return token ? [{ [token]: [] }] : [];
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
  for (const endpoint of endpoints) {
    registry.registerPath({
      operationId: endpoint.name,
      method: endpoint.method,
      path: API_ROOT + endpoint.path,
      tags: [endpoint.tag],
      summary: endpoint.summary,
      description: endpoint.description,
      security: securityOf(endpoint),
      request: requestOf(endpoint),
      responses: responsesOf(endpoint),
      ...(endpoint.warnings && { "x-warnings": endpoint.warnings }),
    });
  }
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
