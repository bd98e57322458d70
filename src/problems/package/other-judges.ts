// Signs that a problem is meant to be judged in a way that its layout does not tell us.
import { quote } from "../../core/quote.ts";
import { baseName, textOf } from "./files.ts";
import { badPackage, type PackageFile } from "./package.ts";

const PROGRAM = /\.(c|cc|cpp|cxx|py|pas|java|kt|js|rs|go|rb|exe|jar)$/i;
/** The vaguer words count only alone, since `check_brackets.py` is a solution. */
const JUDGE_WORD =
  /checker(?!s|board)|interactor|communicator|grader|scorer|special_?judge|^(check|chk|spj|judge|compare|(output_?)?validator|verifier)\./i;
/** Unlike the words above, these are enough for a program with no extension. */
const JUDGE_NAME = /(^|\/)(output_validators?\/|(checker|spj|interactor|grader)$)/i;
const TESTLIB_JUDGE = /register(TestlibCmd|Interaction)/;

/** Of Kattis, DOMjudge, DMOJ, Hydro, SYZOJ, CMS, Polygon, UOJ and Library Checker, among others. */
const SETTINGS =
  /^((problem|testdata|test_group|init|config|data|task)\.ya?ml|domjudge-problem\.ini|config\.json|problem\.(xml|conf)|info\.toml)$/i;

function isJudge(file: PackageFile): boolean {
  if (JUDGE_NAME.test(file.path)) return true;
  const name = baseName(file.path);
  if (!PROGRAM.test(name)) return false;
  return JUDGE_WORD.test(name) || (/\.c\w+$/i.test(name) && TESTLIB_JUDGE.test(textOf(file)));
}

/** For files that would be left out. Comparing tokens in place of a checker would fail right programs. */
export function refuseOtherJudges(files: readonly PackageFile[]): void {
  const judge = files.find(isJudge);
  if (judge) {
    const name = quote(judge.path, 200);
    throw badPackage(
      `${name} seems to be a checker or an interactor, and Masume runs only a Kattis package's output validator. If outputs need only be compared word by word, rename or remove it.`,
      `${name} は判定プログラムのようですが、Masume が実行できるのは Kattis 形式の output validator だけです。出力を単語ごとに比べるだけでよければ、名前を変えるか削除してください。`,
    );
  }
}

export function refuseOtherSettings(files: readonly PackageFile[]): void {
  const settings = files.find(({ path }) => SETTINGS.test(baseName(path)));
  if (settings) {
    const name = quote(settings.path, 200);
    throw badPackage(
      `${name} may set points, limits or a checker, and Masume reads only a Kattis package's own, with its tests in data/secret/. To judge without them, remove it.`,
      `${name} には配点・制限・判定方法が書かれている可能性がありますが、Masume はテストが data/secret/ にある Kattis 形式の設定しか読みません。設定なしで判定するなら、このファイルを削除してください。`,
    );
  }
}
