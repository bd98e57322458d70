// Between a draft and the address that shares it.
import { addressOf, withQuery } from "../ui/address.ts";
import { pack, unpack } from "./share.ts";
import type { Draft, Options, Subject, Viewpoint } from "./subject.ts";

function viewpointIn(query: URLSearchParams): Viewpoint {
  const numbers = (name: string) =>
    query
      .get(name)
      ?.match(/\d{1,9}/g)
      ?.map(Number);
  const picks = query.has("picks") ? [...new Set(numbers("picks"))].slice(0, 2) : undefined;
  return { case: Math.max(0, (numbers("case")?.[0] ?? 1) - 1), step: numbers("step")?.[0], picks };
}

/** `damaged` says that the address has an input which cannot be read. */
export function draftIn<Chosen extends Options>(
  subject: Subject<Chosen>,
  query: URLSearchParams,
): Draft<Chosen> & { damaged: boolean } {
  const chosen = Object.entries<readonly string[]>(subject.options).map(([name, values]) => {
    const given = query.get(name);
    const isAllowed = given !== null && (values.length === 1 || values.includes(given));
    return [name, isAllowed ? given : values[0]];
  });
  const options: Chosen = Object.fromEntries(chosen);
  const packed = query.get("input");
  const text = packed === null ? subject.sample(options) : unpack(packed);
  return { text: text ?? "", options, viewpoint: viewpointIn(query), damaged: text === undefined };
}

/** `complete` is false when the text had to be left out. */
export function draftAddress<Chosen extends Options>(
  subject: Subject<Chosen>,
  { text, options, viewpoint = {} }: Draft<Chosen>,
): { hash: string; complete: boolean } {
  const home = addressOf(subject.name);
  const chosen = Object.fromEntries(
    Object.entries(options).filter(([name, value]) => value !== subject.options[name][0]),
  );
  const input = text === subject.sample(options) ? "" : pack(text);
  if (input === undefined) return { hash: withQuery(home, chosen), complete: false };
  const hash = withQuery(home, {
    ...chosen,
    case: viewpoint.case ? viewpoint.case + 1 : undefined,
    step: viewpoint.step,
    picks: viewpoint.picks && (viewpoint.picks.join("-") || "none"),
    // An address with no query opens its reader's own draft, so the sample is named.
    ...(input ? { input } : { sample: 1 }),
  });
  return { hash, complete: true };
}
