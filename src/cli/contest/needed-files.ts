// The files beside a source that it may include or import. A submission stores none of them.
import { readFileSync } from "node:fs";
import { dirname, parse, resolve } from "node:path";
import type { SourceLanguage } from "../../core/source-languages.ts";
import type { SourceFile } from "../../runners/process/program.ts";
import { isFile } from "../is-file.ts";

const found = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ([, name]) => name);

const headers = (text: string) => found(text, /^[ \t]*#\s*include\s*["<]([^">\n]+)/gm);

/** `from a.b import c` may run a, a.b and a.b.c. */
function pythonModules(text: string): string[] {
  const imports = text.matchAll(/(?:\bfrom\s+([\p{L}\w.]+)\s+|\b)import\b(\s*\([^)]*|.*)/gu);
  return [...imports].flatMap(([, from = "", names]) =>
    found(names, /([\p{L}\w.]+)/gu).flatMap((name) => {
      const parts = `${from}.${name}`.split(".").filter(Boolean);
      const paths = parts.map((_, at) => parts.slice(0, at + 1).join("/"));
      return paths.flatMap((path) => [`${path}.py`, `${path}/__init__.py`]);
    }),
  );
}

function javaClasses(text: string): string[] {
  const own = found(text, /\b(?:class|interface|enum|record)\s+(\w+)/g);
  const named = [...found(text, /\b([A-Z]\w*)/g), ...found(text, /\bimport\s+([\w.]+)/g)];
  return named.flatMap((name) => (own.includes(name) ? [] : `${name.replaceAll(".", "/")}.java`));
}

/** The paths that a file's text may mean. Most of them do not exist. */
const PATHS_IN: Record<SourceLanguage, (text: string, stem: string) => string[]> = {
  c: headers,
  cpp: headers,
  python: pythonModules,
  java: javaClasses,
  javascript: (text) =>
    found(text, /\b(?:require|from|import)[\s(]*["'`](\.[^"'`\n]*)/g).flatMap((name) =>
      ["", ".js", ".json", "/index.js"].map((ending) => name + ending),
    ),
  rust: (text, stem) =>
    found(text, /\bmod\s+(\w+)\s*;/g).flatMap((name) => [
      `${name}.rs`,
      `${name}/mod.rs`,
      `${stem}/${name}.rs`,
    ]),
  go: () => [],
};

/** With what those need in turn. */
export function neededFiles({ language, text, path: main }: SourceFile): string[] {
  const files = new Set([main]);
  for (const file of files) {
    const names = PATHS_IN[language](
      file === main ? text : readFileSync(file, "utf8"),
      parse(file).name,
    );
    const paths = [...new Set(names)].flatMap((name) =>
      [file, main].map((beside) => resolve(dirname(beside), name)),
    );
    for (const path of paths.filter(isFile)) files.add(path);
  }
  return [...files].slice(1);
}
