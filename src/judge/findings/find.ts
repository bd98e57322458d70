import type { Result } from "../result.ts";
import { crashIn } from "./crash.ts";
import type { Finding, Subject } from "./finding.ts";

/**
 * Gives the list of findings each time that it changes, the surest first, and nothing if there are
 * none. `results` should include the shrunk failure. It ends soon after the signal is aborted.
 */
export async function* findingsOn(
  subject: Subject,
  results: readonly Result[],
  signal?: AbortSignal,
): AsyncGenerator<Finding[]> {
  const crash = results.flatMap(({ stderr }) => crashIn(stderr) ?? []).at(0);
  if (crash && subject && !signal?.aborted) yield [crash];
}
