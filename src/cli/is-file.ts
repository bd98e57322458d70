import { existsSync, statSync } from "node:fs";

/** The word may be no path at all, such as one that is too long. */
export const isFile = (path: string) => existsSync(path) && statSync(path).isFile();
