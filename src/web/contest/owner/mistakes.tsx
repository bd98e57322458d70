import { VERDICT_OF } from "../../../judge/verdicts.ts";
import type { Mistakes as Report } from "../../../server/grades/schemas.ts";
import { Badge } from "../../jigsaw/verdict.tsx";
import { t as reasons } from "../../jigsaw/words.ts";
import { api } from "../../ui/api.ts";
import { Loaded } from "../../ui/notice.tsx";
import { Sheet } from "../../ui/page.tsx";
import type { Admitted } from "../gate.tsx";
import { ProblemName } from "../problems.tsx";
import { Refresh, useClassReport } from "./use-class-report.tsx";
import { t } from "./words.ts";

function Group(props: Admitted & { group: Report["mistakes"][number]; classSize: number }) {
  const { contest, addressFor, group, classSize } = props;
  const { problem, mistake, reason, players } = group;
  return (
    <li style={{ "--share": `${(100 * players.length) / classSize}%` }}>
      <h3>
        {mistake
          ? t.sharedMistake(players.length, mistake.summary)
          : t.sharedReason(players.length, reasons[reason])}
      </h3>
      <p class="aside">
        <ProblemName contest={contest} problem={problem} /> <Badge verdict={VERDICT_OF[reason]} />
      </p>
      <ul class="chips">
        {players.map(({ id, name, submission, case: failed }) => (
          <li key={id}>
            <a href={addressFor({ tab: "players", player: id, problem, submission, case: failed })}>
              <bdi>{name}</bdi>
            </a>
          </li>
        ))}
      </ul>
    </li>
  );
}

export function Mistakes(props: Admitted) {
  const load = useClassReport(props, () => api().mistakes(props.pass));
  const classSize = props.scoreboard?.standings.length || Infinity;
  return (
    <Sheet title={t.failuresTitle} tools={<Refresh load={load} />}>
      <p class="aside">{t.failuresNote}</p>
      <Loaded load={load}>
        {({ mistakes }) =>
          mistakes.length === 0 ? (
            <p class="empty">{t.noFailures}</p>
          ) : (
            <ul class="mistakes">
              {mistakes.map((group) => (
                <Group
                  key={`${group.problem} ${group.mistake?.id ?? group.reason}`}
                  {...props}
                  group={group}
                  classSize={classSize}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Sheet>
  );
}
