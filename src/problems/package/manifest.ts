import { printable } from "../../core/quote.ts";
import type { Manifest } from "../../judge/manifest.ts";
import type { ProblemPackage, Test } from "./package.ts";

/** What a package and its document have in common. */
interface Outline extends Pick<ProblemPackage, "title" | "groups" | "timeLimit" | "memoryLimit"> {
  tests: readonly (Pick<Test, "name" | "group" | "isSample"> & { input: { size: number } })[];
}

const A_SAMPLE = { en: "a sample", ja: "入力例" };
const A_TEST = { en: "a test", ja: "テスト" };

export function packageManifest(
  id: string,
  { title, groups, tests, timeLimit, memoryLimit }: Outline,
): Manifest & { kind: "batch" } {
  return {
    id,
    title,
    kind: "batch",
    timeLimit,
    memoryLimit,
    groups: groups.map(({ name, points }) => ({ name: printable(name), points })),
    cases: tests.map(({ name, group, isSample, input }) => ({
      name: printable(name),
      group: printable(group),
      about: isSample ? A_SAMPLE : A_TEST,
      weight: input.size,
    })),
  };
}
