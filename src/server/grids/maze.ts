// The fields of `POST /maze` and of its reply.
import { z } from "zod";
import { listText } from "../../core/option-text.ts";
import { END_TEXT, MAZE_QUESTIONS, MAZE_VIEWS, WALL_TEXT } from "../../problems/maze/options.ts";
import { warningsSchema } from "../http/schemas.ts";
import {
  cellsField,
  digitParameter,
  emptyParameter,
  optionParameter,
  READER_QUERY,
  readSchema,
  textOrCells,
} from "./shared.ts";

export const MAZE_SAMPLE = "S.#...\n..###.\n#.#...\n....#G\n";

export const mazeRequestSchema = textOrCells(
  cellsField<string | number>(["number", "string"], "One maze, as rows of digits or characters."),
  "MazeRequest",
  MAZE_SAMPLE,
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

export const mazeReplySchema = z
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

export const mazeQuerySchema = z.object({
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
});

export type MazeReply = z.infer<typeof mazeReplySchema>;
