// Starting is two steps, each repeatable: the contest records the sitting's id, then it is made.
import { randomKey } from "../base/random.ts";
import { badRequest } from "../base/refusal.ts";
import { storedProblem } from "../contest/problems.ts";
import * as endpoints from "../contract/endpoints.ts";
import { LIMITS } from "../contract/limits.ts";
import { isoTime } from "../contract/session-view.ts";
import type { Source, StartedSubmission } from "../contract/submission-schemas.ts";
import { isBatch } from "../judge/problem.ts";
import { reportedFault } from "../judge/verdicts.ts";
import type { Env } from "../objects/env.ts";
import type { Ticket, WantedSubmission } from "../objects/submission-desk.ts";
import { route } from "./http/route.ts";
import { derived, withCheckDigits } from "./secrets.ts";
import {
  againInContest,
  type ContestCall,
  inContest,
  socketUpgrade,
  withSession,
} from "./stubs.ts";

function nameIn({ params }: ContestCall) {
  const { player, problem, number } = params;
  if (/^[1-9]\d{0,8}$/.test(number)) return { player, problem, number: Number(number) };
  throw badRequest("submissions are numbered from 1", "提出番号は1以上の整数で指定してください");
}

async function ticketFor(
  call: ContestCall,
  given: Partial<WantedSubmission>,
  source?: Source,
): Promise<Ticket> {
  const hashed = source && { ...source, hash: await derived(source.text, source.language) };
  const wanted = { ...nameIn(call), ...given, source: hashed };
  return inContest(call, (object, caller) => object.ticket(caller, wanted));
}

async function sittingId(): Promise<string> {
  return (await withCheckDigits(randomKey())) + randomKey();
}

async function startedView(env: Env, { head, terms }: Ticket): Promise<StartedSubmission["cases"]> {
  const handsOutAll = isBatch(storedProblem(head.problem));
  const started = await withSession(env, head.id, (object) => object.start(head, terms));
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
    const ticket = await ticketFor(call, { offered: await sittingId() }, source);
    const cases = await startedView(call.env, ticket);
    return call.reply({ json: () => ({ number: nameIn(call).number, cases }) });
  }),

  route(endpoints.postOutputs, async (call) => {
    const { source, cases } = await call.json();
    const { head, sourceText } = await ticketFor(call, {}, source);
    const runs = cases.map(({ case: name, output, fault, stderr = "" }) => ({
      name,
      output,
      fault: fault && reportedFault(fault),
      stderr: stderr.slice(-LIMITS.stderrLength).replace(/^\p{Cs}/u, ""),
    }));
    await withSession(call.env, head.id, (object) => object.judge(head.id, runs, sourceText));
    const submission = await againInContest(call, (object, caller) =>
      object.submission(caller, nameIn(call), call.language),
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
