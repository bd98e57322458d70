import { OpenAPIHono } from "@hono/zod-openapi";
import { except } from "hono/combine";
import { cors } from "hono/cors";
import { languageDetector } from "hono/language";
import { methodNotAllowed } from "hono/method-not-allowed";
import { secureHeaders } from "hono/secure-headers";
import { InputError } from "../core/input-error.ts";
import { LANGUAGES } from "../core/phrase.ts";
import { backupRoutes } from "./backups/routes.ts";
import { commentRoutes } from "./comments/routes.ts";
import { contestRoutes } from "./contests/routes.ts";
import { finalTestRoutes } from "./final-tests/routes.ts";
import { gradeRoutes } from "./grades/routes.ts";
import { gridRoutes } from "./grids/routes.ts";
import type { RouteDefinition } from "./http/definition.ts";
import { drainRefused } from "./http/drain.ts";
import { errorReply } from "./http/error-reply.ts";
import { API_ROOT, OPENAPI_PATH } from "./http/links.ts";
import { type ApiContext, type ApiEnv, sharedRules } from "./http/middleware.ts";
import { fieldError } from "./http/validate.ts";
import { packageRoutes } from "./packages/routes.ts";
import { problemRoutes } from "./problems/routes.ts";
import { rosterRoutes } from "./roster/routes.ts";
import { sessionRoutes } from "./sessions/routes.ts";
import { sourceRoutes } from "./sources/routes.ts";
import { submissionRoutes } from "./submissions/routes.ts";

const FEATURES = [
  gridRoutes,
  problemRoutes,
  sessionRoutes,
  contestRoutes,
  rosterRoutes,
  submissionRoutes,
  commentRoutes,
  sourceRoutes,
  gradeRoutes,
  finalTestRoutes,
  packageRoutes,
  backupRoutes,
];

/** Every route's definition, with its path below the API's root. */
export const ROUTES = FEATURES.flatMap(({ openAPIRegistry }) => openAPIRegistry.definitions)
  .filter((entry) => entry.type === "route")
  .map(({ route }) => route as RouteDefinition);

const NO_ROUTE = {
  en: `There is no such route. ${API_ROOT}${OPENAPI_PATH} lists them all.`,
  ja: `このルートはありません。一覧は ${API_ROOT}${OPENAPI_PATH} にあります。`,
};

function wrongMethod(c: ApiContext, methods: string[]): Response {
  const allow = methods.join(", ");
  const phrase = { en: `This route takes ${allow}.`, ja: `このルートで使えるのは ${allow} です。` };
  const response = errorReply(new InputError("method-not-allowed", phrase), c);
  response.headers.set("allow", allow);
  return response;
}

export const app = new OpenAPIHono<ApiEnv>({
  strict: false,
  defaultHook(result) {
    if (!result.success)
      throw fieldError(result.error, result.target === "json" ? "body" : "query");
  },
});

// `_headers` covers only static assets, so the API sets its own. A socket's reply takes none.
app.use(
  except(
    (c) => c.req.header("upgrade")?.toLowerCase() === "websocket",
    secureHeaders({
      // An SVG opened by itself is a document that could run script; this lets it do nothing.
      contentSecurityPolicy: { defaultSrc: ["'none'"], frameAncestors: ["'none'"], sandbox: [] },
      // Any origin may show a picture, and a laptop's server speaks plain HTTP.
      crossOriginResourcePolicy: false,
      strictTransportSecurity: false,
    }),
    cors({ exposeHeaders: ["*"], maxAge: 86_400 }),
    async (c, next) => {
      await next();
      if (!c.res.headers.has("cache-control")) c.res.headers.set("cache-control", "no-store");
      // The page sets its clock by this, and only on Cloudflare is it added for us.
      c.res.headers.set("date", new Date().toUTCString());
    },
  ),
);
app.use(
  languageDetector({
    order: ["header"],
    supportedLanguages: [...LANGUAGES],
    fallbackLanguage: "en",
    caches: false,
  }),
  drainRefused,
  methodNotAllowed({ app, onMethodNotAllowed: wrongMethod }),
);

for (const route of ROUTES) {
  const path = API_ROOT + route.path.replace(/\{(\w+)\}/g, ":$1");
  app.on(route.method, path, sharedRules(route));
}
for (const feature of FEATURES) app.route(API_ROOT, feature);

app.notFound((c) => errorReply(new InputError("not-found", NO_ROUTE), c));
app.onError(errorReply);
