// The Worker's side of a call to a Durable Object.
import type { Context } from "hono";
import { InputError } from "../../core/input-error.ts";
import { accepted, badRequest, type Refusal, refusalError } from "../../core/refusal.ts";
import type { ContestObject } from "../contests/contest-object.ts";
import type { Env } from "../env.ts";
import type { PackageObject } from "../packages/package-object.ts";
import { type Place, packageName } from "../packages/pieces.ts";
import type { CaseObject } from "../problems/case-object.ts";
import { objectNameOf } from "../sessions/judging.ts";
import type { SessionObject } from "../sessions/session-object.ts";
import { logFault, storageRefusal } from "./faults.ts";
import type { ApiEnv } from "./middleware.ts";
import { limitRate } from "./rate-limit.ts";
import { NO_CONTEST, NO_SESSION } from "./refusals.ts";
import { callerOf, isWellFormedId } from "./secrets.ts";

const ATTEMPTS = 4;
const FIRST_BACKOFF_MS = 100;

export interface CallOptions {
  /** Whether a second try is harmless if the first took effect and only its reply was lost. */
  repeatable?: boolean;
}

function caller<Target>(
  namespace: "SESSIONS" | "CONTESTS" | "PACKAGES" | "CASES",
  nameOf: (id: string) => string,
  /** The refusal of a made-up id, where ids come from clients. */
  missing?: Refusal,
) {
  return async <T>(
    env: Env,
    id: string,
    act: (object: Target) => T,
    { repeatable = true }: CallOptions = {},
  ): Promise<Exclude<Awaited<T>, Refusal>> => {
    const name = nameOf(id);
    if (missing && !(await isWellFormedId(name))) throw refusalError(missing);
    for (let attempt = 1; ; attempt++) {
      try {
        // A stub that has thrown stays broken, so each try takes a new one. It is typed as the
        // object itself, since the RPC types turn tuples into arrays.
        return accepted(await act(env[namespace].getByName(name) as Target));
      } catch (error) {
        if (error instanceof InputError) throw error;
        const { retryable, overloaded } = error as { retryable?: boolean; overloaded?: boolean };
        if (!retryable || overloaded || !repeatable || attempt === ATTEMPTS) {
          logFault("calling an object", error);
          throw refusalError(storageRefusal(error));
        }
      }
      await scheduler.wait(FIRST_BACKOFF_MS * 2 ** (attempt - 1) * (0.5 + Math.random()));
    }
  };
}

export const withSession = caller<SessionObject>("SESSIONS", objectNameOf, NO_SESSION);
export const withContest = caller<ContestObject>("CONTESTS", (id) => id, NO_CONTEST);

const withPackageNamed = caller<PackageObject>("PACKAGES", (name) => name);
export const withPackage = <T>(
  env: Env,
  place: Place,
  act: (object: PackageObject) => T,
  options?: CallOptions,
) => withPackageNamed(env, packageName(place), act, options);

/** They hold nothing, so any will do. With a few, one large case does not hold up all the rest. */
const CASE_OBJECTS = 4;
const withCasesNamed = caller<CaseObject>("CASES", (name) => name);
export const withCases = <T>(env: Env, act: (object: CaseObject) => T) =>
  withCasesNamed(env, String(Math.floor(Math.random() * CASE_OBJECTS)), act);

export type ContestContext = Context<ApiEnv, "/contests/:id">;

/** For a request's further calls to the contest in its path: it has been counted once already. */
export async function againInContest<T>(
  c: ContestContext,
  act: (object: ContestObject, caller: string | null) => T,
  options?: CallOptions,
) {
  const caller = await callerOf(c.req.raw);
  return withContest(c.env, c.req.param("id"), (object) => act(object, caller), options);
}

/** Acts on the contest in the request's path, as whoever its token names. */
export const inContest: typeof againInContest = async (c, act, options) => {
  await limitRate({ env: c.env, request: c.req.raw }, "contest");
  return againInContest(c, act, options);
};

/** Asks an object for a socket, handing it `query`. */
export function socketUpgrade(request: Request, query: Record<string, string>) {
  if (request.headers.get("upgrade")?.toLowerCase() !== "websocket") {
    throw badRequest(
      "This route is a WebSocket: connect with ws:// or wss://.",
      "このルートは WebSocket です。ws:// または wss:// で接続してください。",
    );
  }
  const upgrade = new Request(`https://object/?${new URLSearchParams(query)}`, {
    headers: { upgrade: "websocket" },
  });
  return async (object: SessionObject | ContestObject): Promise<Response | Refusal> => {
    const response = await object.fetch(upgrade);
    return response.webSocket ? response : response.json<Refusal>();
  };
}
