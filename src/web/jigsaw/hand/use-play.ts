import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Query, shapesFit } from "../../../problems/jigsaw/puzzle.ts";
import type { Session } from "../../../server/sessions/schemas.ts";
import { useLoad } from "../../ui/use-load.ts";
import { runJob } from "../solver/run-job.ts";
import { arrangementOf, gathered, moved, placementOf, turned } from "./arrangement.ts";
import { Facts, type Side } from "./facts.ts";
import { useArrangement } from "./saved.ts";
import { offRimPieces, seamsOf } from "./seams.ts";
import { useMoves } from "./use-moves.ts";

interface Selection {
  held?: number;
  chosen?: Side;
}

/** The solver's next move, for as long as it is wanted and no further question is asked. */
function useHint(session: Session) {
  const [wantedAt, setWantedAt] = useState<number>();
  const wanted = wantedAt === session.used;
  const { value, error } = useLoad(
    async (signal) =>
      wanted ? { at: wantedAt, move: await runJob("hint", session, signal) } : null,
    [wanted],
  );
  return {
    wanted,
    error,
    move: wanted && value?.at === wantedAt ? value.move : undefined,
    toggle: () => setWantedAt(wanted ? undefined : session.used),
  };
}

/** An open session, the pieces on the table, and all that a player can do with them. */
export function usePlay(session: Session, onSession: (session: Session) => void) {
  const { arrangement, arrange } = useArrangement(session);
  const [{ held, chosen }, setSelection] = useState<Selection>({});
  const facts = useMemo(() => new Facts(session), [session]);
  const hint = useHint(session);
  const moves = useMoves(session, onSession);
  const isSpent = session.used + moves.pending.length >= session.budget;

  // Each new yes draws its pieces together, whichever tab asked.
  const heard = useRef(session.used);
  useLayoutEffect(() => {
    const news = session.queries.filter((_, at) => at >= heard.current && session.replies[at]);
    heard.current = session.used;
    for (const piece of news.flatMap(([a, , b]) => [a, b])) {
      arrange((now) => gathered(session, facts, now, piece));
    }
  }, [session.used]);

  function select(selection: Selection) {
    moves.dismiss();
    setSelection(selection);
  }

  function ask(query: Query) {
    select({});
    moves.send({ kind: "question", query });
  }

  function place(piece: number, cell?: number) {
    select({});
    arrange((now) => gathered(session, facts, moved(now, piece, cell), piece));
  }

  const turn = (piece: number) => arrange((now) => turned(now, piece));

  /** A piece on the board stands for its square, so the piece in hand takes its place. */
  function press(piece: number) {
    const cell = arrangement.cells.indexOf(piece);
    if (held === piece) turn(piece);
    else if (held && cell >= 0) place(held, cell);
    else select({ held: piece });
  }

  function chooseSide(side: Side) {
    if (chosen && shapesFit(session.pieces, [...chosen, ...side])) ask([...chosen, ...side]);
    else select(String(side) === String(chosen) ? {} : { chosen: side });
  }

  const layout = () => arrangement.cells.map((piece) => placementOf(arrangement, piece));
  const hinted = hint.move?.kind === "question" && !isSpent ? hint.move.query : undefined;
  return {
    session,
    arrangement,
    facts,
    seams: seamsOf(session, facts, arrangement),
    offRim: offRimPieces(session, arrangement),
    held,
    chosen,
    hint,
    /** The solver's question, while there is one left to ask. */
    hinted,
    moves,
    isSpent,
    ask,
    place,
    press,
    turn,
    chooseSide,
    letGo: () => select({}),
    answer: () => moves.send({ kind: "answer", layout: layout() }),
    giveUp: () => moves.send({ kind: "give-up" }),
    /** Asks for a hint, follows the one on show, or puts away one that cannot be followed. */
    pressHint() {
      select({});
      if (hinted) ask(hinted);
      const { move } = hint;
      if (move?.kind === "answer") arrange(() => arrangementOf(move.layout));
      hint.toggle();
    },
  };
}

export type Play = ReturnType<typeof usePlay>;
