// Loose pairs of files, such as 1.in with 1.out, or in/01-01.txt with out/01-01.txt.
import { quote } from "../../core/quote.ts";
import type { Group } from "../../judge/manifest.ts";
import { baseName, commonFolder, folderOf, inNaturalOrder, textOf } from "./files.ts";
import {
  ALL_TESTS,
  badPackage,
  type PackageContents,
  type PackageFile,
  type SupplyAnswer,
  type Test,
  unsupported,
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
const TEST_FILE = new RegExp(`^[^.]*$|\\.(txt|dat|a|${ROLE_WORD}|[\\d_-]+)$`, "i");

/** What other judges call the program that decides a verdict. */
const OWN_JUDGE =
  /(^|\/)(output_validators?\/|(check|checker|chk|spj|judge|interactor|grader|scorer)\.(c|cc|cpp|py|pas|java|exe)$)/i;
const SAMPLE = /(?<![a-z])(sample|example)s?(?![a-z])|サンプル/i;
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
      const [first, second] = [other, half].map(({ file }) => quote(file.path, 200));
      throw badPackage(
        `${first} and ${second} stand for the same file of one test, but differ. Remove one.`,
        `${first} と ${second} は同じテストのファイルですが、内容が違います。どちらかを削除してください。`,
      );
    }
  }
  return found;
}

/** Each name's subtask, or null unless they all have one and there are several. */
function subtasksOf(names: readonly string[]): Map<string, string> | null {
  const folder = commonFolder(names);
  const subtasks = new Map<string, string>();
  for (const name of names) {
    const found = name.slice(folder.length).match(SUBTASK);
    if (!found) return null;
    subtasks.set(name, `subtask${Number(found[1] ?? found[2])}`);
  }
  return new Set(subtasks.values()).size > 1 ? subtasks : null;
}

/** Whole points, as nearly equal as they can be. The later groups get the spare ones. */
function sharingPoints(names: readonly string[]): Group[] {
  const share = Math.floor(ALL_TESTS.points / names.length);
  const firstLarger = names.length - (ALL_TESTS.points % names.length);
  return names.map((name, at) => ({ name, points: at < firstLarger ? share : share + 1 }));
}

export function readPairs(files: readonly PackageFile[], supply: SupplyAnswer): PackageContents {
  const ownJudge = files.find(({ path }) => OWN_JUDGE.test(path));
  if (ownJudge) {
    const name = quote(ownJudge.path, 200);
    throw unsupported(
      `a way to run ${name} outside the Kattis layout`,
      `Kattis 形式以外の判定プログラム ${name} の実行`,
    );
  }
  const halves = files.flatMap((file) => halfOf(file) ?? []);
  const inputs = byName(halves.filter(({ isInput }) => isInput));
  const answers = byName(halves.filter(({ isInput }) => !isInput));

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
