/** The newest first. Old judges' programs may use what a later standard took away or gave a meaning. */
export const CPP_STANDARDS = ["gnu++20", "gnu++17", "gnu++14", "gnu++11"];

/** First errors that no standard mends, as Clang and GCC word them. They need not wait for more builds. */
const PLAIN_SLIP =
  /expected ('[;,(){}\]]'|‘[;,(){}\]]’|initializer|(primary-)?expression)|undeclared identifier|(?<!gets.) was not declared|unknown type|not name a type|no member|stray|file not found|No such file|exceptions disabled|undefined (symbol|reference)/;

/** Builds by the newest standard that takes the source. Failing all, it gives the newest one's errors. */
export async function byNewestStandard<Built extends object>(
  [newest, ...older]: readonly string[],
  build: (standard: string) => Promise<Built | string>,
): Promise<Built | string> {
  const built = await build(newest);
  if (typeof built !== "string") return built;
  if (PLAIN_SLIP.test(built.match(/.*(error:|undefined reference).*/)?.[0] ?? "")) return built;
  for (const standard of older) {
    const again = await build(standard);
    if (typeof again !== "string") return again;
  }
  return built;
}
