import type { Cell } from "../../core/cell.ts";
import { CELL_TEXT, type OptionText } from "../../core/option-text.ts";
import type { ReadOptions } from "../paste/options.ts";

export interface MazeReadOptions extends ReadOptions {
  ask?: MazeQuestion;
  /** A cell, or the character that marks it. */
  start?: Cell | string;
  goal?: Cell | string;
  /** The characters that are walls. Every other one is then open ground. */
  wall?: string;
}

export const MAZE_QUESTIONS = ["distance", "reachable", "route", "areas"] as const;
export type MazeQuestion = (typeof MAZE_QUESTIONS)[number];

export const MAZE_VIEWS = ["padded", "distances"] as const;
export type MazeView = (typeof MAZE_VIEWS)[number];

export const MAX_WALL_CHARACTERS = 64;

/** One code point that shows. */
export const isMazeCharacter = (text: string) => /^[^\p{C}\p{M}\p{Z}]$/u.test(text);

export const END_TEXT: OptionText<Cell | string> = {
  parse: (text) => (isMazeCharacter(text) ? text : CELL_TEXT.parse(text)),
  expected: {
    en: "must be row,col, counted from 1, such as 2,5, or the one character that marks it",
    ja: "2,5 のように1始まりの「行,列」で、またはそのマスを表す1文字で指定してください",
  },
};

export const WALL_TEXT: OptionText<string> = {
  parse(text) {
    const characters = [...text];
    const fits = characters.length > 0 && characters.length <= MAX_WALL_CHARACTERS;
    return fits && characters.every(isMazeCharacter) ? text : undefined;
  },
  expected: {
    en: `must be 1 to ${MAX_WALL_CHARACTERS} characters with no spaces, such as @T; in an address, # is %23 and + is %2B`,
    ja: `@T のように、空白を含まない1〜${MAX_WALL_CHARACTERS}文字で指定してください。URL では # は %23、+ は %2B と書きます`,
  },
};
