import { useState } from "preact/hooks";
import type { Session } from "../../../contract/session-schemas.ts";
import { useLoad } from "../../kit/use-load.ts";
import { runJob } from "../solver/run-job.ts";

/** The solver's next move, for as long as it is wanted and no further question is asked. */
export function useHint(session: Session) {
  const [wantedAt, setWantedAt] = useState<number>();
  const wanted = wantedAt === session.used;
  const { value, error } = useLoad(
    async (signal) =>
      wanted ? { at: wantedAt, move: await runJob("hint", session, signal) } : null,
    [wanted],
  );
  return {
    wanted,
    error,
    move: wanted && value?.at === wantedAt ? value.move : undefined,
    toggle: () => setWantedAt(wanted ? undefined : session.used),
  };
}
