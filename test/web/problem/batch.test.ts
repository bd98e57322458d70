import { expect, test } from "vitest";
import { findProblem, PROBLEMS } from "../../../src/problems/catalogue.ts";
import {
  button,
  eventually,
  figure,
  siteForTests,
  textOf,
  writeProgram,
} from "../../support/web/harness.ts";
import { finished, mazeInJavaScript, printout, runProgram } from "./programs.ts";

const site = await siteForTests();

test("a right program scores 100, which the list remembers, and no worse run takes away", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/problems");
  await eventually(() => page.locator(".problem-list a").allInnerTexts()).toEqual(
    PROBLEMS.map(({ title }) => title.en),
  );
  await page.getByRole("link", { name: findProblem("maze").title.en, exact: true }).click();
  await writeProgram(page, mazeInJavaScript());
  await page.keyboard.press("Control+Enter");
  await finished(page);
  await textOf(figure(page, "Score")).toBe("100 / 100");
  await runProgram(page, "console.log(0)");

  await page.getByRole("link", { name: "All problems" }).click();
  await page.reload();
  await textOf(page.locator(".solved .best")).toMatch(/100 \/ 100\s+Written in JavaScript/);
  await page.getByText(`1 of ${PROBLEMS.length} solved`).waitFor();
});

test("a failure is shrunk, drawn and explained, opens in the teaching view, and is there on return", async () => {
  const page = await site.visit("#/problems/maze");
  await runProgram(page, mazeInJavaScript({ plus: 1 }));
  await page.locator(".case-squares button", { hasText: "WA" }).last().click();
  await page.getByLabel("Shrunk").waitFor();
  const input = await printout(page, "Input").innerText();
  expect(input).toMatch(/^[12] [12]\n[SG.\n]+$/);
  const moves = Number(findProblem("maze").judge.answer(input));
  expect(Number(await printout(page, "The program's output").innerText())).toBe(moves + 1);
  expect(Number(await printout(page, "Right answer").innerText())).toBe(moves);
  await textOf(page.locator(".likely")).toMatch(/cells/);
  await page.locator(".failed-case svg[role=img]").waitFor();

  await page.getByRole("link", { name: "Open in the teaching view" }).click();
  await eventually(() => page.locator("textarea").inputValue()).toBe(input);
  await page.goBack();
  await page.getByLabel("As it was run").check();
  expect((await printout(page, "Input").innerText()).length).toBeGreaterThan(500);
  await textOf(figure(page, "Score")).toBe("0 / 100");
});

test("the sample and one's own input show the output and the debug output under the editor", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/problems/maze");
  await runProgram(page, `console.error(new Set([7]));${mazeInJavaScript()}`, "Run the sample");
  await textOf(page.locator(".outcome .badge")).toBe("AC");
  await textOf(printout(page, "Debug output")).toContain("Set(1) { 7 }");

  await page.locator(".own-input summary").click();
  const own = page.getByRole("textbox", { name: "Your own input" });
  await own.fill("1 4 \nS..G");
  await button(page, "Run this input").click();
  await textOf(printout(page, "Printed")).toMatch(/^3\s*$/);
  await textOf(page.locator(".outcome")).toMatch(/AC\s+Your own input/);

  await own.fill("1 2\nS.");
  await page.getByText("shown but not judged").waitFor();
  await button(page, "Run this input").click();
  await textOf(printout(page, "Printed")).toMatch(/^-1\s*$/);
  expect(await page.locator(".outcome").count()).toBe(0);
});

test("a program that hangs is given up on, before it wastes minutes", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/problems/maze");
  await page.getByLabel("Seconds a case").fill("3");
  await writeProgram(page, "for (;;);");
  await button(page, "Run").click();
  await page.getByText("ran out of time on 3 cases in a row").waitFor();
  expect(await page.locator(".case-squares .pending").count()).toBeGreaterThan(10);
});

test("every problem's page and its rules show the catalogue's statement, with the sample drawn", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/problems/nonesuch");
  await textOf(page.locator("h1")).toBe("No such problem");
  for (const { id, statement } of PROBLEMS) {
    for (const view of ["problems", "rules"]) {
      await page.goto(`${site.origin}/#/${view}/${id}`);
      await textOf(page.locator(".statement")).toContain(
        statement.output[0].en.replaceAll("`", ""),
      );
      await page.locator(".statement svg[role=img]").waitFor();
    }
  }
});
