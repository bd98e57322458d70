// What the contract test knows of each problem: its `rules`, its `slips`, and the ids of the
// mistakes that show only on large cases. `problems/ID.ts` exports them.
import { RULES as FAMILY_RULES } from "./rules.ts";
import { NEED_LARGE_CASES as FAMILY_NEEDS, SLIPS as FAMILY_SLIPS } from "./slips.ts";

const FILES = Object.entries(import.meta.glob("./problems/*.ts", { eager: true }));

const byId = (name) =>
  Object.fromEntries(FILES.map(([path, file]) => [path.match(/([\w-]+)\.ts$/)[1], file[name]]));

export const RULES = { ...FAMILY_RULES, ...byId("rules") };
export const SLIPS = { ...FAMILY_SLIPS, ...byId("slips") };
export const NEED_LARGE_CASES = { ...FAMILY_NEEDS, ...byId("needLargeCases") };
