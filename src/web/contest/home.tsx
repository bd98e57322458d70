import type { NewContest } from "../../server/contests/schemas.ts";
import { addressOf } from "../ui/address.ts";
import { api } from "../ui/api.ts";
import { Heading, Sheet } from "../ui/page.tsx";
import { Restore } from "./backups/restore.tsx";
import { NewContestForm } from "./form/new-contest.tsx";
import { OpenLink } from "./open-link.tsx";
import {
  enter,
  HOME_OF,
  type Holder,
  type KeptPass,
  passesOf,
  passFor,
  playersHere,
} from "./passes.ts";
import { t } from "./words.ts";

async function create(settings: NewContest): Promise<void> {
  const { id, ownerToken, title } = await api().createContest(settings);
  enter("owner", { contest: id, token: ownerToken, title });
}

function Entry({ holder, pass, note }: { holder: Holder; pass: KeptPass; note: string }) {
  return (
    <li>
      <a href={addressOf(HOME_OF[holder], pass.contest)}>{pass.title}</a>
      <span class="aside">{note}</span>
    </li>
  );
}

function Yours() {
  // A contest stays listed while anyone here has joined it, even if nobody is playing.
  const joined = new Map(
    [...passesOf("player"), ...playersHere()].map((one) => [one.contest, one]),
  );
  const entries = [
    ...passesOf("owner").map((pass) => <Entry holder="owner" pass={pass} note={t.owner} />),
    ...Array.from(joined.values(), (pass) => {
      const name = passFor("player", pass.contest)?.name;
      return <Entry holder="player" pass={pass} note={name ? t.playingAs(name) : t.player} />;
    }),
  ];
  return entries.length > 0 ? <ul class="entries">{entries}</ul> : <p class="aside">{t.none}</p>;
}

export function View() {
  return (
    <>
      <Heading title={t.contests} lead={t.lead} rules="contests" />
      <div class="columns mostly-left">
        <Sheet title={t.make}>
          <NewContestForm onSubmit={create} />
        </Sheet>
        <div class="stack ways-in">
          <Sheet title={t.haveLink}>
            <OpenLink />
          </Sheet>
          <Sheet title={t.yours}>
            <Yours />
          </Sheet>
          <Restore />
        </div>
      </div>
    </>
  );
}
