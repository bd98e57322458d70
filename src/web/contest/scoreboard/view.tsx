import "./scoreboard.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Contest } from "../../../server/contests/schemas.ts";
import { type Address, addressOf, rewriteAddress, withQuery } from "../../ui/address.ts";
import { api } from "../../ui/api.ts";
import { language } from "../../ui/language.ts";
import { Loaded, Loading } from "../../ui/notice.tsx";
import { Heading } from "../../ui/page.tsx";
import { useStore } from "../../ui/store.ts";
import { useLoad } from "../../ui/use-load.ts";
import { Clock, spanOf } from "../clock.tsx";
import { entrances, passFor } from "../passes.ts";
import { chosenIn, ProblemFilter, ProblemName, problemsAmong } from "../problems.tsx";
import { LoopbackWarning, QrCode } from "../qr.tsx";
import { useLiveContest } from "../use-live-contest.tsx";
import { t } from "../words.ts";
import { PrivacyNote } from "./privacy-note.tsx";
import { Standings } from "./standings.tsx";

function Stage({ first, query }: { first: Contest; query: URLSearchParams }) {
  const [chosen, setChosen] = useState(chosenIn(query));
  const [live, setLive] = useState(query.has("live"));
  // Someone may sign in or out in another tab.
  useStore(entrances);
  const ownerToken = passFor("owner", first.id)?.token;
  const { contest, scoreboard, notice } = useLiveContest(first, {
    ownerToken,
    playerToken: passFor("player", first.id)?.token,
    problems: chosen,
    live,
  });
  useEffect(() => {
    const state = { problems: chosen.join(), live: live ? "true" : "" };
    rewriteAddress(withQuery(addressOf("scoreboard", first.id), state));
  }, [chosen, live]);

  const [isInviting, setInviting] = useState(false);
  const [isChoosing, setChoosing] = useState(false);
  const stage = useRef<HTMLDivElement>(null);
  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : stage.current?.requestFullscreen();
  const ranked = problemsAmong(contest, chosen);
  const isShut = scoreboard?.hidden === "everyone";
  const hasSeveral = contest.problems.length > 1 && !isShut;
  return (
    <div class="stage stack" ref={stage}>
      <Heading title={contest.title}>
        {scoreboard?.final ? (
          <span class="clock">{t.finalStandings}</span>
        ) : (
          <Clock contest={spanOf(ranked)} />
        )}
        {!isShut && (ranked.some(({ final }) => final) || live) && (
          <button type="button" aria-pressed={live} onClick={() => setLive(!live)}>
            {t.liveScores}
          </button>
        )}
        {hasSeveral && (
          <button type="button" aria-expanded={isChoosing} onClick={() => setChoosing(!isChoosing)}>
            {t.chooseProblems}
          </button>
        )}
        {ownerToken && contest.joining && (
          <button type="button" onClick={() => setInviting(!isInviting)}>
            {isInviting ? t.hideJoining : t.showJoining}
          </button>
        )}
        {document.fullscreenEnabled && (
          <button type="button" onClick={toggleFullScreen}>
            {t.fullScreen}
          </button>
        )}
      </Heading>
      {notice}
      {scoreboard && <PrivacyNote {...scoreboard} />}
      <div class="boards">
        {scoreboard && !isShut ? (
          <div class="sheet">
            {isChoosing ? (
              <ProblemFilter
                label={t.rankBy}
                contest={contest}
                chosen={chosen}
                onChange={setChosen}
              />
            ) : (
              hasSeveral && (
                <ul class="key">
                  {ranked.map(({ id }) => (
                    <li key={id}>
                      <ProblemName contest={contest} problem={id} />
                    </li>
                  ))}
                </ul>
              )
            )}
            {scoreboard.standings.length === 0 ? (
              <p class="empty">{t.nobody}</p>
            ) : (
              <Standings contest={contest} ranked={ranked} standings={scoreboard.standings} />
            )}
          </div>
        ) : (
          !notice && !isShut && <Loading />
        )}
        {isInviting && contest.joinUrl && (
          <section class="sheet invitation">
            <h2>{t.scan}</h2>
            <QrCode link={contest.joinUrl} />
            <samp>{contest.joinUrl}</samp>
            <LoopbackWarning />
          </section>
        )}
      </div>
    </div>
  );
}

export function View({ parts: [id], query }: Address) {
  const load = useLoad(() => api().contest(id), [language.value]);
  if (load.value) return <Stage first={load.value} query={query} />;
  return (
    <>
      <Heading title={t.scoreboard} />
      <Loaded load={load}>{() => null}</Loaded>
    </>
  );
}
