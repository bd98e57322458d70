import { type Header, writeRows } from "../grid/format.ts";
import type { Castle } from "./castle.ts";
import { bestWall, type Rooms, type Wall } from "./solve.ts";

export const DIALECT_NAMES = ["poj", "ioi", "usaco", "boj"] as const;
export type Dialect = (typeof DIALECT_NAMES)[number];
export const DEFAULT_DIALECT: Dialect = "poj";

export type AnswerLine = "rooms" | "largest" | "merged" | "wall";

/** How each judge orders its header, and the lines that it wants back. */
export const DIALECTS: Record<Dialect, { colsFirst: boolean; lines: readonly AnswerLine[] }> = {
  poj: { colsFirst: false, lines: ["rooms", "largest"] },
  ioi: { colsFirst: false, lines: ["rooms", "largest", "wall"] },
  usaco: { colsFirst: true, lines: ["rooms", "largest", "merged", "wall"] },
  boj: { colsFirst: true, lines: ["rooms", "largest", "merged"] },
};

/** The judge's exact output. O(cells) if the dialect asks about the best wall, else O(1). */
export function answerText(rooms: Rooms, dialect: Dialect): string {
  const { lines } = DIALECTS[dialect];
  const wall: Wall | null =
    lines.includes("merged") || lines.includes("wall") ? bestWall(rooms) : null;
  const values = {
    rooms: rooms.count,
    largest: rooms.largest,
    merged: wall?.merged ?? rooms.largest,
    wall: wall ? `${wall.row} ${wall.col} ${wall.side}` : "-",
  };
  return lines.map((line) => `${values[line]}\n`).join("");
}

/** POJ and the IOI put the two numbers on a line each. */
export function headerOf(dialect: Dialect): Header {
  return DIALECTS[dialect].colsFirst ? "W H" : "H\nW";
}

/** The castle as that judge would give it to a program. O(cells). */
export function castleText(castle: Castle, dialect: Dialect): string {
  const { cols, walls } = castle;
  const rowAt = (i: number) => walls.subarray(i * cols, (i + 1) * cols).join(" ");
  return writeRows(castle, headerOf(dialect), rowAt);
}
