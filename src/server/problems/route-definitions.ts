// What each route takes and gives. A request is checked against this before its handler runs.
import { createRoute } from "@hono/zod-openapi";
import {
  jsonContent,
  jsonRequest,
  jsonResponse,
  type Tag,
  textContent,
} from "../http/definition.ts";
import { LIMITS } from "../http/limits.ts";
import {
  caseQuerySchema,
  catalogueSchema,
  checkedOutputSchema,
  givenCaseSchema,
  outputToCheckSchema,
  statementSchema,
} from "./schemas.ts";

const tags: Tag[] = ["Problems"];

export const listProblems = createRoute({
  operationId: "listProblems",
  method: "get",
  path: "/problems",
  tags,
  summary: "List the problems",
  responses: { 200: jsonResponse(catalogueSchema, "In the order in which they are best learnt.") },
});

export const getProblem = createRoute({
  operationId: "getProblem",
  method: "get",
  path: "/problems/{id}",
  tags,
  summary: "Read a problem",
  responses: {
    200: jsonResponse(statementSchema, "Its statement, sample, cases, groups and starters."),
  },
});

export const getCase = createRoute({
  operationId: "getCase",
  method: "get",
  path: "/problems/{id}/cases/{case}",
  tags,
  summary: "Get a case of a batch problem",
  description:
    "`GET /problems/{id}` lists the names of its cases. This needs no contest, and stores nothing.",
  request: { query: caseQuerySchema },
  responses: {
    200: {
      description: "Its input and its seed; as text, the input alone.",
      content: { ...jsonContent(givenCaseSchema), ...textContent() },
    },
  },
  "x-rate-limit": "cases" as const,
});

/** Its body is checked against `outputToCheckSchema` by the object that judges it. */
export const checkOutput = createRoute({
  operationId: "checkOutput",
  method: "post",
  path: "/problems/{id}/check",
  tags,
  summary: "Check an output of a batch problem",
  description: "It needs no contest, and stores nothing.",
  request: { body: jsonRequest(outputToCheckSchema, LIMITS.textBytes) },
  responses: { 200: jsonResponse(checkedOutputSchema, "The verdict, and a right output.") },
  "x-rate-limit": "cases" as const,
});
