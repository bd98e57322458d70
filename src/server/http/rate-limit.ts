import { refusalError } from "../../core/refusal.ts";
import type { Env } from "../env.ts";
import type { Work } from "./definition.ts";
import { tooFast } from "./refusals.ts";
import { hashOf } from "./secrets.ts";

const RETRY_AFTER_SECONDS = 10;

interface Incoming {
  env: Env;
  request: Request;
}

/**
 * Cloudflare overwrites this header. Miniflare passes on a client's own, and gives the true address
 * in no other way, so under `masume serve` everyone shares one.
 */
function ipAddressOf({ env, request }: Incoming): string {
  return env.SELF_HOSTED ? "" : (request.headers.get("cf-connecting-ip") ?? "");
}

/** Tells apart the clients behind one address, as far as they let us. */
export function clientOf(incoming: Incoming): Promise<string> {
  const { headers } = incoming.request;
  const name =
    headers.get("authorization") ?? headers.get("masume-client") ?? headers.get("user-agent");
  return hashOf(ipAddressOf(incoming), name);
}

/**
 * Counts a request against its client and then its address, so that what a runaway client is
 * refused does not use up its classroom's share.
 */
export async function limitRate(incoming: Incoming, work: Work): Promise<void> {
  const { env } = incoming;
  const allowed =
    (await env.CLIENT_LIMIT.limit({ key: `${work} ${await clientOf(incoming)}` })).success &&
    (await env.ADDRESS_LIMIT.limit({ key: `${work} ${ipAddressOf(incoming)}` })).success;
  if (!allowed) throw refusalError(tooFast(RETRY_AFTER_SECONDS));
}
