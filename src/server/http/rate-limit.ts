import { refusalError } from "../../core/refusal.ts";
import type { Call } from "./call.ts";
import { tooFast } from "./refusals.ts";
import { hashOf } from "./secrets.ts";

const RETRY_AFTER_SECONDS = 10;

type Incoming = Pick<Call, "env" | "request">;

/**
 * Cloudflare overwrites this header. Miniflare passes on a client's own, and gives the true address
 * in no other way, so under `masume serve` everyone shares one.
 */
function ipAddressOf({ env, request }: Incoming): string {
  return env.SELF_HOSTED ? "" : (request.headers.get("cf-connecting-ip") ?? "");
}

/** Tells apart the clients behind one address, as far as they let us. */
export function clientOf(call: Incoming): Promise<string> {
  const { headers } = call.request;
  const name =
    headers.get("authorization") ?? headers.get("masume-client") ?? headers.get("user-agent");
  return hashOf(ipAddressOf(call), name);
}

/**
 * Counts a request against its client and then its address, so that what a runaway client is
 * refused does not use up its classroom's share. Each kind of work has its own counts.
 */
export async function limitRate(
  call: Incoming,
  work: "create-session" | "review" | "enrol" | "contest",
): Promise<void> {
  const { env } = call;
  const allowed =
    (await env.CLIENT_LIMIT.limit({ key: `${work} ${await clientOf(call)}` })).success &&
    (await env.ADDRESS_LIMIT.limit({ key: `${work} ${ipAddressOf(call)}` })).success;
  if (!allowed) throw refusalError(tooFast(RETRY_AFTER_SECONDS));
}
