import { InputError, type Place } from "../../core/input-error.ts";
import type { Phrase } from "../../core/phrase.ts";
import { quote } from "../../core/quote.ts";
import { replyLine } from "./protocol.ts";
import { type Board, FLAT, JIGSAW_LIMITS, type Piece, SOCKET } from "./puzzle.ts";

const { minSide, maxSide, maxBudget } = JIGSAW_LIMITS;

/** A player's side of the protocol: reads what the judge writes, a word at a time. */
export class JudgeReader {
  readonly #lines: AsyncIterator<string>;
  #words: { text: string; place: Place }[] = [];
  #line = 0;

  constructor(lines: AsyncIterator<string>) {
    this.#lines = lines;
  }

  async board(): Promise<Board> {
    const rows = await this.#number(minSide, maxSide, { en: "N", ja: "N" });
    const cols = await this.#number(minSide, maxSide, { en: "M", ja: "M" });
    await this.#number(0, maxBudget, { en: "Q", ja: "Q" });
    const pieces: Piece[] = [];
    while (pieces.length < rows * cols) {
      const name = {
        en: `a side of piece ${pieces.length + 1}`,
        ja: `ピース ${pieces.length + 1} の辺`,
      };
      const side = () => this.#number(FLAT, SOCKET, name);
      pieces.push([await side(), await side(), await side(), await side()]);
    }
    return { rows, cols, pieces };
  }

  async reply(): Promise<boolean> {
    const isReply = (text: string) => text === replyLine(true) || text === replyLine(false);
    return (await this.#word({ en: "yes or no", ja: "yes か no" }, isReply)) === replyLine(true);
  }

  async #number(least: number, most: number, name: Phrase): Promise<number> {
    const wanted = {
      en: `${name.en}, from ${least} to ${most}`,
      ja: `${name.ja}（${least}〜${most}）`,
    };
    const inRange = (text: string) => /^\d+$/.test(text) && +text >= least && +text <= most;
    return Number(await this.#word(wanted, inRange));
  }

  async #word(wanted: Phrase, fits: (text: string) => boolean): Promise<string> {
    while (this.#words.length === 0) {
      const { done, value } = await this.#lines.next();
      if (done) {
        throw new InputError("wrong-count", {
          en: `expected ${wanted.en}, but the input ended`,
          ja: `${wanted.ja} の前に入力が終わりました`,
        });
      }
      this.#line++;
      this.#words = Array.from(value.matchAll(/\S+/g), ({ 0: text, index }) => ({
        text: text.normalize("NFKC"),
        place: { line: this.#line, column: index + 1 },
      }));
    }
    const [{ text, place }] = this.#words.splice(0, 1);
    if (fits(text)) return text;
    const phrase = {
      en: `expected ${wanted.en}, but found ${quote(text)}`,
      ja: `${wanted.ja} のはずですが、${quote(text)} があります`,
    };
    throw new InputError("bad-value", phrase, place);
  }
}
