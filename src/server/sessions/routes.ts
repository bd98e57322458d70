import { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import { badRequest } from "../../core/refusal.ts";
import { decodeText } from "../../core/text/decode.ts";
import { reportedFault } from "../../judge/verdicts.ts";
import { caseText } from "../../problems/jigsaw/dialogue.ts";
import { drawGame } from "../../problems/jigsaw/draw/game.ts";
import { requestedGame } from "../../problems/jigsaw/game-request.ts";
import { replyLine, transcriptText } from "../../problems/jigsaw/protocol.ts";
import { SUITE_CASES, SUITE_GROUPS } from "../../problems/jigsaw/suite.ts";
import { PRACTICE_OPEN_MS } from "../contests/terms.ts";
import { API_ROOT } from "../http/links.ts";
import { type ApiContext, type ApiEnv, bodyBytes, hasLostLineEnds } from "../http/middleware.ts";
import { jsonReply, replyAs } from "../http/reply.ts";
import { creationKey, derived, hashOf, withCheckDigits } from "../http/secrets.ts";
import { socketUpgrade, withSession } from "../http/stubs.ts";
import { type Sent, turnText } from "./moves.ts";
import * as definitions from "./route-definitions.ts";
import { JIGSAW, resultView, type SessionState, sessionView } from "./view.ts";

/** A move that runs into the next, or an answer whose direction runs into the next piece. */
const JOINED_LINES = /^\s*(\?[\d\s]+[?!]|!\d|!(\s+\d+\s+\d)*\s+\d+\s+\d\d)/;

type SessionContext = Context<ApiEnv, "/jigsaw/sessions/:id">;

function suiteLine({ name, rows, cols, budget, group }: (typeof SUITE_CASES)[number]): string {
  return `${name} ${rows} ${cols} ${budget} ${group}\n`;
}

function sessionReply<Status extends 200 | 201>(
  c: ApiContext,
  session: SessionState,
  status: Status,
) {
  const { format, language } = c.var;
  const renderers = {
    json: () => sessionView(session, language),
    text: () => transcriptText(session.game),
    svg: () => drawGame(session.game, language),
  };
  return replyAs(format, renderers, status);
}

async function takeTurn(c: SessionContext, sent: Sent, at?: number) {
  const id = c.req.param("id");
  const repeatable = at !== undefined;
  const turn = await withSession(c.env, id, (object) => object.play(id, sent, at), { repeatable });
  const renderers = {
    json: () => ({
      replies: turn.replies.map((reply) => reply.trimEnd() === replyLine(true)),
      used: turn.used,
      result: turn.finished && resultView(turn.finished, c.var.language),
    }),
    text: () => turnText(turn),
  };
  return replyAs(c.var.format, renderers, 200);
}

async function finishWith(c: SessionContext, sent: Sent) {
  const id = c.req.param("id");
  const { finished } = await withSession(c.env, id, (object) => object.play(id, sent));
  if (!finished) throw new Error("An answer or a forfeit left its session open.");
  return sessionReply(c, finished, 200);
}

export const sessionRoutes = new OpenAPIHono<ApiEnv>();

sessionRoutes.openapi(definitions.getSuite, (c) => {
  const renderers = {
    json: () => ({ cases: [...SUITE_CASES], groups: [...SUITE_GROUPS] }),
    text: () => SUITE_CASES.map(suiteLine).join(""),
  };
  return replyAs(c.var.format, renderers, 200);
});

sessionRoutes.openapi(definitions.createSession, async (c) => {
  const wanted = c.req.valid("json");
  const id = await withCheckDigits(await derived(creationKey(c.req.raw), "session"));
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
  const session = await withSession(c.env, id, (object) => object.open(head, only));
  const response = sessionReply(c, session, 201);
  response.headers.set("location", API_ROOT + definitions.getSession.path.replace("{id}", id));
  return response;
});

sessionRoutes.openapi(definitions.getSession, async (c) => {
  const id = c.req.param("id");
  const session = await withSession(c.env, id, (object) => object.read(id));
  return sessionReply(c, session, 200);
});

sessionRoutes.openapi(definitions.askQuestions, (c) => {
  const { at, queries } = c.req.valid("json");
  return takeTurn(c, { queries }, at);
});

sessionRoutes.openapi(definitions.giveAnswer, (c) => finishWith(c, c.req.valid("json")));

sessionRoutes.openapi(definitions.sendLines, async (c) => {
  const text = decodeText(await bodyBytes(c));
  // Lines that curl has joined are not the program's fault, and must not cost it the session.
  if (hasLostLineEnds(c) && JOINED_LINES.test(text)) {
    throw badRequest("several lines seem to have run together", "複数の行がつながっているようです");
  }
  return takeTurn(c, text, c.req.valid("query").at);
});

sessionRoutes.openapi(definitions.openSessionSocket, (c) => {
  const id = c.req.param("id");
  const { at = 0 } = c.req.valid("query");
  return withSession(c.env, id, socketUpgrade(c.req.raw, { session: id, at: String(at) }));
});

sessionRoutes.openapi(definitions.forfeitSession, (c) =>
  finishWith(c, { fault: reportedFault(c.req.valid("json")) }),
);

sessionRoutes.openapi(definitions.getReview, async (c) => {
  const { id } = c.req.param();
  const review = await withSession(c.env, id, (object) => object.review(id));
  return jsonReply(review, 200);
});
