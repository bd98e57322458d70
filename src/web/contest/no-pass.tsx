import { addressOf } from "../ui/address.ts";
import { Notice } from "../ui/notice.tsx";
import { Sheet } from "../ui/page.tsx";
import { OpenLink } from "./open-link.tsx";
import { enter, type Holder, type KeptPass, playersHere } from "./passes.ts";
import { t } from "./words.ts";

/** A button for each student who has played on this computer. */
export function PlayersHere({ players }: { players: readonly KeptPass[] }) {
  if (players.length === 0) return null;
  return (
    <div class="row players-here">
      {players.map((pass) => (
        <button key={pass.token} type="button" onClick={() => enter("player", pass)}>
          {pass.name ? t.goOnAs(pass.name) : t.goOn}
        </button>
      ))}
    </div>
  );
}

/** `why` says what became of a pass that this browser had. */
export function NoPass({
  holder,
  contest,
  why,
}: {
  holder: Holder;
  contest: string;
  why?: string;
}) {
  return (
    <>
      <Notice kind="warning">
        {why ?? t[`${holder}NoPass`]} <a href={addressOf("scoreboard", contest)}>{t.scoreboard}</a>
      </Notice>
      {holder === "player" && <PlayersHere players={playersHere(contest)} />}
      <Sheet title={t.haveLink}>
        <OpenLink />
      </Sheet>
    </>
  );
}
