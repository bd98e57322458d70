// What the command and the page know of each programming language.
import type { Phrase } from "./phrase.ts";

export type SourceLanguage = "c" | "cpp" | "python" | "javascript" | "java" | "rust" | "go";

/** `other` is Linux, and any system that is not named. */
type BySystem<Value> = { other: Value; darwin?: Value; win32?: Value };

export interface KnownLanguage {
  extensions: readonly string[];
  /** Matches the command that runs it, on a command line or a script's first line. */
  command?: RegExp;
  /** Text that its compiler leaves in every executable. */
  mark?: string;
  flush: Phrase;
}

/** A language whose source file is enough. */
interface BuiltLanguage extends KnownLanguage {
  name: string;
  /** Its compilers or interpreters, the preferred first. */
  tools: BySystem<readonly string[]>;
  install: BySystem<string>;
}

const C_INSTALL = {
  other: 'Install GCC, for example with "sudo apt install g++".',
  darwin: 'Run "xcode-select --install".',
  win32: "Install GCC from https://winlibs.com or https://www.msys2.org, and put it on the PATH.",
};

/** On macOS plain gcc is Apple's clang, and Homebrew's GCC carries its version. */
const homebrew = (tool: string) => [16, 15, 14, 13, 12].map((version) => `${tool}-${version}`);

export const SOURCE_LANGUAGES: Record<SourceLanguage, BuiltLanguage> = {
  c: {
    name: "C",
    extensions: [".c"],
    tools: { other: ["gcc", "clang", "cc"], darwin: [...homebrew("gcc"), "clang"], win32: ["gcc"] },
    install: C_INSTALL,
    flush: {
      en: "in C, call fflush(stdout) after printf",
      ja: "C では printf の後に fflush(stdout) を呼びます",
    },
  },
  cpp: {
    name: "C++",
    extensions: [".cpp", ".cc", ".cxx", ".c++"],
    tools: {
      other: ["g++", "clang++", "c++"],
      darwin: [...homebrew("g++"), "clang++"],
      win32: ["g++"],
    },
    install: C_INSTALL,
    flush: {
      en: "in C++, end the line with std::endl, or call fflush(stdout) after printf",
      ja: "C++ では行末に std::endl を付けるか、printf の後に fflush(stdout) を呼びます",
    },
  },
  python: {
    name: "Python",
    extensions: [".py"],
    command: /^(py|(python|pypy)[\d.]*)$/,
    tools: { other: ["python3", "python", "pypy3"], win32: ["py", "python", "python3"] },
    install: { other: "Install Python 3 from https://www.python.org/downloads." },
    flush: {
      en: "in Python, use print(..., flush=True) or sys.stdout.flush()",
      ja: "Python では print(..., flush=True) か sys.stdout.flush() を使います",
    },
  },
  javascript: {
    name: "JavaScript",
    extensions: [".js", ".mjs", ".cjs"],
    command: /^(node|deno|bun)$/,
    tools: { other: ["node"] },
    install: { other: "Install Node.js from https://nodejs.org." },
    flush: {
      en: "in JavaScript, print each question at once with console.log, and do not collect them",
      ja: "JavaScript では質問をためずに、その都度 console.log で出力します",
    },
  },
  java: {
    name: "Java",
    extensions: [".java"],
    command: /^(java|kotlin|scala)$/,
    tools: { other: ["javac"] },
    install: { other: "Install a JDK, such as the one at https://adoptium.net." },
    flush: {
      en: "in Java, call flush() on your PrintWriter, or System.out.flush()",
      ja: "Java では PrintWriter の flush() か System.out.flush() を呼びます",
    },
  },
  rust: {
    name: "Rust",
    extensions: [".rs"],
    command: /^cargo$/,
    mark: "/rustc/",
    tools: { other: ["rustc"] },
    install: { other: "Install Rust from https://rustup.rs." },
    flush: {
      en: "in Rust, call flush() on your BufWriter or on stdout",
      ja: "Rust では BufWriter か stdout の flush() を呼びます",
    },
  },
  go: {
    name: "Go",
    extensions: [".go"],
    command: /^go$/,
    mark: "Go buildinf:",
    tools: { other: ["go"] },
    install: { other: "Install Go from https://go.dev/dl." },
    flush: {
      en: "in Go, call Flush() on your bufio.Writer",
      ja: "Go では bufio.Writer の Flush() を呼びます",
    },
  },
};

export const KNOWN_LANGUAGES: KnownLanguage[] = [
  ...Object.values(SOURCE_LANGUAGES),
  {
    extensions: [".rb"],
    command: /^ruby[\d.]*$/,
    flush: { en: "in Ruby, call $stdout.flush", ja: "Ruby では $stdout.flush を呼びます" },
  },
  {
    extensions: [".cs"],
    command: /^(dotnet|mono)$/,
    flush: { en: "in C#, call Console.Out.Flush()", ja: "C# では Console.Out.Flush() を呼びます" },
  },
];

export function onSystem<Value>(choices: BySystem<Value>, platform: string): Value {
  return (
    (platform === "darwin" || platform === "win32" ? choices[platform] : null) ?? choices.other
  );
}

export function sourceLanguageOf(path: string): SourceLanguage | undefined {
  const languages = Object.keys(SOURCE_LANGUAGES) as SourceLanguage[];
  const extension = path.match(/(?<=[^\\/])\.[^.\\/]*$/)?.[0].toLowerCase() ?? "";
  return languages.find((language) => SOURCE_LANGUAGES[language].extensions.includes(extension));
}
