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

function readAddress(visit: number): Address {
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [view = "castle", ...parts] = path.split("/").filter(Boolean).map(decoded);
  return { view, parts, query: new URLSearchParams(query), visit };
}

export const address = new Store(readAddress(0));
addEventListener("hashchange", () => address.set(readAddress(address.value.visit + 1)));

export function hashOf(...parts: string[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

export function go(...parts: string[]): void {
  location.hash = hashOf(...parts);
}

/** Records a view's state in the address, with no navigation and no entry in the history. */
export function rewriteAddress(hash: string): void {
  history.replaceState(null, "", hash);
}
