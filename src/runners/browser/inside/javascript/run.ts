import { inspect } from "node-inspect-extracted";
import { crashIn, Ended, serveRunner } from "../host.ts";
import { ReadsToTheEnd } from "./files.ts";
import { ReadlineInterface, Stdin } from "./input.ts";
import { Loop } from "./loop.ts";
import { limitTypedArrays } from "./memory.ts";
import { nodeGlobals } from "./node.ts";

declare function importScripts(address: string): void;
declare const $main: () => Promise<void>;

/** A script of its own, because WebKit gives no lines in code that is evaluated. */
function load(body: string): string {
  const script = new Blob([`$main = async function () {${body}\n};`], { type: "text/javascript" });
  const address = URL.createObjectURL(script);
  importScripts(address);
  return address;
}

function errorText(error: unknown, address: string): string {
  if (!(error instanceof Error)) return `Uncaught ${inspect(error)}\n`;
  const line = error.stack?.split(`${address}:`)[1]?.match(/^\d+/)?.[0];
  return `${line ? `main.js:${line}: ` : ""}${error}\n`;
}

serveRunner(async ({ executable, input, memoryLimit }, host) => {
  const body = String(executable);
  const address = load(body);
  let readsToTheEnd = false;

  function fail(error: unknown): void {
    if (error instanceof Ended || host.hasEnded) return;
    if (error instanceof ReadsToTheEnd) {
      readsToTheEnd = true;
      return;
    }
    host.write("stderr", errorText(error, address));
    host.end(crashIn(error) ?? lackBehind(error) ?? 1);
  }

  const loop = new Loop(host, fail);
  const stdin = new Stdin(host, loop);
  // The page's own way to read, which keeps a program alive only while it is awaited.
  let lines: ReturnType<ReadlineInterface[typeof Symbol.asyncIterator]> | undefined;
  async function readLine(): Promise<string | undefined> {
    lines ??= new ReadlineInterface(stdin)[Symbol.asyncIterator]();
    return (await lines.next()).value;
  }
  // A program that knows nothing of Node was written for the page, where `console.info` is for debugging.
  const isForThePage = /\breadLine\b/.test(body) && !/(require|\$import|process)\s*[.(]/.test(body);
  const infoStream = isForThePage ? "stderr" : "stdout";
  limitTypedArrays(host, memoryLimit);
  const { globals, lackBehind } = nodeGlobals({ host, loop, stdin, input, infoStream });
  function $caught(error: unknown): void {
    const limit = error instanceof Error && (crashIn(error) ?? lackBehind(error));
    if (limit) host.exit(limit);
  }
  Object.assign(globalThis, globals, { readLine, $caught });
  const { catch: handle } = Promise.prototype;
  Promise.prototype.catch = function (handler) {
    return handle.call(this, (error) => {
      $caught(error);
      return handler ? handler(error) : Promise.reject(error);
    }) as Promise<never>;
  };

  loop.isReading = () =>
    readsToTheEnd ? !host.isInputClosed : (lines?.isAwaited ?? stdin.isReading);
  loop.onIdle = () => loop.turn(() => globals.process.exit());
  await host.ready();
  host.onFeed = () => loop.turn(() => stdin.deliver());
  loop.turn(() => $main().then(null, fail));
});
