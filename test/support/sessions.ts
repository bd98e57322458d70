// Sessions inside workerd, and the three transports that play them.
import { env } from "cloudflare:workers";
import { MessageSocket } from "../../src/client/socket.ts";
import { api, call } from "./api.ts";
import { SAMPLE } from "./dialogues.ts";

export const pathOf = (id) => `/jigsaw/sessions/${id}`;
export const sessionStub = (id) => env.SESSIONS.getByName(id.slice(0, 40));
export const readSession = async (id) => (await call("GET", pathOf(id))).body;

export async function createSession(json = SAMPLE) {
  return (await call("POST", "/jigsaw/sessions", { json })).body;
}

/** Wait for a reply before sending more: the Workers pool awaits an import before each handler, so messages can overtake. */
export async function openSocket(path, headers) {
  const { webSocket } = await api("GET", path, { headers: { upgrade: "websocket", ...headers } });
  const socket = new MessageSocket({
    send: (text) => webSocket.send(text),
    close: () => webSocket.close(1000),
    addEventListener: (type, listener) =>
      type === "open" ? listener() : webSocket.addEventListener(type, listener),
  });
  webSocket.accept();
  return socket;
}

/** The code that a socket closes with, once its messages are read. */
export const closeCode = (socket) => socket.next().catch(({ code }) => code);

const asLines = (moves) => moves.map((move) => `${move.join(" ")}\n`).join("");

function fromLines(text) {
  const lines = text.trimEnd().split("\n");
  const verdict = lines.find((line) => line !== "yes" && line !== "no");
  return {
    replies: lines.filter((line) => line !== verdict).map((line) => line === "yes"),
    reason: verdict === "AC" ? "correct" : verdict?.match(/^\w+ ([\w-]+): ./)[1],
  };
}

/**
 * Each sends moves such as ["?", 1, 4, 2, 2] or ["!", 1, 4, …] after `at` questions, and gives
 * `{replies, reason}` or `{status}`. A batch holds questions only, or one answer.
 */
export const TRANSPORTS = {
  async json(id, moves, at) {
    const [mark, ...numbers] = moves[0];
    const layout = numbers.flatMap((piece, i) => (i % 2 ? [] : [[piece, numbers[i + 1]]]));
    const [route, json] =
      mark === "!"
        ? ["answer", { layout }]
        : ["queries", { at, queries: moves.map((m) => m.slice(1)) }];
    const { status, body } = await call("POST", `${pathOf(id)}/${route}`, { json });
    if (status !== 200) return { status };
    const ends = mark === "!" || body.replies.length < moves.length;
    return {
      replies: mark === "!" ? [] : body.replies,
      reason: ends ? body.result.reason : undefined,
    };
  },

  async lines(id, moves, at) {
    const response = await api("POST", `${pathOf(id)}/lines?at=${at}`, { body: asLines(moves) });
    const text = await response.text();
    return response.ok ? fromLines(text) : { status: response.status };
  },

  async socket(id, moves, at) {
    const socket = await openSocket(`${pathOf(id)}/socket?at=${at}`);
    try {
      if (at === 0) await socket.next();
      await socket.send(asLines(moves));
      const reply = fromLines(await socket.next());
      socket.close();
      return reply;
    } catch ({ code }) {
      return { status: code - 4000 };
    }
  },
};

export const question = (query) => ["?", ...query];
export const answer = (layout) => ["!", ...layout.flat()];
