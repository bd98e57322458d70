// A visit that leaves the page's lasting keys in a browser, for a release's record.
import { chooseLanguage, mazeInJavaScript } from "../../web/problem/programs.ts";
import { button, writeProgram } from "./harness.ts";

export const WRITTEN = {
  jigsaw: "// ます目",
  cpp: "// a maze in C++",
  python: "# a maze in Python",
  inContest: "// for the contest",
  seed: "my seed",
};

/** An owner and two players use one browser. Gives what it then holds. */
export async function writeBrowser(site, { sessions, contest: { owner, leader, player } }) {
  const page = await site.visit(`#/manage/${owner.contest}/${owner.token}`, { isNewcomer: true });
  const open = (hash) => page.goto(`${site.origin}/#/${hash}`);
  await button(page, "I have kept it").click();
  await open(`manage/${owner.contest}?tab=players`);
  await page.getByRole("radio", { name: "Score" }).check();
  for (const { contest, token, name } of [player, leader]) {
    await open(`player/${contest}/${token}`);
    await page.getByText(`Playing as ${name}`).waitFor();
  }

  for (const [hash, language, text] of [
    [`jigsaw/${owner.contest}`, "JavaScript", WRITTEN.inContest],
    ["jigsaw", "JavaScript", WRITTEN.jigsaw],
    ["maze", "C++", WRITTEN.cpp],
    ["maze", "Python", WRITTEN.python],
    ["maze", "JavaScript", mazeInJavaScript()],
  ]) {
    // Otherwise the last problem's editor might still be there.
    await page.goto("about:blank");
    await open(`problems/${hash}`);
    await chooseLanguage(page, language);
    await writeProgram(page, text);
  }
  await page.getByLabel("Seed").fill(WRITTEN.seed);
  await button(page, "Run").click();
  await page.waitForFunction(() => localStorage["masume.v1.bests"]);

  await open(`jigsaw/${sessions.open}`);
  await page.locator('[data-piece="3"]').press("r");
  await page.keyboard.press("Enter");
  await page.locator('[data-cell="2"] .vacancy').press("Enter");
  await button(page, "Switch to the dark theme").click();
  await button(page, "日本語").click();
  return page.evaluate(() => ({ ...localStorage }));
}
