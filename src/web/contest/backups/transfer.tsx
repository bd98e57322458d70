// What backing up, restoring and copying share.
import { UnreachableError } from "../../../client/requester.ts";
import { InputError } from "../../../core/input-error.ts";
import { say } from "../../ui/language.ts";
import { Notice, Trouble } from "../../ui/notice.tsx";
import { UploadKeyField } from "../upload-key.tsx";
import { t } from "./words.ts";

/** Enough to sit out a rate limit. */
export const PATIENCE_MS = 15_000;

export const percentOf = (done: number, of: number) => Math.floor((100 * done) / of);

/** Shows nothing without an error. */
export function TransferTrouble({ error }: { error: unknown }) {
  if (error instanceof InputError) return <Notice kind="error">{say(error.phrase)}</Notice>;
  return (
    <>
      <Trouble error={error} />
      {error instanceof UnreachableError && <p class="aside">{t.goesOn}</p>}
      <UploadKeyField error={error} />
    </>
  );
}
