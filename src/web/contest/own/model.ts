// Makes the answers that a folder lacks, by running the owner's model solution in the sandbox.
import { quote } from "../../../core/quote.ts";
import { decodeSource } from "../../../core/text/source.ts";
import {
  checkModel,
  MODEL_SECONDS,
  ModelError,
  makeAnswers,
  withModel,
} from "../../../problems/package/answers.ts";
import {
  fileOf,
  type PackageFile,
  type ProblemPackage,
} from "../../../problems/package/package.ts";
import { readPackage } from "../../../problems/package/read.ts";
import { prepareProgram } from "../../../runners/browser/prepare.ts";
import { languageOfFile } from "../../problem/sources.ts";
import { uploadedProblem } from "../../problem/uploaded/problem.ts";
import type { ChosenFolder } from "./files.ts";

/** Throws a `ModelError` or a `CompileError` if the program is at fault. */
export async function answeredBy(
  model: File,
  { name, entries }: ChosenFolder,
  inputs: readonly PackageFile[],
  onProgress: (made: number) => void,
): Promise<ProblemPackage> {
  const shown = quote(model.name, 200);
  const language = languageOfFile(model.name);
  if (!language) {
    throw new ModelError(
      `${shown} does not end in .cpp, .py or .js.`,
      `${shown} は .cpp、.py、.js のいずれでもありません。`,
    );
  }
  const source = fileOf(model.name, new Uint8Array(await model.arrayBuffer()));
  const { text, doubt } = decodeSource(source.bytes(), language);
  if (doubt) throw new ModelError(`${shown}: ${doubt.en}`, `${shown}: ${doubt.ja}`);

  const runner = await prepareProgram(
    { language, text },
    { kind: "batch", timeLimit: MODEL_SECONDS },
  );
  const answers = await makeAnswers(inputs, runner, onProgress);
  const contents = readPackage(name, entries, answers);
  const answered = contents.tests.filter(({ input }) => !answers.has(input.path));
  await checkModel(uploadedProblem(name, contents), answered, runner);
  return withModel(contents, { source, files: [source] });
}
