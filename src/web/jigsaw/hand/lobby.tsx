import { generatePuzzle } from "../../../problems/jigsaw/generate.ts";
import { JIGSAW_LIMITS } from "../../../problems/jigsaw/puzzle.ts";
import { PRACTICE_OPEN_MS } from "../../../server/contests/terms.ts";
import type { NewSession } from "../../../server/sessions/schemas.ts";
import { addressOf, go } from "../../ui/address.ts";
import { api } from "../../ui/api.ts";
import { Field, Form } from "../../ui/controls.tsx";
import { timeText } from "../../ui/language.ts";
import { Trouble } from "../../ui/notice.tsx";
import { Heading, Sheet } from "../../ui/page.tsx";
import { serverNow } from "../../ui/server-time.ts";
import { useAction } from "../../ui/use-action.ts";
import { Assembly } from "../assembly.tsx";
import { Badge } from "../verdict.tsx";
import { expiryOf, type SavedPuzzle, savedPuzzles } from "./saved.ts";
import { t } from "./words.ts";

const HOUR_MS = 3_600_000;
const { minSide, maxSide, minBudget, maxBudget } = JIGSAW_LIMITS;

const PRESETS = (
  [
    ["warmUp", 2, 5],
    ["classic", 3, 25],
    ["tricky", 4, 70],
    ["long", 5, 200],
  ] as const
).map(([name, side, budget]) => {
  const cover = generatePuzzle({ rows: side, cols: side }, name);
  // The cover shows a puzzle nearly done.
  const joined = new Set(cover.solution.slice(0, 1 - side).map(([piece]) => piece));
  return { name, side, budget, cover, joined };
});

function OwnSize({ onStart }: { onStart: (order: NewSession) => void }) {
  const start = (fields: FormData) =>
    onStart(Object.fromEntries(Array.from(fields, ([name, value]) => [name, Number(value)])));
  const side = { type: "number", required: true, min: minSide, max: maxSide } as const;
  return (
    <Form onSubmit={start}>
      <div class="fields own-size">
        <Field label={t.rows}>
          <input name="rows" {...side} defaultValue={3} />
        </Field>
        <Field label={t.cols}>
          <input name="cols" {...side} defaultValue={4} />
        </Field>
        <Field label={t.budget}>
          <input name="budget" {...side} min={minBudget} max={maxBudget} defaultValue={40} />
        </Field>
        <button type="submit">{t.begin}</button>
      </div>
    </Form>
  );
}

function Standing(puzzle: SavedPuzzle) {
  if (puzzle.verdict) return <Badge verdict={puzzle.verdict} />;
  const deadline = expiryOf(puzzle);
  const isOpen = deadline.getTime() > serverNow();
  return (
    <span class="aside">{isOpen ? t.openUntil(timeText(deadline.toISOString())) : t.expired}</span>
  );
}

function Recent() {
  const puzzles = savedPuzzles.read();
  if (puzzles.length === 0) return <p class="aside">{t.noRecent}</p>;
  return (
    <ul class="entries">
      {puzzles.map((puzzle) => (
        <li key={puzzle.id}>
          <a href={addressOf(puzzle.verdict ? "replay" : "jigsaw", puzzle.id)}>
            {puzzle.size} · {timeText(puzzle.createdAt)}
          </a>
          <Standing {...puzzle} />
        </li>
      ))}
    </ul>
  );
}

export function Lobby() {
  const action = useAction();
  const start = (order: NewSession) =>
    action.run(async () => go("jigsaw", (await api().createSession(order)).id));
  return (
    <>
      <Heading title={t.title} lead={t.lead} rules="jigsaw" />
      <Trouble error={action.error} />
      <section class="presets" aria-label={t.start}>
        {PRESETS.map(({ name, side, budget, cover, joined }) => (
          <button
            key={name}
            type="button"
            onClick={() => start({ rows: side, cols: side, budget })}
          >
            <div aria-hidden="true">
              <Assembly board={cover} layout={cover.solution} joined={joined} caption="" />
            </div>
            <b>
              {side}×{side}
            </b>{" "}
            {t[name]} <span class="aside">{t.upTo(budget)}</span>
          </button>
        ))}
      </section>
      <div class="columns">
        <Sheet title={t.ownSize}>
          <OwnSize onStart={start} />
        </Sheet>
        <Sheet title={t.recent}>
          <Recent />
          <p class="aside">{t.lifetime(PRACTICE_OPEN_MS / HOUR_MS)}</p>
        </Sheet>
      </div>
    </>
  );
}
