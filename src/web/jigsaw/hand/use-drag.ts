import type { TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";

/** A pointer that moves less than this is pressing, not dragging. */
const SLACK_PX = 6;

export interface Drag {
  piece: number;
  x: number;
  y: number;
  /** The cell of the board under the pointer. */
  over?: number;
}

function cellUnder(x: number, y: number): number | undefined {
  const cell = document.elementsFromPoint(x, y).find((element) => element.matches("[data-cell]"));
  return cell && Number(cell.getAttribute("data-cell"));
}

/** Dragging by mouse, pen or finger. `handle` gives a piece's button its listeners. */
export function useDrag(onDrop: (piece: number, cell?: number) => void) {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<{ x: number; y: number; dragged: boolean } | null>(null);

  function release() {
    press.current = null;
    setDrag(undefined);
  }

  const handle = (piece: number, onPress: () => void) => ({
    onPointerDown(event: TargetedPointerEvent<HTMLElement>) {
      if (event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { x: event.clientX, y: event.clientY, dragged: false };
    },
    onPointerMove({ clientX: x, clientY: y }: PointerEvent) {
      if (!press.current) return;
      press.current.dragged ||= Math.hypot(x - press.current.x, y - press.current.y) > SLACK_PX;
      if (press.current.dragged) setDrag({ piece, x, y, over: cellUnder(x, y) });
    },
    // Chrome would take a quick drag for a fling, and spend the next tap anywhere on stopping it.
    onTouchMove: (event: TouchEvent) => press.current?.dragged && event.preventDefault(),
    // A press is not left to the click, which also follows a mouse's drag.
    onPointerUp({ clientX, clientY }: PointerEvent) {
      if (press.current?.dragged) onDrop(piece, cellUnder(clientX, clientY));
      else if (press.current) onPress();
      release();
    },
    onPointerCancel: release,
    // Only a click from the keyboard has no count.
    onClick: ({ detail }: MouseEvent) => detail === 0 && onPress(),
  });
  return { drag, handle };
}

export type Dragging = ReturnType<typeof useDrag>;
