import { mkdirSync, rmdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { afterAll, afterEach, expect, onTestFinished, vi } from "vitest";
import { Site } from "./site.ts";

// Each look costs three processes some work, which the page under test then lacks.
const PATIENT = { timeout: 60_000, interval: 100 };

/** A site for one test file. A test fails on any console error, policy violation or foreign request. */
export async function siteForTests() {
  const site = await Site.shared();
  afterEach(async () => expect(await site.tidy()).toEqual([]));
  afterAll(() => site.stop());
  return site;
}

/** The same for one test, which may kill the server, or have it open a copy of some `data`. */
export async function siteWithOwnServer(data) {
  const site = await Site.shared({ ownServer: true, data });
  onTestFinished(async () => {
    const faults = await site.tidy();
    await site.stop();
    expect(faults).toEqual([]);
  });
  return site;
}

export const eventually = (read) => expect.poll(read, PATIENT);
export const textOf = (locator) => eventually(() => locator.innerText());

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: typeof name === "string" });
}

/** The value under one of the large numbers' names. */
export function figure(page, name) {
  return page
    .locator(".figures > div", { has: page.getByText(name, { exact: true }) })
    .locator("dd");
}

export async function confirm(scope, name) {
  await button(scope, name).click();
  await button(scope.getByRole("dialog"), name).click();
}

/** Test files share one browser, and so its one clipboard: they take turns, by making a folder. */
export async function withClipboard(use) {
  const turn = join(tmpdir(), `masume-clipboard-${process.ppid}`);
  await vi.waitFor(() => mkdirSync(turn), { timeout: 100_000, interval: 20 });
  return use().finally(() => rmdirSync(turn));
}

/** Presses a button that copies, and returns what pasting then gives. */
export function copiedBy(copyButton) {
  const page = copyButton.page();
  return withClipboard(async () => {
    await copyButton.click();
    const box = await page.evaluateHandle(() => {
      const added = document.body.appendChild(document.createElement("textarea"));
      added.focus();
      return added;
    });
    await page.keyboard.press("ControlOrMeta+V");
    return box.evaluate((added) => {
      added.remove();
      return added.value;
    });
  });
}

/** Presses a control that saves a file, and returns the file's name and text. */
export async function downloadedBy(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  const bytes = await buffer(await download.createReadStream());
  return { name: download.suggestedFilename(), text: bytes.toString() };
}

export async function writeProgram(page, source) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(source);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** For `visit`'s `init`: storage as a browser presents it when its user has blocked it. */
export function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Blocked", "SecurityError");
    },
  });
}
