// What was understood of a package, in the words that the command and the page share.
import type { Language, Phrase } from "../../core/phrase.ts";
import type { PackageStatement, ProblemPackage, Test } from "./package.ts";
import { comparisonFor } from "./problem.ts";

export function namesText(tests: readonly Test[]): Phrase {
  const names = tests.map(({ name }) => name);
  if (names.length <= 3) return { en: names.join(", "), ja: names.join("、") };
  return { en: `${names[0]} to ${names.at(-1)}`, ja: `${names[0]} 〜 ${names.at(-1)}` };
}

function comparisonText(test: Test): Phrase {
  const { isCaseSensitive, isSpaceSensitive, absoluteTolerance, relativeTolerance } =
    comparisonFor(test);
  const tolerances = [
    absoluteTolerance === undefined
      ? []
      : { en: `${absoluteTolerance} absolute`, ja: `絶対誤差 ${absoluteTolerance}` },
    relativeTolerance === undefined
      ? []
      : { en: `${relativeTolerance} relative`, ja: `相対誤差 ${relativeTolerance}` },
  ].flat();
  const parts: Phrase[] = [
    { en: "Word by word", ja: "単語ごとに比較します" },
    isCaseSensitive
      ? { en: "capital letters count", ja: "大文字と小文字を区別します" }
      : { en: "capital letters are ignored", ja: "大文字と小文字は区別しません" },
    isSpaceSensitive
      ? { en: "spaces and line ends must match", ja: "空白と改行も一致する必要があります" }
      : { en: "any spaces or line ends may separate them", ja: "区切りの空白や改行は問いません" },
    tolerances.length > 0
      ? {
          en: `numbers may be off by ${tolerances.map(({ en }) => en).join(" or ")}`,
          ja: `数値は${tolerances.map(({ ja }) => ja).join(" または")} まで許します`,
        }
      : { en: "numbers must be written alike", ja: "数値は同じ書き方である必要があります" },
  ];
  return {
    en: parts.map(({ en }) => en).join("; "),
    ja: parts.map(({ ja }) => `${ja}。`).join(""),
  };
}

/** One for each way in which outputs are compared. */
export function comparisonsIn({ validator, tests }: ProblemPackage): Phrase[] {
  const path = validator?.source.path;
  if (path)
    return [
      {
        en: `By the problem's own validator, ${path}`,
        ja: `問題の判定プログラム ${path} で判定します。`,
      },
    ];
  const texts = tests.map(comparisonText);
  const different = [...new Map(texts.map((text) => [text.en, text])).values()];
  if (different.length === 1) return different;
  return different.map(({ en, ja }) => {
    const names = namesText(tests.filter((_, at) => texts[at].en === en));
    return { en: `${en} (${names.en})`, ja: `${ja}（${names.ja}）` };
  });
}

/** Which of its texts a reader gets: their own language's, else English, else any. */
export function statementLanguage({ texts }: PackageStatement, wanted: Language): string {
  return [wanted, "en", ...Object.keys(texts)].find((one) => texts[one]?.trim()) ?? wanted;
}
