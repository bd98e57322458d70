// What `import … from "masume"` gives. Every name here is a promise to later releases.

export { Client, type Pass } from "../client/client.ts";
export { ApiError, type ClientOptions, UnreachableError } from "../client/requester.ts";
export { InputError } from "../core/input-error.ts";
export type { Board, Layout, Query } from "../problems/jigsaw/puzzle.ts";
export { solveCastle, solveDiagonals, solveJigsaw, solveMaze } from "./solvers.ts";
