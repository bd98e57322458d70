// What the castle, the maze and the diagonals share: they never lose or misreport what you did.
import { expect, test } from "vitest";
import {
  button,
  centreOf,
  copiedBy,
  eventually,
  figure,
  siteForTests,
  textOf,
  withClipboard,
} from "../support/web/harness.ts";
import { PHONE } from "../support/web/site.ts";

const site = await siteForTests();

async function open(hash, options) {
  const page = await site.visit(hash, options);
  const box = page.locator("textarea");
  return {
    page,
    box,
    output: page.locator(".output pre"),
    text: () => eventually(() => box.inputValue()),
    async enter(text) {
      await box.fill(text);
      await box.press("Control+Enter");
      await page.locator(".results[aria-busy=false]").waitFor({ state: "attached" });
    },
    /** Through the clipboard, as a person would. */
    paste: (text) =>
      withClipboard(async () => {
        await page.evaluate((copied) => {
          const supply = (event) => {
            event.clipboardData.setData("text/plain", copied);
            event.preventDefault();
          };
          document.addEventListener("copy", supply, { once: true });
          document.execCommand("copy");
        }, text);
        await page.keyboard.press("ControlOrMeta+V");
      }),
    /** Counts from 1. A half is on a wall. */
    async press(row, col, [rows, cols]) {
      await page.locator(".results[aria-busy=false]").waitFor({ state: "attached" });
      await page.locator(".grid-lines").scrollIntoViewIfNeeded();
      const { x, y, width, height } = await page.locator(".grid-lines").boundingBox();
      const point = [x + ((col - 0.5) * width) / cols, y + ((row - 0.5) * height) / rows];
      await (options?.hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
    },
  };
}

test("a maze that is typed and pasted a row at a time keeps every row", {
  tags: ["slow"],
}, async () => {
  const { page, box, paste, output } = await open("#/maze");
  await button(page, "Clear").click();
  await box.pressSequentially("4 4\nS...\n");
  for (const row of [".##.\n", ".##.\n"]) {
    await paste(row);
    await page.getByRole("alert").waitFor();
  }
  await page.keyboard.type("...G");
  await textOf(output).toBe("6\n");
});

test("undo and redo cover a paste, a click, typing, Sample, Random and Clear", async () => {
  const { page, box, paste, press, text } = await open("#/castle");
  const steps = [await box.inputValue()];
  const acts = [
    () => box.selectText().then(() => paste("1 2\n15 15\n")),
    () => press(1, 1.5, [1, 2]),
    () => box.focus().then(() => page.keyboard.type("note")),
    ...["Random", "Clear", "Sample"].map((name) => () => button(page, name).click()),
  ];
  for (const act of acts) {
    await act();
    await text().not.toBe(steps.at(-1));
    steps.push(await box.inputValue());
  }
  expect(steps[2]).toBe("1 2\n11 14\n");
  for (const before of steps.toReversed().slice(1)) {
    await page.keyboard.press("ControlOrMeta+Z");
    await text().toBe(before);
  }
  await box.focus();
  for (const after of steps.slice(1)) {
    await page.keyboard.press("ControlOrMeta+Shift+Z");
    await text().toBe(after);
  }
});

test("undo leaves the caret where the change was", { tags: ["slow"] }, async () => {
  const { page, box, enter, text } = await open("#/diagonals");
  await enter("abc\ndef");
  await box.press("ArrowUp");
  await page.keyboard.type("xy");
  await page.keyboard.press("ControlOrMeta+Z");
  await page.keyboard.type("z");
  await text().toBe("abcz\ndef");
});

test("on a phone, a tap in the middle of a cell changes no wall, and a button undoes one that does", {
  tags: ["slow"],
}, async () => {
  const { page, enter, press, text } = await open("#/castle", PHONE);
  await enter("1 2\n15 15");
  await press(1, 1.1, [1, 2]);
  await textOf(page.locator(".readout")).toMatch(/column 1: 15/);
  await press(1, 1.4, [1, 2]);
  await text().toBe("1 2\n11 14");
  await button(page, "Undo").tap();
  await text().toBe("1 2\n15 15");
});

test("a click changes as little of the text as it can", { tags: ["slow"] }, async () => {
  const { page, enter, press, text } = await open("#/castle");
  for (const [view, tool, before, spot, after] of [
    ["castle", "", "Sample 15\n1 2\n15,15\n", [1, 1.5, [1, 2]], "Sample 15\n1 2\n11,14\n"],
    ["castle", "", "Title\n1 3\n15 15 7\n---\n", [1, 1.5, [1, 3]], "Title\n1 3\n11 14 7\n---\n"],
    ["castle", "", "a = [[15, 15]];", [1, 1.5, [1, 2]], "a = [[11, 14]];"],
    ["maze", "Wall", "#####\n#S G#\n#   #\n#####", [3, 3, [4, 5]], "#####\n#S G#\n# # #\n#####"],
    ["maze", "Wall", "My maze\nA.#\n..B", [1, 2, [2, 3]], "My maze\nA##\n..B"],
    ["maze", "Goal", "My maze\nA.#\n..B", [2, 1, [2, 3]], "My maze\nA.#\nB.."],
    ["maze", "Wall", "0 0 1\n1 0 0\n0 0 0", [2, 2, [3, 3]], "0 0 1\n1 1 0\n0 0 0"],
    [
      "maze",
      "Goal",
      "My maze\n2 3\n1 1\n2 3\n..#\n...",
      [2, 1, [2, 3]],
      "My maze\n2 3\nS.#\nG..\n",
    ],
  ]) {
    await page.goto(`${site.origin}/#/${view}`);
    if (tool) await page.getByLabel(tool, { exact: true }).check();
    await enter(before);
    await press(...spot);
    await text().toBe(after);
  }
});

test("an answer is marked as stale until it is about the text in the box", {
  tags: ["slow"],
}, async () => {
  const { page, box, output } = await open("#/castle");
  await output.waitFor();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await box.fill("1 2\n15 15");
  expect(await page.locator(".output").textContent()).toBe("OutputFor the earlier input5\n9\n");
  for (const part of [output, page.locator(".results")]) {
    expect(await part.evaluate((one) => getComputedStyle(one).opacity)).toBe("0.35");
  }
  await page.clock.runFor(1000);
  await page.clock.resume();
  await textOf(page.locator(".output")).toBe("Output\nCopy\n2\n1\n");
});

test("a link holds the last keystroke, the case, the step and the picks", {
  tags: ["slow"],
}, async () => {
  const { page, box, enter, press } = await open("#/maze");
  const friend = await open("#/rules");
  const share = async () => friend.page.goto(await copiedBy(button(page, "Copy link")));
  await enter("1 2\nSG\n1 4\nS..G\n");
  await page.getByLabel("Case").selectOption("Case 2 of 2");
  await page.getByRole("slider").fill("2");
  await share();
  await textOf(figure(friend.page, "Distance")).toBe("3");
  await textOf(friend.page.locator(".count")).toBe("2/4");

  await page.goto(`${site.origin}/#/diagonals`);
  await press(1, 1, [4, 5]);
  await press(1, 3, [4, 5]);
  await share();
  await eventually(() => friend.page.locator(".line-up b").allInnerTexts()).toEqual([
    "Key 0",
    "Key 2",
  ]);

  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await box.fill("ab\ncd");
  await share();
  await friend.text().toBe("ab\ncd");
});

test("the sample's link shows the sample, and Undo brings back the reader's own draft", {
  tags: ["slow"],
}, async () => {
  const { page, box, enter, text } = await open("#/castle");
  const [sample, link] = [await box.inputValue(), await copiedBy(button(page, "Copy link"))];
  await enter("1 2\n15 15");
  await page.getByRole("link", { name: "Maze", exact: true }).click();
  await page.goto(link);
  await text().toBe(sample);
  await button(page, "Undo").click();
  await text().toBe("1 2\n15 15");
});

test("a reload in another view keeps the draft", { tags: ["slow"] }, async () => {
  const { page, enter, text } = await open("#/castle");
  await enter("1 2\n15 15");
  await page.getByRole("link", { name: "Maze", exact: true }).click();
  await page.reload();
  await page.getByRole("link", { name: "Castle", exact: true }).click();
  await text().toBe("1 2\n15 15");
});

test("two clicks line up two diagonals, whatever was picked before, with their values whole", {
  tags: ["slow"],
}, async () => {
  const { page, enter, press } = await open("#/diagonals");
  const keys = () => eventually(() => page.locator(".line-up b").allInnerTexts());
  await press(1, 2, [4, 5]);
  await enter("abc\ndef\nghi");
  await press(1, 1, [3, 3]);
  await press(1, 3, [3, 3]);
  await keys().toEqual(["Key 0", "Key 2"]);

  await enter("10001 10002 1234567890\n10004 10005 1234567891");
  await press(1, 2, [2, 3]);
  await press(2, 3, [2, 3]);
  expect(await page.locator(".line-up li").allInnerTexts()).toEqual([
    "10002",
    "10004",
    "1234567891",
  ]);
  await textOf(page.locator(".readout")).toMatch(/= 1234567891/);
  expect(new Set(await page.locator(".values text").allTextContents()).size).toBe(6);
});

test("a message quotes the text as written, and names only what the page has", {
  tags: ["slow"],
}, async () => {
  const { page, enter } = await open("#/maze");
  await enter("S.#\n.a.\n#.G");
  await textOf(page.getByRole("alert")).toMatch(/"a" is not a cell/);
  const firstLetter = (p) => getComputedStyle(p, "::first-letter").textTransform;
  expect(await page.locator(".notice p").first().evaluate(firstLetter)).toBe("none");
  await button(page, "日本語").click();
  await button(page, "2行目2文字目").waitFor();

  await page.goto(`${site.origin}/#/diagonals`);
  await enter("2 2\n1 2\n3 4");
  await textOf(page.locator(".notice p")).toMatch(/2通りの読み方/);
});

test("each reading of an unclear text is a button, and the page says what was read", async () => {
  const { page, enter, output } = await open("#/maze", PHONE);
  await enter("S 1 0\n0 1 0\n0 1 E");
  expect(await page.locator(".reading").count()).toBe(2);
  await page.getByRole("button", { name: /1 is open/ }).click();
  await textOf(output).toBe("4\n");
  await textOf(page.locator(".read")).toMatch(
    /3 rows and 3 columns;.* 1 is open;.* to row 3, column 3/,
  );
  await button(page, "Solve").click();
  expect((await centreOf(output)).y).toBeLessThan(PHONE.viewport.height);

  await page.goto(`${site.origin}/#/diagonals`);
  await enter("a,b,\nc,d,");
  await page.getByRole("button", { name: /left out/ }).click();
  await textOf(output).toBe("a\nb c\nd\n");
  await button(page, "Forget the chosen reading").click();
  await page.locator(".reading").first().waitFor();
});

test("a maze with only a start gets its goal by a click, and a new maze opens at its end", {
  tags: ["slow"],
}, async () => {
  const { page, enter, press, text, output } = await open("#/maze");
  await page.getByRole("slider").fill("1");
  await enter("S..\n.#.");
  await textOf(page.getByRole("alert")).toMatch(/no goal yet: click a cell/);
  await textOf(page.locator(".count")).toBe("5/5");
  await press(2, 3, [2, 3]);
  await text().toBe("S..\n.#G");
  await textOf(output).toBe("3\n");
});

test.for(["en", "ja"])(
  "the maze's tools and narration need no scrolling at 1280×800: %s",
  { tags: ["slow"] },
  async (locale) => {
    const { page } = await open("#/maze?step=7", {
      locale,
      viewport: { width: 1280, height: 800 },
    });
    for (const part of [".search .choice", ".narration p:last-child", ".readout"]) {
      expect((await centreOf(page.locator(part))).y, part).toBeLessThan(780);
    }
  },
);

test("the API reference's tables fit a phone", { tags: ["slow"] }, async () => {
  const page = await site.visit("#/api/solveMaze", PHONE);
  const tables = page.locator(".route[open] .scroller:has(table)");
  await tables.first().waitFor();
  const spills = (all) => all.filter((box) => box.scrollWidth > box.clientWidth).length;
  expect(await tables.evaluateAll(spills)).toBe(0);
});
