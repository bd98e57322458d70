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
  new RegExp(`\\.(${ROLE_WORD}|a)$`, "i"),
  new RegExp(`^(${ROLE_WORD}|[io](?=\\.))[-_.]?(?=\\d+$)`, "i"),
  new RegExp(`[-_. ]?(?<![a-z])(${ROLE_WORD})(?![a-z])`, "i"),
];
const TEST_FILE = new RegExp(`^[^.]*$|\\.(txt|dat|a|${ROLE_WORD}|[\\d_-]+[a-z]?)$`, "i");

const SAMPLE = /(?<![a-z])(sample|example|dummy)s?(?![a-z])|サンプル/i;
/** `01-02`, `1/2` or `subtask1_small`. In `01_small`, the number only sets the order. */
const SUBTASK = /^(?:(?:subtask|sub|group)[-_]?(\d+)[-_/]|(\d+)[-_/]\d+$)/i;

interface Half {
  file: PackageFile;
  /** What is left of the path without its marks, which is the same for both halves. */
  name: string;
  isInput: boolean;
}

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
  const name = folder.replace(ROLE_FOLDER, "") + (own || "test");
  return { file, name, isInput: INPUT_MARK.test(mark) };
}

/** By name, whatever its case. Two files may share one only if they say the same. */
function byName(halves: readonly Half[]): Map<string, Half> {
  const found = new Map<string, Half>();
  for (const half of halves) {
    const other = found.get(half.name.toLowerCase());
    if (!other) found.set(half.name.toLowerCase(), half);
    else if (textOf(other.file) !== textOf(half.file)) {
      throw sameFile(other.file.path, half.file.path);
    }
  }
  return found;
}

/** Each name's subtask, or null unless they all have one and there are several, numbered in turn. */
function subtasksOf(names: readonly string[]): Map<string, string> | null {
  const folder = commonFolder(names);
  const subtasks = new Map<string, string>();
  const numbers = new Set<number>();
  for (const name of names) {
    const found = name.slice(folder.length).match(SUBTASK);
    if (!found) return null;
    const number = Number(found[1] ?? found[2]);
    numbers.add(number);
    subtasks.set(name, `subtask${number}`);
  }
  // In `10_10` and `500_500` they are sizes. One number may be missing, as that of the samples.
  const isNumbering = Math.max(...numbers) <= Math.min(numbers.size + 1, ALL_TESTS.points - 1);
  return numbers.size > 1 && isNumbering ? subtasks : null;
}

/** Folders such as `small/` and `large/` make one problem, unless each has its own sample or program. */
function checkOneProblem(inputs: readonly Half[], files: readonly PackageFile[]): void {
  const top = commonFolder(inputs.map(({ file }) => file.path));
  const folderBelowTop = ({ path }: PackageFile) =>
    path.startsWith(top) ? path.slice(top.length).match(/^[^/]+\//)?.[0] : undefined;
  const isSample = ({ file }: Half) => SAMPLE.test(file.path.slice(top.length));
  const tested = new Set(
    inputs.filter((one) => !isSample(one)).map(({ file }) => folderBelowTop(file)),
  );
  const signs = [
    ...inputs.filter(isSample).map(({ file }) => file),
    ...files.filter(({ path }) => sourceLanguageOf(path)),
  ];
  const whole = [...new Set(signs.flatMap((file) => folderBelowTop(file) ?? []))].filter((one) =>
    tested.has(one),
  );
  if (whole.length > 1) throw severalProblems(whole.map((folder) => top + folder));
}

/** Whole points, as nearly equal as they can be. The later groups get the spare ones. */
function sharingPoints(names: readonly string[]): Group[] {
  const share = Math.floor(ALL_TESTS.points / names.length);
  const firstLarger = names.length - (ALL_TESTS.points % names.length);
  return names.map((name, at) => ({ name, points: at < firstLarger ? share : share + 1 }));
}

export function readPairs(files: readonly PackageFile[], supply: SupplyAnswer): PackageContents {
  refuseOtherJudges(files);
  refuseOtherSettings(files);
  const halves = files.flatMap((file) => halfOf(file) ?? []);
  const inputs = byName(halves.filter(({ isInput }) => isInput));
  const answers = byName(halves.filter(({ isInput }) => !isInput));
  checkTestCount(inputs.size);
  // One with no number in its name, such as `a.out` or `output.txt`, is left over from a run.
  checkNoneUnpaired(
    [...answers].flatMap(([key, { file }]) =>
      inputs.has(key) || !/\d/.test(baseName(key)) ? [] : file,
    ),
  );

  const folder = commonFolder([...inputs.values()].map(({ name }) => name));
  const pairs = [...inputs].map(([key, input]) => {
    const name = input.name.slice(folder.length);
    const answer = answers.get(key)?.file ?? supply(input.file);
    return { name, isSample: SAMPLE.test(name), input: input.file, answer };
  });
  pairs.sort((a, b) => Number(b.isSample) - Number(a.isSample) || inNaturalOrder(a.name, b.name));

  const subtasks = subtasksOf(pairs.filter(({ isSample }) => !isSample).map(({ name }) => name));
  if (!subtasks) checkOneProblem([...inputs.values()], files);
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
