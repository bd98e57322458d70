import { OpenAPIHono } from "@hono/zod-openapi";
import type { Language, Phrase } from "../../core/phrase.ts";
import { accepted } from "../../core/refusal.ts";
import { type BuiltInProblem, startersIn } from "../../judge/problem.ts";
import { fullScoreOf } from "../../judge/score.ts";
import { findProblem, PROBLEMS } from "../../problems/catalogue.ts";
import { noSuchProblem } from "../contests/problems.ts";
import type { ApiEnv } from "../http/middleware.ts";
import { jsonReply } from "../http/reply.ts";
import * as definitions from "./route-definitions.ts";

function listed(problem: BuiltInProblem, language: Language) {
  const { id, title, judge } = problem;
  return { id, title: title[language], kind: judge.kind, points: fullScoreOf(problem) };
}

function stated(problem: BuiltInProblem, language: Language) {
  const { task, input, output, constraints, sample } = problem.statement;
  const said = (paragraphs: readonly Phrase[]) => paragraphs.map((one) => one[language]);
  return {
    ...listed(problem, language),
    statement: {
      task: said(task),
      input: said(input),
      output: said(output),
      constraints: said(constraints),
    },
    sample: { ...sample, note: sample.note[language] },
    cases: problem.cases.map(({ name, group, about, budget, par }) => ({
      name,
      group,
      about: about[language],
      budget,
      par,
    })),
    groups: [...problem.groups],
    starters: startersIn(problem.starters, language),
  };
}

export const problemRoutes = new OpenAPIHono<ApiEnv>();

problemRoutes.openapi(definitions.listProblems, (c) =>
  jsonReply({ problems: PROBLEMS.map((one) => listed(one, c.var.language)) }, 200),
);

problemRoutes.openapi(definitions.getProblem, (c) => {
  const { id } = c.req.param();
  const problem = accepted(findProblem(id) ?? noSuchProblem("not-found", id));
  return jsonReply(stated(problem, c.var.language), 200);
});
