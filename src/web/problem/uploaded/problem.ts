// Makes a package into a problem for the editor, from its contest or from the owner's own files.
import type { Pass } from "../../../client/client.ts";
import { downloadPackage } from "../../../client/packages.ts";
import { differingLines } from "../../../judge/tokens.ts";
import { textOf } from "../../../problems/package/files.ts";
import type { ProblemPackage } from "../../../problems/package/package.ts";
import { comparisonFor, packageProblem, type Validate } from "../../../problems/package/problem.ts";
import { PLAIN_STARTERS } from "../../../problems/package/starters.ts";
import { once } from "../../../runners/browser/downloads.ts";
import { api } from "../../ui/api.ts";
import type { UploadedProblem } from "../page-problem.ts";
import { prepareValidator } from "./validator.ts";

/** A piece may be a megabyte, on a line that a whole class shares. */
const PATIENCE_MS = 30_000;

const builtValidator = once(prepareValidator);

export function uploadedProblem(
  id: string,
  contents: ProblemPackage,
  loadTests = async () => {},
): UploadedProblem {
  const { validator, tests } = contents;
  const validate: Validate | undefined =
    validator && (async (test, output) => (await builtValidator(validator))(test, output));
  const problem = packageProblem(id, contents, validate);
  return {
    ...problem,
    starters: PLAIN_STARTERS,
    contents,
    loadTests,
    async prepare() {
      await loadTests();
      if (validator) await builtValidator(validator);
    },
    marksIn(output, caseName) {
      const test = tests[problem.cases.findIndex(({ name }) => name === caseName)];
      return validator ? {} : differingLines(textOf(test.answer), output, comparisonFor(test));
    },
  };
}

/** Only the latest is kept, since its tests may be large. */
let latest: { key: string; problem: UploadedProblem } | undefined;

/** As its contest has it now, and as far as the pass may read it. */
export async function fetchUploaded(pass: Pass, id: string): Promise<UploadedProblem> {
  const { version, hash, document } = await api().package(pass, id);
  const key = [pass.token, id, version, hash].join();
  if (latest?.key === key) return latest.problem;
  const { contents, loadRest } = await downloadPackage(
    { client: api(PATIENCE_MS), pass, id },
    document,
  );
  latest = { key, problem: { ...uploadedProblem(id, contents, loadRest), version, hash } };
  return latest.problem;
}
