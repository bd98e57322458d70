// What each route takes and gives. A body may be text, so its handler checks the JSON.
import { createRoute } from "@hono/zod-openapi";
import type { z } from "zod";
import { grouped, MAX_CASES, MAX_CELLS, MAX_DETAILED_CELLS } from "../../core/limits.ts";
import {
  jsonContent,
  requestBody,
  SVG_CONTENT,
  type Tag,
  textContent,
} from "../http/definition.ts";
import { LIMITS } from "../http/limits.ts";
import {
  CASTLE_SAMPLE,
  castleQuerySchema,
  castleReplySchema,
  castleRequestSchema,
} from "./castle.ts";
import { diagonalsQuerySchema, diagonalsReplySchema, diagonalsRequestSchema } from "./diagonals.ts";
import { MAZE_SAMPLE, mazeQuerySchema, mazeReplySchema, mazeRequestSchema } from "./maze.ts";

const tags: Tag[] = ["Grids"];
const READER_ERRORS = ["bad-value", "wrong-count", "ambiguous"];
const READER_WARNINGS = ["skipped-text", "swapped-header"];

const CASE_LIMITS = `A request holds at most ${grouped(MAX_CASES)} cases and ${grouped(MAX_CELLS)} cells, or ${grouped(MAX_DETAILED_CELLS)} cells with \`include\` or as a picture. A picture of over 10,000 cells has no writing in them. Large bodies that are still arriving share a budget, so one may get 503 \`busy\` if many come at once or it stalls.`;

function gridBody<Schema extends z.ZodType>(schema: Schema, textExample: string) {
  return requestBody({ ...jsonContent(schema), ...textContent(textExample) }, LIMITS.textBytes);
}

function gridContent<Schema extends z.ZodType>(schema: Schema, textExample: string) {
  return { ...jsonContent(schema), ...textContent(textExample), ...SVG_CONTENT };
}

export const solveCastle = createRoute({
  operationId: "solveCastle",
  method: "post",
  path: "/castle",
  tags,
  summary: "Find a castle's rooms and its best wall",
  description: `Each cell is the sum of its walls: west 1, north 2, east 4, south 8. A text may hold several castles. ${CASE_LIMITS}`,
  request: { query: castleQuerySchema, body: gridBody(castleRequestSchema, CASTLE_SAMPLE) },
  responses: {
    200: {
      description: "An answer for each castle. As text, the judge's exact output.",
      content: gridContent(castleReplySchema, "5\n9\n"),
    },
  },
  "x-warnings": [...READER_WARNINGS, "no-header", "high-value", "open-border", "one-room"],
  "x-errors": [...READER_ERRORS, "one-sided-wall"],
});

export const solveMaze = createRoute({
  operationId: "solveMaze",
  method: "post",
  path: "/maze",
  tags,
  summary: "Find a shortest route through a maze, or count its open areas",
  description: `Rows of \`#\` and \`.\` or spaces, or of 0 and 1, with or without a header, or an array of them. The ends are S and G, s and g, A and B, or S and E, or two pairs of \`row col\` before or after the rows. A text may hold several mazes with headers. ${CASE_LIMITS}`,
  request: { query: mazeQuerySchema, body: gridBody(mazeRequestSchema, MAZE_SAMPLE) },
  responses: {
    200: {
      description: "An answer for each maze. As text, what `ask` names.",
      content: gridContent(mazeReplySchema, "10\n"),
    },
  },
  "x-warnings": [...READER_WARNINGS, "no-ends", "one-line", "counted-from-zero"],
  "x-errors": [...READER_ERRORS, "bad-end"],
});

export const listDiagonals = createRoute({
  operationId: "listDiagonals",
  method: "post",
  path: "/diagonals",
  tags,
  summary: "List a grid's diagonals, and align two of them",
  description: `The grid is rows of characters or of separated values, and has at most ${grouped(MAX_DETAILED_CELLS)} cells.`,
  request: { query: diagonalsQuerySchema, body: gridBody(diagonalsRequestSchema, "abc\ndef\n") },
  responses: {
    200: {
      description: "The diagonals in order of their keys. As text, a line of values for each.",
      content: gridContent(diagonalsReplySchema, "a\nb d\nc e\nf\n"),
    },
  },
  "x-warnings": [...READER_WARNINGS, "one-line"],
  "x-errors": READER_ERRORS,
});
