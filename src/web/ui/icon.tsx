const PATHS = {
  play: "M5 3l8 5-8 5z",
  pause: "M5.5 3v10M10.5 3v10",
  back: "M10 3L5 8l5 5",
  forward: "M6 3l5 5-5 5",
  turn: "M13 8a5 5 0 1 1-1.8-3.8M12 1.5v3.2H8.8",
  undo: "M5.5 2.5l-3 3 3 3M3 5.5h6.5a4 4 0 0 1 0 8H6",
  redo: "M10.5 2.5l3 3-3 3M13 5.5H6.5a4 4 0 0 0 0 8H10",
  yes: "M8 3.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9",
  no: "M4 4l8 8M12 4l-8 8",
  sun: "M8 5a3 3 0 1 0 0 6a3 3 0 1 0 0-6M8 1v1M8 14v1M1 8h1M14 8h1M3 3l.7.7M12.3 12.3l.7.7M3 13l.7-.7M12.3 3.7l.7-.7",
  moon: "M13.5 9.5A6 6 0 1 1 6.5 2.5a5 5 0 0 0 7 7z",
};

/** Decoration only: whatever holds it needs words of its own. */
export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
