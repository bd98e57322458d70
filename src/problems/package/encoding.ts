// A short test does not show its encoding, and an input must not be read in another than its answer.
import { encodingOf } from "../../core/text/decode.ts";
import { someOf } from "./files.ts";
import { badPackage, type PackageFile, type Test, textFile } from "./package.ts";

const SAMPLE_BYTES = 256;

function sampleOf(file: PackageFile): number[] {
  const bytes = file.bytes();
  const from = bytes.findIndex((byte) => byte >= 0x80);
  const sample = bytes.subarray(from, from + SAMPLE_BYTES);
  // Up to a space or a line's end, since a cut character would garble the next sample.
  const end = sample.length < SAMPLE_BYTES ? -1 : sample.findLastIndex((byte) => byte <= 0x20);
  return [...(end < 0 ? sample : sample.subarray(0, end)), 0x0a];
}

/** The tests' files that are not in Unicode are converted to it, all from one encoding. */
export function inUnicode(tests: readonly Test[]): Test[] {
  const older = tests
    .flatMap(({ input, answer }) => [input, answer])
    .filter((file) => !encodingOf(file.bytes()).name.startsWith("UTF"));
  const { name, isGuess } = encodingOf(Uint8Array.from(older.flatMap(sampleOf)));
  if (isGuess) {
    const { en, ja } = someOf(older.map(({ path }) => path));
    throw badPackage(
      `The encoding of ${en} is unclear. Save the tests as UTF-8.`,
      `${ja} の文字コードを判別できません。UTF-8 で保存してください。`,
    );
  }
  function converted(file: PackageFile): PackageFile {
    if (!older.includes(file)) return file;
    return textFile(file.path, new TextDecoder(name).decode(file.bytes()));
  }
  return tests.map((test) => ({
    ...test,
    input: converted(test.input),
    answer: converted(test.answer),
  }));
}
