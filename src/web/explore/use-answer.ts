import { ApiError } from "../../client/requester.ts";
import type { Size } from "../../core/cell.ts";
import { api } from "../ui/api.ts";
import { language } from "../ui/language.ts";
import { useLoad } from "../ui/use-load.ts";
import {
  type Answer,
  type Draft,
  type Options,
  type Post,
  type Remark,
  type Reply,
  remarkOf,
  type Subject,
} from "./subject.ts";

/** What the route made of a draft: an answer, a refusal, or for an empty text neither. */
export interface Outcome<Chosen, Grid extends Size, Json extends Reply> {
  draft: Draft<Chosen>;
  answer?: Answer<Grid, Json>;
  refusal?: Remark;
}

/** The next keystroke asks again anyway. */
const PATIENCE_MS = 500;
const REFUSALS = [413, 422];

export const isSame = <Chosen>(one: Draft<Chosen>, other: Draft<Chosen>) =>
  one.text === other.text && JSON.stringify(one.options) === JSON.stringify(other.options);

/** Posts the draft whenever it changes. A reply to an earlier one is dropped. */
export function useAnswer<Chosen extends Options, Grid extends Size, Json extends Reply>(
  subject: Subject<Chosen, Grid, Json>,
  draft: Draft<Chosen>,
) {
  async function load(signal: AbortSignal): Promise<Outcome<Chosen, Grid, Json>> {
    if (draft.text.trim() === "") return { draft };
    const post: Post<Json> = (options) => {
      const given = Object.entries(options).filter(([, value]) => value);
      const query = { ...Object.fromEntries(given), read: true };
      return api(PATIENCE_MS).requester.json("post", `/${subject.name}`, {
        text: draft.text,
        query,
        signal,
      });
    };
    try {
      return { draft, answer: await subject.solve(post, draft.options) };
    } catch (error) {
      if (!(error instanceof ApiError && REFUSALS.includes(error.problem.status))) throw error;
      const { detail, fault = detail, remedies } = error.problem;
      return { draft, refusal: { ...remarkOf(fault, error.problem), remedies } };
    }
  }
  return useLoad(load, [draft.text, JSON.stringify(draft.options), language.value]);
}
