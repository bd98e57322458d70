const ITEMS_PER_PIECE = 256;
const LONG_LIST = 4096;

const isLongList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length > LONG_LIST;

function* jsonPieces(reply: object): Generator<string> {
  let separator = "{";
  for (const [name, value] of Object.entries(reply).filter(([, value]) => value !== undefined)) {
    yield `${separator}${JSON.stringify(name)}:${isLongList(value) ? "" : JSON.stringify(value)}`;
    separator = ",";
    if (!isLongList(value)) continue;
    for (let start = 0; start < value.length; start += ITEMS_PER_PIECE) {
      const items = JSON.stringify(value.slice(start, start + ITEMS_PER_PIECE)).slice(1, -1);
      yield (start === 0 ? "[" : ",") + items;
    }
    yield "]";
  }
  yield "}";
}

/** A reply with a long list is streamed: as one string, its JSON would be held three times over. */
export function jsonBody(reply: object): string | ReadableStream {
  if (!Object.values(reply).some(isLongList)) return JSON.stringify(reply);
  const pieces = jsonPieces(reply);
  return new ReadableStream({
    pull(controller) {
      const { done, value } = pieces.next();
      if (done) controller.close();
      else controller.enqueue(new TextEncoder().encode(value));
    },
  });
}
