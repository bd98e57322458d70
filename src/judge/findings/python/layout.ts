// Python statements as whole lines, to be added, moved and indented.
import { all, inserting, is, type Node, type Parsed, type Splice } from "../syntax.ts";

export const statementsOf = (block?: Node) =>
  block?.children.filter(({ name }) => /Statement|Definition/.test(name)) ?? [];

export const isCompound = (node: Node) => node.children.some((child) => is(child, "Body"));

export class Layout {
  readonly #source: string;
  /** Those that begin their lines. */
  readonly statements: Node[];

  constructor({ text, root }: Parsed) {
    this.#source = text;
    this.statements = [root, ...all(root, "Body")]
      .flatMap(statementsOf)
      .filter((one) => this.#indentOf(one).trim() === "")
      .sort((a, b) => a.from - b.from);
  }

  #indentOf({ from, column }: Node): string {
    return this.#source.slice(from - column, from);
  }

  /** Its whole lines, up to the end of `last`. */
  linesOf(first: Node, last = first): Splice {
    const end = `${this.#source}\n`.indexOf("\n", last.from + last.text.trimEnd().length);
    const from = first.from - first.column;
    return { from, to: end, text: this.#source.slice(from, end) };
  }

  above(statement: Node, text: string): Splice {
    return inserting(statement.from, `${text}\n${this.#indentOf(statement)}`);
  }

  below(statement: Node, text: string): Splice {
    return inserting(this.linesOf(statement).to, `\n${this.#indentOf(statement)}${text}`);
  }

  without(statement: Node): Splice {
    const { from, to } = this.linesOf(statement);
    const isAlone = statementsOf(statement.parent).length === 1;
    return isAlone ? { from: statement.from, to, text: "pass" } : { from, to: to + 1, text: "" };
  }

  /** As far in as `like` is. */
  indented(first: Node, last: Node, like: Node): Splice {
    const lines = this.linesOf(first, last);
    const start = new RegExp(`^${this.#indentOf(first)}(?=.)`, "gm");
    return { ...lines, text: lines.text.replace(start, this.#indentOf(like)) };
  }
}
