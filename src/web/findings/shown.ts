import { crashIn } from "../../judge/findings/crash.ts";
import { findingView } from "../../server/submissions/findings.ts";
import type { ShownFinding } from "../../server/submissions/schemas.ts";
import { language } from "../ui/language.ts";

const sayTheSame = (a: ShownFinding, b: ShownFinding) =>
  a.line === b.line && a.message === b.message;

/** What a search has found, each thing once. Without that, the crash that this error output tells of. */
export function findingsToShow(found: readonly ShownFinding[], stderr = ""): ShownFinding[] {
  if (found.length > 0)
    return found.filter((one) => found.find((other) => sayTheSame(one, other)) === one);
  const crash = crashIn(stderr);
  return crash ? [findingView(crash, language.value, false)] : [];
}
