import "./contest.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ApiError, isRefused } from "../../client/requester.ts";
import type { History } from "../../server/contests/player-schemas.ts";
import type { Contest } from "../../server/contests/schemas.ts";
import { type Address, addressOf, go, rewriteAddress, withQuery } from "../ui/address.ts";
import { api } from "../ui/api.ts";
import { ConfirmButton } from "../ui/controls.tsx";
import { KeepLink } from "../ui/keep-link.tsx";
import { language } from "../ui/language.ts";
import { Loading, Notice } from "../ui/notice.tsx";
import { Heading } from "../ui/page.tsx";
import { useStore } from "../ui/store.ts";
import { useLoad } from "../ui/use-load.ts";
import { ContestHeading } from "./contest-heading.tsx";
import { NoPass } from "./no-pass.tsx";
import {
  entrances,
  forgetContest,
  forgetPass,
  HOME_OF,
  type Holder,
  type KeptPass,
  keepPass,
  passFor,
  secretLink,
} from "./passes.ts";
import { Refused, refusals } from "./refused.tsx";
import { type LiveContest, useLiveContest } from "./use-live-contest.tsx";
import { t } from "./words.ts";

export interface Admitted extends LiveContest {
  pass: KeptPass;
  /** An address within this view. It holds the token only if the browser cannot. */
  addressFor(query?: Parameters<typeof withQuery>[1]): string;
  /** Asks again whether the pass is good, after the server has refused it. */
  recheck(): void;
  /** Takes the player's own history, for the due times in it. */
  onHistory(history: History): void;
}

interface Admission {
  pass: KeptPass;
  contest: Contest;
  history?: History;
  isKept: boolean;
}

/** A token is kept only once the server has accepted it, so a bad link never displaces a good one. */
async function admit(holder: Holder, id: string, token: string): Promise<Admission> {
  const given = { contest: id, token };
  try {
    const [contest, player] = await Promise.all([
      api().contest(id, holder === "owner" ? token : undefined),
      holder === "player" ? api().history(given) : undefined,
    ]);
    // Anyone may read a contest, so a token that is not the owner's must be refused elsewhere.
    if (holder === "owner" && contest.joinUrl === undefined) await api().players(given);
    const pass = { ...given, title: contest.title, id: player?.id, name: player?.name };
    return { pass, contest, history: player, isKept: keepPass(holder, pass) };
  } catch (error) {
    if (isRefused(error, "unauthorized")) forgetPass(given);
    throw error;
  }
}

interface GateProps {
  holder: Holder;
  at: Address;
  children: (admitted: Admitted) => ComponentChildren;
}

function Inside(props: GateProps & Admission & { recheck(): void }) {
  const { holder, at, pass, isKept, recheck } = props;
  const live = useLiveContest(props.contest, { [`${holder}Token`]: pass.token });
  const [history, onHistory] = useState(props.history);
  const home = addressOf(HOME_OF[holder], pass.contest, ...(isKept ? [] : [pass.token]));
  const addressFor: Admitted["addressFor"] = (query = {}) => withQuery(home, query);
  useEffect(() => rewriteAddress(addressFor(Object.fromEntries(at.query))), []);
  return (
    <>
      <ContestHeading contest={live.contest} history={history} />
      {live.notice}
      {!live.isDeleted && (
        <>
          {isKept ? (
            <KeepLink link={secretLink(holder, pass)} title={live.contest.title} />
          ) : (
            <Notice kind="warning">{t.notKept}</Notice>
          )}
          {props.children({ ...live, pass, addressFor, recheck, onHistory })}
        </>
      )}
    </>
  );
}

function whyTurnedAway({ problem: { cause } }: ApiError): string | undefined {
  return cause === "player-removed" || cause === "token-replaced" ? refusals[cause] : undefined;
}

/** A contest that is missing may be restored, or be in another data folder, so its passes stay until told. */
function Missing({ holder, id }: { holder: Holder; id: string }) {
  function forget() {
    forgetContest(id);
    go("contests");
  }
  return (
    <div class="row">
      {holder === "owner" && <a href={addressOf("contests")}>{t.restoreOffer}</a>}
      {passFor(holder, id) && (
        <ConfirmButton text={t.forget} question={t.forgetQuestion} onConfirm={forget} />
      )}
    </div>
  );
}

/** Lets in the holder of a token from the address or from storage, and takes it out of the address. */
export function Gate(props: GateProps) {
  const { holder, at } = props;
  const [id, given] = at.parts;
  const [token, setToken] = useState<string | undefined>(given ?? passFor(holder, id)?.token);
  // Every tab submits as whoever is playing, so every tab must show that player.
  const entrance = useStore(entrances);
  const [firstEntrance] = useState(entrance);
  useEffect(() => {
    if (entrance !== firstEntrance) setToken((held) => passFor(holder, id)?.token ?? held);
  }, [entrance]);

  const load = useLoad(async () => (token ? admit(holder, id, token) : null), [token]);
  const { value, error, reload } = load;
  useEffect(() => void (error && reload()), [language.value]);

  const isTurnedAway = isRefused(error, "unauthorized", "forbidden");
  if (value && value.pass.token === token && !isTurnedAway) {
    return <Inside key={token} {...props} {...value} recheck={reload} />;
  }
  return (
    <>
      <Heading title={t.contests} />
      {isTurnedAway || value === null ? (
        <NoPass
          holder={holder}
          contest={id}
          why={isTurnedAway ? whyTurnedAway(error) : undefined}
        />
      ) : error ? (
        <>
          <Refused error={error} retry={reload} />
          {isRefused(error, "not-found") && <Missing holder={holder} id={id} />}
        </>
      ) : (
        <Loading />
      )}
    </>
  );
}
