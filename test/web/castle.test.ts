import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import {
  button,
  copiedBy,
  eventually,
  figure,
  siteForTests,
  textOf,
} from "../support/web/harness.ts";

const site = await siteForTests();
const TWO_ROOMS = "1\n2\n15 15\n";

async function open(hash = "", options = {}) {
  const page = await site.visit(hash, options);
  const box = page.getByRole("textbox").first();
  const selection = () => box.evaluate((b) => b.value.slice(b.selectionStart, b.selectionEnd));
  return { page, box, selection, output: page.locator(".output pre") };
}

test("the front view has the sample solved, with at most 60 KB of compressed script", async () => {
  const { page, output } = await open();
  await textOf(output).toBe("5\n9\n");
  await textOf(figure(page, "Best wall (ringed)")).toBe("4 1 E");
  expect((await page.locator(".matrix").innerText()).trim().split("\n")).toHaveLength(9);

  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  let bytes = 0;
  for (const { pathname } of loaded.map((name) => new URL(name))) {
    if (!pathname.endsWith(".js")) continue;
    bytes += gzipSync(await (await fetch(site.server.url + pathname)).arrayBuffer()).length;
  }
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThanOrEqual(60_000);
});

test("the answer is printed as the chosen judge prints it", { tags: ["slow"] }, async () => {
  const { page, box, output } = await open();
  await page.getByLabel("USACO").check();
  await textOf(output).toBe("5\n9\n16\n4 1 E\n");
  expect(await box.inputValue()).toMatch(/^7 4\n/);
});

test("a click or a key toggles a wall, and rewrites the text", async () => {
  const { page, box, output } = await open();
  await box.fill(TWO_ROOMS);
  await textOf(output).toBe("2\n1\n");
  await page.locator(".best-wall").click({ force: true });
  await textOf(output).toBe("1\n2\n");
  expect(await box.inputValue()).toBe("1\n2\n11 14\n");
  await page.getByText("The castle is a single room").waitFor();

  await page.keyboard.press("ArrowLeft");
  await textOf(page.locator(".readout")).toBe("row 1, column 1: 11 = west 1 + north 2 + south 8");
  await page.keyboard.press("Shift+ArrowRight");
  await eventually(() => box.inputValue()).toBe(TWO_ROOMS);
});

test("an error's place is selected only when its button is pressed", {
  tags: ["slow"],
}, async () => {
  const { page, box, selection } = await open();
  await box.fill("1 2\n15 ");
  await box.pressSequentially("77");
  await button(page, "Line 2, column 4").waitFor();
  await box.press("Control+Enter");
  expect(await selection()).toBe("");
  await button(page, "Line 2, column 4").click();
  await eventually(selection).toBe("77");
});

test("an error comes in Japanese, and follows a change of language", {
  tags: ["slow"],
}, async () => {
  const { page, box } = await open("", { locale: "ja-JP" });
  await box.fill("2 2\n3 6\n13 12");
  await textOf(page.getByRole("alert")).toMatch(/壁/);
  await button(page, "English").click();
  await textOf(page.getByRole("alert")).toMatch(/wall/);
});

test("a link shares the input and the judge, and a reload keeps them", async () => {
  const { page, box, output } = await open();
  await box.fill(`城\n${TWO_ROOMS}`);
  await page.getByLabel("IOI").check();
  await textOf(output).toBe("2\n1\n1 1 E\n");
  const friend = await open(await copiedBy(button(page, "Copy link")));
  await friend.page.reload();
  await textOf(friend.output).toBe("2\n1\n1 1 E\n");
  expect(await friend.box.inputValue()).toBe(`城\n${TWO_ROOMS}`);
});

test("a link that was cut short says so", { tags: ["slow"] }, async () => {
  const { page } = await open("#/castle?input=M-Qy4j");
  await textOf(page.getByRole("alert")).toMatch(/link is damaged/);
});

test("a dropped file is read in its own encoding, and its cases are shown in turn", {
  tags: ["slow"],
}, async () => {
  const { page, output } = await open();
  await output.waitFor();
  const bytes = [...Buffer.from(`\ufeff${TWO_ROOMS}1 3\n15 15 15\r\n`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "castle.in"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("textarea", "drop", { dataTransfer });
  await textOf(output).toBe("2\n1\n3\n1\n");
  await page.getByLabel("Case").selectOption("Case 2 of 2");
  await textOf(figure(page, "Rooms")).toBe("3");
});

test("a castle too large to draw still gets its answer, and outlives a reload", {
  tags: ["slow"],
}, async () => {
  const { page, box, output } = await open();
  const buffer = Buffer.from(`500 500\n${`${"15 ".repeat(500)}\n`.repeat(500)}`);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "big.in", mimeType: "text/plain", buffer });
  await textOf(output).toBe("250000\n1\n");
  await page.getByText("too large to draw").waitFor();
  await page.getByText("too long for a link").waitFor();
  await page.reload();
  await textOf(output).toBe("250000\n1\n");

  await page.getByRole("button", { name: "Clear" }).click();
  await box.fill(TWO_ROOMS);
  await textOf(output).toBe("2\n1\n");
  await page.reload();
  await textOf(output).toBe("2\n1\n");
});

test("an input is posted to its route, and is kept while the server is away", {
  tags: ["slow"],
}, async () => {
  const { page, box, output } = await open("", { expected: /ERR_INTERNET_DISCONNECTED/ });
  await output.waitFor();
  await page.context().setOffline(true);
  await box.fill(TWO_ROOMS);
  await textOf(page.getByRole("alert")).toMatch(/server cannot be reached/);
  expect(await box.inputValue()).toBe(TWO_ROOMS);
  const posted = page.waitForRequest(/\/api\/v1\/castle/);
  await page.context().setOffline(false);
  expect([(await posted).method(), (await posted).postData()]).toEqual(["POST", TWO_ROOMS]);
  await textOf(output).toBe("2\n1\n");
});

test("quick clicks outrun their replies, a late reply is dropped, and a reload keeps them all", async () => {
  const { page, box, output } = await open();
  await box.fill(`1 8\n${"15 ".repeat(8)}`);
  await textOf(output).toBe("8\n1\n");
  const held = [];
  await page.route(/\/api\/v1\/castle/, (route) => held.push(route));
  await page.getByRole("application").focus();
  for (let wall = 0; wall < 6; wall++) {
    await page.keyboard.press("Shift+ArrowRight");
    await page.keyboard.press("ArrowRight");
  }
  const text = "1 8\n11 10 10 10 10 10 14 15 ";
  expect(await box.inputValue()).toBe(text);
  await eventually(() => held.at(-1).request().postData()).toBe(text);
  for (const route of held.toReversed()) await route.continue().catch(() => {});
  await textOf(output).toBe("2\n7\n");

  await page.unrouteAll();
  // The reload is slow, so the rewrite of the address that was waiting happens after it has begun.
  await page.route(
    ({ pathname }) => pathname === "/",
    (route) => setTimeout(() => route.continue(), 1500),
  );
  const reloaded = page.waitForEvent("load");
  await page.getByRole("application").evaluate(async (picture) => {
    for (let press = 0; press < 5; press++) {
      picture.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", shiftKey: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
    location.reload();
  });
  await reloaded;
  await textOf(output).toBe("1\n8\n");
});

test("the sample is written for the chosen judge", { tags: ["slow"] }, async () => {
  const { page, box, output } = await open("#/castle?dialect=usaco");
  await textOf(output).toBe("5\n9\n16\n4 1 E\n");
  await button(page, "Clear").click();
  await button(page, "Sample").click();
  expect(await box.inputValue()).toMatch(/^7 4\n/);
  expect(await page.locator(".notice").count()).toBe(0);
});

test("what is said of a large file is true, and lasts no longer than it should", {
  tags: ["slow"],
}, async () => {
  const { page } = await open();
  const choose = (text) =>
    page
      .locator("[type=file]")
      .setInputFiles({ name: "a.in", mimeType: "text/plain", buffer: Buffer.from(text) });
  await choose(" ".repeat(8 * 2 ** 20 + 1));
  await textOf(page.getByRole("alert")).toMatch(/larger than 8 MiB/);
  await button(page, "Sample").click();
  expect(await page.getByRole("alert").count()).toBe(0);

  await choose(`500 500\n${`${"15 ".repeat(500)}\n`.repeat(499)}`);
  await page.getByRole("alert").waitFor();
  expect(await page.getByText("only its start is shown").innerText()).not.toMatch(/solved/);
});
