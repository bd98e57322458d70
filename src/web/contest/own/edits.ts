// What the owner changes in a package before it is published. It is plain data, so a reload keeps it.
import type { Language } from "../../../core/phrase.ts";
import { twinsOf } from "../../../problems/package/hosting.ts";
import type { ProblemPackage, Test } from "../../../problems/package/package.ts";

export const ROLES = ["sample", "shown", "heldBack"] as const;
export type Role = (typeof ROLES)[number];

/** Whatever is missing stays as the package has it. */
export interface Edits {
  fields: Partial<Record<"id" | "timeLimit" | "memoryLimit" | "opensAt" | "closesAt", string>>;
  title: Partial<Record<Language, string>>;
  texts: Record<string, string>;
  /** By the test's name. */
  roles: Record<string, Role>;
}

export const NO_EDITS: Edits = { fields: {}, title: {}, texts: {}, roles: {} };

export function roleOf({ isSample, isHeldBack }: Test): Role {
  if (isSample) return "sample";
  return isHeldBack ? "heldBack" : "shown";
}

/** The roles that change with this test's, since an input is held back everywhere or nowhere. */
export function rolesFor(test: Test, role: Role, tests: readonly Test[]): Edits["roles"] {
  const isHeld = role === "heldBack";
  const others = twinsOf(test, tests).filter((one) => Boolean(one.isHeldBack) !== isHeld);
  const following = others.map(({ name }) => [name, isHeld ? role : "shown"]);
  return { ...Object.fromEntries(following), [test.name]: role };
}

export function withRoles(tests: readonly Test[], roles: Edits["roles"]): Test[] {
  return tests.map((test) => {
    const role = Object.hasOwn(roles, test.name) ? roles[test.name] : roleOf(test);
    return { ...test, isSample: role === "sample", isHeldBack: role === "heldBack" };
  });
}

/** `tests` already have their roles. */
export function edited(
  base: ProblemPackage,
  tests: Test[],
  { fields, title, texts }: Edits,
): ProblemPackage {
  const { timeLimit = base.timeLimit, memoryLimit = base.memoryLimit } = fields;
  const written = Object.entries({ ...base.statement.texts, ...texts });
  // A title that is the same in both languages was given once, and is changed once.
  const shared = base.title.en === base.title.ja && (title.en ?? title.ja);
  return {
    ...base,
    tests,
    title: typeof shared === "string" ? { en: shared, ja: shared } : { ...base.title, ...title },
    timeLimit: Number(timeLimit) || undefined,
    memoryLimit: Number(memoryLimit) || undefined,
    statement: {
      ...base.statement,
      texts: Object.fromEntries(written.filter(([, text]) => text.trim())),
    },
  };
}
