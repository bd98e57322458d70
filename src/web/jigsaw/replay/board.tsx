import type { FinishedSession } from "../../../client/session-link.ts";
import { PIECE_SIZE } from "../../../problems/jigsaw/draw/piece.ts";
import { ARROWS } from "../../ui/arrows.ts";
import { Assembly, centreOf, JointMark, LOOSE_SCALE, type Point } from "../assembly.tsx";
import { t as shared } from "../words.ts";
import { t } from "./words.ts";

/** The board after `step` questions. One step past the last shows how it ended. */
export function ReplayBoard({ session, step }: { session: FinishedSession; step: number }) {
  const { queries, replies, result } = session;
  const right = (result.verdict === "AC" && result.layout) || result.solution;
  if (step > queries.length) {
    return (
      <div class="assemblies">
        <Assembly board={session} layout={right} caption={shared.solution} />
        {result.layout && result.verdict !== "AC" && (
          <Assembly board={session} layout={result.layout} against={right} caption={shared.given} />
        )}
      </div>
    );
  }

  const joined = new Set(
    queries.slice(0, step).flatMap(([a, , b], index) => (replies[index] ? [a, b] : [])),
  );
  function pointOf(piece: number, side: number): Point {
    const cell = right.findIndex(([placed]) => placed === piece);
    const [x, y] = centreOf(session, cell);
    const way = ARROWS[(side + right[cell][1] - 2) % 4];
    const reach = (PIECE_SIZE / 2) * (joined.has(piece) ? 1 : LOOSE_SCALE);
    return [x + way.right * reach, y + way.down * reach];
  }
  const query = step > 0 && queries[step - 1];
  const ends = query ? [pointOf(query[0], query[1]), pointOf(query[2], query[3])] : [];
  return (
    <div class="assemblies">
      <Assembly board={session} layout={right} joined={joined} caption={t.comingTogether}>
        {query && <path class="asked" d={`M${ends.join("L")}`} />}
        {ends.map((at) => (
          <JointMark at={at} joined={replies[step - 1]} />
        ))}
      </Assembly>
    </div>
  );
}
