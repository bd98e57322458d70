// Checks a JavaScript source, and rewrites a module as the body of a function, line for line.
import { type ImportDeclaration, type Program, parse, type Token, tokTypes } from "acorn";
import type { Compiled, CompileJob } from "../../messages.ts";
import { serveCompiler } from "../job.ts";
import { MODULE_NAMES, moduleName } from "./module-names.ts";

interface Edit {
  start: number;
  end: number;
  text: string;
}

type ParseError = SyntaxError & { pos: number; loc: { line: number; column: number } };

/** As a script if it can be, as Node does. Otherwise the error is that of the parse that got further. */
function parsed(source: string): { program: Program; tokens: Token[] } | ParseError {
  const errors: ParseError[] = [];
  for (const sourceType of ["script", "module"] as const) {
    const tokens: Token[] = [];
    try {
      const program = parse(source, {
        ecmaVersion: "latest",
        sourceType,
        allowAwaitOutsideFunction: true,
        allowReturnOutsideFunction: true,
        onToken: tokens,
      });
      return { program, tokens };
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      errors.push(error as ParseError);
    }
  }
  return errors[1].pos > errors[0].pos ? errors[1] : errors[0];
}

function requireFor({ source, specifiers }: ImportDeclaration): string {
  const bindings = specifiers.map((one) => {
    if (one.type !== "ImportSpecifier") return `const ${one.local.name} = $require(${source.raw});`;
    const key = one.imported.type === "Identifier" ? one.imported.name : one.imported.raw;
    return `const { ${key}: ${one.local.name} } = $require(${source.raw});`;
  });
  return bindings.join("");
}

function moduleEdits({ body }: Program): Edit[] {
  return body.flatMap((node): Edit[] => {
    const { start, end } = node;
    if (node.type === "ImportDeclaration") {
      return [
        { start: 0, end: 0, text: requireFor(node) },
        { start, end, text: ";" },
      ];
    }
    if (node.type === "ExportNamedDeclaration") {
      return [{ start, end: node.declaration?.start ?? end, text: ";" }];
    }
    if (node.type !== "ExportDefaultDeclaration") return [];
    const isNamed = "id" in node.declaration && node.declaration.id;
    return [{ start, end: node.declaration.start, text: isNamed ? ";" : ";exports.default = " }];
  });
}

/** Shows each caught error to `$caught`, so that a program cannot hide a limit of the browser. */
function catchEdits([first, name, , brace]: Token[]): Edit[] {
  const { start, end } = first;
  if (first.type === tokTypes.braceL) return [{ start, end, text: "($error) {$caught($error);" }];
  if (name?.type !== tokTypes.name || brace?.type !== tokTypes.braceL) return [];
  return [{ start: brace.start, end: brace.end, text: `{$caught(${Reflect.get(name, "value")});` }];
}

function edited(source: string, edits: Edit[]): string {
  let result = "";
  let at = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += source.slice(at, start) + text + source.slice(start, end).replace(/[^\n]/g, "");
    at = end;
  }
  return result + source.slice(at);
}

function compile({ source: given, isDialogue }: CompileJob): Compiled {
  const source = given.replace(/^\uFEFF?#!/, "//");
  const result = parsed(source);
  if (result instanceof SyntaxError) {
    const line = result.loc.line;
    const column = result.loc.column + 1;
    const message = `SyntaxError: ${result.message.replace(/ \(\d+:\d+\)$/, "")}`;
    const text = `main.js:${line}:${column}: ${message}`;
    return { kind: "rejected", text, diagnostics: [{ line, column, message }] };
  }

  const { program, tokens } = result;
  const words = tokens.map(({ start, end }) => source.slice(start, end));
  if (isDialogue && words.includes("readSync")) return { kind: "lacking", lack: "blocking-read" };

  const edits = moduleEdits(program);
  const wanted = program.body.flatMap((node) =>
    node.type === "ImportDeclaration" ? [String(node.source.value)] : [],
  );
  for (const [at, { type, start, end }] of tokens.entries()) {
    if (words[at - 1] === ".") continue;
    if (type === tokTypes._catch) edits.push(...catchEdits(tokens.slice(at + 1, at + 5)));
    const isImport = type === tokTypes._import && ["(", "."].includes(words[at + 1]);
    if (isImport) edits.push({ start, end, text: "$import" });
    const loads = (isImport || words[at] === "require") && words[at + 1] === "(";
    if (loads && tokens[at + 2].type === tokTypes.string) wanted.push(words[at + 2].slice(1, -1));
  }
  const name = wanted.find((one) => !MODULE_NAMES.some((known) => known === moduleName(one)));
  if (name !== undefined) return { kind: "lacking", lack: "module", name };

  const strictness = program.sourceType === "module" ? '"use strict";' : "";
  return { kind: "compiled", executable: strictness + edited(source, edits) };
}

serveCompiler(compile);
