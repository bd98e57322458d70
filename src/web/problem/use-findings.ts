import { useMemo } from "preact/hooks";
import { CompileError } from "../../judge/runner.ts";
import type { BrowserSource } from "../../runners/browser/prepare.ts";
import { findingView } from "../../server/submissions/findings.ts";
import { findingsToShow } from "../findings/shown.ts";
import { language } from "../ui/language.ts";
import type { ErrorMark } from "./error-marks.ts";
import type { Run } from "./runs.ts";
import type { CaseOnShow } from "./use-shown-case.ts";

/** What a run has to say about its lines: the list under the editor, and the marks in it. */
export function useFindings(
  run: Run | undefined,
  onShow: CaseOnShow | undefined,
  source: BrowserSource,
  showsEdits: boolean,
) {
  const stderr = (onShow?.shown ?? run?.unjudged)?.stderr;
  const findings = useMemo(() => {
    const found = run?.findings?.map((one) => findingView(one, language.value, showsEdits));
    return findingsToShow(found ?? [], stderr);
  }, [run?.findings, stderr, language.value, showsEdits]);

  // Lines are numbered as they were when the program ran. From then on the editor moves the marks,
  // so they are given again only when they say something else.
  const said = findings.map(({ line, message }) => `${line} ${message}`).join();
  const marks = useMemo((): readonly ErrorMark[] => {
    if (run?.source.text !== source.text) return [];
    return run.error instanceof CompileError ? run.error.diagnostics : findings;
  }, [run?.error, said, source.language]);
  return { findings, marks };
}
