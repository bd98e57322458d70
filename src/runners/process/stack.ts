// How large a program's stack is, and how each kind of program is given it.
import { readFileSync } from "node:fs";

const MIB = 2 ** 20;
/** Over a kilobyte for each of 200,000 calls, yet eight endless recursions at once take only 2 GiB. */
export const STACK_BYTES = 256 * MIB;
/** For a user who has raised the limit already, perhaps to none at all. */
const LARGEST_STACK = 1024 * MIB;
/** macOS refuses a limit of 64 MiB or more. A linker flag is not bound by it. */
const MACOS_STACK = 63 * MIB;
/** Its calls are small, and it takes five times its stack to report an overflow. */
const JAVA_STACK = 64 * MIB;
/** node.exe is linked with 8 MiB. */
const WINDOWS_NODE_STACK = 8 * MIB;

/** One of this process's limits on Linux, in its own unit; `limits` is the text of /proc/self/limits. */
function limitIn(limits: string, name: string): { soft: number; hard: number } | null {
  const row = limits.match(new RegExp(`^Max ${name} +(\\S+) +(\\S+)`, "m"));
  if (!row) return null;
  const [soft, hard] = row.slice(1).map((text) => (text === "unlimited" ? Infinity : Number(text)));
  return { soft, hard };
}

function ownLimits(): string {
  try {
    return readFileSync("/proc/self/limits", "latin1");
  } catch {
    return "";
  }
}

/** The main thread's stack in a program that we did not link. On Windows, in Node. */
export function stackLimit(platform: NodeJS.Platform, limits: string): number {
  if (platform === "win32") return WINDOWS_NODE_STACK;
  if (platform === "darwin") return MACOS_STACK;
  const { soft, hard } = limitIn(limits, "stack size") ?? { soft: 0, hard: Infinity };
  return Math.min(hard, LARGEST_STACK, Math.max(soft, STACK_BYTES));
}

export const STACK_LIMIT = stackLimit(process.platform, ownLimits());

/** Runtimes that keep a limit of their own need a flag too. The user's own comes later, and wins. */
export function runtimeStackFlags(command: string, limit = STACK_LIMIT): string[] {
  // Node must give up before the system does, or it dies without a word.
  if (command === "node") return [`--stack-size=${Math.floor((limit * 0.9) / 1024)}`];
  return command === "java" ? [`-Xss${JAVA_STACK / MIB}m`] : [];
}

/** Windows and macOS take the size from the executable. */
export function linkerStackFlags(platform: NodeJS.Platform, isMicrosoftLinker = false): string[] {
  if (platform === "darwin") return [`-Wl,-stack_size,0x${STACK_BYTES.toString(16)}`];
  if (platform !== "win32") return [];
  return [isMicrosoftLinker ? `/STACK:${STACK_BYTES}` : `-Wl,--stack,${STACK_BYTES}`];
}

/** What runtimes say as they die of it, often thousands of lines before the end of their trace. */
export const OVERFLOW_REPORT =
  /^(masume: stack overflow|Exception in thread .* java\.lang\.StackOverflowError|runtime: goroutine stack exceeds|thread .* has overflowed its stack)/m;

/**
 * C, linked into C and C++ programs on POSIX, where an overflow and a bad pointer are one signal.
 * Only an overflow leaves the stack pointer at the end of the stack. It is linked first, and so starts
 * first: GCC for macOS refuses a constructor with a priority.
 */
export const OVERFLOW_REPORTER = `#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <signal.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/ucontext.h>
#include <unistd.h>

#if defined(__APPLE__) && defined(__x86_64__)
#define STACK_POINTER ((ucontext_t *)context)->uc_mcontext->__ss.__rsp
#elif defined(__APPLE__) && defined(__aarch64__)
#define STACK_POINTER ((ucontext_t *)context)->uc_mcontext->__ss.__sp
#elif defined(__linux__) && defined(__x86_64__)
#define STACK_POINTER ((ucontext_t *)context)->uc_mcontext.gregs[REG_RSP]
#elif defined(__linux__) && defined(__aarch64__)
#define STACK_POINTER ((ucontext_t *)context)->uc_mcontext.sp
#else
#define STACK_POINTER top
#endif

static uintptr_t top, size = ${STACK_BYTES};
static char spare[1 << 17];

static void report(int number, siginfo_t *info, void *context) {
  static const char words[] = "\\nmasume: stack overflow\\n";
  uintptr_t used = top - (uintptr_t)(STACK_POINTER);
  if (used > size - (1 << 20) && write(2, words, sizeof words - 1)) {}
  signal(number, SIG_DFL);
  raise(number);
}

__attribute__((constructor)) static void watch(void) {
  static stack_t stack;
  static struct sigaction action;
#ifndef __APPLE__
  struct rlimit limit;
  if (getrlimit(RLIMIT_STACK, &limit) == 0) size = limit.rlim_cur;
#endif
  top = (uintptr_t)__builtin_frame_address(0);
  stack.ss_sp = spare;
  stack.ss_size = sizeof spare;
  sigaltstack(&stack, 0);
  action.sa_sigaction = report;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  sigaction(SIGSEGV, &action, 0);
  sigaction(SIGBUS, &action, 0);
}
`;
