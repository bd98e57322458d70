// Command lines to copy, for each shell that students have. Every line is safe to print.
import { printable } from "./quote.ts";

export type Shell = "sh" | "powershell" | "cmd";

/** The whole command but `serve`, which every server has at its root. */
const CLIENT_FILE = "masume.mjs";

const isPrintable = (text: string) => printable(text) === text;

/** Each character that would steer a terminal is `spelled`, and each other `escaped`. */
function rewritten(word: string, escaped: (one: string) => string, spelled: typeof escaped) {
  return [...word].map((one) => (isPrintable(one) ? escaped(one) : spelled(one))).join("");
}

function shWord(word: string): string {
  if (/^[\w@+:,./-][\w@+:,./=-]*$/.test(word)) return word;
  if (isPrintable(word)) return `'${word.replaceAll("'", "'\\''")}'`;
  const bytes = (one: string) =>
    [...new TextEncoder().encode(one)].map((byte) => `\\x${byte.toString(16).padStart(2, "0")}`);
  return `$'${rewritten(
    word,
    (one) => one.replace(/['\\]/, "\\$&"),
    (one) => bytes(one).join(""),
  )}'`;
}

/** Unquoted, `--` is dropped before npm's shims, and `-a.b` is cut in two. Curly quotes are quotes too. */
function powershellWord(word: string): string {
  if (/^([\w./\\][\w:./\\-]*|--?[a-z][\w-]*)$/i.test(word)) return word;
  if (isPrintable(word)) return `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
  return `"${rewritten(
    word,
    (one) => one.replace(/["“”„$`]/, "`$&"),
    (one) => `$([char]${one.charCodeAt(0)})`,
  )}"`;
}

/** cmd.exe has only double quotes, expands % even within them, and cannot take a control character. */
function cmdWord(word: string): string {
  if (/^[\w@+:./\\-]+$/.test(word)) return word;
  // The program undoes the quotes itself, and takes a backslash before one for an escape.
  const quoted = (part: string) => `"${part.replace(/(\\*)("|$)/g, "$1$1$2$2")}"`;
  return printable(word).split("%").map(quoted).join("^%");
}

const QUOTERS = { sh: shWord, powershell: powershellWord, cmd: cmdWord };

/** The text that the shell reads back as these words, within a command line. */
export function shellWords(shell: Shell, words: readonly string[]): string {
  return words.map(QUOTERS[shell]).join(" ");
}

/** Saves a server's copy of the command in the current folder. */
export function downloadLine(shell: Shell, server: string): string {
  // In Windows PowerShell, plain `curl` is another command. Windows has the real one since 2018.
  const curl = shell === "powershell" ? "curl.exe" : "curl";
  return shellWords(shell, [curl, "-fO", `${server}/${CLIENT_FILE}`]);
}

/** Runs the downloaded command. */
export function clientLine(shell: Shell, words: readonly string[]): string {
  return shellWords(shell, ["node", CLIENT_FILE, ...words]);
}
