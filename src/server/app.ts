import { Hono } from "hono";
import { except } from "hono/combine";
import { cors } from "hono/cors";
import { methodNotAllowed } from "hono/method-not-allowed";
import { secureHeaders } from "hono/secure-headers";
import { InputError } from "../core/input-error.ts";
import { playerRoutes } from "./contests/player-routes.ts";
import { contestRoutes } from "./contests/routes.ts";
import type { Env } from "./env.ts";
import { finalTestRoutes } from "./final-tests/routes.ts";
import { scoreboardRoutes } from "./grades/routes.ts";
import { gridRoutes } from "./grids/routes.ts";
import type { ApiContext } from "./http/call.ts";
import { drainRefused } from "./http/drain.ts";
import { asInputError, problemResponse } from "./http/error-reply.ts";
import { API_ROOT, OPENAPI_PATH } from "./http/links.ts";
import { languageOf } from "./http/negotiate.ts";
import { problemRoutes } from "./problems/routes.ts";
import { sessionRoutes } from "./sessions/routes.ts";
import { submissionRoutes } from "./submissions/routes.ts";

const routes = [
  ...gridRoutes,
  ...problemRoutes,
  ...sessionRoutes,
  ...contestRoutes,
  ...playerRoutes,
  ...submissionRoutes,
  ...scoreboardRoutes,
  ...finalTestRoutes,
];
export const endpoints = routes.map(({ endpoint }) => endpoint);
const honoPath = (path: string) => API_ROOT + path.replace(/\{(\w+)\}/g, ":$1");

function refuse(context: ApiContext, error: InputError): Response {
  return problemResponse(error, languageOf(context), false);
}

function wrongMethod(context: ApiContext, methods: string[]): Response {
  const allow = methods.join(", ");
  const phrase = { en: `This route takes ${allow}.`, ja: `このルートで使えるのは ${allow} です。` };
  const response = refuse(context, new InputError("method-not-allowed", phrase));
  response.headers.set("allow", allow);
  return response;
}

export const app = new Hono<{ Bindings: Env }>({ strict: false });

// `_headers` covers only static assets, so the API sets its own. A socket's reply takes none.
app.use(
  except(
    (context) => context.req.header("upgrade")?.toLowerCase() === "websocket",
    secureHeaders({
      // An SVG opened by itself is a document that could run script; this lets it do nothing.
      contentSecurityPolicy: { defaultSrc: ["'none'"], frameAncestors: ["'none'"], sandbox: [] },
      // Any origin may show a picture, and a laptop's server speaks plain HTTP.
      crossOriginResourcePolicy: false,
      strictTransportSecurity: false,
    }),
    cors({ exposeHeaders: ["*"], maxAge: 86_400 }),
    async (context, next) => {
      await next();
      context.res.headers.set("cache-control", "no-store");
      // The page sets its clock by this, and only on Cloudflare is it added for us.
      context.res.headers.set("date", new Date().toUTCString());
    },
  ),
  drainRefused,
  methodNotAllowed({ app, onMethodNotAllowed: wrongMethod }),
);

for (const { endpoint, handle } of routes) app.on(endpoint.method, honoPath(endpoint.path), handle);

const NO_ROUTE = {
  en: `There is no such route. ${API_ROOT}${OPENAPI_PATH} lists them all.`,
  ja: `このルートはありません。一覧は ${API_ROOT}${OPENAPI_PATH} にあります。`,
};
app.notFound((context) => refuse(context, new InputError("not-found", NO_ROUTE)));
app.onError((error, context) => refuse(context, asInputError(error)));
