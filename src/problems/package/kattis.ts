// A package in the Kattis format, legacy or newer, as DOMjudge also writes it.
import type { Phrase } from "../../core/phrase.ts";
import { quote } from "../../core/quote.ts";
import { sourceLanguageOf } from "../../core/source-languages.ts";
import { baseName, folderOf, someOf, textOf } from "./files.ts";
import {
  ALL_TESTS,
  badPackage,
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
} from "./settings.ts";

const TEST_INPUT = /^data\/(sample|secret)\/.*\.in$/i;
const SETTINGS_FILE = /^(problem\.yaml|domjudge-problem\.ini|\.timelimit|data\/.*\.yaml)$/i;

const UNSUPPORTED_KINDS = [
  ["interactive", "an interactor", "対話型のジャッジ"],
  ["multi-pass", "several passes of one program", "プログラムの複数回の実行"],
  ["submit-answer", "answers in place of a program", "プログラムではなく解答の提出"],
  ["score", "scores from its validator", "判定プログラムが付ける得点"],
] as const;

/** A package's files, by their paths within it, whatever their case. */
class Tree {
  readonly #byPath = new Map<string, PackageFile>();

  constructor(
    readonly root: string,
    files: readonly PackageFile[],
    readonly supply: SupplyAnswer,
  ) {
    for (const file of files) {
      if (file.path.startsWith(root)) this.#byPath.set(this.pathOf(file).toLowerCase(), file);
    }
  }

  pathOf({ path }: PackageFile): string {
    return path.slice(this.root.length);
  }

  at(path: string): PackageFile | undefined {
    return this.#byPath.get(path.toLowerCase());
  }

  matching(pattern: RegExp): PackageFile[] {
    return [...this.#byPath.values()].filter((file) => pattern.test(this.pathOf(file)));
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
  const { en, ja } = someOf(roots);
  throw badPackage(
    `There are several problems here: ${en}. Give one of them.`,
    `問題が複数あります（${ja}）。1つを指定してください。`,
  );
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
  if ((scoring ?? grading)?.objective === "min") {
    throw unsupported("scores in which lower is better", "低いほど良い得点");
  }
}

/** Null unless exactly one of the files is a source that we can build. */
function programOf(files: PackageFile[]): PackageProgram | null {
  const sources = files.filter(({ path }) => sourceLanguageOf(path));
  return sources.length === 1 ? { source: sources[0], files } : null;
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
  if (program && (language === "cpp" || language === "python") && !hasScripts) return program;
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
function domjudgeSetting(tree: Tree, key: "name" | "timelimit"): string | undefined {
  const file = tree.at("domjudge-problem.ini");
  return file && textOf(file).match(new RegExp(`^${key} *= *(["']?)(.+?)\\1 *$`, "m"))?.[2];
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
  const given = limits?.time_limit ?? domjudgeSetting(tree, "timelimit") ?? (file && textOf(file));
  if (given === undefined) return undefined;
  if (Number(given) > 0 && Number.isFinite(Number(given))) return Number(given);
  const text = quote(String(given).trim());
  throw badPackage(
    `The time limit ${text} is not a number of seconds.`,
    `実行時間の制限 ${text} が秒数ではありません。`,
  );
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
  const tree = new Tree(root, files, supply);
  const settings = settingsIn(problemSettings, tree.at("problem.yaml"));
  const { type = [], limits, validator_flags = [], problem_format_version = "legacy" } = settings;
  const isLegacy = problem_format_version.startsWith("legacy");
  checkSupported(tree, settings);

  const tests: Test[] = [];
  const data = readFolder(tree, "", {}, tests);
  // Drafts of the newer format kept the legacy scoring.
  const hasLegacyScoring = isLegacy || tree.matching(/\/testdata\.yaml$/).length > 0;
  const scored =
    type.includes("scoring") && (hasLegacyScoring ? legacyGroups : declaredGroups)(data);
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
    timeMultiplier: isLegacy
      ? (limits?.time_multiplier ?? 5)
      : (limits?.time_multipliers?.ac_to_time_limit ?? 2),
    validator: validatorOf(tree, settings, isLegacy),
    examples: examplesOf(tree),
    settings: tree.matching(SETTINGS_FILE),
  };
}
