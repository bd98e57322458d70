import type { Language } from "../../core/phrase.ts";
import { badRequest } from "../../core/refusal.ts";
import { decodeText } from "../../core/text/decode.ts";
import { reportedFault } from "../../judge/verdicts.ts";
import { caseText } from "../../problems/jigsaw/dialogue.ts";
import { drawGame } from "../../problems/jigsaw/draw/game.ts";
import { requestedGame } from "../../problems/jigsaw/game-request.ts";
import { replyLine, transcriptText } from "../../problems/jigsaw/protocol.ts";
import { SUITE_CASES, SUITE_GROUPS } from "../../problems/jigsaw/suite.ts";
import { PRACTICE_OPEN_MS } from "../contests/terms.ts";
import type { Call } from "../http/call.ts";
import * as endpoints from "../http/endpoints.ts";
import { API_ROOT } from "../http/links.ts";
import { pathOf } from "../http/paths.ts";
import { limitRate } from "../http/rate-limit.ts";
import { route } from "../http/route.ts";
import { creationKey, derived, hashOf, withCheckDigits } from "../http/secrets.ts";
import { socketUpgrade, withSession } from "../http/stubs.ts";
import { type Sent, turnText } from "./moves.ts";
import { JIGSAW, resultView, type SessionState, sessionView } from "./view.ts";

/** A move that runs into the next, or an answer whose direction runs into the next piece. */
const JOINED_LINES = /^\s*(\?[\d\s]+[?!]|!\d|!(\s+\d+\s+\d)*\s+\d+\s+\d\d)/;

type SessionCall = Pick<Call, "env" | "params" | "language">;

function sessionRenderers(session: SessionState, language: Language) {
  return {
    json: () => sessionView(session, language),
    text: () => transcriptText(session.game),
    svg: () => drawGame(session.game, language),
  };
}

function readSession({ env, params }: SessionCall): Promise<SessionState> {
  return withSession(env, params.id, (object) => object.read(params.id));
}

async function takeTurn({ env, params, language }: SessionCall, sent: Sent, at?: number) {
  const repeatable = at !== undefined;
  const turn = await withSession(env, params.id, (object) => object.play(params.id, sent, at), {
    repeatable,
  });
  return {
    json: () => ({
      replies: turn.replies.map((reply) => reply.trimEnd() === replyLine(true)),
      used: turn.used,
      result: turn.finished && resultView(turn.finished, language),
    }),
    text: () => turnText(turn),
  };
}

async function finishWith({ env, params, language }: SessionCall, sent: Sent) {
  const { finished } = await withSession(env, params.id, (object) => object.play(params.id, sent));
  if (!finished) throw new Error("An answer or a forfeit left its session open.");
  return sessionRenderers(finished, language);
}

export const sessionRoutes = [
  route(endpoints.getSuite, (call) =>
    call.reply({
      json: () => ({ cases: [...SUITE_CASES], groups: [...SUITE_GROUPS] }),
      text: () =>
        SUITE_CASES.map((c) => `${c.name} ${c.rows} ${c.cols} ${c.budget} ${c.group}\n`).join(""),
    }),
  ),

  route(endpoints.createSession, async (call) => {
    await limitRate(call, "create-session");
    const wanted = await call.json();
    const id = await withCheckDigits(await derived(creationKey(call.request), "session"));
    const input = caseText(requestedGame(wanted));
    const fingerprint = await hashOf(wanted);
    const now = Date.now();
    const head = { id, problem: JIGSAW, cases: [""], createdAt: now, fingerprint, reportsTo: null };
    const only = {
      name: "",
      session: id,
      input,
      startedAt: now,
      expiresAt: now + PRACTICE_OPEN_MS,
    };
    const session = await withSession(call.env, id, (object) => object.open(head, only));
    const response = call.reply(sessionRenderers(session, call.language));
    response.headers.set("location", API_ROOT + pathOf("getSession", { id }));
    return response;
  }),

  route(endpoints.getSession, async (call) =>
    call.reply(sessionRenderers(await readSession(call), call.language)),
  ),

  route(endpoints.askQuestions, async (call) => {
    const { at, queries } = await call.json();
    return call.reply(await takeTurn(call, { queries }, at));
  }),

  route(endpoints.giveAnswer, async (call) =>
    call.reply(await finishWith(call, await call.json())),
  ),

  route(endpoints.sendLines, async (call) => {
    const text = decodeText(await call.bytes());
    // Lines that curl has joined are not the program's fault, and must not cost it the session.
    if (call.hasLostLineEnds && JOINED_LINES.test(text)) {
      throw badRequest(
        "several lines seem to have run together",
        "複数の行がつながっているようです",
      );
    }
    return call.reply(await takeTurn(call, text, call.query.at));
  }),

  route(endpoints.openSessionSocket, ({ env, params, request, query }) =>
    withSession(
      env,
      params.id,
      socketUpgrade(request, { session: params.id, at: String(query.at ?? 0) }),
    ),
  ),

  route(endpoints.forfeitSession, async (call) =>
    call.reply(await finishWith(call, { fault: reportedFault(await call.json()) })),
  ),

  route(endpoints.getReview, async (call) => {
    await limitRate(call, "review");
    const { id } = call.params;
    const review = await withSession(call.env, id, (object) => object.review(id));
    return call.reply({ json: () => review });
  }),
];
