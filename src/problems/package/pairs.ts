// Loose pairs of files, such as 1.in with 1.out, or in/01-01.txt with out/01-01.txt.
import { sourceLanguageOf } from "../../core/source-languages.ts";
import type { Group } from "../../judge/manifest.ts";
import {
  baseName,
  checkNoneUnpaired,
  commonFolder,
  folderOf,
  inNaturalOrder,
  sameFile,
  severalProblems,
  textOf,
} from "./files.ts";
import { refuseOtherJudges, refuseOtherSettings } from "./other-judges.ts";
import {
  ALL_TESTS,
  checkTestCount,
  type PackageContents,
  type PackageFile,
  type SupplyAnswer,
  type Test,
} from "./package.ts";

const INPUT_WORDS = "inputs?|inp?";
const ANSWER_WORDS = "outputs?|out|answers?|ans|expected";
const ROLE_WORD = `(?:${INPUT_WORDS}|${ANSWER_WORDS})`;
const INPUT_MARK = new RegExp(`^(${INPUT_WORDS}|i)?$`, "i");
const ROLE_FOLDER = new RegExp(`(?<=^|/)(${ROLE_WORD})/`, "gi");
/** Where a file's own name may say which half of a pair it is, the surest first. */
const MARKS = [
  new RegExp(`\\.(${ROLE_WORD}|a|sol)$`, "i"),
  new RegExp(`^(${ROLE_WORD}|[io](?=\\.))[-_.]?(?=\\d+$)`, "i"),
  new RegExp(`[-_. ]?(?<![a-z])(${ROLE_WORD})(?![a-z])`, "i"),
];
const TEST_FILE = new RegExp(`^[^.]*$|\\.(txt|dat|a|sol|${ROLE_WORD}|[\\d_-]+[a-z]?)$`, "i");

const STATEMENT = /^(statement|problem|task).*\.(md|pdf|tex|html?)$/i;
const SAMPLE = /(?<![a-z])(sample|example|dummy)s?(?![a-z])|サンプル/i;
/** `01-02`, `1/2` or `subtask1_small`. In `01_small`, the number only sets the order. */
const SUBTASK = /^(?:(?:subtask|sub|group)[-_]?(\d+)[-_/]|(\d+)[-_/]\d+$)/i;

interface Half {
  file: PackageFile;
  /** What is left of the path without its marks. */
  name: string;
  /** The same for both halves. */
  key: string;
  isInput: boolean;
}

export const withoutRoleFolders = (folder: string) => folder.replace(ROLE_FOLDER, "");

function halfOf(file: PackageFile): Half | null {
  if (!TEST_FILE.test(baseName(file.path))) return null;
  const stem = baseName(file.path).replace(/\.(txt|dat)$/i, "");
  const folder = folderOf(file.path);
  const folderMark = [...folder.matchAll(ROLE_FOLDER)].at(-1)?.[1];
  // In a folder such as in/, the last kind of mark is none: `out-of-range.txt` is an input there.
  const pattern = MARKS.slice(0, folderMark ? 2 : undefined).find((one) => one.test(stem));
  // Polygon's inputs are bare numbers.
  const bareMark = /^\d+$/.test(baseName(file.path)) ? "" : undefined;
  const mark = (pattern && stem.match(pattern)?.[1]) ?? folderMark ?? bareMark;
  if (mark === undefined) return null;
  const own = (pattern ? stem.replace(pattern, "") : stem).replace(/^[-_. ]+/, "");
  const name = withoutRoleFolders(folder) + (own || "test");
  // There it may yet differ between the halves, as in `in/case_in.txt` and `out/case_out.txt`.
  const key = (folderMark ? name.replace(new RegExp(MARKS[2], "gi"), "") : name).toLowerCase();
  return { file, name, key, isInput: INPUT_MARK.test(mark) };
}

/** Two files may share a key only if they say the same. */
function byKey(halves: readonly Half[]): Map<string, Half> {
  const found = new Map<string, Half>();
  for (const half of halves) {
    const other = found.get(half.key);
    if (!other) found.set(half.key, half);
    else if (textOf(other.file) !== textOf(half.file)) {
      throw sameFile(other.file.path, half.file.path);
    }
  }
  return found;
}

/** Each name's subtask, or null unless they all have one and there are several. */
function subtasksOf(names: readonly string[]): Map<string, string> | null {
  const folder = commonFolder(names);
  const subtasks = new Map<string, string>();
  const bareNumbers: number[] = [];
  for (const name of names) {
    const found = name.slice(folder.length).match(SUBTASK);
    if (!found) return null;
    const number = Number(found[1] ?? found[2]);
    if (found[2]) bareNumbers.push(number);
    subtasks.set(name, `subtask${number}`);
  }
  // In `10_10` and `500_500` they are sizes. One number may be missing, as that of the samples.
  const count = new Set(subtasks.values()).size;
  const isNumbering = bareNumbers.every((number) => number <= count + 1);
  return count > 1 && count <= ALL_TESTS.points && isNumbering ? subtasks : null;
}

const isSolutionOrStatement = (name: string) =>
  sourceLanguageOf(name) ? !/gen/i.test(name) : STATEMENT.test(name);

/** Folders such as `small/` and `large/` make one problem, unless each looks like a whole one. */
function checkOneProblem(inputs: readonly Half[], files: readonly PackageFile[]): void {
  const paths = inputs.map(({ file }) => file.path);
  const top = commonFolder(paths);
  const below = paths.map((path) => path.slice(top.length));
  const folders = new Set(
    below.filter((path) => !SAMPLE.test(path)).flatMap((path) => path.match(/^[^/]+\//) ?? []),
  );
  const isWhole = (folder: string) =>
    /^[A-Z]\/$/.test(folder) ||
    below.some((path) => path.startsWith(folder) && SAMPLE.test(path)) ||
    files.some(
      ({ path }) => path.startsWith(top + folder) && isSolutionOrStatement(baseName(path)),
    );
  const whole = [...folders].filter(isWhole);
  if (whole.length > 1) throw severalProblems(whole.map((folder) => top + folder));
}

/** Whole points, as nearly equal as they can be. The later groups get the spare ones. */
function sharingPoints(names: readonly string[]): Group[] {
  const share = Math.floor(ALL_TESTS.points / names.length);
  const firstLarger = names.length - (ALL_TESTS.points % names.length);
  return names.map((name, at) => ({ name, points: at < firstLarger ? share : share + 1 }));
}

/** Answers with no input, other than what a run has left there, such as `a.out` or `my1.out`. */
function unpairedAnswers(inputs: Map<string, Half>, answers: Map<string, Half>): PackageFile[] {
  const shapeOf = ({ file }: Half) => file.path.toLowerCase().replace(/\d+/g, "0");
  const all = [...answers.values()];
  const usualShapes = new Set(all.filter(({ key }) => inputs.has(key)).map(shapeOf));
  // It may then be that input's answer under another name, which no model solution should replace.
  const lacksAnswers = [...inputs.keys()].some((key) => !answers.has(key));
  return all
    .filter(({ key, file }) => !inputs.has(key) && baseName(file.path) !== "a.out")
    .filter((half) => lacksAnswers || usualShapes.has(shapeOf(half)))
    .map(({ file }) => file);
}

export function readPairs(files: readonly PackageFile[], supply: SupplyAnswer): PackageContents {
  refuseOtherJudges(files);
  refuseOtherSettings(files);
  const halves = files.flatMap((file) => halfOf(file) ?? []);
  const inputs = byKey(halves.filter(({ isInput }) => isInput));
  const answers = byKey(halves.filter(({ isInput }) => !isInput));
  checkTestCount(inputs.size);
  checkOneProblem([...inputs.values()], files);
  checkNoneUnpaired(unpairedAnswers(inputs, answers));

  const folder = commonFolder([...inputs.values()].map(({ name }) => name));
  const pairs = [...inputs].map(([key, input]) => {
    const name = input.name.slice(folder.length);
    const answer = answers.get(key)?.file ?? supply(input.file);
    return { name, isSample: SAMPLE.test(name), input: input.file, answer };
  });
  pairs.sort((a, b) => Number(b.isSample) - Number(a.isSample) || inNaturalOrder(a.name, b.name));

  const subtasks = subtasksOf(pairs.filter(({ isSample }) => !isSample).map(({ name }) => name));
  const tests = pairs.map((pair): Test => {
    const group = subtasks ? (subtasks.get(pair.name) ?? "sample") : ALL_TESTS.name;
    return { ...pair, group, flags: [] };
  });
  const samples = pairs.some(({ isSample }) => isSample) ? [{ name: "sample", points: 0 }] : [];
  const groups = subtasks
    ? [...samples, ...sharingPoints([...new Set(subtasks.values())])]
    : [ALL_TESTS];
  return { layout: "pairs", tests, groups, examples: [], settings: [] };
}
