import "./hand.css";
import "./table.css";
import "./sideways.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Session, SessionResult } from "../../../server/sessions/schemas.ts";
import { type Address, addressOf } from "../../ui/address.ts";
import { api } from "../../ui/api.ts";
import { ConfirmButton } from "../../ui/controls.tsx";
import { language, timeText } from "../../ui/language.ts";
import { Loaded, Notice } from "../../ui/notice.tsx";
import { Heading } from "../../ui/page.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { Assembly } from "../assembly.tsx";
import { Stamp } from "../verdict.tsx";
import { t as shared } from "../words.ts";
import { Dashboard } from "./dashboard.tsx";
import { Legend } from "./legend.tsx";
import { Lobby } from "./lobby.tsx";
import { savePuzzle } from "./saved.ts";
import { PuzzleTable } from "./table.tsx";
import { usePlay } from "./use-play.ts";
import { t } from "./words.ts";

/** On a phone, the masthead would leave the pieces below the screen: at first, and once it is turned. */
function usePiecesInView() {
  const playing = useRef<HTMLDivElement>(null);
  function show() {
    const { current } = playing;
    if (!current) return;
    const { top } = current.getBoundingClientRect();
    const dashboard = current.querySelector(".dashboard")?.getBoundingClientRect();
    const piece = current.querySelector(".tray .tile")?.getBoundingClientRect();
    const lowest = Math.max(dashboard?.bottom ?? 0, piece ? piece.bottom + piece.height : 0);
    if (top < 0 || lowest > innerHeight) scrollBy(0, top);
  }
  useLayoutEffect(() => {
    show();
    const sideways = matchMedia("(orientation: landscape)");
    sideways.addEventListener("change", show);
    return () => sideways.removeEventListener("change", show);
  }, []);
  return playing;
}

function Playing(props: { session: Session; onSession: (session: Session) => void }) {
  const play = usePlay(props.session, props.onSession);
  const playing = usePiecesInView();
  return (
    <>
      <div class="playing" ref={playing}>
        <Dashboard play={play} />
        <PuzzleTable play={play} />
      </div>
      <Legend />
      <div class="row">
        <ConfirmButton text={t.giveUp} question={t.giveUpQuestion} onConfirm={play.giveUp} />
      </div>
    </>
  );
}

function Finished({ session, result }: { session: Session; result: SessionResult }) {
  const { verdict, layout, solution } = result;
  useEffect(() => {
    savePuzzle(session);
    document.querySelector<HTMLElement>(".stamp a")?.focus();
  }, []);
  return (
    <>
      <Stamp result={result}>
        <a class="button primary" href={addressOf("replay", session.id)}>
          {t.replay}
        </a>
      </Stamp>
      <div class="assemblies revealed">
        {layout && verdict !== "AC" && (
          <Assembly board={session} layout={layout} against={solution} caption={shared.given} />
        )}
        <Assembly
          board={session}
          layout={(verdict === "AC" && layout) || solution}
          caption={shared.solution}
        />
      </div>
    </>
  );
}

function Puzzle({ id }: { id: string }) {
  const load = useLoad(() => api().session(id), [language.value]);
  const { result, inContest, expiresAt } = load.value ?? {};
  const lead = expiresAt && !result && !inContest ? t.finishBy(timeText(expiresAt)) : undefined;
  return (
    <>
      <Heading title={t.title} lead={lead} rules="jigsaw">
        <a class="button" href={addressOf("jigsaw")}>
          {t.another}
        </a>
      </Heading>
      <Loaded load={load}>
        {(session) => {
          if (session.result) return <Finished session={session} result={session.result} />;
          if (session.inContest) return <Notice>{shared.contestCase}</Notice>;
          return <Playing session={session} onSession={load.set} />;
        }}
      </Loaded>
    </>
  );
}

export function View({ parts: [id] }: Address) {
  return id ? <Puzzle id={id} /> : <Lobby />;
}
