// A simulated student: fills the picture row by row, at almost no cost to the cores that it shares with the server.
import { SessionLink } from "../../src/contract/session-link.ts";
import { planSubmission, submissionOutcome } from "../../src/contract/submission.ts";
import {
  BOTTOM,
  FLAT,
  LEFT,
  RIGHT,
  shapeOf,
  shapesFit,
  sideFacing,
  TOP,
  turnedClockwise,
} from "../../src/jigsaw/puzzle.ts";
import { openSocket } from "../../test/support/remote.ts";

function* rowByRow({ rows, cols, pieces }) {
  const isFlat = (placed, direction) =>
    shapeOf(pieces, placed[0], sideFacing(placed, direction)) === FLAT;
  const joint = (a, out, b, back) => [a[0], sideFacing(a, out), b[0], sideFacing(b, back)];
  let unplaced = pieces.flatMap((_, index) => [1, 2, 3, 4].map((turn) => [index + 1, turn]));
  const layout = [];
  let width = Infinity;
  while (unplaced.length > 0) {
    const [left, above] = [
      layout.length % width ? layout.at(-1) : null,
      layout[layout.length - width],
    ];
    const jointsAt = (placed) =>
      [left && joint(left, RIGHT, placed, LEFT), above && joint(above, BOTTOM, placed, TOP)].filter(
        Boolean,
      );
    const candidates = unplaced.filter(
      (placed) =>
        isFlat(placed, LEFT) === !left &&
        isFlat(placed, TOP) === !above &&
        jointsAt(placed).every((query) => shapesFit(pieces, query)),
    );
    while (
      layout.length > 0 &&
      candidates.length > 1 &&
      !(yield { kind: "question", query: jointsAt(candidates[0])[0] })
    )
      candidates.shift();
    layout.push(candidates[0]);
    unplaced = unplaced.filter(([piece]) => piece !== candidates[0][0]);
    if (isFlat(candidates[0], RIGHT)) width = Math.min(width, layout.length);
  }
  yield {
    kind: "answer",
    layout: width === cols ? layout : turnedClockwise({ rows: cols, cols: rows }, layout),
  };
}

/** Makes one whole submission, with the calls that `masume submit` makes. Gives its finished sessions. */
export async function submit(client, pass) {
  const { next } = await planSubmission(client, pass);
  const sessions = [];
  for (const name of next.cases) {
    const session = await client.startCase(pass, next.number, name);
    const [link, moves] = [new SessionLink(client, session, openSocket), rowByRow(session)];
    let reply = {};
    while (!reply.finished) reply = await link.play(moves.next(reply.joined).value);
    sessions.push({ case: name, ...reply.finished });
  }
  await submissionOutcome(client, pass, next.number);
  return sessions;
}
