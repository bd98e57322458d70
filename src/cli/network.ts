// How the command reaches a server: through the proxy that HTTPS_PROXY or HTTP_PROXY names, if any.
import { BlockList, isIPv6 } from "node:net";
import { WebSocket } from "ws";
import { Client } from "../client/client.ts";
import { DEFAULT_PATIENCE_MS } from "../client/requester.ts";
import type { OpenSocket } from "../client/socket.ts";
import { CommandError } from "./exit.ts";

const NEARBY = new BlockList();
for (const subnet of ["127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"]) {
  const [address, bits] = subnet.split("/");
  NEARBY.addSubnet(address, Number(bits));
}
NEARBY.addAddress("::1", "ipv6");

/** A classroom's own server, which a school's proxy cannot reach. */
export function isNearby(address: string | URL): boolean {
  const { protocol, hostname } = new URL(address);
  const host = hostname.replace(/^\[|\]$/g, "");
  if (protocol !== "http:" && protocol !== "ws:") return false;
  return /^[^.:]+$|\.local$/.test(host) || NEARBY.check(host, isIPv6(host) ? "ipv6" : "ipv4");
}

/** Makes `fetch` use the proxy, and gives sockets that do. */
async function throughProxy(): Promise<OpenSocket> {
  const undici = await import("undici");
  const direct = new undici.Agent();
  try {
    const agent = new undici.EnvHttpProxyAgent().compose(
      (dispatch) => (request, handler) =>
        isNearby(request.origin ?? "")
          ? direct.dispatch(request, handler)
          : dispatch(request, handler),
    );
    undici.setGlobalDispatcher(agent);
  } catch {
    throw new CommandError("HTTPS_PROXY and HTTP_PROXY must look like http://proxy.example:8080.");
  }
  return (address) => new undici.WebSocket(address);
}

/** Deflating a dozen bytes costs more than sending them. */
const openDirectly: OpenSocket = (address) => new WebSocket(address, { perMessageDeflate: false });

const hasProxy = Object.entries(process.env).some(
  ([name, value]) => /^https?_proxy$/i.test(name) && value,
);

export const openSocket = hasProxy ? await throughProxy() : openDirectly;

const FIRST_CONTACT_MS = 3000;
const QUIET_BETWEEN_NOTICES_MS = 15_000;

/** For a first request: a wrong address should be reported in seconds. */
export function hastyClient(
  server: string,
  onClockOffset?: (least: number, most: number) => void,
): Client {
  return new Client({ server, patienceMs: FIRST_CONTACT_MS, onClockOffset });
}

/** Says that the server is away, but not again and again. */
export function offlineNotice(server: string, beforeNotice: () => void): () => void {
  let noticedAt = -Infinity;
  return () => {
    if (performance.now() - noticedAt < QUIET_BETWEEN_NOTICES_MS) return;
    noticedAt = performance.now();
    beforeNotice();
    console.error(
      `masume: ${server} is not answering. Trying again for up to ${DEFAULT_PATIENCE_MS / 1000} s; the program's clock is stopped.`,
    );
  };
}

/** Sits out a server's restart, and says that it is doing so. */
export function patientClient(server: string, beforeNotice = () => {}): Client {
  return new Client({ server, onRetry: offlineNotice(server, beforeNotice) });
}
