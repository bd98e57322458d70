import { OpenAPIHono } from "@hono/zod-openapi";
import type { Language, Phrase } from "../../core/phrase.ts";
import { randomKey } from "../../core/random.ts";
import { accepted, badRequest, refusalError } from "../../core/refusal.ts";
import { limitsOf } from "../../judge/limits.ts";
import { type BuiltInProblem, isBatch, startersIn } from "../../judge/problem.ts";
import { fullScoreOf } from "../../judge/score.ts";
import { findProblem, PROBLEMS } from "../../problems/catalogue.ts";
import { noSuchCase, noSuchProblem } from "../contests/problems.ts";
import { type ApiEnv, bodyBytes, withRawBody } from "../http/middleware.ts";
import { jsonReply } from "../http/reply.ts";
import { withCases } from "../http/stubs.ts";
import * as definitions from "./route-definitions.ts";

function listed(problem: BuiltInProblem, language: Language) {
  const { id, title, judge } = problem;
  return { id, title: title[language], kind: judge.kind, points: fullScoreOf(problem) };
}

function stated(problem: BuiltInProblem, language: Language) {
  const { task, input, output, constraints, speed, sample } = problem.statement;
  const said = (paragraphs: readonly Phrase[]) => paragraphs.map((one) => one[language]);
  return {
    ...listed(problem, language),
    statement: {
      task: said(task),
      input: said(input),
      output: said(output),
      constraints: said(constraints),
      speed: said(speed),
    },
    ...limitsOf(problem),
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

const problemNamed = (id: string) => accepted(findProblem(id) ?? noSuchProblem("not-found", id));

function batchProblemNamed(id: string): BuiltInProblem {
  const problem = problemNamed(id);
  if (isBatch(problem)) return problem;
  throw badRequest(
    `${id} is interactive, so it has no input or output by itself. Play it with POST /jigsaw/sessions.`,
    `${id} は対話型の問題なので、入力と出力だけでは判定できません。POST /jigsaw/sessions で始めてください。`,
  );
}

export const problemRoutes = new OpenAPIHono<ApiEnv>();

problemRoutes.openapi(definitions.listProblems, (c) =>
  jsonReply({ problems: PROBLEMS.map((one) => listed(one, c.var.language)) }, 200),
);

problemRoutes.openapi(definitions.getProblem, (c) =>
  jsonReply(stated(problemNamed(c.req.param("id")), c.var.language), 200),
);

problemRoutes.openapi(definitions.getCase, (c) => {
  const { id, case: name } = c.req.param();
  const { cases } = batchProblemNamed(id);
  const names = cases.map((one) => one.name);
  if (!names.includes(name)) throw refusalError(noSuchCase("not-found", name, names));
  const { seed = randomKey() } = c.req.valid("query");
  return withCases(c.env, (object) => object.make({ problem: id, case: name, seed }, c.var.format));
});

problemRoutes.openapi(withRawBody(definitions.checkOutput), async (c) => {
  const { id } = batchProblemNamed(c.req.param("id"));
  const body = await bodyBytes(c);
  return withCases(c.env, (object) => object.check(id, body, c.var.language));
});
