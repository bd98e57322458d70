// What each route takes and gives. A request is checked against this before its handler runs.
import { createRoute } from "@hono/zod-openapi";
import { jsonResponse, type Tag } from "../http/definition.ts";
import { catalogueSchema, statementSchema } from "./schemas.ts";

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
