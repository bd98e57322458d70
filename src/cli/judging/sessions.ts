// Jigsaws that a server keeps as sessions, for `judge --server` and `judge --replay`.
import type { Client } from "../../client/client.ts";
import { type FinishedSession, SessionLink } from "../../client/session-link.ts";
import type { Interactor } from "../../judge/interactor.ts";
import type { PlannedCase } from "../../judge/plan.ts";
import { playDialogue } from "../../judge/play.ts";
import type { Judged } from "../../judge/problem.ts";
import type { RemoteCase } from "../../judge/suite.ts";
import { caseText, gameIn, moveIn } from "../../problems/jigsaw/dialogue.ts";
import { jigsaw } from "../../problems/jigsaw/problems.ts";
import { moveLine, replyLine } from "../../problems/jigsaw/protocol.ts";
import { parOf } from "../../problems/jigsaw/suite.ts";
import { replayLink } from "../../server/http/links.ts";
import type { Session } from "../../server/sessions/schemas.ts";
import { rematchOf } from "../../server/sessions/view.ts";
import { CommandError, EXIT_FAILED } from "../exit.ts";
import { hastyClient, openSocket, patientClient } from "../network.ts";

export async function replayedCase(
  link: { server: string; session: string },
  budget?: number,
): Promise<PlannedCase> {
  const session = await hastyClient(link.server).session(link.session);
  if (!session.result) {
    throw new CommandError(
      "That session is still open, so its solution is secret. Only a finished one can be replayed.",
      EXIT_FAILED,
    );
  }
  const game = rematchOf({ ...session, budget: budget ?? session.budget }, session.result);
  const weight = session.pieces.length;
  return { weight, par: parOf(session), input: () => caseText(game) };
}

function practiceSession(client: Client, input: string): Promise<Session> {
  const { puzzle, budget } = gameIn(input);
  return client.createSession({ ...puzzle, budget });
}

/** A session does not record a last line that was no answer, so the caller gives it if they know it. */
function judgedOf(session: FinishedSession, lastLine?: string): Judged {
  const { queries, used, result } = session;
  const { reason, message, layout } = result;
  const lines = queries.map((query) => moveLine({ kind: "question", query }));
  if (layout) lines.push(moveLine({ kind: "answer", layout }));
  else if (lastLine && reason !== "expired") lines.push(lastLine);
  const input = caseText(rematchOf(session, result));
  const output = `${lines.join("\n")}\n`;
  return { reason, phrase: { en: message, ja: message }, input, output, used };
}

function sessionInteractor(
  client: Client,
  session: Session,
): Interactor & { replay: string; close(): void } {
  const link = new SessionLink(client, session, openSocket);
  return {
    opening: session.input,
    replay: replayLink(client.requester.options.server, session.id),
    async play(move) {
      const isFault = "reason" in move;
      const reply = await link.play(isFault ? move : moveIn(move.text, session));
      if ("joined" in reply) return `${replyLine(reply.joined)}\n`;
      return judgedOf(reply.finished, isFault ? undefined : move.text);
    },
    close: () => link.close(),
  };
}

/** The same jigsaws, each played as a practice session, which keeps its replay. */
export async function hostedAt(
  server: string,
  plan: readonly PlannedCase[],
  beforeNotice: () => void,
): Promise<RemoteCase[]> {
  await hastyClient(server).suite();
  const client = patientClient(server, beforeNotice);
  return plan.map(({ input, ...planned }) => ({
    ...planned,
    async play(runner) {
      const interactor = sessionInteractor(client, await practiceSession(client, input()));
      try {
        const result = await playDialogue(jigsaw.judge, interactor, await runner());
        return { ...result, replay: interactor.replay };
      } finally {
        interactor.close();
      }
    },
  }));
}
