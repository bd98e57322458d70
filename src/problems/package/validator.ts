// A package's own output validator: how it is called, and what its ending means, in any runner.
import type { Phrase } from "../../core/phrase.ts";
import { clip, quote } from "../../core/quote.ts";
import { sourceLanguageOf } from "../../core/source-languages.ts";
import { tokensOf } from "../../judge/cpp/tokens.ts";
import { NotJudgedError } from "../../judge/runner.ts";
import { baseName, textOf } from "./files.ts";
import { type PackageProgram, unsupported } from "./package.ts";

/** The format's own default. */
export const VALIDATOR_SECONDS = 60;
const ACCEPTED = 42;
const REJECTED = 43;
const LONGEST_MESSAGE = 400;

const MESSAGE_FILES = ["judgemessage.txt", "teammessage.txt"];
const SCORE_FILES = ["score.txt", "score_multiplier.txt"];
export const FEEDBACK_FILES = [...MESSAGE_FILES, ...SCORE_FILES];

/** The problem is at fault, so the case has no verdict. `words` are the validator's or its compiler's. */
export class ValidatorError extends NotJudgedError {
  constructor(
    { source }: PackageProgram,
    what: Phrase,
    readonly words = "",
  ) {
    const name = quote(source.path, 200);
    super({
      en: `The problem's validator ${name} ${what.en}. That is a fault of the problem, and not of the program.`,
      ja: `問題の判定プログラム ${name} が${what.ja}。これは問題側の不具合で、プログラムの誤りではありません。`,
    });
  }
}

export const DOES_NOT_BUILD: Phrase = { en: "does not build", ja: "コンパイルできません" };

export interface ValidatorRun {
  /** Undefined if it was killed, or ran out of time. */
  status?: number | null;
  isOutOfTime: boolean;
  stderr: string;
  /** The texts of those `FEEDBACK_FILES` that it wrote. */
  feedback: Partial<Record<string, string>>;
}

/** Its objection to the output, or null. Throws a `ValidatorError`. */
export function objectionIn(
  validator: PackageProgram,
  caseName: string,
  { status, isOutOfTime, stderr, feedback }: ValidatorRun,
): Phrase | null {
  const name = quote(caseName, 200);
  if (status !== ACCEPTED && status !== REJECTED) {
    const how = isOutOfTime
      ? {
          en: `took over ${VALIDATOR_SECONDS} s`,
          ja: `${VALIDATOR_SECONDS}秒以内に終わりませんでした`,
        }
      : { en: "did not exit with 42 or 43", ja: "終了コード42か43で終了しませんでした" };
    const what = { en: `${how.en} on case ${name}`, ja: `ケース ${name} で${how.ja}` };
    throw new ValidatorError(validator, what, stderr);
  }
  if (SCORE_FILES.some((file) => feedback[file])) {
    throw new ValidatorError(validator, {
      en: "gives scores, which Masume does not have",
      ja: "得点を返しましたが、Masume はこれに対応していません",
    });
  }
  if (status === ACCEPTED) return null;
  const said = MESSAGE_FILES.map((file) => feedback[file]).find(Boolean) ?? "";
  const words = clip(said.trim().replace(/\s+/g, " "), LONGEST_MESSAGE);
  return {
    en: `The problem's validator rejects the output${words ? `: ${words}` : "."}`,
    ja: `問題の判定プログラムが出力を不正解としました${words ? `：${words}` : "。"}`,
  };
}

/** As the one text that the page's sandbox builds, with its own headers written into it. */
export function validatorSource({ source, files }: PackageProgram) {
  const others = new Map(
    files.filter((one) => one !== source).map((one) => [baseName(one.path), one]),
  );
  if (sourceLanguageOf(source.path) === "python") {
    const text = textOf(source);
    const imported = Array.from(text.matchAll(/^\s*(?:from|import)\s+(\w+)/gm), ([, name]) => name);
    if (!imported.some((name) => others.has(`${name}.py`)))
      return { language: "python" as const, text };
    throw unsupported(
      "a Python validator in several files",
      "複数のファイルからなる Python の判定プログラム",
    );
  }

  const included = new Set<string>();
  const withHeaders = (text: string): string =>
    text.replace(/^[ \t]*#\s*include\s*["<]([^">\n]+)[">]/gm, (line, path) => {
      const header = others.get(baseName(path));
      if (!header) return line;
      if (included.has(header.path)) return "";
      included.add(header.path);
      return withHeaders(textOf(header));
    });
  const text = withHeaders(textOf(source));
  if (!tokensOf(text).some((token) => /^(try|throw)$/.test(token.text)))
    return { language: "cpp" as const, text };
  throw unsupported(
    "C++ exceptions for its validator in the page, as a testlib checker does",
    "ページ内の判定プログラムで C++ の例外（testlib のチェッカーなど）",
  );
}
