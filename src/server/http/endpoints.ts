// Every endpoint that `routes.ts` names.
export * from "../contests/endpoints.ts";
export * from "../final-tests/endpoints.ts";
export * from "../grades/endpoints.ts";
export * from "../problems/endpoints.ts";
export * from "../sessions/endpoints.ts";
export * from "../submissions/endpoints.ts";
