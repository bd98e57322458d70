import { createRoute } from "@hono/zod-openapi";
import { IDEMPOTENCY_KEY, jsonRequest, jsonResponse, OWNER, type Tag } from "../http/definition.ts";
import { LIMITS } from "../http/limits.ts";
import { classListSchema, enrolledSchema } from "./schemas.ts";

const tags: Tag[] = ["Contests"];

export const enrolPlayers = createRoute({
  operationId: "enrolPlayers",
  method: "post",
  path: "/contests/{id}/roster",
  tags,
  summary: "Add a class list",
  description:
    "All are added or none, also while joining is stopped. A player of the same name is the same student, unless their numbers differ: they keep their token, and gain the number if they had none. `name-taken` lists the first ten clashes: a name or a number that is listed twice, a name whose player has another number, or a number that another player has.",
  security: OWNER,
  parameters: [IDEMPOTENCY_KEY],
  request: { body: jsonRequest(classListSchema, LIMITS.documentBytes) },
  responses: { 201: jsonResponse(enrolledSchema, "In the order of the list.") },
  "x-errors": ["name-taken", "full"],
});
