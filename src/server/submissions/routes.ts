// Starting is two steps, each repeatable: the contest records the sitting's id, then it is made.
import { randomKey } from "../../core/random.ts";
import { badRequest } from "../../core/refusal.ts";
import { isBatch } from "../../judge/problem.ts";
import { storedProblem } from "../contests/problems.ts";
import type { Env } from "../env.ts";
import * as endpoints from "../http/endpoints.ts";
import { route } from "../http/route.ts";
import { derived, withCheckDigits } from "../http/secrets.ts";
import {
  againInContest,
  type ContestCall,
  inContest,
  socketUpgrade,
  withSession,
} from "../http/stubs.ts";
import type { JudgingHead } from "../sessions/judging.ts";
import { isoTime } from "../sessions/view.ts";
import type { StartedSubmission } from "./schemas.ts";

function nameIn({ params }: ContestCall) {
  const { player, problem, number } = params;
  if (/^[1-9]\d{0,8}$/.test(number)) return { player, problem, number: Number(number) };
  throw badRequest("submissions are numbered from 1", "提出番号は1以上の整数で指定してください");
}

async function sittingId(): Promise<string> {
  return (await withCheckDigits(randomKey())) + randomKey();
}

async function startedView(env: Env, head: JudgingHead): Promise<StartedSubmission["cases"]> {
  const handsOutAll = isBatch(storedProblem(head.problem));
  const started = await withSession(env, head.id, (object) => object.start(head));
  return head.cases.map((name) => {
    const found = started.find((one) => one.name === name);
    return {
      case: name,
      finished: found?.finished ?? false,
      expiresAt: found ? isoTime(found.expiresAt) : null,
      // A dialogue's input holds its secret.
      ...(handsOutAll ? { input: found?.input } : { socket: head.id }),
    };
  });
}

export const submissionRoutes = [
  route(endpoints.startSubmission, async (call) => {
    const { source } = await call.json();
    const hashed = source && { ...source, hash: await derived(source.text, source.language) };
    const wanted = { ...nameIn(call), source: hashed };
    const sitting = await sittingId();
    const head = await inContest(call, (object, caller) => object.begin(caller, wanted, sitting));
    const cases = await startedView(call.env, head);
    return call.reply({ json: () => ({ number: wanted.number, cases }) });
  }),

  route(endpoints.postOutputs, async (call) => {
    const body = await call.bytes();
    const name = nameIn(call);
    const { head, source } = await inContest(call, (object, caller) =>
      object.judging(caller, name),
    );
    await withSession(call.env, head.id, (object) => object.judge(body, name.number, source));
    const submission = await againInContest(call, (object, caller) =>
      object.submission(caller, name, call.language),
    );
    return call.reply({ json: () => submission });
  }),

  route(endpoints.getSubmission, async (call) => {
    const name = nameIn(call);
    const submission = await inContest(call, (object, caller) =>
      object.submission(caller, name, call.language),
    );
    return call.reply({ json: () => submission });
  }),

  route(endpoints.openSubmissionSocket, ({ env, params, request, query }) => {
    const { run = randomKey(), rejoin = "false" } = query;
    return withSession(
      env,
      params.id,
      socketUpgrade(request, { submission: params.id, run, rejoin }),
    );
  }),
];
