// A package in the Kattis format, legacy or newer, as DOMjudge also writes it.
import type { Phrase } from "../../core/phrase.ts";
import { quote } from "../../core/quote.ts";
import { sourceLanguageOf } from "../../core/source-languages.ts";
import { LEAST_MEMORY_LIMIT, MEMORY_LIMIT } from "../../judge/limits.ts";
import {
  baseName,
  checkNoneUnpaired,
  folderOf,
  sameFile,
  severalProblems,
  textOf,
} from "./files.ts";
import { refuseOtherJudges, refuseOtherSettings } from "./other-judges.ts";
import {
  ALL_TESTS,
  badPackage,
  checkTestCount,
  DECLARED_VERDICTS,
  type ExampleProgram,
  type PackageContents,
  type PackageFile,
  type PackageProgram,
  type SupplyAnswer,
  type Test,
  unsupported,
} from "./package.ts";
import { declaredGroups, legacyGroups, type TestFolder } from "./scoring.ts";
import {
  type GroupSettings,
  groupSettings,
  type ProblemSettings,
  problemSettings,
  settingsIn,
  withConstants,
} from "./settings.ts";

const TEST_INPUT = /^data\/(sample|secret)\/.*\.in$/i;
const TEST_ANSWER = /^data\/(sample|secret)\/.*\.(ans|out)$/i;
const TAKES_CONSTANTS = /(^|\/)(output_validators?\/|submissions\/|test_group\.yaml$)/;
/** Where a checker of another judge would lie: at the top, or in a folder that is not the format's. */
const NEAR_THE_TOP = /^(?!(data|attachments|generators|graders|(in|out)put_\w+)\/)([^/]+\/)?[^/]+$/;
const SETTINGS_FILE = /^(problem\.yaml|domjudge-problem\.ini|\.timelimit|data\/.*\.yaml)$/i;

const UNSUPPORTED_KINDS = [
  ["interactive", "an interactor", "対話型のジャッジ"],
  ["multi-pass", "several passes of one program", "プログラムの複数回の実行"],
  ["submit-answer", "answers in place of a program", "プログラムではなく解答の提出"],
  ["score", "scores from its validator", "判定プログラムが付ける得点"],
] as const;

/** A package's files, by their paths within it, whatever their case. */
class Tree {
  readonly #files: PackageFile[];
  readonly #byPath = new Map<string, PackageFile>();

  constructor(
    readonly root: string,
    files: readonly PackageFile[],
    readonly supply: SupplyAnswer,
  ) {
    this.#files = files.filter(({ path }) => path.startsWith(root));
    for (const file of this.#files) {
      const key = this.pathOf(file).toLowerCase();
      const other = this.#byPath.get(key);
      if (other && key.startsWith("data/")) throw sameFile(other.path, file.path);
      this.#byPath.set(key, file);
    }
  }

  pathOf({ path }: PackageFile): string {
    return path.slice(this.root.length);
  }

  at(path: string): PackageFile | undefined {
    return this.#byPath.get(path.toLowerCase());
  }

  matching(pattern: RegExp): PackageFile[] {
    return this.#files.filter((file) => pattern.test(this.pathOf(file)));
  }
}

/** The folder of the one Kattis package among these files, or null if there is none. */
export function kattisRootOf(files: readonly PackageFile[]): string | null {
  const found = new Set(
    files.flatMap(({ path }) => path.match(/^(|.*?\/)data\/secret\//i)?.[1] ?? []),
  );
  // A package may hold others, as the examples of a tool that it uses.
  const roots = [...found].filter(
    (root) => ![...found].some((outer) => outer !== root && root.startsWith(outer)),
  );
  if (roots.length <= 1) return roots.at(0) ?? null;
  throw severalProblems(roots);
}

function checkSupported(tree: Tree, settings: ProblemSettings): void {
  const { type = [], validation = [], grading, scoring } = settings;
  for (const [kind, en, ja] of UNSUPPORTED_KINDS) {
    if (type.includes(kind) || validation.includes(kind)) throw unsupported(en, ja);
  }
  if (tree.matching(/^include\//).length > 0) {
    throw unsupported(
      "a way to build programs with the files in include/",
      "include/ のファイルとの結合",
    );
  }
  if (tree.matching(/^data\/.*\.files\//).length > 0) {
    throw unsupported("further files for each test", "テストごとの追加ファイル");
  }
  if (tree.matching(/^static_validators?\//).length > 0) {
    throw unsupported(
      "a static validator, which reads a program's source",
      "ソースを調べる static validator",
    );
  }
  for (const key of ["special_compare", "special_run"] as const) {
    if (domjudgeSetting(tree, key)) throw unsupported(`DOMjudge's ${key}`, `DOMjudge の ${key}`);
  }
  if ((scoring ?? grading)?.objective === "min") {
    throw unsupported("scores in which lower is better", "低いほど良い得点");
  }
}

/** Null unless exactly one of the files is a source that we can build. */
function programOf(files: PackageFile[]): PackageProgram | null {
  const sources = files.filter(({ path }) => sourceLanguageOf(path));
  return sources.length === 1 ? { source: sources[0], files } : null;
}

/** In the legacy format, each file or folder of `output_validators/` is one, and all must accept. */
function hasSecondValidator({ source, files }: PackageProgram): boolean {
  const nameOf = ({ path }: PackageFile) =>
    path.match(/(?:^|\/)output_validators\/([^/]+\/?)/)?.[1];
  const isProgram = (name = "") => /\/$|\.(?!(h|hh|hpp|md|txt)$)\w+$/.test(name);
  return files.map(nameOf).some((name) => name !== nameOf(source) && isProgram(name));
}

function validatorOf(tree: Tree, { validation }: ProblemSettings, isLegacy: boolean) {
  const files = tree.matching(/^output_validators?\//);
  const isCustom = validation?.includes("custom") ?? false;
  // In the legacy format the default is to ignore a validator, but only problem.yaml can mean that.
  const isIgnored = isLegacy && !isCustom && tree.at("problem.yaml") !== undefined;
  if (isIgnored || (files.length === 0 && !isCustom)) return undefined;
  if (files.length === 0) {
    throw badPackage(
      "problem.yaml asks for a custom validator, but output_validators/ has none.",
      "problem.yaml は判定プログラムを指定していますが、output_validators/ にありません。",
    );
  }
  const program = programOf(files);
  const language = program && sourceLanguageOf(program.source.path);
  const hasScripts = files.some(({ path }) => /\/(build|run)$/.test(path));
  const isOurs = (language === "cpp" || language === "python") && !hasScripts;
  if (program && isOurs && !hasSecondValidator(program)) return program;
  throw unsupported(
    "a validator other than one source in C++ or Python",
    "C++ か Python のソース1つではない判定プログラム",
  );
}

/** Each is a file, or a folder with one source in it. */
function examplesOf(tree: Tree): ExampleProgram[] {
  return DECLARED_VERDICTS.flatMap((declared) => {
    const byName = new Map<string, PackageFile[]>();
    for (const file of tree.matching(new RegExp(`^submissions/${declared}/`))) {
      const name = tree.pathOf(file).split("/")[2];
      byName.set(name, [...(byName.get(name) ?? []), file]);
    }
    const programs = [...byName.values()].flatMap((files) => programOf(files) ?? []);
    return programs.map((program) => ({ ...program, declared }));
  });
}

/** The value of a key in DOMjudge's own file. */
function domjudgeSetting(tree: Tree, key: string): string | undefined {
  const file = tree.at("domjudge-problem.ini");
  return file && textOf(file).match(new RegExp(`^${key} *= *(["']?)(.*?)\\1 *$`, "m"))?.[2];
}

function titleOf(tree: Tree, { name }: ProblemSettings): Phrase | undefined {
  const names: Record<string, string | undefined> =
    typeof name === "string" ? { en: name } : { ...name };
  for (const file of tree.matching(/^(problem_)?statement\/problem(\.\w+)?\.tex$/)) {
    const language = file.path.match(/\.(\w+)\.tex$/)?.[1] ?? "en";
    names[language] ||= textOf(file).match(/\\problemname\{([^{}]+)\}/)?.[1];
  }
  const any = names.en || Object.values(names).find(Boolean) || domjudgeSetting(tree, "name");
  return any ? { en: any, ja: names.ja || any } : undefined;
}

function timeLimitOf(tree: Tree, { limits }: ProblemSettings): number | undefined {
  const file = tree.at(".timelimit");
  const given =
    limits?.time_limit ?? (domjudgeSetting(tree, "timelimit") || (file && textOf(file)));
  if (given === undefined) return undefined;
  if (Number(given) > 0 && Number.isFinite(Number(given))) return Number(given);
  const text = quote(String(given).trim());
  throw badPackage(
    `The time limit ${text} is not a number of seconds.`,
    `実行時間の制限 ${text} が秒数ではありません。`,
  );
}

/** The nearest that both runners can keep. */
function memoryLimitOf({ limits }: ProblemSettings): number | undefined {
  const given = limits?.memory;
  return given ? Math.min(Math.max(Math.ceil(given), LEAST_MEMORY_LIMIT), MEMORY_LIMIT) : undefined;
}

/** Reads `data/NAME/`, and adds each of its tests to `tests`. */
function readFolder(tree: Tree, name: string, above: GroupSettings, tests: Test[]): TestFolder {
  const path = name ? `data/${name}/` : "data/";
  const file = tree.at(`${path}test_group.yaml`) ?? tree.at(`${path}testdata.yaml`);
  const own = settingsIn(groupSettings, file);
  const inherited = { ...above, ...own };
  const folder: TestFolder = { name, own, inherited, tests: [], folders: [] };
  const below = new Set<string>();
  for (const input of tree.matching(TEST_INPUT)) {
    const inputPath = tree.pathOf(input);
    if (!inputPath.toLowerCase().startsWith(path.toLowerCase())) continue;
    if (folderOf(inputPath).length > path.length) {
      below.add(inputPath.slice(path.length).split("/")[0].toLowerCase());
      continue;
    }
    const test = testOf(tree, input, name, inherited);
    tests.push(test);
    folder.tests.push(test.name);
  }
  for (const one of below) {
    folder.folders.push(readFolder(tree, name ? `${name}/${one}` : one, inherited, tests));
  }
  return folder;
}

const stemOf = (path: string) => path.replace(/\.in$/i, "");

function answerTo(tree: Tree, input: PackageFile): PackageFile {
  const stem = stemOf(tree.pathOf(input));
  return tree.at(`${stem}.ans`) ?? tree.at(`${stem}.out`) ?? tree.supply(input);
}

function testOf(tree: Tree, input: PackageFile, folder: string, above: GroupSettings): Test {
  const own = settingsIn(groupSettings, tree.at(`${stemOf(tree.pathOf(input))}.yaml`));
  const { args = [], output_validator_args, output_validator_flags } = { ...above, ...own };
  if (args.length > 0) throw unsupported("arguments for the program", "プログラムへの引数");
  return {
    name: `${folder}/${stemOf(baseName(input.path))}`,
    group: ALL_TESTS.name,
    isSample: folder.startsWith("sample"),
    input,
    answer: answerTo(tree, input),
    flags: output_validator_args ?? output_validator_flags ?? [],
  };
}

export function readKattis(
  root: string,
  files: readonly PackageFile[],
  supply: SupplyAnswer,
): PackageContents {
  const settings = settingsIn(problemSettings, new Tree(root, files, supply).at("problem.yaml"));
  const filledIn = files.map((file) =>
    TAKES_CONSTANTS.test(file.path) ? withConstants(file, settings) : file,
  );
  const tree = new Tree(root, filledIn, supply);
  const { type = [], limits, validator_flags = [], problem_format_version = "legacy" } = settings;
  const isLegacy = problem_format_version.startsWith("legacy");
  checkSupported(tree, settings);
  checkTestCount(tree.matching(TEST_INPUT).length);
  checkNoneUnpaired(
    tree.matching(TEST_ANSWER).filter((file) => !tree.at(tree.pathOf(file).replace(/\w+$/, "in"))),
  );
  const validator = validatorOf(tree, settings, isLegacy);
  if (!validator) refuseOtherJudges(tree.matching(NEAR_THE_TOP));
  refuseOtherSettings(
    tree.matching(/^[^/]+$/).filter((file) => !SETTINGS_FILE.test(tree.pathOf(file))),
  );

  const tests: Test[] = [];
  const data = readFolder(tree, "", {}, tests);
  // Drafts of the newer format kept the legacy scoring.
  const hasLegacyScoring = isLegacy || tree.matching(/\/testdata\.yaml$/).length > 0;
  const scored =
    type.includes("scoring") && (hasLegacyScoring ? legacyGroups : declaredGroups)(data);
  const secretFlags = data.folders.find(({ name }) => name === "secret")?.inherited.grader_flags;
  const groupOf = ({ name, group }: Test) =>
    scored ? (scored.find((one) => one.tests.includes(name))?.name ?? group) : group;
  return {
    layout: "kattis",
    title: titleOf(tree, settings),
    tests: tests.map((test) => ({
      ...test,
      group: groupOf(test),
      flags: [...validator_flags, ...test.flags],
    })),
    groups: scored ? scored.map(({ name, points }) => ({ name, points })) : [ALL_TESTS],
    timeLimit: timeLimitOf(tree, settings),
    memoryLimit: memoryLimitOf(settings),
    timeMultiplier: isLegacy
      ? (limits?.time_multiplier ?? 5)
      : (limits?.time_multipliers?.ac_to_time_limit ?? 2),
    isAnyGroupEnough: scored && secretFlags?.includes("accept_if_any_accepted"),
    validator,
    examples: examplesOf(tree),
    settings: tree.matching(SETTINGS_FILE),
  };
}
