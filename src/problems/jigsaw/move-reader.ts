import type { Phrase } from "../../core/phrase.ts";
import { quote } from "../../core/quote.ts";
import type { JigsawMove } from "./judge.ts";
import type { Layout, Query } from "./puzzle.ts";
import { answerLengthFault, layoutRangeFault, queryRangeFault } from "./ranges.ts";

/** Ctrl-Z is the end-of-file mark that some Windows tools append. */
const WORDS = /[^\s\cZ]+/g;
const NUMBER = /^[+-]?\d{1,9}$/;
/** Longer than any good line, so that a bad line cut to this length is still bad. */
const KEPT_OF_BAD_LINE = 2000;

const NOT_A_MOVE: Phrase = {
  en: 'a line must start with "? " or "! ". Send debug prints to standard error',
  ja: '行は "? " か "! " で始めてください。デバッグ出力は標準エラー出力に書いてください',
};

function badLine(words: readonly string[], why: Phrase): JigsawMove {
  const text = words
    .join(" ")
    .slice(0, KEPT_OF_BAD_LINE)
    .replace(/\p{Cs}/gu, "\ufffd")
    .trimEnd();
  const shown = quote(text);
  return {
    kind: "bad-line",
    text,
    fault: { en: `Cannot read ${shown}: ${why.en}.`, ja: `${shown} を読めません。${why.ja}。` },
  };
}

/** Turns a program's output into moves, a line at a time. An answer may run over several lines. */
export class MoveReader {
  readonly #pieceCount: number;
  #unfinishedAnswer: string[] = [];

  constructor(pieceCount: number) {
    this.#pieceCount = pieceCount;
  }

  /** The move that this line completes, if any. */
  line(text: string): JigsawMove | null {
    const words = this.#unfinishedAnswer.concat(text.match(WORDS) ?? []);
    this.#unfinishedAnswer = [];
    const [mark, ...rest] = words;
    if (mark === undefined) return null;
    if (mark !== "?" && mark !== "!") return badLine(words, NOT_A_MOVE);

    const notNumber = rest.find((word) => !NUMBER.test(word));
    if (notNumber !== undefined) {
      return badLine(words, {
        en: `${quote(notNumber, 20)} is not a whole number in range. Send debug prints to standard error`,
        ja: `${quote(notNumber, 20)} は範囲内の整数ではありません。デバッグ出力は標準エラー出力に書いてください`,
      });
    }
    const numbers = rest.map(Number);
    return mark === "?" ? this.#question(words, numbers) : this.#answer(words, numbers);
  }

  /** The output has ended: an answer left unfinished is a bad line. */
  end(): JigsawMove | null {
    const words = this.#unfinishedAnswer.splice(0);
    if (words.length === 0) return null;
    return badLine(words, answerLengthFault(words.length - 1, this.#pieceCount));
  }

  #question(words: string[], numbers: number[]): JigsawMove {
    if (numbers.length !== 4) {
      return badLine(words, {
        en: `a question needs 4 numbers, "? a da b db", but has ${numbers.length}`,
        ja: `質問には "? a da b db" の4個の数が必要ですが、${numbers.length}個あります`,
      });
    }
    const query = numbers as Query;
    const fault = queryRangeFault(query, this.#pieceCount);
    return fault ? badLine(words, fault) : { kind: "question", query };
  }

  #answer(words: string[], numbers: number[]): JigsawMove | null {
    const count = this.#pieceCount;
    if (numbers.length < count * 2) {
      this.#unfinishedAnswer = words;
      return null;
    }
    if (numbers.length > count * 2) return badLine(words, answerLengthFault(numbers.length, count));
    const layout: Layout = Array.from({ length: count }, (_, cell) => [
      numbers[cell * 2],
      numbers[cell * 2 + 1],
    ]);
    const fault = layoutRangeFault(layout, count);
    return fault ? badLine(words, fault) : { kind: "answer", layout };
  }
}
