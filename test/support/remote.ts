// Playing against a real server from Node.
import WebSocket from "ws";
import { openSocket } from "../../src/cli/network.ts";
import { Client } from "../../src/client/client.ts";
import { SessionLink } from "../../src/client/session-link.ts";
import { MessageSocket } from "../../src/client/socket.ts";
import { SubmissionLink } from "../../src/client/submission-link.ts";
import { Solver } from "../../src/problems/jigsaw/solver/solver.ts";

export { openSocket };

export const clientOf = (server, options = {}) => new Client({ server: server.url, ...options });

export function socketTo(server, path, options = {}) {
  return new MessageSocket(new WebSocket(`${server.api.replace("http", "ws")}${path}`, options));
}

/** Plays a session to its end with the solver, over the socket. */
export async function solveRemotely(client, session) {
  const link = new SessionLink(client, session, openSocket);
  const solver = new Solver(session);
  for (;;) {
    const move = solver.next();
    const reply = await link.play(move);
    if (reply.finished) return reply.finished;
    solver.learn(move.query, reply.joined);
  }
}

/** A contest, with the owner's pass and a function that joins it and gives the player's pass. */
export async function hostContest(client, settings) {
  const contest = await client.createContest({ title: "Practice", ...settings });
  const join = async (name) => ({
    contest: contest.id,
    ...(await client.join(contest.id, { name, joinCode: contest.joinCode })),
  });
  return { contest, owner: { contest: contest.id, token: contest.ownerToken }, join };
}

/** The settings of a contest with these cases of the jigsaw. */
export const jigsawCases = (cases) => ({ problems: [{ id: "jigsaw", cases }] });

/** Starts one case of a jigsaw submission on its socket, and reads it as a session. */
export async function startJigsawCase(client, pass, number, name) {
  const [{ socket }] = (await client.startSubmission(pass, { problem: "jigsaw", number })).cases;
  const link = new SubmissionLink(socket, { requester: client.requester, openSocket });
  const { record } = await link.exchange(() => ({ case: name })).finally(() => link.close());
  return client.session(record.session);
}
