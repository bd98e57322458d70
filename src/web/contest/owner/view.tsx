import "./owner.css";
import type { Address } from "../../kit/address.ts";
import { Tabs } from "../../kit/page.tsx";
import { ContestHeading } from "../contest-heading.tsx";
import { Gate } from "../gate.tsx";
import { Failures } from "./failures.tsx";
import { Invite } from "./invite.tsx";
import { Players } from "./players.tsx";
import { Settings } from "./settings.tsx";
import { t } from "./words.ts";

const TABS = [
  ["invite", Invite],
  ["players", Players],
  ["failures", Failures],
  ["settings", Settings],
] as const;

export function View(at: Address) {
  const [current, Part] = TABS.find(([name]) => name === at.query.get("tab")) ?? TABS[0];
  return (
    <Gate holder="owner" at={at}>
      {(admitted) => (
        <>
          <ContestHeading contest={admitted.contest} />
          <Tabs
            label={t.parts}
            current={current}
            tabs={TABS.map(([name]) => [name, t[name]])}
            linkTo={(name) => `${admitted.home}?tab=${name}`}
          />
          <Part {...admitted} />
        </>
      )}
    </Gate>
  );
}
