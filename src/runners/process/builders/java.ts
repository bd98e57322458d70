import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { CompileError } from "../../../judge/runner.ts";
import { locate } from "../locate.ts";
import type { Builder } from "./build.ts";

const COMMENT_OR_STRING =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g;
const LANDMARK =
  /[{};]|\bpublic\b|\bvoid\s+main\s*\(|(?<![.\w$])(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gu;

/**
 * The name that javac demands of the file, and the class to start: the public one if it has a
 * `main`, else the first that has. Judges ask for Main, editors for the file's name; we take any.
 */
export function javaNames(text: string): { fileName: string; mainClass: string | null } {
  const code = text.replace(COMMENT_OR_STRING, " ");
  const enclosing: string[] = [];
  const mains: string[] = [];
  let declared = "";
  let isPublic = false;
  let publicClass = "";
  for (const [landmark, name] of code.matchAll(LANDMARK)) {
    if (name) {
      declared = name;
      if (isPublic && enclosing.length === 0) publicClass = name;
    } else if (landmark === "public") isPublic = true;
    // Since Java 25, a `main` needs no class around it.
    else if (landmark.startsWith("void")) mains.push(enclosing.join("$") || "Main");
    else {
      if (landmark === "{") enclosing.push(declared);
      if (landmark === "}") enclosing.pop();
      [declared, isPublic] = ["", false];
    }
  }
  const main = mains.includes(publicClass) ? publicClass : mains.at(0);
  const inPackage = code.match(/^\s*package\s+([^\s;]+)\s*;/)?.[1].concat(".") ?? "";
  return {
    fileName: `${publicClass || main?.split("$")[0] || "Main"}.java`,
    mainClass: main ? inPackage + main : null,
  };
}

export const buildJava: Builder = async (build) => {
  const { source, folder, tool } = build;
  const { fileName, mainClass } = javaNames(source.text);
  build.write(fileName, source.text);
  await build.run([
    // Under a Japanese Windows it would write its messages in Shift_JIS.
    "-J-Dfile.encoding=UTF-8",
    "-J-Dstderr.encoding=UTF-8",
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-sourcepath",
    dirname(source.path),
    "-d",
    ".",
    fileName,
  ]);
  if (!mainClass) throw new CompileError("No class has a public static void main(String[] args).");
  // An older `java` is often earlier on the PATH than the compiler's own.
  const java = locate(join(dirname(realpathSync(tool)), "java")) ?? locate("java") ?? "java";
  const flags = ["-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true"];
  return {
    file: java,
    args: [...flags, "-cp", folder, mainClass],
    heapFlag: (limit) => `-Xmx${Math.floor(0.75 * limit)}m`,
  };
};
