import { useRef, useState } from "preact/hooks";
import { isRefused } from "../../client/requester.ts";
import { randomKey } from "../../core/random.ts";
import { isShowable, tidyName } from "../../server/contests/names.ts";
import type { Contest } from "../../server/contests/schemas.ts";
import { CONTEST_LIMITS } from "../../server/contests/settings.ts";
import { joinLink } from "../../server/http/links.ts";
import type { Address } from "../ui/address.ts";
import { api } from "../ui/api.ts";
import { Form } from "../ui/controls.tsx";
import { language } from "../ui/language.ts";
import { Loaded, Notice } from "../ui/notice.tsx";
import { Heading, Sheet } from "../ui/page.tsx";
import { useAction } from "../ui/use-action.ts";
import { useLoad } from "../ui/use-load.ts";
import { Commands } from "./commands.tsx";
import { ContestHeading, Description } from "./contest-heading.tsx";
import { PlayersHere } from "./no-pass.tsx";
import { enter, forgetPass, type KeptPass, playersHere } from "./passes.ts";
import { Refused, refusals } from "./refused.tsx";
import { RemarkedField } from "./remarked-field.tsx";
import { useLiveContest } from "./use-live-contest.tsx";
import { t } from "./words.ts";

/** The pass with its player's name, or nothing if the server no longer takes it. */
async function checked(pass: KeptPass): Promise<KeptPass[]> {
  try {
    const { id, name } = await api().history(pass);
    return [{ ...pass, id, name }];
  } catch (error) {
    if (!isRefused(error, "unauthorized")) return [pass];
    forgetPass(pass);
    return [];
  }
}

function JoinedAlready({ contest }: { contest: string }) {
  const load = useLoad(() => Promise.all(playersHere(contest).map(checked)), []);
  const players = load.value?.flat() ?? [];
  if (players.length === 0) return null;
  return (
    <Notice>
      <p>{t.joinedAlready}</p>
      <PlayersHere players={players} />
    </Notice>
  );
}

function JoinForm(props: { contest: Contest; joinCode: string; isFull: boolean }) {
  const { contest, joinCode, isFull } = props;
  const [name, setName] = useState("");
  const [isTried, setTried] = useState(false);
  const action = useAction();
  // A second try after a lost reply repeats its key, or it would find its own name taken.
  const attempt = useRef({ name: "", key: "" });
  const isUsable = isShowable(tidyName(name));

  async function join() {
    setTried(true);
    if (!isUsable) return;
    if (attempt.current.name !== name) attempt.current = { name, key: randomKey() };
    const player = await api().join(contest.id, { name, joinCode }, attempt.current.key);
    enter("player", { ...player, contest: contest.id, title: contest.title });
  }

  const obstacle = contest.joining ? isFull && refusals.full : refusals["joining-stopped"];
  // The name that a lost reply was for may be the one that filled the contest.
  const isBarred = !contest.joining || (isFull && attempt.current.name === "");
  return (
    <Form onSubmit={() => action.run(join)}>
      <div class="one-field">
        <RemarkedField
          label={contest.scoreboard === "owner" ? t.nameForOwner : t.yourName}
          value={name}
          maxLength={CONTEST_LIMITS.nameLength}
          autocomplete="nickname"
          disabled={isBarred}
          remark={isTried && !isUsable ? { kind: "fault", text: t.noName } : undefined}
          onChange={setName}
        />
        <button type="submit" class="primary" disabled={isBarred} aria-busy={action.busy}>
          {t.join}
        </button>
      </div>
      {isBarred ? <Notice kind="warning">{obstacle}</Notice> : <Refused error={action.error} />}
    </Form>
  );
}

function Invitation({ first, joinCode }: { first: Contest; joinCode: string }) {
  const { contest, scoreboard, notice, isDeleted } = useLiveContest(first);
  // A private scoreboard has no rows to count, and then it is the server that says so.
  const isFull = (scoreboard?.standings.length ?? 0) >= contest.maxPlayers;
  return (
    <>
      <ContestHeading contest={contest} />
      {notice}
      {!isDeleted && (
        <div class="columns">
          <div class="stack">
            <Sheet title={t.joinHere}>
              <JoinedAlready contest={contest.id} />
              <JoinForm contest={contest} joinCode={joinCode} isFull={isFull} />
            </Sheet>
            <Description contest={contest} />
          </div>
          {contest.joining && (
            <Commands contest={contest} joinUrl={joinLink(location.origin, contest.id, joinCode)} />
          )}
        </div>
      )}
    </>
  );
}

export function View({ parts: [id, joinCode] }: Address) {
  const load = useLoad(() => api().contest(id), [language.value]);
  if (load.value) return <Invitation first={load.value} joinCode={joinCode} />;
  return (
    <>
      <Heading title={t.haveLink} />
      <Loaded load={load}>{() => null}</Loaded>
    </>
  );
}
