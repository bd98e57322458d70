/** The parts of Node that a program in the page may load. */
export const MODULE_NAMES = [
  "assert",
  "buffer",
  "console",
  "events",
  "fs",
  "module",
  "os",
  "path",
  "perf_hooks",
  "process",
  "readline",
  "readline/promises",
  "util",
] as const;

export function moduleName(specifier: string): string {
  return specifier.replace(/^node:/, "");
}
