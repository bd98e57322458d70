import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { DIALOGUES, SEED } from "../support/dialogues.ts";
import {
  button,
  eventually,
  figure,
  siteForTests,
  textOf,
  writeProgram,
} from "../support/web/harness.ts";

const site = await siteForTests();
const READ_INPUT = "for (let line = 0; line < 5; line++) await readLine();";

/** Runs a program on one case, and returns what the page says of it. */
async function judge(page, source, { seconds = 60, suiteCase = "25" } = {}) {
  await writeProgram(page, source);
  await page.getByLabel("Cases").selectOption(suiteCase);
  await page.getByLabel("Seconds a case").fill(String(seconds));
  await button(page, "Run").click();
  await page.getByText("Finished.").waitFor();
  await button(page, new RegExp(`^${suiteCase} `)).click();
  await page.locator(".stamp").waitFor();
  return page.locator(".case-detail").innerText();
}

test("the starter passes both large groups, and leaves tight cases to the learner", async () => {
  const page = await site.visit("#/code");
  await page.getByLabel("Seconds a case").fill("100");
  await page.locator(".cm-content").press("Control+Enter");
  await page.getByText("Finished.").waitFor({ timeout: 110_000 });
  const score = Number.parseInt(await figure(page, "Score").innerText(), 10);
  expect(score).toBeGreaterThanOrEqual(110);
  expect(score).toBeLessThan(160);
  expect(await button(page, /^[ab]\d .* AC /).count()).toBe(10);
});

test("each kind of broken program gets the verdict that the command gives it", async () => {
  const page = await site.visit("#/code");
  const broken = [
    ['console.log("debug"); throw 1;', /WA\s+Unreadable line.*"debug"/s],
    ['for (;;) console.log("? 1 1 2 2");', /WA\s+Too many questions/],
    [READ_INPUT, /WA\s+No answer/],
    [`${READ_INPUT} await readLine();`, /ILE\s+Waiting for input/],
    ["console.error({ seen: 1 });\nnull.side;", /\{"seen":1\}\nprogram.js:2: TypeError.*RTE/s],
    ["let let;", /SyntaxError.*RTE/s],
    ['for (;;) console.log("");', /OLE\s+Too much output/],
    ['console.log("! 1 1");', /WA\s+Unreadable line.*needs 8 numbers/s],
    [`(async () => { ${READ_INPUT} console.log("! 1 1 1 1\\r\\n 1 1 1 1 "); })();`, /placed twice/],
  ];
  for (const [source, verdict] of broken) expect(await judge(page, source)).toMatch(verdict);
});

test("the conformance dialogues end in the page as they do everywhere else", async () => {
  const page = await site.visit("#/code");
  const headings = {
    correct: /AC\s/,
    "wrong-layout": /WA\s+Wrong layout/,
    "over-budget": /WA\s+Too many/,
  };
  for (const { title, suiteCase, lines, replies, reason } of DIALOGUES) {
    await page.getByLabel("Seed").fill(SEED);
    const source = `console.log(${JSON.stringify(lines.join("\n"))});`;
    expect(await judge(page, source, { suiteCase }), title).toMatch(headings[reason]);
    expect(await button(page, new RegExp(`^${suiteCase} `)).innerText()).toContain(
      `${replies.length}/`,
    );
  }
});

test("a program that never ends is stopped, at its limit or on request", async () => {
  const page = await site.visit("#/code");
  expect(await judge(page, "for (;;);", { seconds: 0.3 })).toMatch(/TLE\s+Out of time/);
  await page.getByLabel("Seconds a case").fill("600");
  await button(page, "Run").click();
  await page.locator("iframe").waitFor({ state: "attached" });
  await button(page, "Stop").click();
  await page.getByText("Stopped before the end").waitFor();
  await eventually(() => page.workers().length + page.frames().length).toBe(1);
});

test("a program reaches neither the network nor the page's origin", async () => {
  const reached = [];
  const listener = createServer((_, response) => response.end());
  listener.on("connection", (socket) => reached.push(socket.remotePort));
  await once(listener.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void listener.close());
  const other = `127.0.0.1:${listener.address().port}`;

  const page = await site.visit("#/code", {
    expected: /Content Security Policy|127\.0\.0\.1|blob:null/,
  });
  const tries = {
    ownApi: `fetch("${site.origin}/api/v1/jigsaw/suite")`,
    ownScript: `importScripts("${site.origin}/assets/solver-worker.js")`,
    fetch: `fetch("http://${other}/", { mode: "no-cors" })`,
    module: `import("http://${other}/module.js")`,
    socket: `new Promise((open, fail) => Object.assign(new WebSocket("ws://${other}/"), { onopen: open, onerror: fail }))`,
    database: 'indexedDB.open("masume")',
    storage: "localStorage.length",
    page: "parent.document",
  };
  const source = Object.entries(tries)
    .map(
      ([name, attempt]) => `try { await ${attempt}; } catch { console.error("${name} refused"); }`,
    )
    .join("\n");
  const report = await judge(page, `${source}\nconsole.error("origin", origin);`);
  for (const name of Object.keys(tries)) expect(report).toContain(`${name} refused`);
  expect(report).toContain("origin null");
  expect(reached).toEqual([]);
});

test("a program survives a reload, and does not run until it is asked to", async () => {
  const page = await site.visit("#/code");
  await writeProgram(page, "// mine");
  await page.reload();
  await textOf(page.locator(".cm-content")).toBe("// mine");
  await page.getByText("Press Run").waitFor();
  expect(page.frames()).toHaveLength(1);
});
