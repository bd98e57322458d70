// Runs a user's program, inside a worker inside public/sandbox.html. Nothing here is trusted.
import type { ProgramEvent } from "./events.ts";

/** Far more than the longest game needs, and little enough for the page to read at once. */
const MAX_LINES = 30_000;
const MAX_CHARACTERS = 2 ** 20;
const MAX_DEBUG_LINES = 5000;
const MAX_DEBUG_LINE_LENGTH = 500;
const IDLE_CHECK_MS = 100;
/** The lines that the `Function` constructor puts before the program's first. */
const PREAMBLE_LINES = 2;

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

function shown(value: unknown): string {
  try {
    return typeof value === "object" && !(value instanceof Error)
      ? JSON.stringify(value)
      : String(value);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

function errorText(error: unknown): string {
  const line = error instanceof Error && error.stack?.match(/program\.js:(\d+)/)?.[1];
  return line ? `program.js:${Number(line) - PREAMBLE_LINES}: ${error}` : shown(error);
}

function redirectConsole(tell: (event: ProgramEvent) => void): void {
  const spent = { lines: 0, characters: 0, debugLines: 0 };
  const isFlood = () => spent.lines > MAX_LINES || spent.characters > MAX_CHARACTERS;
  console.log = (...values) => {
    if (isFlood()) return;
    const text = values.map(shown).join(" ");
    spent.lines++;
    spent.characters += text.length;
    tell(isFlood() ? { kind: "flooded" } : { kind: "stdout", text });
  };
  for (const level of ["error", "warn", "info", "debug"] as const) {
    console[level] = (...values) => {
      if (spent.debugLines++ >= MAX_DEBUG_LINES) return;
      tell({ kind: "stderr", text: values.map(shown).join(" ").slice(0, MAX_DEBUG_LINE_LENGTH) });
    };
  }
}

async function run(program: string, port: MessagePort): Promise<void> {
  const tell = (event: ProgramEvent) => port.postMessage(event);
  const unread: string[] = [];
  const readers: ((line: string) => void)[] = [];
  let [received, returned] = [0, false];

  function serve() {
    while (unread.length > 0 && readers.length > 0) readers.shift()?.(unread.splice(0, 1)[0]);
  }
  const readLine = () =>
    new Promise<string>((resolve) => {
      readers.push(resolve);
      serve();
    });
  port.onmessage = ({ data }: MessageEvent<string[]>) => {
    received += data.length;
    unread.push(...data);
    serve();
  };

  function crash(error: unknown) {
    tell({ kind: "stderr", text: errorText(error) });
    tell({ kind: "crashed" });
  }
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    crash(event.reason);
  });
  addEventListener("error", (event) => {
    event.preventDefault();
    crash(event.error);
  });
  // A timer fires only when the program is idle. One that calls `main()` without `await` is still
  // running after it has returned, for as long as it reads.
  setInterval(() => {
    if (readers.length > 0) tell({ kind: "waiting", received });
    else if (returned) tell({ kind: "ended" });
  }, IDLE_CHECK_MS);

  redirectConsole(tell);
  tell({ kind: "started" });
  try {
    await AsyncFunction("readLine", `${program}\n//# sourceURL=program.js`)(readLine);
    returned = true;
  } catch (error) {
    crash(error);
  }
}

addEventListener("message", ({ data, ports }) => run(data, ports[0]), { once: true });
