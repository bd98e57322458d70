// What each character of a maze means, by default and as the options say.
import type { Remedy } from "../../../core/input-error.ts";
import { plainText, type TextLine } from "../../paste/paste.ts";
import type { Splitter } from "../../paste/splitters.ts";
import { END_LETTERS, END_NAMES, ENDS, type End } from "../maze.ts";
import { isMazeCharacter, type MazeReadOptions } from "../options.ts";

const SEPARATORS = ',;|"';

const OTHER_WALLS: Remedy = {
  when: { en: "to name other characters as the walls", ja: "壁をほかの文字で描いた場合" },
  options: { wall: undefined },
};
const SPACES_ARE_OPEN: Remedy = {
  when: { en: "if spaces are open ground", ja: "空白が通路の場合" },
  options: { wall: "#" },
};

/** A cell's one character: spreadsheets and NumPy write 1 as `1.0`, and emoji bring marks along. */
export function characterOf(cell: string): string {
  if (cell.length < 2) return cell;
  return /^\d(?=\.0*$|(?:\.0+)?[eE]\+?0+$)|^.(?=[\p{M}\p{EMod}]*$)/u.exec(cell)?.[0] ?? cell;
}

export class Legend {
  /** The walls that the options name. Every other character is then open ground. */
  readonly walls: Set<string> | undefined;
  /** It is of 0 and 1, and not of `#` and `.`. */
  readonly isMatrix: boolean;
  /** Some character other than a blank is used for open ground. */
  readonly hasGround: boolean;
  readonly #marks: Record<End, string[]>;

  constructor(
    readonly options: MazeReadOptions,
    readonly rows: TextLine[],
  ) {
    const { wall } = options;
    this.walls = wall ? new Set(plainText(wall)) : undefined;
    const marksOf = (end: End) => {
      const chosen = options[end];
      // In other alphabets the letters may be terrain, as S is swamp in Moving AI's maps.
      if (typeof chosen === "string") return [plainText(chosen)];
      return chosen && wall ? [] : [...END_LETTERS[end]];
    };
    this.#marks = { start: marksOf("start"), goal: marksOf("goal") };
    const has = (pattern: RegExp) => rows.some(({ text, note }) => !note && pattern.test(text));
    const hasPoint = has(/(?<!\d)\./);
    this.isMatrix = !wall && !hasPoint && !has(/#(?![A-Z]{3}|N\/A)/) && has(/[01]/);
    this.hasGround = hasPoint || this.isMatrix;
  }

  isNamed(character: string): boolean {
    return (
      Boolean(this.walls?.has(character)) || ENDS.some((end) => this.options[end] === character)
    );
  }

  isCell(cell: string, splitter: Splitter): boolean {
    const character = characterOf(cell);
    if (character === "") return splitter.options.empty === "keep" || splitter.filler === "";
    if (character === " ")
      return splitter.filler !== undefined || splitter.options.split === "values";
    if (!this.walls) {
      const terrain = this.isMatrix ? "01" : "#.";
      return character.length === 1
        ? terrain.includes(character) ||
            END_LETTERS.all.includes(character) ||
            this.isNamed(character)
        : this.isNamed(character);
    }
    return (
      isMazeCharacter(character) && (!SEPARATORS.includes(character) || this.isNamed(character))
    );
  }

  endsMarkedBy(character: string): End[] {
    const ends = ENDS.filter((end) => this.#marks[end].includes(character));
    const named = ends.filter((end) => typeof this.options[end] === "string");
    if (named.length > 0) return named;
    return this.walls?.has(character) ? [] : ends;
  }

  isWall(character: string, open: 0 | 1): boolean {
    if (this.endsMarkedBy(character).length > 0) return false;
    return this.walls?.has(character) ?? character === (this.isMatrix ? String(1 - open) : "#");
  }

  whyNoCell(cell: string, written: string) {
    const { open = 0 } = this.options;
    const [wall, ground] = this.isMatrix ? [1 - open, open] : ["#", "."];
    const legend = this.walls
      ? { en: "", ja: "" }
      : {
          en: `: ${wall} is a wall, ${ground} is open, and S and G are the ends`,
          ja: `（壁は ${wall}、通路は ${ground}、スタートは S、ゴールは G）`,
        };
    const phrase = {
      en: `${written} is not a cell of this maze${legend.en}`,
      ja: `${written} はこの迷路のマスではありません${legend.ja}`,
    };
    return { phrase, remedy: this.walls ? undefined : this.#remedyFor(characterOf(cell)) };
  }

  /** A character that stands once, in a maze that lacks an end, is most likely that end. */
  #remedyFor(character: string): Remedy | undefined {
    const text = this.rows.map((row) => row.text).join("");
    if (character === " " && !/[^#.\s\p{L}]/u.test(text)) return SPACES_ARE_OPEN;
    if (!isMazeCharacter(character)) return undefined;
    const end = ENDS.find(
      (one) => !this.options[one] && !this.#marks[one].some((mark) => text.includes(mark)),
    );
    if (!end || text.indexOf(character) !== text.lastIndexOf(character)) return OTHER_WALLS;
    const when = { en: `if it marks the ${end}`, ja: `${END_NAMES[end]}を表す場合` };
    return { when, options: { [end]: character } };
  }
}
