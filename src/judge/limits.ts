// What a program may use in one case, wherever it runs.

/** Counting only the program's own time. */
export const TIME_LIMIT_SECONDS = 10;

/** For the program and all that it has started. */
export const MEMORY_LIMIT = { bytes: 2 ** 30, name: "1 GiB" } as const;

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
