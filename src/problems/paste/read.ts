// Reads a text in every way that fits. If they all give one answer, that is the answer.
import type { Size } from "../../core/cell.ts";
import { InputError, type Warning } from "../../core/input-error.ts";
import type { Phrase } from "../../core/phrase.ts";
import type { TextInput } from "../../core/text/decode.ts";
import { NO_GRID, swappedHeader, warnOnce } from "../../core/wording.ts";
import { ambiguous } from "./ambiguous.ts";
import { frameBare, frameBlocks } from "./bare.ts";
import { Framing, isSized, Misfit } from "./framing.ts";
import type { GridKind, Reading } from "./kind.ts";
import { inputLines, unwrapped } from "./lines.ts";
import { LAYOUTS, type ReadOptions } from "./options.ts";
import { firstOf, isDeclaration, Paste, type TextLine } from "./paste.ts";
import { frameSized } from "./sized.ts";
import { spansOf } from "./splitters.ts";
import { type Block, Table } from "./table.ts";

/** The grids of a text, and how they were read. */
export interface GridFile<Grid> {
  grids: Grid[];
  warnings: Warning[];
  /** With these the text is read in this way and no other. */
  options: ReadOptions;
  /** For each grid, the offsets at which each of its cells starts and ends, if they are known. */
  spans?(): (number[] | undefined)[];
}

export interface Reader<Grid> {
  kindOf(paste: Paste, lines: TextLine[]): GridKind<Grid>;
  /** What is asked of the grids, as text. */
  answerTo(grids: Grid[]): string;
}

const NOT_AS_GIVEN: Phrase = {
  en: "the text cannot be read with the layout, header or split that was given",
  ja: "指定された layout・header・split では、この入力を読めません",
};

function agrees(own: ReadOptions, given: ReadOptions): boolean {
  const isValues = given.split === "values" && own.split !== "characters";
  return (Object.keys(own) as (keyof ReadOptions)[]).every(
    (name) =>
      given[name] === undefined || given[name] === own[name] || (name === "split" && isValues),
  );
}

function layoutsFor({ kind, splitter, lines }: Table, given: ReadOptions): string[] {
  // Only a castle's walls can tell that its cells on one line go by a header's other order.
  const mayBeSwapped = kind.breaksAnywhere || lines.some(isDeclaration);
  return LAYOUTS.filter(
    (layout) =>
      agrees({ layout, header: isSized(layout) }, given) &&
      splitter.only !== (isSized(layout) ? "unsized" : "sized") &&
      (kind.hasEnds || !layout.includes("ends")) &&
      (mayBeSwapped || !layout.endsWith("width,height,cells")) &&
      (kind.hasCases || layout !== "blocks"),
  );
}

/** The readings under one splitter and one layout. Throws a `Misfit`. */
function readingsIn<Grid>(
  table: Table,
  layout: string,
  kind: GridKind<Grid>,
  given: ReadOptions,
): Reading<Grid>[] {
  const { splitter } = table;
  const framing = new Framing(table, layout, given.layout !== undefined);
  if (isSized(layout)) frameSized(framing);
  else if (layout === "blocks") frameBlocks(framing);
  else frameBare(framing);
  const areSquares = framing.blocks.every(({ rows, cols }) => rows === cols);
  if (areSquares && layout.includes("width,height") && !framing.isChosen) return [];
  try {
    return kind.meanings(framing, splitter).flatMap((meaning) => {
      const options = { header: isSized(layout), ...splitter.options, ...meaning.options, layout };
      const needs = [
        splitter.needs,
        meaning.needs,
        framing.isDoubtful ? ("layout" as const) : undefined,
      ];
      const lacks = needs.flatMap((name) => (name && given[name] === undefined ? [name] : []));
      return agrees(options, given) ? { ...meaning, options, lacks, framing } : [];
    });
  } catch (error) {
    throw error instanceof InputError ? new Misfit(framing.reach, () => error) : error;
  }
}

/** Every reading that fits, and the fault of the layout that came nearest. */
function readingsOf<Grid>(
  paste: Paste,
  lines: TextLine[],
  kind: GridKind<Grid>,
  given: ReadOptions,
) {
  const readings: Reading<Grid>[] = [];
  const isOverruled = lines.length > 0 && Object.values(given).some((value) => value !== undefined);
  let nearest = new Misfit(
    -Infinity,
    () => new InputError("wrong-count", isOverruled ? NOT_AS_GIVEN : NO_GRID),
  );
  for (const splitter of kind.splitters.filter(({ options }) => agrees(options, given))) {
    const table = new Table(paste, lines, splitter, kind);
    const isOnlyOffered = splitter.needs !== undefined && given[splitter.needs] === undefined;
    for (const layout of table.lines.length > 0 ? layoutsFor(table, given) : []) {
      try {
        readings.push(...readingsIn(table, layout, kind, given));
      } catch (misfit) {
        if (!(misfit instanceof Misfit)) throw misfit;
        if (misfit.reach > nearest.reach && !isOnlyOffered) nearest = misfit;
      }
    }
  }
  return { readings, nearest };
}

/** One warning for all the lines that were passed over, or none. */
function skippedText(paste: Paste, { framing, used = [] }: Reading<unknown>): Warning[] {
  const [first, ...others] = framing.skipped
    .filter((line) => line.note !== "code" && !used.includes(line))
    .sort((a, b) => a.start - b.start);
  if (!first) return [];
  const text = paste.quote(first.start, first.text.length);
  const more = others.length;
  const lines = more === 1 ? "1 more line" : `${more} more lines`;
  const phrase = {
    en: more ? `skipped ${text} and ${lines} of text` : `skipped ${text}, which is not data`,
    ja: `${text} ${more ? `ほか${more}行` : ""}はデータではないため読み飛ばしました`,
  };
  return [{ code: "skipped-text", phrase, place: paste.placeAt(firstOf(first)) }];
}

/** For blocks whose header was read in the less usual order. */
export function swappedWarnings(paste: Paste, blocks: Block[]): Warning[] {
  return warnOnce(
    blocks,
    ({ rows, cols, size }) => rows !== cols && !size?.lines.some(isDeclaration),
    (block) => ({
      code: "swapped-header",
      phrase: swappedHeader(block),
      place: block.size && paste.placeAt(firstOf(block.size.lines[0])),
    }),
  );
}

function spansIn({ blocks, table }: Framing): (number[] | undefined)[] {
  return blocks.map(({ rows, cols, lines }) => {
    const spans: number[] = [];
    for (const line of lines) {
      for (const [start, end] of spansOf(line, table.splitter))
        if (start < end) spans.push(start, end);
    }
    return spans.length === 2 * rows * cols ? spans : undefined;
  });
}

/** What `read` gives, or nothing if it refuses. */
export function ifRead<T>(read: () => T): T[] {
  try {
    return [read()];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** By the fast path if the text is in a judge's exact format and the options agree; else as any paste. */
export function readExactOrPaste<Grid extends Size>(
  input: TextInput,
  given: ReadOptions,
  reader: Reader<Grid>,
  fastPath: (bytes: Uint8Array) => Pick<GridFile<Grid>, "grids" | "options"> | undefined,
): GridFile<Grid> {
  // Node's Buffer is a subclass, and two kinds of array would slow every inner loop.
  const bytes =
    typeof input === "string"
      ? new TextEncoder().encode(input)
      : new Uint8Array(input.buffer, input.byteOffset, input.length);
  const exact = fastPath(bytes);
  if (!exact || !agrees({ ...exact.options, header: isSized(exact.options.layout ?? "") }, given))
    return readPaste(input, given, reader);
  const spans = () =>
    ifRead(() => readPaste(input, exact.options, reader)).flatMap((file) => file.spans?.() ?? []);
  return { ...exact, warnings: [], spans };
}

/** The reading to use, if all that count have one answer. */
function onlyAnswer<Grid extends Size>(
  paste: Paste,
  all: Reading<Grid>[],
  reader: Reader<Grid>,
): Reading<Grid> {
  const isUsable = ({ lacks }: Reading<Grid>) => lacks.length === 0;
  const strong = all.filter(({ isWeak }) => !isWeak);
  const readings = strong.some(isUsable) ? strong : all;
  for (const { framing } of readings)
    paste.checkEncoding(framing.blocks.flatMap(({ lines }) => lines));
  const [chosen] = readings.filter(isUsable).sort((a, b) => a.warnings.length - b.warnings.length);
  if (chosen && readings.length === 1) return chosen;

  const damage = readings.find(({ framing }) => framing.damage)?.framing.damage;
  if (!chosen && damage) throw damage();
  const answers = readings.map(({ grids }) => reader.answerTo(grids));
  if (!chosen || new Set(answers).size > 1) throw ambiguous(paste, readings, answers);
  return chosen;
}

/** A refusal with the offer to leave the first line out, if the rest is then a grid. */
function withOffer<Grid extends Size>(
  error: unknown,
  paste: Paste,
  lines: TextLine[],
  given: ReadOptions,
  reader: Reader<Grid>,
): unknown {
  const isFault = error instanceof InputError && ["wrong-count", "bad-value"].includes(error.code);
  if (!isFault || error.facts?.remedies || given.layout !== undefined) return error;
  const kind = reader.kindOf(paste, lines);
  if (!kind.takesAnything) return error;
  const options = { layout: "text,rows" };
  const { readings } = readingsOf(paste, lines, kind, { ...given, ...options });
  const [rest] = readings.length > 0 ? ifRead(() => onlyAnswer(paste, readings, reader)) : [];
  if (!rest || rest.grids[0].rows < 2) return error;
  const when = { en: "to leave the first line out", ja: "最初の行を除く場合" };
  return new InputError(error.code, error.phrase, error.place, {
    ...error.facts,
    remedies: [{ when, options }],
  });
}

/** Throws an `InputError`. O(n) for each way of splitting the lines. */
export function readPaste<Grid extends Size>(
  input: TextInput,
  given: ReadOptions,
  reader: Reader<Grid>,
): GridFile<Grid> {
  const paste = new Paste(input);
  const { lines, warnings } = inputLines(paste, given.split === "characters");
  const kind = reader.kindOf(paste, lines);
  const attempts = [
    readingsOf(paste, lines, kind, given),
    ...unwrapped(lines, kind.breaksAnywhere).map((some) =>
      readingsOf(paste, some, reader.kindOf(paste, some), given),
    ),
  ];
  const all = attempts.flatMap(({ readings }) => readings);
  let chosen: Reading<Grid>;
  try {
    const misfits = attempts.map(({ nearest }) => nearest);
    if (all.length === 0) throw misfits.sort((a, b) => b.reach - a.reach)[0].fault();
    chosen = onlyAnswer(paste, all, reader);
  } catch (error) {
    throw withOffer(error, paste, lines, given, reader);
  }
  const { header: _, ...options } = chosen.options;
  return {
    grids: chosen.grids,
    warnings: [...skippedText(paste, chosen), ...warnings, ...chosen.warnings],
    options,
    spans: () => spansIn(chosen.framing),
  };
}
