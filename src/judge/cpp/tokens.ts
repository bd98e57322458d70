export interface Token {
  text: string;
  /** Its offset in the source. */
  at: number;
  /** From 1. */
  line: number;
}

const TOKEN = new RegExp(
  [
    /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\\\r?\n/,
    /R"([^\s(]{0,16})\([\s\S]*?(?:\)\1"|$)/,
    /"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/,
    /\.?\d(?:[eEpP][+-]|[\w.'])*/,
    /\w+|\+\+|--|->|\n|\S/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** A C or C++ source without its comments. A line end is a token only where it ends a directive. */
export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  let isDirective = false;
  for (const { 0: text, index: at } of source.matchAll(TOKEN)) {
    const isBlank = text === "\n" ? !isDirective : /^(\/[/*]|\\\s)/.test(text);
    if (!isBlank) tokens.push({ text, at, line });
    if (text === "#" || text === "\n") isDirective = text === "#";
    line += text.split("\n").length - 1;
  }
  return tokens;
}

/** The index of the bracket that closes the one at `open`, or -1. */
export function closingOf(tokens: readonly Token[], open: number): number {
  let depth = 0;
  for (let at = open; at < tokens.length; at++) {
    if ("([{".includes(tokens[at].text)) depth++;
    if (")]}".includes(tokens[at].text)) depth--;
    if (depth === 0) return at;
  }
  return -1;
}

/** The source with each token as `change` gives it. */
export function withTokens(
  source: string,
  change: (token: Token, index: number, tokens: readonly Token[]) => string,
): string {
  let result = "";
  let copied = 0;
  tokensOf(source).forEach((token, index, tokens) => {
    result += source.slice(copied, token.at) + change(token, index, tokens);
    copied = token.at + token.text.length;
  });
  return result + source.slice(copied);
}
