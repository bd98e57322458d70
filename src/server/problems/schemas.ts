import { z } from "zod";
import { STARTER_LANGUAGES } from "../../judge/problem.ts";

const paragraphs = z.array(z.string());
const EXAMPLE = { id: "maze", title: "Maze", kind: "batch", points: 100 };

const listed = {
  id: z.string(),
  title: z.string(),
  kind: z.enum(["batch", "interactive"]),
  points: z.int(),
};

export const catalogueSchema = z
  .object({ problems: z.array(z.object(listed)) })
  .meta({ id: "Catalogue", example: { problems: [EXAMPLE] } });

export const statementSchema = z
  .object({
    ...listed,
    statement: z
      .object({ task: paragraphs, input: paragraphs, output: paragraphs, constraints: paragraphs })
      .meta({ description: "Paragraphs of plain text, with `code` between backticks." }),
    sample: z.object({ input: z.string(), output: z.string(), note: z.string() }),
    cases: z.array(
      z.object({
        name: z.string(),
        group: z.string(),
        about: z.string(),
        budget: z.int().optional(),
        par: z.int().optional(),
      }),
    ),
    groups: z.array(z.object({ name: z.string(), points: z.int() })),
    starters: z.record(z.enum(STARTER_LANGUAGES), z.string()),
  })
  .meta({
    id: "Statement",
    example: {
      ...EXAMPLE,
      statement: {
        task: ["Find the fewest moves from `S` to `G`."],
        input: ["`H W`, then H rows."],
        output: ["The fewest moves, or `-1`."],
        constraints: ["1 ≤ H, W ≤ 50"],
      },
      sample: { input: "1 3\nS.G\n", output: "2\n", note: "Two moves to the right." },
      cases: [{ name: "basic-1", group: "basic", about: "a small maze" }],
      groups: [{ name: "basic", points: 30 }],
      starters: { cpp: "…", python: "…", javascript: "…" },
    },
  });
