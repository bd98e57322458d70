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

  const handle = (piece: number, onPress: () => void) => ({
    onPointerDown(event: TargetedPointerEvent<HTMLElement>) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { x: event.clientX, y: event.clientY, dragged: false };
    },
    onPointerMove({
      clientX: x,
      clientY: y,
      pointerId,
      currentTarget,
    }: TargetedPointerEvent<HTMLElement>) {
      if (!press.current || !currentTarget.hasPointerCapture(pointerId)) return;
      press.current.dragged ||= Math.hypot(x - press.current.x, y - press.current.y) > SLACK_PX;
      if (press.current.dragged) setDrag({ piece, x, y, over: cellUnder(x, y) });
    },
    onPointerUp({ clientX, clientY, button }: PointerEvent) {
      if (button === 0 && press.current?.dragged) onDrop(piece, cellUnder(clientX, clientY));
      setDrag(undefined);
    },
    onPointerCancel: () => setDrag(undefined),
    // A click follows a drag too. One from the keyboard has no count.
    onClick({ detail }: MouseEvent) {
      if (detail === 0 || !press.current?.dragged) onPress();
    },
  });
  return { drag, handle };
}

export type Dragging = ReturnType<typeof useDrag>;
