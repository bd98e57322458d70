// Turns a Kattis package's scoring into groups that earn their points only when all their tests pass.
import { quote } from "../../core/quote.ts";
import { unsupported } from "./package.ts";
import type { GroupSettings } from "./settings.ts";

/** A folder of `data/`. */
export interface TestFolder {
  /** Empty for `data/` itself. */
  name: string;
  own: GroupSettings;
  /** With whatever it takes from the folders above it. */
  inherited: GroupSettings;
  /** The names of the tests that lie in it directly. */
  tests: string[];
  folders: TestFolder[];
}

export interface ScoredGroup {
  name: string;
  points: number;
  tests: string[];
}

const AGGREGATIONS = ["sum", "avg", "min", "max"];

function testsUnder({ tests, folders }: TestFolder): string[] {
  return [...tests, ...folders.flatMap(testsUnder)];
}

function asOneGroup(folder: TestFolder, points: number): ScoredGroup[] {
  return [{ name: folder.name, points, tests: testsUnder(folder) }];
}

const eachAlone = (tests: readonly string[], points: number): ScoredGroup[] =>
  tests.map((name) => ({ name, points, tests: [name] }));

function cannotScore({ name }: TestFolder, setting: string) {
  const where = quote(name || "data");
  return unsupported(`scoring by ${setting} in ${where}`, `${where} での ${setting} による採点`);
}

/** By `testdata.yaml`, in which a folder's score is an aggregate of those of its tests and folders. */
export function legacyGroups(folder: TestFolder): ScoredGroup[] {
  const { grading, reject_score, on_reject = "break" } = folder.inherited;
  const { accept_score: points = 1, grader_flags: flags = [] } = folder.inherited;
  if (grading === "custom") throw cannotScore(folder, "grading: custom");
  if (Number(reject_score ?? 0) !== 0) throw cannotScore(folder, "reject_score");

  const isIgnored = ({ name }: TestFolder) => name === "sample" && flags.includes("ignore_sample");
  const ignored = folder.folders.filter(isIgnored).flatMap((one) => asOneGroup(one, 0));
  const parts = [
    ...eachAlone(folder.tests, points).map((one) => [one]),
    ...folder.folders.filter((one) => !isIgnored(one)).map(legacyGroups),
  ];
  const groups = parts.flat();
  if (groups.every((one) => one.points === 0)) return asOneGroup(folder, 0);
  const isAlone = parts.length === 1 && folder.tests.length === 0;
  const stopsEarly = on_reject === "break" && parts.length + ignored.length > 1;
  if (isAlone && !stopsEarly) return [...ignored, ...groups];

  const aggregation = flags.findLast((flag) => AGGREGATIONS.includes(flag)) ?? "sum";
  if (aggregation === "min" && groups.length === parts.length) {
    const least = Math.min(...groups.map((one) => one.points));
    const tests = groups.flatMap((one) => one.tests);
    return [...ignored, { name: folder.name, points: least, tests }];
  }
  if (aggregation === "min" || aggregation === "max") throw cannotScore(folder, aggregation);
  // What a test earned would then depend on the tests before it.
  if (stopsEarly) throw cannotScore(folder, "on_reject: break");
  const divisor = aggregation === "avg" ? parts.length : 1;
  return [...ignored, ...groups.map((one) => ({ ...one, points: one.points / divisor }))];
}

/** By `test_group.yaml`, in which `secret` or each of its groups declares its own points. */
function declaredGroupsIn(folder: TestFolder): ScoredGroup[] {
  if (folder.name === "sample") return asOneGroup(folder, 0);
  const isTop = folder.name === "secret";
  const { max_score: points = isTop ? 100 : "unbounded", require_pass = [] } = folder.own;
  const { score_aggregation: aggregation = isTop ? "sum" : "pass-fail" } = folder.own;
  if (points === "unbounded") throw cannotScore(folder, "max_score: unbounded");
  if (require_pass.length > 0) throw cannotScore(folder, "require_pass");
  if (folder.own.static_validation_score) throw cannotScore(folder, "static_validation_score");

  const hasGroups = isTop && folder.folders.some(({ own }) => Object.keys(own).length > 0);
  if (hasGroups && aggregation === "min") throw cannotScore(folder, "min");
  if (aggregation !== "sum") return asOneGroup(folder, points);
  if (hasGroups) return folder.folders.flatMap(declaredGroupsIn);
  const tests = testsUnder(folder);
  return eachAlone(tests, points / tests.length);
}

export function declaredGroups(data: TestFolder): ScoredGroup[] {
  return data.folders.flatMap(declaredGroupsIn);
}
