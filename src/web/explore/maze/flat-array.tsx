import { useMemo } from "preact/hooks";
import { type Maze, paddedText } from "../../../problems/maze/maze.ts";
import type { SearchState } from "./search-state.ts";
import { t } from "./words.ts";

const WINDOW = 160;

interface FlatArrayProps {
  maze: Maze;
  progress: SearchState;
  pointed?: number;
  onPoint(position?: number): void;
}

/** The array as a tape of squares. Of a long one, the stretch where something is happening. */
export function FlatArray({ maze, progress, pointed, onPoint }: FlatArrayProps) {
  const letters = useMemo(() => paddedText(maze), [maze]);
  const first = Math.floor((pointed ?? progress.current ?? maze.start ?? 0) / WINDOW) * WINDOW;
  const shown = [...letters.slice(first, first + WINDOW)];
  const stateOf = (position: number) => {
    if (letters[position] === "#") return "solid";
    if (position === progress.current) return "current";
    if (progress.taken.has(position)) return "taken";
    return progress.queue.includes(position) ? "waiting" : "";
  };
  return (
    <div class="stack">
      <h3>{t.array}</h3>
      <div class="tape" role="img" aria-label={shown.join("")} onMouseLeave={() => onPoint()}>
        {shown.map((letter, index) => (
          <span
            class={`${stateOf(first + index)} ${first + index === pointed ? "pointed" : ""}`}
            onPointerEnter={() => onPoint(first + index)}
          >
            <small>{first + index}</small>
            {letter}
          </span>
        ))}
      </div>
      <p class="aside">
        {t.arrayNote(maze.cols + 2)}{" "}
        {letters.length > WINDOW && t.window(first, first + shown.length - 1, letters.length)}
      </p>
    </div>
  );
}
