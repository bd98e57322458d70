// From a package's files to the document and the pieces that a contest stores. The same files
// always give the same pieces, so an upload that was cut goes on where it stopped.
import { concatBytes } from "@noble/hashes/utils.js";
import { strToU8, Zip, ZipDeflate } from "fflate";
import { printable, quote } from "../../core/quote.ts";
import {
  BUNDLES,
  type BundleName,
  type Hashed,
  type HashedProgram,
  hashOfBytes,
  layoutFault,
  type PackageDocument,
  PIECE_BYTES,
} from "./document.ts";
import { commonFolder, textOf } from "./files.ts";
import {
  badPackage,
  checkSize,
  PACKAGE_LIMITS,
  type PackageFile,
  type PackageProgram,
  type ProblemPackage,
  type Test,
} from "./package.ts";
import { withoutComments } from "./statement.ts";
import { validatorSource } from "./validator.ts";

export interface Packed {
  document: PackageDocument;
  /** By hash. */
  pieces: Map<string, Uint8Array>;
}

/** A zip keeps local time, so this one is written alike in every zone. */
const FIXED_TIME = new Date(2000, 0, 1, 12);

/** Gathers files into bundles. A file that an earlier bundle has is not added again. */
class Packer {
  readonly pieces = new Map<string, Uint8Array>();
  readonly #added = new Set<string>();
  #packedBytes = 0;
  #chunks: Uint8Array[] = [];
  #zip = this.#newZip();

  add(name: string, bytes: Uint8Array): Hashed {
    const shown = quote(name, 200);
    checkSize({ en: shown, ja: `${shown} ` }, bytes.length, PACKAGE_LIMITS.fileBytes);
    const hash = hashOfBytes(bytes);
    if (!this.#added.has(hash)) {
      this.#added.add(hash);
      const entry = Object.assign(new ZipDeflate(hash), { mtime: FIXED_TIME });
      this.#zip.add(entry);
      entry.push(bytes, true);
      this.#checkSize();
    }
    return { hash, size: bytes.length };
  }

  /** Ends the bundle, and gives its pieces. */
  endBundle(): Hashed[] {
    this.#zip.end();
    this.#checkSize();
    const bundle = concatBytes(...this.#chunks.splice(0));
    this.#zip = this.#newZip();
    return Array.from({ length: Math.ceil(bundle.length / PIECE_BYTES) }, (_, at) => {
      const bytes = bundle.subarray(at * PIECE_BYTES, (at + 1) * PIECE_BYTES);
      const hash = hashOfBytes(bytes);
      this.pieces.set(hash, bytes);
      return { hash, size: bytes.length };
    });
  }

  #newZip(): Zip {
    return new Zip((_, chunk) => {
      this.#chunks.push(chunk);
      this.#packedBytes += chunk.length;
    });
  }

  #checkSize(): void {
    const what = { en: "Packed so far, the problem", ja: "圧縮後の大きさ" };
    checkSize(what, this.#packedBytes, PACKAGE_LIMITS.packedBytes);
  }
}

function bundleOf({ isSample, isHeldBack }: Test): BundleName {
  if (isHeldBack) return "private";
  return isSample ? "statement" : "tests";
}

/** The folders above its own are the coach's business. */
function packProgram(packer: Packer, { source, files }: PackageProgram): HashedProgram {
  const top = commonFolder(files.map(({ path }) => path));
  const pathOf = ({ path }: PackageFile) => path.slice(top.length);
  return {
    source: pathOf(source),
    files: files.map((file) => ({ path: pathOf(file), ...packer.add(file.path, file.bytes()) })),
  };
}

/** `afterTest` is awaited between tests, so that a page can show progress or stop by throwing. */
export async function packPackage(
  contents: ProblemPackage,
  afterTest?: (done: number) => Promise<void>,
): Promise<Packed> {
  const fault = layoutFault(contents);
  if (fault) throw badPackage(fault.en, fault.ja);
  const { title, timeLimit, memoryLimit, groups, tests, validator, statement, examples } = contents;
  // A player's page must be able to build it.
  if (validator) validatorSource(validator);
  const packer = new Packer();
  const addText = (file: PackageFile) => packer.add(file.path, strToU8(textOf(file)));
  const document: PackageDocument = {
    title,
    timeLimit,
    memoryLimit,
    groups: groups.map(({ name, points }) => ({ name: printable(name), points })),
    tests: [],
    statement: { texts: {}, files: [] },
    examples: [],
    bundles: { statement: [], tests: [], private: [] },
  };
  const addOthers: Record<BundleName, () => void> = {
    statement() {
      for (const [language, text] of Object.entries(statement.texts))
        document.statement.texts[language] = packer.add(language, strToU8(withoutComments(text)));
      for (const file of statement.files)
        document.statement.files.push({ path: file.path, ...packer.add(file.path, file.bytes()) });
    },
    tests() {
      document.validator = validator && packProgram(packer, validator);
    },
    private() {
      for (const example of examples)
        document.examples.push({ ...packProgram(packer, example), declared: example.declared });
    },
  };

  let done = 0;
  // From the most public on, so that a file which two bundles need is in the one that both can read.
  for (const bundle of BUNDLES) {
    for (const [at, test] of tests.entries()) {
      if (bundleOf(test) !== bundle) continue;
      document.tests[at] = {
        name: printable(test.name),
        group: printable(test.group),
        isSample: test.isSample,
        isHeldBack: test.isHeldBack ?? false,
        flags: test.flags,
        input: addText(test.input),
        answer: addText(test.answer),
      };
      await afterTest?.(++done);
    }
    addOthers[bundle]();
    document.bundles[bundle] = packer.endBundle();
  }
  return { document, pieces: packer.pieces };
}
