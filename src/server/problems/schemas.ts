import { z } from "zod";
import { STARTER_LANGUAGES } from "../../judge/problem.ts";
import { REASONS, VERDICTS } from "../../judge/verdicts.ts";
import { LIMITS } from "../http/limits.ts";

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
      .object({
        task: paragraphs,
        input: paragraphs,
        output: paragraphs,
        constraints: paragraphs,
        speed: paragraphs,
      })
      .meta({ description: "Paragraphs of plain text, with `code` between backticks." }),
    timeLimit: z.number().meta({ description: "Seconds for a case, and more on a slow machine." }),
    memoryLimit: z.int().meta({ description: "In MiB." }),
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
        speed: [],
      },
      timeLimit: 10,
      memoryLimit: 1024,
      sample: { input: "1 3\nS.G\n", output: "2\n", note: "Two moves to the right." },
      cases: [{ name: "basic-1", group: "basic", about: "a small maze" }],
      groups: [{ name: "basic", points: 30 }],
      starters: { cpp: "…", python: "…", javascript: "…" },
    },
  });

export const caseQuerySchema = z.object({
  seed: z.string().min(1).max(LIMITS.seedLength).optional().meta({
    description:
      "Gives the same input in every release, as `masume judge --case --seed` does. A new one by default.",
  }),
});

export const givenCaseSchema = z
  .object({ problem: z.string(), case: z.string(), seed: z.string(), input: z.string() })
  .meta({
    id: "Case",
    example: { problem: "maze", case: "one-row", seed: "1", input: "1 5\n.S..G\n" },
  });
export type GivenCase = z.infer<typeof givenCaseSchema>;

export const outputToCheckSchema = z
  .strictObject({
    input: z.string().meta({ description: "Any that obeys the statement." }),
    output: z.string(),
  })
  .meta({ id: "OutputToCheck", example: { input: "1 3\nS.G\n", output: "3\n" } });

export const checkedOutputSchema = z
  .object({
    verdict: z.enum(VERDICTS),
    reason: z.enum(REASONS),
    message: z.string(),
    expected: z.string().meta({ description: "A right output. A problem may accept others." }),
  })
  .meta({
    id: "CheckedOutput",
    example: {
      verdict: "WA",
      reason: "wrong-output",
      message: 'Line 1 should be "2", but is "3".',
      expected: "2\n",
    },
  });
export type CheckedOutput = z.infer<typeof checkedOutputSchema>;
