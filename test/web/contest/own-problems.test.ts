// A coach's own problem in the page: from a zip to a student's score, and a test that is replaced.
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { addProblem, doubles, validated, zipOf } from "../../support/packages.ts";
import { manageAddress, ownerOf, playerAddress } from "../../support/web/classes.ts";
import { playInContest } from "../../support/web/games.ts";
import {
  button,
  confirm,
  downloadedBy,
  eventually,
  figure,
  siteForTests,
  textOf,
  writeProgram,
} from "../../support/web/harness.ts";
import { finished, runProgram } from "../problem/programs.ts";

const site = await siteForTests();
const { client } = site;

const READ = 'const n = Number(require("fs").readFileSync(0, "utf8"));';
const RIGHT = `${READ} console.log(2 * n);`;
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';

const newContest = () => client.createContest({ title: "Term", problems: [] });

async function choose(page, text, name, content) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, text).click(),
  ]);
  await chooser.setFiles({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  });
}

async function visitAsStudent(contest, name, id = "doubles") {
  const pass = await playInContest(client, contest, name);
  const page = await site.visit(playerAddress(pass));
  await page.locator(`a[href^="#/problems/${id}/"]`).click();
  return { page, pass };
}

async function submit(page, source) {
  await writeProgram(page, source);
  await confirm(page, "Submit");
  await finished(page);
}

test("a zip becomes a problem, and its wrong test is replaced after a look at the scores", async () => {
  const contest = await newContest();
  const coach = await site.visit(manageAddress(contest));
  await choose(
    coach,
    "Choose a zip",
    "doubles.zip",
    zipOf(doubles({ "4.out": "9\n", "notes.docx": "" })),
  );
  await coach.getByText("6 tests, for 100 points: 1 sample, and 2 held back.").waitFor();
  await coach.getByText("notes.docx").waitFor();
  await coach.getByRole("textbox", { name: "Statement" }).fill("$$2n$$ is what to print.");
  await coach.getByLabel("Due (optional)").fill("2099-04-18T17:00");
  await button(coach, "Add to the contest").click();
  await coach.getByText("It is in the contest.").waitFor();
  expect((await client.contest(contest.id)).problems[0].closesAt).toMatch(/^2099-04-1[89]/);

  const { page } = await visitAsStudent(contest, "Aoi");
  await eventually(() => page.locator(".statement math mi").textContent()).toBe("n");
  await submit(page, RIGHT);
  await textOf(page.locator(".outcome")).toContain('Line 1 should have "9", but has "8".');

  await button(coach, "Change").click();
  await coach.getByText("Replace the tests").click();
  await choose(coach, "Choose a zip", "mended.zip", zipOf({ "4.in": "4\n", "4.out": "8\n" }));
  await coach.getByText('These differ from before: "4".').waitFor();
  await coach.getByText("6 tests, for 100 points").waitFor();
  await button(coach, "Save the changes").click();
  await textOf(coach.getByRole("row", { name: /Aoi/ })).toMatch(/0\s+100/);
  expect((await client.scoreboard(contest.id)).standings[0].score).toBe(0);
  await button(coach, "Use the new tests").click();

  // The student's open page follows, and keeps the statement.
  await textOf(page.locator(".submit")).toContain("Your best here is 100");
  await eventually(() =>
    runProgram(page, RIGHT).then(() => figure(page, "Score").innerText()),
  ).toMatch(/^100/);
  await textOf(page.locator(".statement")).toContain("what to print");
});

test("a statement runs no script, and asks for nothing from outside", async () => {
  const contest = await newContest();
  const text = `<script>document.title = "ran"</script><img src="x" onerror="document.title = 'ran'">
<iframe src="http://outside.test/"></iframe>

![](http://outside.test/a.png) ![](/api/v1/problems) ![](dot.svg) [in](#/player/a/b) [js](javascript:alert(1))
$\\href{javascript:alert(1)}{x} \\includegraphics{http://outside.test/b.png}$`;
  await addProblem(
    client,
    ownerOf(contest),
    "doubles",
    doubles({ "statement.md": text, "dot.svg": PICTURE }),
  );
  const { page } = await visitAsStudent(contest, "Aoi");
  const pictures = page.locator(".markdown img");
  await eventually(() => pictures.evaluateAll((all) => all.map((one) => one.naturalWidth))).toEqual(
    [9],
  );
  expect(await page.locator(".markdown :is(script, iframe, [href], [onerror])").count()).toBe(0);
  expect(await page.title()).not.toBe("ran");
});

const VALIDATORS = {
  Python: {
    "v.py": `import sys
n, given = int(open(sys.argv[1]).read()), int(input())
open(sys.argv[3] + "judgemessage.txt", "w").write(f"{given} is not above {n}")
sys.exit(42 if given > n else 43)`,
  },
  "C++": {
    "codes.h": "#pragma once\nenum { RIGHT = 42, WRONG };",
    "v.cpp": `#include <fstream>
#include <iostream>
#include "codes.h"
int main(int, char** argv) {
  int n, given;
  std::ifstream(argv[1]) >> n;
  if (!(std::cin >> given)) return 1;
  std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << given << " is not above " << n;
  return given > n ? RIGHT : WRONG;
}`,
  },
};

for (const [language, files] of Object.entries(VALIDATORS)) {
  test(`a validator in ${language} judges in the sandbox, and its crash spends no submission`, {
    tags: language === "C++" ? ["slow"] : [],
  }, async () => {
    const contest = await newContest();
    await addProblem(client, ownerOf(contest), "doubles", validated(files));
    const { page, pass } = await visitAsStudent(contest, "Aoi");
    await runProgram(page, "console.log(5)");
    await textOf(page.locator(".outcome")).toContain("5 is not above 6");

    await writeProgram(page, `${READ} console.log(n === 4 ? "four" : n + 1);`);
    await confirm(page, "Submit");
    await page.getByText(/a fault of the problem/).waitFor();
    await eventually(async () => (await client.history(pass)).problems[0]).toMatchObject({
      submissionsLeft: 10,
      unfinished: null,
    });
    await submit(page, `${READ} console.log(n + 1);`);
    await textOf(figure(page, "Score")).toMatch(/^100/);
  });
}

test("a source that crashes the validator on new tests keeps its score, and holds up nobody", {
  tags: ["slow"],
}, async () => {
  const contest = await newContest();
  const files = validated(VALIDATORS.Python);
  await addProblem(client, ownerOf(contest), "doubles", files);
  for (const [name, wrong] of Object.entries({ Aoi: '"four"', Ren: 0 })) {
    const pass = await playInContest(client, contest, name);
    const text = `${READ} console.log(n === 40 ? ${wrong} : n + 1);`;
    const first = { problem: "doubles", number: 1 };
    const begun = await client.startSubmission(pass, first, { language: "javascript", text }, 1);
    const cases = begun.cases.map((one) => ({ case: one.case, verdict: { reason: "correct" } }));
    await client.postOutputs(pass, first, { cases, version: 1 });
  }
  const coach = await site.visit(manageAddress(contest, "tab=problems"));
  await button(coach, "Change").click();
  await coach.getByText("Replace the tests").click();
  const mended = { ...files, "data/secret/4.in": "40\n", "data/secret/4.ans": "80\n" };
  await choose(coach, "Choose a zip", "mended.zip", zipOf(mended));
  await coach.getByText("These differ from before").waitFor();
  await button(coach, "Save the changes").click();
  await textOf(coach.getByText("keep their scores from the old tests")).toContain("Aoi");
  await textOf(coach.locator("main")).toContain("ValueError");
  await button(coach, "Use the new tests").click();
  const standings = async () => (await client.scoreboard(contest.id)).standings;
  await eventually(async () => (await standings()).map(({ score }) => score < 100)).toEqual([
    false,
    true,
  ]);
});

test("a problem stays the coach's in a later release's page, which has one with its id", {
  tags: ["slow"],
}, async () => {
  const contest = await newContest();
  await addProblem(client, ownerOf(contest), "doubles", doubles());
  async function visitLater(address) {
    const page = await site.visit("#/castle");
    await page.route(/\/parts\/.*\.js$/, async (route) => {
      const text = await readFile(`public${new URL(route.request().url()).pathname}`, "utf8");
      const body = text.replaceAll('id:"islands"', 'id:"doubles"');
      await route.fulfill({ contentType: "text/javascript", body });
    });
    await page.goto(`${site.origin}/#/problems/doubles`);
    await textOf(page.locator("h1")).toMatch(/islands/i);
    await page.goto(`${site.origin}/${address}`);
    return page;
  }
  const page = await visitLater(playerAddress(await playInContest(client, contest, "Aoi")));
  await page.locator('a[href^="#/problems/doubles/"]').click();
  await submit(page, `${READ} console.log(n === 5 ? "five" : 2 * n);`);
  await textOf(figure(page, "Score")).toMatch(/^100/);
  await client.changeContest(ownerOf(contest), { close: true });
  await client.startFinalTest(ownerOf(contest));
  const coach = await visitLater(manageAddress(contest, "tab=final"));
  await textOf(coach.locator(".differences")).toMatch(/100 → [1-9]?\d\b/);
  const { entries } = await client.finalTest(ownerOf(contest));
  expect(entries[0].failed).toMatchObject([{ case: "5", output: "five\n" }]);
});

test("a model solution makes long answers, which a failure shows cut and can save", {
  tags: ["slow"],
}, async () => {
  const counting = (skip) =>
    `${READ} console.log(Array.from({ length: n }, (_, i) => (i === ${skip} ? 0 : i)).join("\\n"));`;
  const contest = await newContest();
  const coach = await site.visit(manageAddress(contest));
  await choose(coach, "Choose a zip", "count.zip", zipOf({ "1.in": "3\n", "2.in": "200000\n" }));
  await choose(coach, "Choose a model solution", "model.js", counting(-1));
  await button(coach, "Try a program on it").click();
  await runProgram(coach, counting(150_000));
  const marks = coach.locator(".case-detail mark");
  await eventually(() => marks.allInnerTexts()).toEqual(["0\n", "150000\n"]);
  expect((await downloadedBy(button(coach, "Save all").last())).text.split("\n")).toHaveLength(
    200_001,
  );
});

test("a table of answers passes the live tests, and not the final one", {
  tags: ["slow"],
}, async () => {
  const contest = await newContest();
  await addProblem(client, ownerOf(contest), "doubles", doubles());
  const { page, pass } = await visitAsStudent(contest, "Aoi");
  await submit(page, `${READ} console.log({ 1: 2, 2: 4, 4: 8, 6: 12 }[n] ?? "seen " + n);`);
  await textOf(figure(page, "Score")).toMatch(/^100/);
  await client.changeContest(ownerOf(contest), { close: true });
  await client.startFinalTest(ownerOf(contest));
  const coach = await site.visit(manageAddress(contest, "tab=final"));
  await textOf(coach.locator(".differences")).toContain("100 → 0");
  await client.publishFinalTest(ownerOf(contest));

  await coach.goto(
    `${site.origin}/${manageAddress(contest, `tab=players&player=${(await client.history(pass)).id}&problem=doubles&submission=1`)}`,
  );
  await textOf(coach.locator(".failed-case")).toMatch(/seen [35]/);
  await page.goto(`${site.origin}/#/player/${contest.id}?problem=doubles&submission=1`);
  await textOf(page.locator(".failed-case")).toMatch(/^(?![\s\S]*seen)[\s\S]*final test/i);
});

test("a right program that is slow on the sample is not taken for a validator's crash", {
  tags: ["slow"],
}, async () => {
  const contest = await newContest();
  await addProblem(client, ownerOf(contest), "doubles", validated(VALIDATORS.Python));
  const { page } = await visitAsStudent(contest, "Aoi");
  await writeProgram(page, `${READ} setTimeout(() => console.log(n + 1), n === 1 ? 3000 : 0);`);
  await confirm(page, "Submit");
  await textOf(page.getByText(/^Finished\.|a fault of the problem/).first()).toMatch(/^Finished/);
  await textOf(figure(page, "Score")).toMatch(/^100/);
});

test("Run follows a new time limit, though the student has chosen a case", {
  tags: ["slow"],
}, async () => {
  const contest = await newContest();
  await addProblem(client, ownerOf(contest), "doubles", doubles());
  const { page } = await visitAsStudent(contest, "Aoi");
  await page.locator("select:has(option[value='2'])").selectOption("2");
  const coach = await site.visit(manageAddress(contest, "tab=problems"));
  await button(coach, "Change").click();
  await coach.getByLabel("Seconds a test").fill("1.5");
  await button(coach, "Save the changes").click();
  await eventually(() => page.getByRole("spinbutton").inputValue()).toBe("1.5");
});

test("tests with the same input are held back together", { tags: ["slow"] }, async () => {
  const coach = await site.visit(manageAddress(await newContest()));
  await choose(coach, "Choose a zip", "t.zip", zipOf(doubles({ "4.in": "2\n", "4.out": "4\n" })));
  await coach.getByText("Choose the samples").click();
  const role = (name) => coach.getByRole("combobox", { name, exact: true });
  for (const chosen of ["heldBack", "shown"]) {
    await role("2").selectOption(chosen);
    await eventually(() => role("4").inputValue()).toBe(chosen);
  }
});

test("neither new files nor leaving drops the owner's text unasked", {
  tags: ["slow"],
}, async () => {
  const contest = await newContest();
  await addProblem(client, ownerOf(contest), "doubles", doubles({ "statement.md": "Mended" }));
  const coach = await site.visit(manageAddress(contest, "tab=problems"));
  const statement = coach.getByRole("textbox", { name: "Statement" });
  await button(coach, "Change").click();
  await coach.getByText("Replace the tests").click();
  await choose(coach, "Choose a zip", "t.zip", zipOf(doubles({ "statement.md": "Rough" })));
  await button(coach, "Keep the contest's statement").click();
  await eventually(() => statement.inputValue()).toBe("Mended");

  await statement.fill("An hour's work");
  await confirm(coach, "Leave");
  await button(coach, "Change").click();
  await eventually(() => statement.inputValue()).toBe("Mended");
});
