import type { Size } from "../../core/cell.ts";
import type { Place } from "../../core/input-error.ts";
import { EMPTIES, LAYOUTS, SPLITS } from "../../problems/paste/options.ts";
import type { WhatWasRead } from "../../server/grids/shared.ts";
import type { ErrorBody } from "../../server/http/schemas.ts";

export type Options = Record<string, string>;

/** The options that choose among a text's readings. Empty ones are left to the server. */
export const READING = {
  header: ["", "true", "false"],
  split: ["", ...SPLITS],
  layout: ["", ...LAYOUTS],
};
export const EMPTY = ["", ...EMPTIES];

/** A warning or a refusal, in the server's words. */
export interface Remark extends Pick<ErrorBody, "remedies"> {
  message: string;
  place?: Place;
}

export function remarkOf(message: string, { line, column }: Partial<Place>): Remark {
  return { message, place: line && column ? { line, column } : undefined };
}

/** What the route replied. */
export interface Reply {
  read?: WhatWasRead;
  warnings: ({ message: string } & Partial<Place>)[];
}

export interface Answer<Grid extends Size = Size, Json extends Reply = Reply> {
  json: Json;
  read: WhatWasRead;
  /** None if they are too large to draw. */
  grids: readonly Grid[];
  /** Set when the grids can be drawn and clicked, but lack something that the question needs. */
  fault?: Remark;
}

/** Posts the text to the subject's route with this query. */
export type Post<Json> = (query: Partial<Options>) => Promise<Json & { read: WhatWasRead }>;

/** What tells the castle, the maze and the diagonals apart. */
export interface Subject<
  Chosen extends Options,
  Grid extends Size = Size,
  Json extends Reply = Reply,
> {
  /** Of its view and its route. */
  name: string;
  /** The values of each option, the default first. One that lists only its default takes any text. */
  options: { [Name in keyof Chosen]: readonly Chosen[Name][] };
  /** Those that outlast the text that they were chosen for. */
  lasting: readonly string[];
  /** Both are written as the options would have them read. */
  sample(options: Chosen): string;
  random(options: Chosen): string;
  /** The control for an option whose value only the user can know, in the reader's language. */
  control?(option: string): string | undefined;
  solve(post: Post<Json>, options: Chosen): Promise<Answer<Grid, Json>>;
}

/** What of an answer is on show. All count from 0. */
export interface Viewpoint {
  case?: number;
  /** Of a search. By default, its end. */
  step?: number;
  /** Diagonals, by their place in the order of keys, which survives a change of direction. */
  picks?: number[];
}

/** All that a view shows follows from this, so a link and a step of undo each hold one. */
export interface Draft<Chosen> {
  text: string;
  options: Chosen;
  viewpoint?: Viewpoint;
}

/** The options without those that were chosen for one text. */
export function lasting<Chosen extends Options>(subject: Subject<Chosen>, options: Chosen): Chosen {
  const reset = Object.keys(options).filter((name) => !subject.lasting.includes(name));
  return { ...options, ...Object.fromEntries(reset.map((name) => [name, ""])) };
}
