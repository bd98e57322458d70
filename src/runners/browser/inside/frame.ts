// The script of public/sandbox.html. It keeps the runtimes, starts and stops workers, and ticks.
import type { FrameOrder, Packed, Unpacked } from "../messages.ts";

declare const page: MessagePort;

/** In a worker, because a hidden tab slows the timers of its frames but not of its workers. */
const TICKER = `let timer;
onmessage = ({ data }) => {
  clearInterval(timer);
  if (data) timer = setInterval(() => postMessage(0), data);
};`;

const addressOf = (script: string) =>
  URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

const ticker = new Worker(addressOf(TICKER));
ticker.onmessage = () => page.postMessage(0);

const installed = new Map<string, { address: string; files: Unpacked }>();
const unpacked = new Map<string, Promise<Unpacked[string]>>();
const workers = new Map<number, Worker>();

/** Workers that share a module also share the machine code that the browser makes of it. */
function unpack(name: string, gzipped: Blob): Promise<Unpacked[string]> {
  const stream = gzipped.stream().pipeThrough(new DecompressionStream("gzip"));
  if (!name.endsWith(".wasm")) return new Response(stream).arrayBuffer();
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(stream, { headers }));
}

async function install(name: string, script: string, packed: Packed): Promise<void> {
  const files = Object.entries(packed).map(async ([file, gzipped]) => {
    if (!unpacked.has(file)) unpacked.set(file, unpack(file, gzipped));
    return [file, await unpacked.get(file)];
  });
  installed.set(name, {
    address: addressOf(script),
    files: Object.fromEntries(await Promise.all(files)),
  });
}

page.onmessage = ({ data: order, ports: [port] }: MessageEvent<FrameOrder>) => {
  if (order.kind === "tick") ticker.postMessage(order.everyMs);
  if (order.kind === "install") {
    install(order.name, order.script, order.files).then(
      () => port.postMessage("installed"),
      (error) => {
        unpacked.clear();
        port.postMessage(error?.name === "CompileError" ? "unsupported" : "failed");
      },
    );
  }
  if (order.kind === "start") {
    const { address, files } = installed.get(order.name) ?? { address: "" };
    const spare = workers.get(order.id);
    const worker = spare ?? new Worker(address);
    workers.set(order.id, worker);
    // A spare has its files, and copying Python's takes longer than most cases.
    worker.postMessage(spare ? {} : files, [port]);
  }
  if (order.kind === "stop") {
    workers.get(order.id)?.terminate();
    workers.delete(order.id);
  }
};
