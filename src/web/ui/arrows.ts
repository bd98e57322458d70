/** The arrow keys, clockwise from up, and the step that each takes. */
export const ARROWS = [
  { key: "ArrowUp", down: -1, right: 0 },
  { key: "ArrowRight", down: 0, right: 1 },
  { key: "ArrowDown", down: 1, right: 0 },
  { key: "ArrowLeft", down: 0, right: -1 },
] as const;

export type Arrow = (typeof ARROWS)[number];

export function arrowOf({ key }: KeyboardEvent): Arrow | undefined {
  return ARROWS.find((arrow) => arrow.key === key);
}
