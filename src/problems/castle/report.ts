import { toRows } from "../../core/cell.ts";
import { maxCellsFor, type Report, type ReportFormat, tableText } from "../../core/report.ts";
import type { TextInput } from "../../core/text/decode.ts";
import { warnOnce } from "../../core/wording.ts";
import type { ReadOptions } from "../paste/options.ts";
import type { GridFile } from "../paste/read.ts";
import type { Castle, CastleView } from "./castle.ts";
import { answerText, DEFAULT_DIALECT, type Dialect } from "./dialects.ts";
import { drawCastles } from "./draw.ts";
import { wallMatrix } from "./matrix.ts";
import { castleFromCells, readCastles } from "./read.ts";
import { bestWall, findRooms, type Rooms } from "./solve.ts";

export interface CastleOptions extends Pick<ReadOptions, "layout" | "header" | "split"> {
  dialect?: Dialect;
  include?: readonly CastleView[];
  /** What will be asked for. Readings that differ in nothing that it shows are one. */
  format?: ReportFormat;
}

interface Solved {
  castle: Castle;
  rooms: Rooms;
}

const ONE_ROOM = {
  code: "one-room",
  phrase: {
    en: "the castle is a single room, though the judges promise at least two",
    ja: "部屋が1つしかありません（ジャッジの入力では2つ以上が保証されています）",
  },
};

/** Reads and solves every castle of a request, or throws an `InputError`. Nearly O(n). */
export function castleReport(input: TextInput | number[][], options: CastleOptions = {}) {
  const { dialect = DEFAULT_DIALECT, include = [], format = "text" } = options;
  const maxCells = maxCellsFor(format, include);
  function answerTo(grids: Castle[]): string {
    const report = reportOn({ grids, warnings: [], options: {} }, dialect, include);
    return format === "text" ? report.text() : JSON.stringify(report.json());
  }
  const file = Array.isArray(input)
    ? castleFromCells(input, maxCells)
    : readCastles(input, { ...options, dialect, maxCells, answerTo });
  return reportOn(file, dialect, include);
}

function reportOn(file: GridFile<Castle>, dialect: Dialect, include: readonly CastleView[]) {
  const { grids: castles, warnings } = file;
  const solved = castles.map((castle) => ({ castle, rooms: findRooms(castle) }));
  const oneRoom = warnOnce(
    solved,
    ({ rooms }) => rooms.count === 1,
    () => ONE_ROOM,
  );
  return {
    ...file,
    warnings: [...warnings, ...oneRoom],
    cellsOf: ({ walls }) => [...walls],
    json: () => ({ cases: solved.map((item) => caseJson(item, include)) }),
    text: () =>
      solved.map((item) => caseText(item, dialect, include)).join(include.length ? "\n" : ""),
    svg: (language) => drawCastles(castles, language).node,
  } satisfies Report<unknown, Castle>;
}

function viewOf({ castle, rooms }: Solved, view: CastleView): number[][] {
  if (view === "sizes") return [[...rooms.sizes]];
  return view === "labels" ? toRows(rooms.labels, rooms) : wallMatrix(castle);
}

function caseJson(solved: Solved, include: readonly CastleView[]) {
  const { rows, cols, count, largest } = solved.rooms;
  const view = (name: CastleView) => (include.includes(name) ? viewOf(solved, name) : undefined);
  return {
    rows,
    cols,
    rooms: count,
    largest,
    bestWall: bestWall(solved.rooms),
    sizes: view("sizes")?.[0],
    labels: view("labels"),
    matrix: view("matrix"),
  };
}

function caseText(solved: Solved, dialect: Dialect, include: readonly CastleView[]): string {
  const views = [...new Set(include)].map((view) => tableText(viewOf(solved, view)));
  return [answerText(solved.rooms, dialect), ...views].join("\n");
}
