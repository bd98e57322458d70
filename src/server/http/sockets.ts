import type { Refusal } from "../../core/refusal.ts";
import { decodeText } from "../../core/text/decode.ts";
import { LIMITS } from "./limits.ts";
import { bodyTooLarge, CLOSE_FINISHED, closeCodeOf, closeReasonOf, HEARTBEAT } from "./refusals.ts";

function upgraded(client: WebSocket): Response {
  return new Response(null, { status: 101, webSocket: client });
}

/** Accepts a socket that stays open while its object hibernates. */
export function acceptSocket(ctx: DurableObjectState, tag: string, attachment: unknown) {
  const [client, socket] = Object.values(new WebSocketPair());
  ctx.acceptWebSocket(socket, [tag]);
  socket.serializeAttachment(attachment);
  return { socket, response: upgraded(client) };
}

/** Has the platform answer heartbeats, so that they neither wake the object nor cost its time. */
export function answerHeartbeats(ctx: DurableObjectState): void {
  ctx.setWebSocketAutoResponse(
    new WebSocketRequestResponsePair(HEARTBEAT.request, HEARTBEAT.reply),
  );
}

/** A socket that is closing is still listed, but throws when written to. */
export function openSockets(ctx: DurableObjectState, tag?: string): WebSocket[] {
  return ctx.getWebSockets(tag).filter(({ readyState }) => readyState === WebSocket.OPEN);
}

export function closeFor(socket: WebSocket, refusal: Refusal): void {
  if (socket.readyState !== WebSocket.OPEN) return;
  socket.close(closeCodeOf(refusal.refused), closeReasonOf(refusal));
}

/** A browser cannot see why an upgrade failed, so it succeeds and closes with a code. */
export function closedSocket(code: number, reason: string): Response {
  const [client, server] = Object.values(new WebSocketPair());
  server.accept();
  server.close(code, reason);
  return upgraded(client);
}

export function refusedSocket(refusal: Refusal): Response {
  return closedSocket(closeCodeOf(refusal.refused), closeReasonOf(refusal));
}

/** Only `fetch` can return a socket, so its refusals cross as JSON instead of as RPC values. */
export function refusalResponse(refusal: Refusal): Response {
  return Response.json(refusal, { status: 400 });
}

/** The runtime does not answer a hibernatable socket's close by itself. */
export function answerClose(socket: WebSocket): void {
  socket.close(CLOSE_FINISHED);
}

export function messageText(message: string | ArrayBuffer): string | Refusal {
  const limit = LIMITS.messageBytes;
  if (typeof message !== "string") {
    return message.byteLength > limit ? bodyTooLarge(limit) : decodeText(new Uint8Array(message));
  }
  // A code unit takes at most three bytes, so an ordinary message needs no counting.
  const isOver = message.length * 3 > limit && new Blob([message]).size > limit;
  return isOver ? bodyTooLarge(limit) : message;
}
