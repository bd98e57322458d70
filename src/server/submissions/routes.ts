import { OpenAPIHono } from "@hono/zod-openapi";
import { randomKey } from "../../core/random.ts";
import { badRequest } from "../../core/refusal.ts";
import { isBatch } from "../../judge/problem.ts";
import { storedProblem } from "../contests/problems.ts";
import type { Env } from "../env.ts";
import { type ApiEnv, bodyBytes, withRawBody } from "../http/middleware.ts";
import { jsonReply } from "../http/reply.ts";
import { derived, withCheckDigits } from "../http/secrets.ts";
import { againInContest, inContest, socketUpgrade, withSession } from "../http/stubs.ts";
import type { JudgingHead } from "../sessions/judging.ts";
import { isoTime } from "../sessions/view.ts";
import { findingsIn } from "./findings.ts";
import * as definitions from "./route-definitions.ts";
import type { StartedSubmission } from "./schemas.ts";
import { startedCaseView } from "./view.ts";

export function nameIn({
  player,
  problem,
  number,
}: Record<"player" | "problem" | "number", string>) {
  if (/^[1-9]\d{0,8}$/.test(number)) return { player, problem, number: Number(number) };
  throw badRequest("submissions are numbered from 1", "提出番号は1以上の整数で指定してください");
}

async function newJudgingId(): Promise<string> {
  return (await withCheckDigits(randomKey())) + randomKey();
}

async function startedView(env: Env, head: JudgingHead): Promise<StartedSubmission["cases"]> {
  const handsOutAll = isBatch(storedProblem(head.problem));
  const started = await withSession(env, head.id, (object) => object.start(head));
  return head.cases.map((name) => {
    const found = started.find((one) => one.name === name);
    const drawn = found?.seed ? { seed: found.seed } : { input: found?.input };
    return {
      case: name,
      finished: found?.finished ?? false,
      expiresAt: found ? isoTime(found.expiresAt) : null,
      // A dialogue's input holds its secret.
      ...(handsOutAll ? drawn : { socket: head.id }),
    };
  });
}

export const submissionRoutes = new OpenAPIHono<ApiEnv>();

// Two steps, each repeatable: the contest records the judging's id, and then the judging is made.
submissionRoutes.openapi(definitions.startSubmission, async (c) => {
  const { source, version } = c.req.valid("json");
  const hashed = source && { ...source, hash: await derived(source.text, source.language) };
  const wanted = { ...nameIn(c.req.param()), source: hashed, version };
  const judgingId = await newJudgingId();
  const begun = await inContest(c, (object, caller) => object.begin(caller, wanted, judgingId));
  const cases =
    "head" in begun ? await startedView(c.env, begun.head) : begun.cases.map(startedCaseView);
  return jsonReply({ number: wanted.number, cases }, 200);
});

// `SessionObject.judge` parses the outputs and checks them, since an object has far more CPU.
submissionRoutes.openapi(withRawBody(definitions.postOutputs), async (c) => {
  const body = await bodyBytes(c);
  const name = nameIn(c.req.param());
  const judging = await inContest(c, (object, caller) => object.judging(caller, name));
  await (judging
    ? withSession(c.env, judging.head.id, (object) =>
        object.judge(body, name.number, judging.source),
      )
    : againInContest(c, (object, caller) => object.postVerdicts(caller, name, body)));
  const submission = await againInContest(c, (object, caller) =>
    object.submission(caller, name, c.var.language),
  );
  return jsonReply(submission, 200);
});

submissionRoutes.openapi(definitions.putFindings, async (c) => {
  const name = nameIn(c.req.param());
  const findings = findingsIn(c.req.valid("json"));
  await inContest(c, (object, caller) => object.putFindings(caller, name, findings));
  return c.body(null, 204);
});

submissionRoutes.openapi(definitions.getSubmission, async (c) => {
  const name = nameIn(c.req.param());
  const submission = await inContest(c, (object, caller) =>
    object.submission(caller, name, c.var.language),
  );
  return jsonReply(submission, 200);
});

submissionRoutes.openapi(definitions.openSubmissionSocket, (c) => {
  const id = c.req.param("id");
  const { run = randomKey(), rejoin = "false" } = c.req.valid("query");
  return withSession(c.env, id, socketUpgrade(c.req.raw, { submission: id, run, rejoin }));
});
