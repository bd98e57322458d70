import type { Language } from "../../../core/phrase.ts";
import { picture, type SvgNode, svg } from "../../../core/svg.ts";
import { VERDICT_OF } from "../../../judge/verdicts.ts";
import type { Game } from "../judge.ts";
import { type Layout, type Puzzle, wrongJoints } from "../puzzle.ts";
import { drawPiece, PIECE_SIZE, TAB_REACH } from "./piece.ts";

const MARGIN = TAB_REACH + 9;
const HEADING = 44;
const LOOSE_PITCH = PIECE_SIZE + 2 * TAB_REACH + 8;
const MIN_WIDTH = 420;

function centreOf(cols: number, cell: number, pitch: number): [x: number, y: number] {
  return [(cell % cols) * pitch + PIECE_SIZE / 2, Math.floor(cell / cols) * pitch + PIECE_SIZE / 2];
}

function drawLayout({ cols, pieces }: Puzzle, layout: Layout, pitch: number): SvgNode[] {
  return layout.map(([piece, direction], cell) =>
    svg("g", { transform: `translate(${centreOf(cols, cell, pitch)})` }, [
      drawPiece(piece, pieces[piece - 1], direction),
    ]),
  );
}

function drawWrongJoints(puzzle: Puzzle, layout: Layout): SvgNode[] {
  return wrongJoints(puzzle, layout).map(({ from, to }) => {
    const [a, b] = [from, to].map((cell) => centreOf(puzzle.cols, cell, PIECE_SIZE));
    return svg("g", { transform: `translate(${(a[0] + b[0]) / 2},${(a[1] + b[1]) / 2})` }, [
      svg("circle", { class: "wrong-joint", r: 12, fill: "#c62828" }),
      svg("path", { d: "M-5,-5L5,5M5,-5L-5,5", stroke: "#fff", "stroke-width": 3 }),
    ]);
  });
}

function panelsOf({ puzzle, ending }: Game) {
  if (!ending) {
    const listed: Layout = puzzle.pieces.map((_, index) => [index + 1, 1]);
    const caption = { en: "Pieces", ja: "ピース" };
    return [{ caption, pitch: LOOSE_PITCH, nodes: drawLayout(puzzle, listed, LOOSE_PITCH) }];
  }
  const assembled = (layout: Layout, en: string, ja: string) => ({
    caption: { en, ja },
    pitch: PIECE_SIZE,
    nodes: [...drawLayout(puzzle, layout, PIECE_SIZE), ...drawWrongJoints(puzzle, layout)],
  });
  const { move, reason } = ending;
  if (move?.kind !== "answer") return [assembled(puzzle.solution, "Solution", "正解")];
  const answer = assembled(move.layout, "Answer", "解答");
  return reason === "correct" ? [answer] : [answer, assembled(puzzle.solution, "Solution", "正解")];
}

/** An open game's loose pieces; a finished game's answer, beside the solution if it is wrong. */
export function drawGame(game: Game, language: Language): SvgNode {
  const { puzzle, budget, queries, ending } = game;
  const asked = `${queries.length} / ${budget}`;
  const title = [
    `${puzzle.rows}×${puzzle.cols}`,
    { en: `${asked} questions`, ja: `質問 ${asked} 回` }[language],
    ...(ending ? [`${VERDICT_OF[ending.reason]} ${ending.reason}`] : []),
  ].join(" · ");

  const panels = panelsOf(game);
  const span = (count: number) => (count - 1) * panels[0].pitch + PIECE_SIZE + 2 * MARGIN;
  const width = span(puzzle.cols);
  const top = HEADING + 20 + MARGIN;
  const text = (words: string, x: number, y: number, weight: number) =>
    svg("text", { x, y, "font-size": 18, "font-weight": weight, fill: "#222" }, [words]);
  return picture(
    Math.max(width * panels.length, MIN_WIDTH),
    top - MARGIN + span(puzzle.rows),
    title,
    [
      text(title, MARGIN, HEADING - 12, 600),
      ...panels.map(({ caption, nodes }, index) =>
        svg("g", { transform: `translate(${index * width + MARGIN},${top})` }, [
          text(caption[language], 0, -MARGIN, 400),
          ...nodes,
        ]),
      ),
    ],
  );
}
