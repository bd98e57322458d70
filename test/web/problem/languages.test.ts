// The whole way from the editor to the scoreboard, with nothing installed but a browser.
import { expect, test } from "vitest";
import { button, confirm, siteForTests, textOf, writeProgram } from "../../support/web/harness.ts";
import {
  CASTLE_IN_CPP,
  chooseLanguage,
  finished,
  firstGroupOf,
  MAZE_IN_PYTHON,
  visitAsPlayer,
} from "./programs.ts";

const site = await siteForTests();

test.for([
  ["C++", "castle", CASTLE_IN_CPP, "int main() {\n  retrun 0;\n}"],
  ["Python", "maze", MAZE_IN_PYTHON, "x = 1\nretrun 0\n"],
])(
  "in %s, a typo is marked, and a %s and a jigsaw are submitted",
  { timeout: 400_000 },
  async ([name, id, source, typo]) => {
    const { page, pass, owner } = await visitAsPlayer(site, firstGroupOf(id));
    await chooseLanguage(page, name);
    await writeProgram(page, typo);
    await button(page, "Run").click();
    await page.locator(".cm-errorLine", { hasText: "retrun" }).waitFor({ timeout: 200_000 });

    await writeProgram(page, source);
    await confirm(page, "Submit");
    await finished(page);
    await textOf(page.locator(".submit")).toMatch(/Your best here is 30 of 30/);

    await site.client.changeContest(owner, { problems: [{ id: "jigsaw", cases: ["10", "11"] }] });
    await page.goto(`${site.origin}/#/problems/jigsaw/${pass.contest}`);
    await confirm(page, "Submit");
    await finished(page);
    const { score, source: sent } = await site.client.submission(pass, {
      problem: "jigsaw",
      number: 1,
    });
    expect([score, sent.language]).toEqual([4, name === "C++" ? "cpp" : "python"]);
  },
);
