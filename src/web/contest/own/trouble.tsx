import { ApiError } from "../../../client/requester.ts";
import { InputError } from "../../../core/input-error.ts";
import { CompileError, NotJudgedError } from "../../../judge/runner.ts";
import { ModelError } from "../../../problems/package/answers.ts";
import { ValidatorError } from "../../../problems/package/validator.ts";
import { BrowserLimitError } from "../../../runners/browser/errors.ts";
import { Printout } from "../../problem/exhibits.tsx";
import { say } from "../../ui/language.ts";
import { Notice, Trouble } from "../../ui/notice.tsx";
import { t } from "./words.ts";

/** What is wrong, and what a program said about it. */
function wordsFor(error: unknown): [string, string?] | undefined {
  if (error instanceof CompileError) return [t.modelDoesNotBuild, error.message];
  if (error instanceof ModelError) return [say(error.phrase), error.stderr];
  if (error instanceof ValidatorError) return [say(error.phrase), error.words];
  if (error instanceof BrowserLimitError) return [say(error.limit)];
  if (error instanceof InputError || error instanceof NotJudgedError) return [say(error.phrase)];
  return error instanceof ApiError ? [error.problem.detail] : undefined;
}

/** Shows nothing without an error. */
export function PackageTrouble({ error, retry }: { error: unknown; retry?(): void }) {
  const [text, said] = wordsFor(error) ?? [];
  if (!text) return <Trouble error={error} retry={retry} />;
  return (
    <>
      <Notice kind="error">{text}</Notice>
      {said && <Printout label={t.itSaid} text={said} />}
    </>
  );
}
