// The owner's roster: a class list to paste, the links that it gives, and everyone's name and number.
import "./roster.css";
import { useEffect, useMemo } from "preact/hooks";
import { randomKey } from "../../../core/random.ts";
import { CONTEST_LIMITS } from "../../../server/contests/settings.ts";
import type { Student } from "../../../server/roster/places.ts";
import { api } from "../../ui/api.ts";
import { Field } from "../../ui/controls.tsx";
import { language } from "../../ui/language.ts";
import { Loaded, Notice, Trouble } from "../../ui/notice.tsx";
import { Sheet } from "../../ui/page.tsx";
import { useStored } from "../../ui/storage.ts";
import { useAction } from "../../ui/use-action.ts";
import type { Admitted } from "../gate.tsx";
import { useFollowing } from "../use-following.ts";
import { readClassList } from "./class-list.ts";
import { enrol, keepTokens, noteReplacement } from "./kept-links.ts";
import { Links } from "./links.tsx";
import { sorted } from "./order.ts";
import { type Listed, PlayerList } from "./players.tsx";
import { drafts, entryFor, unansweredCalls } from "./shelves.ts";
import { Understood } from "./understood.tsx";
import { t } from "./words.ts";

/** Titles and totals come on top of the players. */
const MAX_ROWS = CONTEST_LIMITS.maxPlayers + 100;

function AddClass({
  pass,
  contest,
  players,
  onChange,
}: Admitted & { players: Listed[]; onChange(): void }) {
  const isHere = (entry: { contest: string }) => entry.contest === contest.id;
  const text = useStored(drafts).find(isHere)?.text ?? "";
  const read = useMemo(() => readClassList(text), [text]);
  const unanswered = useStored(unansweredCalls).find(isHere);
  const action = useAction();
  const send = (call: Parameters<typeof enrol>[1]) =>
    action.run(async () => {
      await enrol(pass, call).finally(onChange);
      drafts.keepOnly((draft) => !isHere(draft) || draft.text !== text);
      scrollTo(0, 0);
    });
  const add = (students: Student[]) => send({ key: randomKey(), players: students });
  async function renew(present: Listed[]) {
    for (const { id } of present) {
      const renewed = await api().replaceToken(pass, id);
      noteReplacement(contest.id, id);
      keepTokens(contest.id, [renewed]);
    }
    scrollTo(0, 0);
  }
  useEffect(() => void (unanswered && send(unanswered)), []);

  // Another list must wait, or it would take the place of the key to this one's links.
  if (unanswered) {
    return (
      <Sheet title={t.addClass}>
        <p role="status">{action.busy ? t.adding : t.unanswered}</p>
        <Trouble error={action.error} />
        <div class="row">
          <button
            type="button"
            class="primary"
            aria-busy={action.busy}
            onClick={() => send(unanswered)}
          >
            {t.sendAgain}
          </button>
        </div>
      </Sheet>
    );
  }
  return (
    <Sheet title={t.addClass}>
      <p class="aside">{t.pasteNote}</p>
      <Field label={t.classList}>
        <textarea
          rows={6}
          spellcheck={false}
          placeholder={t.example}
          value={text}
          onInput={({ currentTarget }) =>
            drafts.put({ ...entryFor(contest.id), text: currentTarget.value })
          }
        />
      </Field>
      {!read ? (
        <Notice kind="error">{t.openQuote}</Notice>
      ) : read.rows.length > MAX_ROWS ? (
        <Notice kind="error">{t.tooLong(read.rows.length, CONTEST_LIMITS.maxPlayers)}</Notice>
      ) : (
        read.rows.length > 0 && (
          <Understood
            key={read.roles.join()}
            {...{ read, players }}
            maxPlayers={contest.maxPlayers}
            isBusy={action.busy}
            onAdd={add}
            onRenew={(present) => action.run(() => renew(present))}
          />
        )
      )}
      <Trouble error={action.error} />
    </Sheet>
  );
}

export function Roster(props: Admitted) {
  const { pass, contest, scoreboard } = props;
  const news = scoreboard && `${contest.revision} ${scoreboard.standings.length}`;
  const load = useFollowing(() => api().players(pass), news);
  return (
    <Loaded load={load}>
      {(loaded) => {
        const players = sorted(loaded.players, "number", language.value);
        return (
          <div class="stack">
            <Links {...props} players={players} />
            <AddClass {...props} players={players} onChange={load.reload} />
            <PlayerList {...props} players={players} onChange={load.reload} />
          </div>
        );
      }}
    </Loaded>
  );
}
