import { z } from "zod";
import { listText } from "../../core/option-text.ts";
import { END_TEXT, MAZE_QUESTIONS, MAZE_VIEWS, WALL_TEXT } from "../../problems/maze/options.ts";
import { endpoint } from "../http/endpoint.ts";
import { LIMITS } from "../http/limits.ts";
import { warningsSchema } from "../http/schemas.ts";
import {
  CASE_LIMITS,
  cellsField,
  digitParameter,
  emptyParameter,
  GRID_ENDPOINT,
  GRID_REPLY,
  optionParameter,
  READER_ERRORS,
  READER_QUERY,
  READER_WARNINGS,
  readSchema,
  textOrCells,
} from "./shared.ts";

const SAMPLE = "S.#...\n..###.\n#.#...\n....#G\n";

const requestSchema = textOrCells(
  cellsField<string | number>(["number", "string"], "One maze, as rows of digits or characters."),
  "MazeRequest",
  SAMPLE,
);

const endSchema = z
  .object({ row: z.int(), col: z.int() })
  .nullable()
  .meta({ description: "Counted from 1." });

const caseSchema = z.object({
  rows: z.int(),
  cols: z.int(),
  areas: z.int().meta({ description: "The number of connected open areas." }),
  start: endSchema,
  goal: endSchema,
  distance: z.int().nullable().meta({ description: "The fewest moves. Null without a route." }),
  moves: z
    .string()
    .nullable()
    .meta({ description: "A shortest route, in the letters U, D, L and R." }),
  padded: z
    .string()
    .optional()
    .meta({ description: "The maze as one flat array, with a ring of wall around it." }),
  distances: z.array(z.array(z.int().nullable())).optional().meta({
    description:
      "The moves from the start to each cell. Null, or -1 in text, for a wall or a cell out of reach.",
  }),
});

const replySchema = z
  .object({ cases: z.array(caseSchema), read: readSchema.optional(), warnings: warningsSchema })
  .meta({
    id: "MazeReply",
    example: {
      cases: [
        {
          rows: 4,
          cols: 6,
          areas: 1,
          start: { row: 1, col: 1 },
          goal: { row: 4, col: 6 },
          distance: 10,
          moves: "RDDDRRURRD",
        },
      ],
      warnings: [],
    },
  });

const endParameter = (end: string, example: string) =>
  optionParameter(END_TEXT).meta({
    description: `The ${end} as \`row,col\`, counted from 1, or as the character that marks it, in place of any other in the text.`,
    example,
  });

export const solveMaze = endpoint({
  ...GRID_ENDPOINT,
  name: "solveMaze",
  path: "/maze",
  summary: "Find a shortest route through a maze, or count its open areas",
  description: `Rows of \`#\` and \`.\` or spaces, or of 0 and 1, with or without a header, or an array of them. The ends are S and G, s and g, A and B, or S and E, or two pairs of \`row col\` before or after the rows. A text may hold several mazes with headers. ${CASE_LIMITS}`,
  query: {
    ask: z.enum(MAZE_QUESTIONS).optional().meta({
      description:
        "What a text reply prints. By default `distance`, or `areas` for a maze with no ends.",
    }),
    start: endParameter("start", "1,1"),
    goal: endParameter("goal", "4,6"),
    open: digitParameter(
      "The digit that is open ground in a matrix of 0 and 1. By default 0, unless the ends are letters and the 1s join them.",
    ),
    origin: digitParameter("What the text counts its ends' rows and columns from."),
    wall: optionParameter(WALL_TEXT).meta({
      description: "The characters that are walls. Every other character is then open ground.",
      example: "#",
    }),
    include: optionParameter(listText(MAZE_VIEWS)).meta({
      description: `Any of ${MAZE_VIEWS.join(", ")}. In text, each follows the answer after a blank line.`,
      example: "padded",
    }),
    ...READER_QUERY,
    empty: emptyParameter,
  },
  body: { maxBytes: LIMITS.textBytes, json: requestSchema, textExample: SAMPLE },
  reply: {
    ...GRID_REPLY,
    description: "An answer for each maze. As text, what `ask` names.",
    json: replySchema,
    textExample: "10\n",
  },
  warnings: [...READER_WARNINGS, "no-ends", "one-line", "counted-from-zero"],
  errors: [...READER_ERRORS, "bad-end"],
});

export type MazeReply = z.infer<typeof replySchema>;
