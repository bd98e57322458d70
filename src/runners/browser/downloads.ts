// The runtimes' files, from our own origin. They are named for their contents, so the browser keeps them.
import { UnreachableError } from "../../client/requester.ts";
import { Silence } from "../../client/silence.ts";
import type { Packed, WorkerName } from "./messages.ts";

export interface LoadProgress {
  loadedBytes: number;
  totalBytes: number;
}

interface Listed {
  path: string;
  bytes: number;
}

/** Written by scripts/runtimes/build.js. */
interface Manifest {
  frame: Listed;
  workers: Record<WorkerName, { script: Listed; files: Record<string, Listed> }>;
}

/** Shares the work among its callers, and forgets a failure so that the next call tries again. */
export function once<Key, Value>(make: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const made = new Map<Key, Promise<Value>>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    value.catch(() => made.delete(key));
    return value;
  };
}

const arrived = new Map<string, number>();
const watchers = new Set<() => void>();
/** A file may be missing because the server was updated, so each refusal gets the list afresh. */
let refusals = 0;

const download = once(async (path: string): Promise<Blob> => {
  const silence = new Silence();
  function note(bytes: number) {
    arrived.set(path, bytes);
    for (const watcher of watchers) watcher();
  }
  try {
    note(0);
    const response = await fetch(path, { signal: silence.signal });
    if (!response.ok) throw response;
    return await silence.read(response, note);
  } catch (cause) {
    if (cause instanceof Response) refusals++;
    throw new UnreachableError(location.origin, cause);
  } finally {
    silence.end();
  }
});

async function manifest(): Promise<Manifest> {
  return JSON.parse(await (await download(`/assets/sandbox.json?${refusals}`)).text());
}

export async function frameScript(): Promise<string> {
  return (await download((await manifest()).frame.path)).text();
}

export async function workerParts(name: WorkerName): Promise<{ script: string; files: Packed }> {
  const { script, files } = (await manifest()).workers[name];
  const blobs = Object.entries(files).map(async ([file, { path }]) => [file, await download(path)]);
  return {
    files: Object.fromEntries(await Promise.all(blobs)),
    script: await (await download(script.path)).text(),
  };
}

export async function downloadWorkers(
  names: readonly WorkerName[],
  onProgress?: (progress: LoadProgress) => void,
): Promise<void> {
  const { workers } = await manifest();
  const listed = names.flatMap((name) => [
    workers[name].script,
    ...Object.values(workers[name].files),
  ]);
  const sizes = new Map(listed.map(({ path, bytes }) => [path, bytes]));
  function tell() {
    const progress = { loadedBytes: 0, totalBytes: 0 };
    for (const [path, bytes] of sizes) {
      progress.loadedBytes += arrived.get(path) ?? 0;
      progress.totalBytes += bytes;
    }
    onProgress?.(progress);
  }
  watchers.add(tell);
  try {
    tell();
    await Promise.all([...sizes.keys()].map((path) => download(path)));
  } finally {
    watchers.delete(tell);
  }
}
