import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Cell, cellName } from "../../../core/cell.ts";
import { drawMazes } from "../../../problems/maze/draw.ts";
import { cellOf, type Maze, positionOf } from "../../../problems/maze/maze.ts";
import { breadthFirst } from "../../../problems/maze/search.ts";
import { language, say } from "../../ui/language.ts";
import { Stepper } from "../../ui/stepper.tsx";
import { CellMark, Picture, type Spot, spotAt } from "../picture.tsx";
import { FlatArray } from "./flat-array.tsx";
import { type SearchState, searchStateAt } from "./search-state.ts";
import { t } from "./words.ts";

const SHOWN_OF_QUEUE = 16;
const MOVE_ARROWS = "↑←→↓";

function Narration({ progress, distances }: { progress: SearchState; distances: Int32Array }) {
  const { current, queue, tries } = progress;
  return (
    <div class="narration">
      <p>{current === undefined ? t.begin(queue[0]) : t.take(current, distances[current])}</p>
      <ul>
        {tries.map(({ offset, outcome }, move) => (
          <li class={outcome}>
            {MOVE_ARROWS[move]} {current}
            {offset < 0 ? "−" : "+"}
            {Math.abs(offset)}={(current ?? 0) + offset} <b>{t[outcome]}</b>
          </li>
        ))}
      </ul>
      <p>
        {t.queue}: <samp>{queue.slice(0, SHOWN_OF_QUEUE).join(" ")}</samp>
        {queue.length === 0 && t.emptyQueue}
        {queue.length > SHOWN_OF_QUEUE && " …"}
      </p>
    </div>
  );
}

function positionText({ cols }: Maze, cell: Cell): string {
  return `${say(cellName(cell))} → ${cell.row}×${cols + 2}+${cell.col} = ${positionOf(cell, cols)}`;
}

interface SearchViewProps {
  maze: Maze;
  /** None stands for the end of the search, however long it is. */
  step?: number;
  onStep(step?: number): void;
  onPress(cell: Cell): void;
  /** What stands above the picture. */
  children: ComponentChildren;
}

/** The maze and its flat array side by side, at any step of the search. */
export function SearchView(props: SearchViewProps) {
  const { maze, onStep, onPress } = props;
  const [spot, setSpot] = useState<Spot>();
  const search = useMemo(() => breadthFirst(maze), [maze]);
  const last = search.order.length;
  const step = Math.min(props.step ?? last, last);
  const progress = useMemo(() => searchStateAt(maze, search, step), [search, step]);
  const drawing = useMemo(
    () => drawMazes([maze], language.value, step),
    [maze, step, language.value],
  );
  const cellAt = (position: number) => cellOf(position, maze.cols);

  return (
    <>
      {last === 0 ? (
        <p class="aside">{t.noStart}</p>
      ) : (
        <Stepper
          label={t.steps}
          step={step}
          last={last}
          onStep={(next) => onStep(next === last ? undefined : next)}
        />
      )}
      <div class="beside">
        <div class="stack">
          {props.children}
          <Picture
            drawing={drawing}
            help={t.help}
            readout={spot && positionText(maze, spot)}
            spot={spot}
            onSpot={setSpot}
            onPress={onPress}
          >
            {progress.queue.map((position) => (
              <CellMark cell={cellAt(position)} class="waiting" />
            ))}
            {progress.current && step < last && (
              <CellMark cell={cellAt(progress.current)} class="current" />
            )}
          </Picture>
        </div>
        <div class="stack">
          {last > 0 && <Narration progress={progress} distances={search.distances} />}
          <FlatArray
            maze={maze}
            progress={progress}
            pointed={spot && positionOf(spot, maze.cols)}
            onPoint={(at) => setSpot(at === undefined ? undefined : spotAt(cellAt(at)))}
          />
        </div>
      </div>
    </>
  );
}
