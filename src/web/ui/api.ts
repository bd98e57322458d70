import { Client } from "../../client/client.ts";
import type { OpenSocket } from "../../client/socket.ts";
import { language } from "./language.ts";
import { correctClock } from "./server-time.ts";

/** Someone is watching, so they hear of a lost connection soon and can try again themselves. */
const PATIENCE_MS = 3000;
const clients = new Map<string, Client>();

/** The client that asks for messages in the language of the moment. */
export function api(patienceMs = PATIENCE_MS): Client {
  const options = { server: location.origin, language: language.value, patienceMs };
  const key = JSON.stringify(options);
  const client = clients.get(key) ?? new Client({ ...options, onClockOffset: correctClock });
  clients.set(key, client);
  return client;
}

export const openSocket: OpenSocket = (socketAddress) => new WebSocket(socketAddress);
