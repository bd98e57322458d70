// From a contest's document and bundles back to a package. A file is inflated only when it is read.
import { strFromU8, unzipSync } from "fflate";
import type { Hashed, HashedProgram, PackageDocument } from "./document.ts";
import { badPackage, type PackageFile, type ProblemPackage } from "./package.ts";

function bytesIn(bundles: readonly Uint8Array[], { hash, size }: Hashed): Uint8Array {
  for (const bundle of bundles) {
    const found = unzipSync(bundle, {
      filter: ({ name, originalSize }) => name === hash && originalSize === size,
    });
    if (found[hash]) return found[hash];
  }
  throw badPackage(
    "A file of this problem is missing. Its owner must upload it again.",
    "この問題のファイルが欠けています。主催者がアップロードし直す必要があります。",
  );
}

/** `bundles` must have the statement's. The others may be added to it before their files are read. */
export function unpackPackage(
  document: PackageDocument,
  bundles: readonly Uint8Array[],
): ProblemPackage {
  const { title, timeLimit, memoryLimit, groups, tests, validator, statement, examples } = document;
  const fileOf = (path: string, file: Hashed): PackageFile => ({
    path,
    size: file.size,
    bytes: () => bytesIn(bundles, file),
  });
  function programOf({ source, files }: HashedProgram) {
    const own = files.map((file) => fileOf(file.path, file));
    return { source: own[files.findIndex(({ path }) => path === source)], files: own };
  }
  const texts = Object.entries(statement.texts).map(([language, file]) => [
    language,
    strFromU8(bytesIn(bundles, file)),
  ]);
  return {
    layout: "kattis",
    title,
    timeLimit,
    memoryLimit,
    groups,
    tests: tests.map((test) => ({
      ...test,
      input: fileOf(`${test.name}.in`, test.input),
      answer: fileOf(`${test.name}.ans`, test.answer),
    })),
    validator: validator && programOf(validator),
    statement: {
      texts: Object.fromEntries(texts),
      files: statement.files.map((file) => fileOf(file.path, file)),
    },
    examples: examples.map((example) => ({ ...programOf(example), declared: example.declared })),
    settings: [],
    leftOut: [],
  };
}
