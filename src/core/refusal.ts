import { InputError, type Place, type RefusalFacts } from "./input-error.ts";
import type { Phrase } from "./phrase.ts";

export type RefusalCode =
  | "unauthorized"
  | "forbidden"
  | "not-found"
  | "method-not-allowed"
  | "out-of-step"
  | "finished"
  | "still-open"
  | "not-open"
  | "closed"
  | "name-taken"
  | "full"
  | "no-submissions-left"
  | "already-started"
  | "too-large"
  | "bad-request"
  | "too-fast"
  | "internal"
  | "busy";

/** A rule's "no" as a plain value, since an error loses its class on its way out of an object. */
export interface Refusal extends RefusalFacts {
  refused: RefusalCode;
  phrase: Phrase;
  place?: Place;
}

export function refuse(
  refused: RefusalCode,
  en: string,
  ja: string,
  facts: RefusalFacts = {},
): Refusal {
  return { refused, phrase: { en, ja }, ...facts };
}

export function isRefusal<T>(value: T): value is Extract<T, Refusal> {
  return typeof value === "object" && value !== null && "refused" in value;
}

/** For code that refuses by throwing. */
export function refusalError({ refused, phrase, place, ...facts }: Refusal): InputError {
  return new InputError(refused, phrase, place, facts);
}

/** For an object that calls such code: what `act` gives, or the refusal that it throws. */
export function outcomeOf<T>(act: () => T): T | Refusal {
  try {
    return act();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { code, phrase, place, facts } = error;
    return { refused: code as RefusalCode, phrase, place, ...facts };
  }
}

export function accepted<T>(outcome: T): Exclude<T, Refusal> {
  if (isRefusal(outcome)) throw refusalError(outcome);
  return outcome as Exclude<T, Refusal>;
}

export function badRequest(en: string, ja: string, facts?: RefusalFacts): InputError {
  return refusalError(refuse("bad-request", en, ja, facts));
}

/** For moves that do not follow a dialogue of `used` questions, which may have ended. */
export function notNext(used: number, ending: { reason: string } | null): Refusal {
  return ending
    ? refuse(
        "finished",
        `The session has finished (${ending.reason}) and takes no new moves.`,
        `このセッションは終了しています（${ending.reason}）。新しい操作はできません。`,
      )
    : refuse(
        "out-of-step",
        `These moves do not follow the ${used} questions on record. Read the session and go on from at=${used}.`,
        `記録済みの${used}個の質問と食い違っています。セッションを読み直し、at=${used} から続けてください。`,
      );
}
