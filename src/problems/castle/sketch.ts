import { counted } from "../../core/wording.ts";
import type { Sketch } from "../../judge/problem.ts";
import { type Castle, NORTH, WEST } from "./castle.ts";
import { findRooms } from "./solve.ts";

/** A wider castle would not fit a terminal. */
const WIDEST = 15;

/**
 * The castle for a terminal, with each cell's room number, and rows and columns numbered from 1.
 * Plain ASCII, since Japanese terminals draw box characters twice as wide. O(cells).
 */
export function sketchCastle(castle: Castle): Sketch | null {
  const { rows, cols, walls } = castle;
  if (cols > WIDEST) return null;
  const { labels, sizes } = findRooms(castle);
  const width = String(Math.max(sizes.length, cols)).length;
  const margin = (text = "") => text.padStart(String(rows).length).padEnd(String(rows).length + 1);
  const across = (draw: (j: number) => string) =>
    Array.from({ length: cols }, (_, j) => draw(j)).join("");
  const centred = (value: number) => ` ${String(value).padStart(width)} `;
  const fence = (isWall: (j: number) => unknown) =>
    `${margin()}${across((j) => `+${(isWall(j) ? "-" : " ").repeat(width + 2)}`)}+`;

  const lines = [(margin() + across((j) => ` ${centred(j + 1)}`)).trimEnd()];
  for (let i = 0; i < rows; i++) {
    const cell = (j: number) =>
      (walls[i * cols + j] & WEST ? "|" : " ") + centred(labels[i * cols + j]);
    lines.push(
      fence((j) => walls[i * cols + j] & NORTH),
      `${margin(String(i + 1))}${across(cell)}|`,
    );
  }
  const heading = {
    en: `The castle, with each cell's room (${counted(sizes.length, "room")})`,
    ja: `城と各マスの部屋番号（${sizes.length}部屋）`,
  };
  return { heading, lines: [...lines, fence(() => true)] };
}
