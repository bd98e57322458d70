export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  /** What it ran out of, where that is known. */
  exhausted?: "stack" | "memory";
  /** Whether a thread died of an exception. */
  hasLostThread?: boolean;
}

export interface Crash {
  reason: "signal" | "exit-code" | "memory-limit";
  /** The rest of a sentence that begins "The program". */
  how: string;
}

const ADVICE = {
  stack: "Look for a recursion that never ends, or a huge local array.",
  pointer:
    "Check pointers, array bounds and recursion depth, and that scanf has its &. In C++, compile with -g -fsanitize=address to see the line.",
  abort: "An assertion failed or an exception was not caught: read its standard error.",
  division: "Look for a division or a remainder by zero.",
  trap: "Look for an index outside a vector, or a function that ends without returning its value.",
  heap: "Look for a write past the end of an array.",
  library: "Link it with -static, or put the compiler's bin folder first on the PATH.",
};

const SIGNAL_ADVICE: Partial<Record<NodeJS.Signals, string>> = {
  SIGSEGV: ADVICE.pointer,
  SIGBUS: "Check array bounds and recursion depth.",
  SIGABRT: ADVICE.abort,
  SIGFPE: ADVICE.division,
  SIGILL: ADVICE.trap,
  SIGTRAP: ADVICE.trap,
  SIGKILL: "The system does that to a program that takes all its memory.",
};

/** Windows has no signals: a crash ends the program with its NTSTATUS, which no POSIX status reaches. */
const WINDOWS_CRASHES = new Map<number, [name: string, advice: string]>([
  [0xc0000005, ["an access violation", "Check array bounds and pointers."]],
  [0xc00000fd, ["a stack overflow", ADVICE.stack]],
  [0xc0000094, ["a division by zero", ADVICE.division]],
  [0xc000008e, ["a division by zero", ADVICE.division]],
  [0xc0000095, ["an overflow in a division", "Look for the least integer divided by -1."]],
  [0xc0000409, ["an abort", ADVICE.abort]],
  [0x40000015, ["an abort", ADVICE.abort]],
  [0xe06d7363, ["an uncaught exception", "Read its standard error."]],
  [0xc000001d, ["an illegal instruction", ADVICE.trap]],
  [0x80000003, ["a breakpoint", ADVICE.trap]],
  [0xc0000374, ["a damaged heap", ADVICE.heap]],
  [0xc0000135, ["a missing DLL", ADVICE.library]],
  [0xc0000139, ["a DLL of the wrong version", ADVICE.library]],
  [0xc000007b, ["a DLL for another processor", ADVICE.library]],
]);

/** How a program ended badly; null after a clean exit. */
export function crashOf(
  { code, signal, exhausted, hasLostThread }: Exit,
  platform = process.platform,
): Crash | null {
  if (code === 0 && !hasLostThread && exhausted !== "memory") return null;
  const reason = signal ? "signal" : "exit-code";
  if (exhausted === "memory") {
    return { reason: "memory-limit", how: "was stopped for taking too much memory." };
  }
  if (code === 0) {
    return { reason, how: "had an exception in a thread. Read its standard error." };
  }
  if (exhausted === "stack") {
    const end = signal ?? `status ${code}`;
    return { reason, how: `died of a stack overflow (${end}). ${ADVICE.stack}` };
  }
  if (signal) {
    const advice = SIGNAL_ADVICE[signal] ?? "Read its standard error.";
    return { reason, how: `was killed by ${signal}. ${advice}` };
  }
  const status = Number(code) >>> 0;
  const known = WINDOWS_CRASHES.get(status);
  if (known) {
    const hex = status.toString(16).toUpperCase();
    return { reason: "signal", how: `died of ${known[0]} (0x${hex}). ${known[1]}` };
  }
  if (platform === "win32" && code === 3) {
    return { reason, how: `exited with status 3, as abort() does on Windows. ${ADVICE.abort}` };
  }
  return {
    reason,
    how: `exited with status ${code}. Read its standard error; a program that has succeeded exits with 0.`,
  };
}
