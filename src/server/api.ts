// The API as types, for `hono/client`. They come from the routes' definitions and not from the app,
// whose handlers need the Workers runtime's types, which clash with Node's and the DOM's.
import type { OpenAPIHono } from "@hono/zod-openapi";
import type * as backups from "./backups/route-definitions.ts";
import type * as comments from "./comments/route-definitions.ts";
import type * as contests from "./contests/route-definitions.ts";
import type * as finalTests from "./final-tests/route-definitions.ts";
import type * as grades from "./grades/route-definitions.ts";
import type * as grids from "./grids/route-definitions.ts";
import type * as packages from "./packages/route-definitions.ts";
import type * as problems from "./problems/route-definitions.ts";
import type * as roster from "./roster/route-definitions.ts";
import type * as sessions from "./sessions/route-definitions.ts";
import type * as sources from "./sources/route-definitions.ts";
import type * as submissions from "./submissions/route-definitions.ts";

type Definitions = typeof contests &
  typeof comments &
  typeof backups &
  typeof finalTests &
  typeof grades &
  typeof grids &
  typeof packages &
  typeof problems &
  typeof roster &
  typeof sessions &
  typeof sources &
  typeof submissions;

/** A definition is exported under its `operationId`. */
export type OperationId = keyof Definitions;

type AnyRoute = { [Id in OperationId]: { route: Definitions[Id]; handler: unknown } }[OperationId];
declare const emptyApp: OpenAPIHono;

/** An app that has every route. */
export type Api = ReturnType<typeof emptyApp.openapiRoutes<[AnyRoute]>>;
