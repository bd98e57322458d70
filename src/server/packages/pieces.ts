// What a contest and the object that holds a problem's pieces tell each other.
import { refuse } from "../../core/refusal.ts";
import type { Hashed } from "../../problems/package/document.ts";

export interface Place {
  contest: string;
  problem: string;
}

/** The pieces of a problem and of its draft, and when that draft is dropped. */
export interface Needs {
  pieces: Hashed[];
  until: number | null;
}

/** The name of the problem's object. */
export const packageName = ({ contest, problem }: Place) => `${contest}/${problem}`;

export const NO_PIECE = refuse(
  "not-found",
  "The problem has no such piece. It may have just been replaced: try again.",
  "この問題にそのピースはありません。差し替えられた直後かもしれません。もう一度試してください。",
);
