// What a coach's own problem may be called in a contest. The id stands in addresses and commands.
import { quote } from "../../core/quote.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { findProblem } from "../../problems/catalogue.ts";

const LONGEST_ID = 40;
const ID = new RegExp(`^[a-z0-9][a-z0-9_-]{0,${LONGEST_ID - 1}}$`);

/** Records are keyed by id, and every record seems to have a `constructor`. */
const isReserved = (id: string) => findProblem(id) !== undefined || id in Object.prototype;

/** These were built in before any problem could be uploaded. Add no later one: a coach may have used its id. */
const ALWAYS_BUILT_IN = `bishop break-walls castle castle-boj castle-ioi castle-large castle-usaco
  conveyor diagonal-pairs diagonals ice islands jigsaw jigsaw-golf largest-square longest-line maze
  maze-areas maze-large maze-route nearest neighbours paths sums`.split(/\s+/);

/** Whether only its contest can tell which problem has this id. */
export const mayBeUploaded = (id: string) => !ALWAYS_BUILT_IN.includes(id);

/** Why a new problem cannot have this id. */
export function idRefusal(id: string): Refusal | null {
  if (!ID.test(id)) {
    return refuse(
      "bad-request",
      `${quote(id)} cannot be a problem's id. Use up to ${LONGEST_ID} small letters, digits, - and _.`,
      `${quote(id)} は問題の ID にできません。${LONGEST_ID}文字までの英小文字、数字、-、_ を使ってください。`,
      { field: "problem" },
    );
  }
  if (!isReserved(id)) return null;
  return refuse(
    "name-taken",
    `The id ${id} is one of Masume's own. Choose another.`,
    `ID ${id} は Masume が使っています。別の ID にしてください。`,
    { field: "problem" },
  );
}

/** An id like `name`, which is a folder's or a zip's, and that is not among `taken`. */
export function suggestedId(name: string, taken: readonly string[] = []): string {
  const words = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[a-z0-9]+/g);
  const stem = words?.join("-").slice(0, LONGEST_ID - 4) ?? "problem";
  let id = stem;
  for (let count = 2; isReserved(id) || taken.includes(id); count++) id = `${stem}-${count}`;
  return id;
}

export function idTaken(id: string): Refusal {
  return refuse(
    "name-taken",
    `This contest already has a problem ${id}. Choose another id, or replace that problem.`,
    `このコンテストには問題 ${id} がすでにあります。別の ID にするか、その問題を差し替えてください。`,
    { field: "problem" },
  );
}
