// A coach's own problems for the tests: doubling a number, in several layouts.
import { strToU8, zipSync } from "fflate";
import { readyForContest } from "../../src/problems/package/hosting.ts";
import { packPackage } from "../../src/problems/package/pack.ts";
import { readPackage } from "../../src/problems/package/read.ts";

/** Tests 1 to 6, of which 1 becomes the sample, and 3 and 5 are held back. */
export function doubles(more = {}, folder = "") {
  const pairs = [1, 2, 3, 4, 5, 6].flatMap((n) => [
    [`${folder}${n}.in`, `${n}\n`],
    [`${folder}${n}.${folder ? "ans" : "out"}`, `${2 * n}\n`],
  ]);
  return { ...Object.fromEntries(pairs), ...more };
}

/** A Kattis package whose validator has these files. */
export function validated(files) {
  const own = Object.entries(files).map(([name, text]) => [`output_validators/v/${name}`, text]);
  return doubles(
    { "problem.yaml": "validation: custom\n", ...Object.fromEntries(own) },
    "data/secret/",
  );
}

const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);

export function packageOf(files) {
  const entries = Object.entries(files).map(([path, content]) => {
    const bytes = bytesOf(content);
    return { path, size: bytes.length, isLink: false, bytes: () => bytes };
  });
  return readPackage("doubles", entries);
}

export const packed = (files) => packPackage(readyForContest(packageOf(files)));

export function zipOf(files) {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, bytesOf(text)])),
  );
}

/** Uploads and publishes it, through the client. */
export async function addProblem(client, pass, id, files) {
  const { document, pieces } = await packed(files);
  const { hash } = await client.putDraft(pass, id, { document, replaces: null });
  for (const [name, bytes] of pieces) await client.putPiece(pass, id, name, bytes);
  return client.publishDraft(pass, id, { draft: hash });
}
