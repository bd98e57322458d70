import "./owner.css";
import { useState } from "preact/hooks";
import type { Contest } from "../../../server/contests/schemas.ts";
import type { Address } from "../../ui/address.ts";
import { Loaded } from "../../ui/notice.tsx";
import { Tabs } from "../../ui/page.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { NewWork } from "../final/new-work.tsx";
import { FinalTestTab } from "../final/view.tsx";
import { type Admitted, Gate } from "../gate.tsx";
import { SubmissionView, submissionIn } from "../submissions/view.tsx";
import { Grid } from "./grid.tsx";
import { Invite } from "./invite.tsx";
import { Mistakes } from "./mistakes.tsx";
import { PlayerHistory } from "./player-history.tsx";
import { Settings } from "./settings.tsx";
import { t } from "./words.ts";

type TabProps = Admitted & { query: URLSearchParams };

/** The grid leads to a player, and a player to a submission. */
function Players(props: TabProps) {
  const player = props.query.get("player");
  const name = submissionIn(props.query);
  if (!player) return <Grid {...props} />;
  if (!name) return <PlayerHistory {...props} player={player} />;
  return (
    <>
      <div class="row">
        <a class="button" href={props.addressFor({ tab: "players", player })}>
          {t.wholeHistory}
        </a>
      </div>
      <SubmissionView {...props} name={name} />
    </>
  );
}

/** Reading packages and drawing formulas are loaded only for an owner who looks here. */
function Problems(props: TabProps) {
  const load = useLoad(() => import("../own/view.tsx"), []);
  return <Loaded load={load}>{({ OwnProblems }) => <OwnProblems {...props} />}</Loaded>;
}

function RosterTab(props: TabProps) {
  const load = useLoad(() => import("../roster/view.tsx"), []);
  return <Loaded load={load}>{({ Roster }) => <Roster {...props} />}</Loaded>;
}

function firstTabOf({ problems }: Contest): keyof typeof TABS {
  if (problems.length === 0) return "problems";
  return problems.some(({ started }) => started) ? "players" : "invite";
}

/** By their names in addresses, which people have kept. */
const TABS = {
  invite: Invite,
  roster: RosterTab,
  problems: Problems,
  players: Players,
  failures: Mistakes,
  final: FinalTestTab,
  settings: Settings,
};
const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

function Parts(props: TabProps) {
  // Decided once, so that the first submission does not take the QR code away.
  const [first] = useState(firstTabOf(props.contest));
  const current = TAB_NAMES.find((name) => name === props.query.get("tab")) ?? first;
  const Part = TABS[current];
  return (
    <>
      <NewWork {...props} />
      <Tabs
        label={t.parts}
        current={current}
        tabs={TAB_NAMES.map((name) => [name, t[name]])}
        linkTo={(tab) => props.addressFor({ tab })}
      />
      <Part {...props} />
    </>
  );
}

export function View(at: Address) {
  return (
    <Gate holder="owner" at={at}>
      {(admitted) => <Parts {...admitted} query={at.query} />}
    </Gate>
  );
}
