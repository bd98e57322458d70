import { expect, test } from "vitest";
import {
  button,
  confirm,
  copiedBy,
  eventually,
  figure,
  siteForTests,
  textOf,
} from "../support/web/harness.ts";

const site = await siteForTests();

async function followHints(page) {
  for (;;) {
    await button(page, "Hint").click();
    const follow = button(page, /Ask that|Lay it out/);
    const [isLast, asked] = [/Lay/.test(await follow.innerText()), page.locator(".replies li")];
    const before = await asked.count();
    await follow.click();
    if (isLast) return;
    await asked.nth(before).waitFor();
  }
}

/** Every text that an element shows from now on, however briefly. */
function textsToCome(element) {
  const texts = [];
  const observer = new MutationObserver(() => texts.push(element.textContent));
  observer.observe(element, { subtree: true, childList: true, characterData: true });
  return texts;
}

test("a newcomer gets from a pasted castle to a score on a scoreboard, over plain HTTP", async () => {
  const page = await site.visit("");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByRole("textbox").first().fill("3 3\n3 2 6\n1 0 4\n9 8 12");
  await textOf(page.locator(".output pre")).toBe("1\n9\n");

  await page.getByRole("link", { name: "Jigsaw" }).click();
  await button(page, /3×3/).click();
  await followHints(page);
  await button(page, "Answer").click();
  await textOf(page.locator(".stamp h2")).toBe("Solved");

  await page.getByRole("link", { name: "Watch the replay" }).click();
  await textOf(page.locator(".proof")).toBe("Proved");
  await textOf(figure(page, "The solver needs")).toMatch(/^\d+$/);
  const moments = await page.locator(".moment").evaluateHandle(textsToCome);
  await button(page, "Play").click();
  await eventually(() => moments.jsonValue()).toContainEqual(
    expect.stringMatching(/Was side \d of piece \d joined/),
  );

  await page.getByRole("link", { name: "Contests" }).click();
  await page.getByLabel("Title").fill("First try");
  await button(page, "Adjust: Jigsaw").click();
  await page.getByLabel("Small ones").check();
  await button(page, "Create").click();
  const joinLink = await copiedBy(button(page.locator(".invite"), "Copy"));
  await page.getByRole("link", { name: "Scoreboard" }).click();
  await page.getByText("Nobody has joined yet").waitFor();

  const student = await site.visit(joinLink);
  await student.getByLabel("Your name").fill("チーム桜");
  await button(student, "Join").click();
  await textOf(page.locator("tbody .score")).toBe("0");
  await student.getByRole("link", { name: "Write and submit" }).click();
  await confirm(student, "Submit");

  const standing = student.getByText(/You rank 1 of 1, with [1-9]\d* points/);
  const [, points] = (await standing.innerText()).match(/(\d+) points/);
  await textOf(page.locator("tbody .score")).toBe(points);
  await textOf(page.locator("tbody th")).toBe("チーム桜");
});
