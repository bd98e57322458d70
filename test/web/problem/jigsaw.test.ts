import { expect, test } from "vitest";
import { PROGRAM_DIALOGUES, SEED } from "../../support/dialogues.ts";
import { button, figure, siteForTests, textOf } from "../../support/web/harness.ts";
import { finished, runProgram } from "./programs.ts";

const site = await siteForTests();
const READ_INPUT = "for (let line = 0; line < 5; line++) await readLine();";

/** Runs a program on one case, and returns what the page says of it. */
async function judge(page, source, { seconds = 60, suiteCase = "25" } = {}) {
  await page.getByLabel("Cases").selectOption(suiteCase);
  await page.getByLabel("Seconds a case").fill(String(seconds));
  await runProgram(page, source);
  const parts = await Promise.all(
    [".feedback", ".stamp"].map((part) => page.locator(part).textContent()),
  );
  return parts.join("\n");
}

test("the starter passes both large groups, and leaves tight cases to the learner", {
  tags: ["slow"],
  timeout: 400_000,
}, async () => {
  const page = await site.visit("#/problems/jigsaw");
  await page.getByLabel("Seconds a case").fill("100");
  await page.locator(".cm-content").press("Control+Enter");
  await finished(page);
  const score = Number.parseInt(await figure(page, "Score").innerText(), 10);
  expect(score).toBeGreaterThanOrEqual(110);
  expect(score).toBeLessThan(160);
  expect(await button(page, /^[ab]\d AC /).count()).toBe(10);
});

test("each kind of broken program gets the verdict that the command gives it", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/problems/jigsaw");
  const broken = [
    ['console.log("debug"); throw 1;', /WAUnreadable line.*"debug"/s],
    ['for (;;) console.log("? 1 1 2 2");', /WAToo many questions/],
    [READ_INPUT, /WANo answer/],
    [
      `${READ_INPUT} await readLine(); console.log("? 1 1 2 2"); for (;;) await readLine();`,
      /ILEWaiting for input/,
    ],
    ["console.error({ seen: 1 });\nnull.side;", /\{ seen: 1 \}\nmain.js:2: TypeError.*RTE/s],
    ['for (;;) console.log(" ".repeat(999));', /OLEToo much output/],
    ['console.log("! 1 1");', /WAUnreadable line.*needs 8 numbers/s],
    [`(async () => { ${READ_INPUT} console.log("! 1 1 1 1\\r\\n 1 1 1 1 "); })();`, /placed twice/],
  ];
  for (const [source, verdict] of broken) expect(await judge(page, source)).toMatch(verdict);
});

test("the conformance dialogues end in the page as they do everywhere else", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/problems/jigsaw");
  const headings = {
    correct: /ACSolved/,
    "bad-line": /WAUnreadable/,
    "exit-code": /RTEEnded with an error/,
    "output-limit": /OLEToo much/,
    "wrong-layout": /WAWrong layout/,
    "over-budget": /WAToo many/,
  };
  for (const { title, suiteCase, javascript, replies, reason } of PROGRAM_DIALOGUES) {
    await page.getByLabel("Seed").fill(SEED);
    expect(await judge(page, javascript, { suiteCase }), title).toMatch(headings[reason]);
    expect(await button(page, new RegExp(`^${suiteCase} `)).innerText()).toContain(
      `${replies.length}/`,
    );
  }
});

test("a program that never ends is stopped, at its limit or on request", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/problems/jigsaw");
  expect(await judge(page, "for (;;);", { seconds: 0.3 })).toMatch(/TLEOut of time/);
  await page.getByLabel("Seconds a case").fill("600");
  await button(page, "Run").click();
  await page.getByText("Running").waitFor();
  await button(page, "Stop").click();
  await page.getByText("Stopped before the end").waitFor();
});

test("one case of a group shows no score, and a throw after the answer is shown on its line", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/problems/jigsaw");
  const { javascript, suiteCase } = PROGRAM_DIALOGUES.find((one) => one.suiteCase === "a4");
  await page.getByLabel("Seed").fill(SEED);
  const report = await judge(page, `${javascript}throw new Error("late");`, { suiteCase });
  expect(report).toMatch(/After its answer.*other judges.*Error: late.*ACSolved/s);
  await textOf(page.locator(".cm-errorLine")).toContain("late");
  await textOf(figure(page, "Passed")).toBe("1 / 1");
  expect(await figure(page, "Score").count()).toBe(0);
});

test("the sample is played as a dialogue, and a puzzle that does not fit cannot be run", async () => {
  const page = await site.visit("#/problems/jigsaw-golf");
  await button(page, "Run the sample").click();
  await textOf(page.locator(".stamp h2")).toBe("Solved");
  await page.locator(".own-input summary").click();
  await page.getByRole("textbox", { name: "Your own input" }).fill("2 2 100");
  await page.getByText("The judge cannot play this").waitFor();
  expect(await button(page, "Run this input").isDisabled()).toBe(true);
});
