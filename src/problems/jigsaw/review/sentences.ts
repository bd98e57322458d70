import { counted } from "../../../core/wording.ts";
import type { Game } from "../judge.ts";
import { type Review, reviewOf } from "./review.ts";

const EXAMPLES = 5;

const WASTE: Record<Review["notes"][number]["kind"], string> = {
  repeat: "repeated an earlier one",
  shape: "asked about sides whose shapes could never fit",
  implied: "had been settled by the shapes and the earlier replies",
};

function wasteLines({ notes }: Review, { queries }: Game): string[] {
  if (notes.length === 0) return [`${counted(queries.length, "question")}, none wasted.`];
  const kinds = Object.entries(WASTE).flatMap(([kind, why]) => {
    const numbers = notes.filter((note) => note.kind === kind).map(({ query }) => `#${query}`);
    const shown = numbers.slice(0, EXAMPLES).join(", ") + (numbers.length > EXAMPLES ? ", …" : "");
    return numbers.length > 0 ? [`- ${numbers.length} ${why}: ${shown}`] : [];
  });
  return [`Wasted: ${notes.length} of ${counted(queries.length, "question")}.`, ...kinds];
}

function proofLines({ proof }: Review, { ending }: Game): string[] {
  if (proof === "proved")
    return ["The shapes and the replies left one layout: no more questions were needed."];
  if (proof === "unknown") return [];
  const guess = ending?.move?.kind === "answer" ? ", so the answer was a guess" : "";
  return [`The shapes and the replies still left more than one layout${guess}.`];
}

/** The review of a finished game, in sentences. */
export function reviewLines(game: Game): string[] {
  const isBlank = game.queries.length === 0 && game.ending?.move?.kind !== "answer";
  if (isBlank) return ["The judge received no questions."];
  const review = reviewOf(game);
  return [...wasteLines(review, game), ...proofLines(review, game)];
}
