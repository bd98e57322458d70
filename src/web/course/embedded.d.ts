// Made by scripts/build-page-data.js.

declare module "embedded:outline" {
  /** The problems in the course's order, for the front view, which cannot afford the catalogue. */
  export const outline: readonly {
    id: string;
    title: import("../../core/phrase.ts").Phrase;
    /** The score that solves it. */
    goal: number;
  }[];
}

declare module "embedded:models" {
  /** The problems' right example programs. */
  export const accepted: readonly { problem: string; file: string; text: string }[];
  /** `masume solve`, as one JavaScript program. */
  export const solver: string;
}
