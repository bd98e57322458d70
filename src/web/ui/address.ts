import { Stored } from "./storage.ts";
import { Store } from "./store.ts";

/** `#/view/part/part?query`, taken apart. */
export interface Address {
  view: string;
  parts: string[];
  query: URLSearchParams;
  /** Counts navigations, so that each starts its view afresh. */
  visit: number;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function readHash(hash: string): Omit<Address, "visit"> {
  const [path, ...query] = hash.replace(/^#\/?/, "").split("?");
  const [view = "castle", ...parts] = path.split("/").filter(Boolean).map(decoded);
  return { view, parts, query: new URLSearchParams(query.join("?")) };
}

// The server answers an unknown path with this page, so a link that has lost its `#` still works.
if (location.pathname !== "/") {
  const path = location.pathname.replace(/^\/%23/, "");
  history.replaceState(null, "", `/${location.hash || `#${path}${location.search}`}`);
}

/** A reload opens the address that it began with, and the newest may still have been waiting then. */
const newest = new Stored("newest-address", (found) => String(found ?? ""), "tab");
const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (navigation?.type === "reload" && newest.read()) history.replaceState(null, "", newest.read());
newest.clear();
// A page that comes back from the history would inherit the address of the one that was shown last.
addEventListener("pageshow", ({ persisted }) => persisted && newest.clear());

export const address = new Store<Address>({ ...readHash(location.hash), visit: 0 });
addEventListener("hashchange", () =>
  address.set({ ...readHash(location.hash), visit: address.value.visit + 1 }),
);

export function addressOf(...parts: string[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

/** An address with a query of those values that are not empty. */
export function withQuery(hash: string, values: Record<string, string | number | undefined>) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length > 0 ? `${hash}?${query}` : hash;
}

/** An address as a link to pass on. */
export function linkTo(hash: string): string {
  return `${location.origin}/${hash}`;
}

export function go(...parts: string[]): void {
  location.hash = addressOf(...parts);
}

/** Safari throws at the hundredth rewrite in 30 s, and Chrome stops following links. */
const REWRITES_PER_SECOND = 3;
let rewrittenAt: number[] = [];
let waitingRewrite: ReturnType<typeof setTimeout> | undefined;
addEventListener("hashchange", () => {
  clearTimeout(waitingRewrite);
  newest.clear();
});

/** Records a view's state in the address, with no navigation and no entry in the history. */
export function rewriteAddress(hash: string): void {
  clearTimeout(waitingRewrite);
  // A view that is on its way out must not undo the navigation.
  if (readHash(hash).view !== readHash(location.hash).view) return;
  newest.write(hash);
  if (hash === location.hash) return;
  const now = performance.now();
  rewrittenAt = rewrittenAt.filter((time) => time > now - 1000);
  if (rewrittenAt.length < REWRITES_PER_SECOND) {
    rewrittenAt.push(now);
    history.replaceState(null, "", hash);
  } else {
    waitingRewrite = setTimeout(() => rewriteAddress(hash), rewrittenAt[0] + 1000 - now);
  }
}
