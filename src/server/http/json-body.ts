import { LazyList } from "../../core/report.ts";

/** A list longer than this is sent in about this many pieces. */
const LONG_LIST = 256;
const LONG_TEXT = 65_536;
/** Each chunk of a stream has a cost of its own, so short pieces go together. */
const SHORTEST_CHUNK = 16_384;

const isLongList = (value: unknown): value is unknown[] | LazyList<unknown> =>
  (Array.isArray(value) || value instanceof LazyList) && value.length > LONG_LIST;

/** Whether it holds a long list or text, but for one among the several items of a short list. */
function isLong(value: unknown): value is object {
  if (isLongList(value) || (typeof value === "string" && value.length > LONG_TEXT)) return true;
  const isLookedInto =
    typeof value === "object" && value !== null && (!Array.isArray(value) || value.length === 1);
  return isLookedInto && Object.values(value).some((part) => isLong(part));
}

function* jsonPieces(value: unknown): Generator<string> {
  if (typeof value === "string" && value.length > LONG_TEXT) {
    yield '"';
    // A pair of surrogates that is cut in two is written as two escapes, and reads back whole.
    for (let start = 0; start < value.length; start += LONG_TEXT) {
      yield JSON.stringify(value.slice(start, start + LONG_TEXT)).slice(1, -1);
    }
    yield '"';
  } else if (isLongList(value)) {
    const step = Math.ceil(value.length / LONG_LIST);
    for (let start = 0; start < value.length; start += step) {
      yield start === 0 ? "[" : ",";
      yield JSON.stringify(value.slice(start, start + step)).slice(1, -1);
    }
    yield "]";
  } else if (isLong(value)) {
    const isList = Array.isArray(value);
    let separator = isList ? "[" : "{";
    for (const [name, part] of Object.entries(value).filter(([, one]) => one !== undefined)) {
      yield isList ? separator : `${separator}${JSON.stringify(name)}:`;
      yield* jsonPieces(part);
      separator = ",";
    }
    yield isList ? "]" : "}";
  } else {
    yield JSON.stringify(value);
  }
}

/** A reply with a long list is streamed: as one string, its JSON would be held three times over. */
export function jsonBody(reply: object): string | ReadableStream {
  if (!isLong(reply)) return JSON.stringify(reply);
  const pieces = jsonPieces(reply);
  return new ReadableStream({
    pull(controller) {
      let text = "";
      let isLast = false;
      while (text.length < SHORTEST_CHUNK && !isLast) {
        const { done = false, value = "" } = pieces.next();
        [text, isLast] = [text + value, done];
      }
      controller.enqueue(new TextEncoder().encode(text));
      if (isLast) controller.close();
    },
  });
}
