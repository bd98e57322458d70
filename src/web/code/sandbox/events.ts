/** What the runner tells the page. The page sends back lines of input, as arrays of strings. */
export type ProgramEvent =
  | { kind: "started" }
  | { kind: "stdout" | "stderr"; text: string }
  /** It wants a line, having been sent this many. */
  | { kind: "waiting"; received: number }
  | { kind: "ended" | "crashed" | "flooded" };
