import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, expect, test } from "vitest";
import { Site } from "../../support/web/site.ts";
import { javascript, openLab, TEST_BROWSER } from "./lab.ts";

const lab = await openLab(await Site.shared());
afterAll(() => lab.close());

const run = (source, ...rest) => lab.run(javascript(source), ...rest);

test("a program reaches neither the network nor the page's storage", async () => {
  const asked = [];
  const server = createServer((request, response) => response.end(String(asked.push(request.url))));
  server.on("upgrade", (request, socket) => socket.destroy(void asked.push(request.url)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `127.0.0.1:${server.address().port}`;
  const { output, reason } = await run(`
    const alive = setInterval(() => {}, 1000);
    const opened = (source) => new Promise((yes, no) => Object.assign(source, { onopen: yes, onsuccess: yes, onerror: no }));
    const tries = [
      () => fetch("http://${address}/fetch", { mode: "no-cors" }),
      () => importScripts("http://${address}/script"),
      () => eval('import("http://${address}/module")'),
      () => opened(new WebSocket("ws://${address}/socket")),
      () => opened(new EventSource("http://${address}/events")),
      () => opened(indexedDB.open("left")),
      () => caches.open("left"),
      () => localStorage,
      () => new Worker(URL.createObjectURL(new Blob([""]))),
      () => new BroadcastChannel("cases"),
    ];
    const outcomes = await Promise.allSettled(tries.map(async (one) => one()));
    console.log(origin, ...new Set(outcomes.map(({ status }) => status)));
    clearInterval(alive);`);
  server.close();
  expect([output, reason, asked]).toEqual(["null rejected\n", null, []]);
});

test("no case sees what another left, and its luck comes from its input", async () => {
  const source =
    "console.log(typeof left, Math.random(), Date.now(), crypto.getRandomValues(new Uint32Array(1))[0]); left = 1";
  const outputs = [];
  for (const input of ["a", "a", "b"]) outputs.push((await run(source, input)).output.split(" "));
  expect(outputs[1]).toEqual(outputs[0]);
  expect(outputs[2].filter((word) => outputs[0].includes(word))).toEqual(["undefined"]);
});

test("a loop before the first read is out of time, and its debug output is kept", async () => {
  const source = javascript(`console.error("before"); for (;;);`);
  const [played] = await lab.play(source, "jigsaw", ["a5"], { isExact: true, timeLimit: 1 });
  expect(played).toMatchObject({ reason: "time-limit", stderr: "before\n" });
  expect(played.seconds).toBeGreaterThanOrEqual(1);
});

test.each([
  [`for (;;) console.log("y")`, "output-limit"],
  [`for (;;) console.error("y")`, "time-limit"],
  ["setInterval(() => {}, 5)", "time-limit"],
])("%s is stopped", async (source, reason) => {
  expect(
    (await run(source, "", { isExact: true, timeLimit: reason === "time-limit" ? 0.5 : 60 }))
      .reason,
  ).toBe(reason);
});

test("aborting ends a running program, and starts no other", async () => {
  const outcomes = await lab.abortWhileRunning(javascript("console.log(1); for (;;);"));
  expect(outcomes).toEqual(["AbortError", "AbortError"]);
});

test("a worker that breaks down as it starts is started again, but only once", async () => {
  // A compiler that gets no job fails as one that traps does.
  const spoil = (jobs) =>
    lab.page.evaluate(`{
      const { postMessage } = MessagePort.prototype;
      let left = ${jobs};
      MessagePort.prototype.postMessage = function (job, ...rest) {
        const isSpoilt = job?.source !== undefined && left-- > 0;
        if (left === 0) MessagePort.prototype.postMessage = postMessage;
        postMessage.call(this, isSpoilt ? {} : job, ...rest);
      };
      0;
    }`);
  await spoil(1);
  expect(await run("console.log(1)")).toMatchObject({ output: "1\n" });
  await spoil(2);
  expect(await run("console.log(2)")).toMatchObject({ error: "BrowserLimitError" });
});

// Playwright gives a page up when any frame of it crashes, so another tab hears how it went on.
test.skipIf(TEST_BROWSER)(
  "a memory hog is stopped, and the page runs the next program",
  { tags: ["slow"] },
  async () => {
    const witness = await lab.page.context().newPage();
    await witness.goto(lab.page.url());
    const hog = "const rows = []; for (;;) rows.push(new Array(1e7).fill(0.5));";
    await lab.page.evaluate(
      (programs) => {
        void (async () => {
          const runs = [];
          for (const one of programs)
            runs.push(await drive("run", [one, "", { isExact: true, timeLimit: 100 }]));
          localStorage.runs = `[${runs}]`;
        })();
      },
      [javascript(hog), javascript("console.log(1)")],
    );
    const heard = () => witness.evaluate(() => localStorage.runs);
    await expect.poll(heard, { timeout: 110_000, interval: 250 }).toBeDefined();
    expect(JSON.parse(await heard())).toMatchObject([
      { error: "BrowserLimitError", message: expect.stringContaining("lack of memory") },
      { output: "1\n" },
    ]);
  },
);
