// One line for each folder. Everything that a folder's `problems.ts` exports is a problem.

export * from "./bishop/problems.ts";
export * from "./break-walls/problems.ts";
export * from "./castle/problems.ts";
export * from "./conveyor/problems.ts";
export * from "./diagonal-pairs/problems.ts";
export * from "./diagonals/problems.ts";
export * from "./ice/problems.ts";
export * from "./islands/problems.ts";
export * from "./jigsaw/problems.ts";
export * from "./largest-square/problems.ts";
export * from "./longest-line/problems.ts";
export * from "./maze/problems.ts";
export * from "./nearest/problems.ts";
export * from "./neighbours/problems.ts";
export * from "./paths/problems.ts";
export * from "./sums/problems.ts";
