import "./sources.css";
import { useEffect, useState } from "preact/hooks";
import type { ContestProblem } from "../../../server/contests/schemas.ts";
import { api } from "../../ui/api.ts";
import { saveDownload } from "../../ui/files.ts";
import { Notice } from "../../ui/notice.tsx";
import { Sheet, Table } from "../../ui/page.tsx";
import { useAction } from "../../ui/use-action.ts";
import type { Admitted } from "../gate.tsx";
import { ProblemName } from "../problems.tsx";
import { Refused } from "../refused.tsx";
import type { Filed } from "./archive.ts";
import { t } from "./words.ts";

/** A line that drops for a while should not throw minutes of work away. */
const PATIENCE_MS = 30_000;

const MATCHES_SHOWN = 300;

/** By contest, so that the list is still there after a look at one of its sources. */
const lastMade = new Map<string, { count: number; matches: Filed[][] }>();

function MatchList({ contest, addressFor, matches }: Admitted & { matches: Filed[][] }) {
  return (
    <Table label={t.matching} columns={[t.problem, t.matching]}>
      {matches.slice(0, MATCHES_SHOWN).map((group) => (
        <tr key={group[0].file}>
          <th scope="row">
            <ProblemName contest={contest} problem={group[0].problem} />
          </th>
          <td>
            <div class="row">
              {group.map(({ file, player, studentId, problem, number: submission }) => (
                <a
                  key={file}
                  href={addressFor({ tab: "players", player: player.id, problem, submission })}
                >
                  <bdi>{studentId}</bdi> <bdi>{player.name}</bdi>{" "}
                  <small>{t.submission(submission)}</small>
                </a>
              ))}
            </div>
          </td>
        </tr>
      ))}
    </Table>
  );
}

export function SourcesSheet(props: Admitted & { problems: readonly ContestProblem[] }) {
  const { pass, contest, problems } = props;
  const [all, setAll] = useState(false);
  const [done, setDone] = useState(0);
  const [isTooMany, setTooMany] = useState(false);
  const [leaving] = useState(() => new AbortController());
  useEffect(() => () => leaving.abort(), []);
  const action = useAction();
  async function download() {
    lastMade.delete(pass.contest);
    setTooMany(false);
    // The parsers and the problems' starters are loaded only now.
    const { archiveOf } = await import("./archive.ts");
    const options = { problems, all, signal: leaving.signal, onProgress: setDone };
    const archive = await archiveOf(api(PATIENCE_MS), pass, options);
    if (!archive) return setTooMany(true);
    const { parts, ...made } = archive;
    lastMade.set(pass.contest, made);
    if (made.count > 0)
      saveDownload(
        { title: contest.title, kind: "sources", ending: "zip" },
        new Blob(parts),
        "application/zip",
      );
  }
  const made = lastMade.get(pass.contest);
  return (
    <Sheet title={t.title} class="class-sources">
      <p class="aside">{t.about}</p>
      <div class="row">
        <button type="button" aria-busy={action.busy} onClick={() => action.run(download)}>
          {t.download}
        </button>
        <label class="row">
          <input type="checkbox" checked={all} onChange={() => setAll(!all)} />
          {t.all}
        </label>
        <span role="status">{action.busy && t.progress(done, problems.length)}</span>
      </div>
      <Refused error={action.error} />
      {isTooMany && <Notice kind="error">{t.tooMany}</Notice>}
      {made?.count === 0 && <Notice>{t.none}</Notice>}
      {made && made.count > 0 && (
        <Notice>
          {t.saved(made.count)} {made.matches.length > 0 ? t.matches : t.noMatches}
        </Notice>
      )}
      {made && made.matches.length > 0 && <MatchList {...props} matches={made.matches} />}
      {made && made.matches.length > MATCHES_SHOWN && (
        <p class="aside">{t.more(made.matches.length - MATCHES_SHOWN)}</p>
      )}
    </Sheet>
  );
}
