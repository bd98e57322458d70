// What a program may use in one case, wherever it runs.

/** Counting only the program's own time. */
export const TIME_LIMIT_SECONDS = 10;

/** In MiB, for the program and all that it has started. A problem may allow less, and no more. */
export const MEMORY_LIMIT = 1024;
/** Node needs a third of this to start. */
export const LEAST_MEMORY_LIMIT = 128;

export interface Limits {
  /** In seconds, on a machine of the usual speed (`speed.ts`). */
  timeLimit: number;
  memoryLimit: number;
}

export function limitsOf(problem: Partial<Limits>): Limits {
  const { timeLimit = TIME_LIMIT_SECONDS, memoryLimit = MEMORY_LIMIT } = problem;
  return { timeLimit, memoryLimit };
}

export const bytesIn = (mebibytes: number) => mebibytes * 2 ** 20;

export function memoryName(mebibytes: number): string {
  return mebibytes % 1024 === 0 ? `${mebibytes / 1024} GiB` : `${mebibytes} MiB`;
}

export interface OutputLimit {
  characters: number;
  name: string;
}

/** Many times what any right program writes. */
export const OUTPUT_LIMITS = {
  batch: { characters: 64 * 1024, name: "64 KiB" },
  interactive: { characters: 4 * 1024 * 1024, name: "4 MiB" },
} as const;

/** For all the files that it writes. */
export const FILE_LIMIT = { bytes: 4 * 2 ** 20, name: "4 MiB" } as const;
