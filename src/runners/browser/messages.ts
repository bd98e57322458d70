// What passes between the page and the inside of the sandbox.
import type { BatchInput, Diagnostic } from "../../judge/runner.ts";

/** The workers that can run inside. */
export type WorkerName = `${"javascript" | "python" | "cpp"}-${"compile" | "run"}`;

/** By file name: gzipped on the way to the frame, and a module or bytes from there to a worker. */
export type Packed = Record<string, Blob>;
export type Unpacked = Record<string, WebAssembly.Module | ArrayBuffer>;

/**
 * To the frame. `install` and `start` come with a port, for the answer and for the worker. A worker
 * that has not been stopped can be started again.
 */
export type FrameOrder =
  | { kind: "install"; name: WorkerName; script: string; files: Packed }
  | { kind: "start"; name: WorkerName; id: number }
  | { kind: "stop"; id: number }
  | { kind: "tick"; everyMs: number | null };

export interface CompileJob {
  source: string;
  isDialogue: boolean;
  /** In MiB. C++ is linked for it, and the others are told when they run. */
  memoryLimit: number;
  stopsAtOverflow?: boolean;
}

/** Source text, or a WebAssembly binary. */
export type Executable = string | Uint8Array<ArrayBuffer>;

/** Something that a judge has and the browser lacks. */
export const LACKS = [
  "exceptions",
  "initializer",
  "long",
  "module",
  "blocking-read",
  "compiler",
  "globals",
  "size",
  "stack",
  "memory",
  "threads",
] as const;

export interface Lacking {
  kind: "lacking";
  lack: (typeof LACKS)[number];
  name?: string;
}

export interface Built {
  executable: Executable;
  warnings?: string;
}

export type Compiled =
  | ({ kind: "compiled" } & Built)
  | { kind: "rejected"; text: string; diagnostics: Diagnostic[] }
  | Lacking;

export interface RunJob {
  executable: Executable;
  input?: BatchInput;
  memoryLimit: number;
}

/** To a program's worker, after its job. The first starts the program, and seeds its randomness. */
export interface Feed {
  text: string;
  isLast: boolean;
}

export const CRASHES = [
  "stack",
  "memory",
  "bounds",
  "division",
  "abort",
  "flood",
  "files",
] as const;
export type Crash = (typeof CRASHES)[number];
/** An exit status, what the program did to be stopped, or what kept the browser from going on. */
export type Exit = number | Crash | Lacking;

export type WorkerEvent =
  | { kind: "ready" }
  | { kind: "stdout" | "stderr"; text: string }
  /** It has read everything in this many feeds, and waits. */
  | { kind: "blocked"; feeds: number }
  | { kind: "ended"; exit: Exit; files?: Record<string, string>; isReusable?: boolean };

/** From a program's worker, with the program's own time so far. A program could forge one. */
export type WorkerReport = WorkerEvent & { ownMs: number };

export const STDERR_KEPT = 64 * 1024;
