import { expect, test } from "vitest";
import { examples } from "../../scripts/build-packages.js";
import { findProblem, PROBLEMS } from "../../src/problems/catalogue.ts";
import { LESSONS } from "../../src/problems/course/lessons.ts";
import { STEPS } from "../../src/problems/course/steps.ts";
import { manageAddress, playerAddress } from "../support/web/classes.ts";
import { playInContest, rightly, submitBatch } from "../support/web/games.ts";
import {
  button,
  centreOf,
  confirm,
  eventually,
  figure,
  siteForTests,
  textOf,
  writeProgram,
} from "../support/web/harness.ts";
import { PHONE } from "../support/web/site.ts";
import {
  chooseLanguage,
  finished,
  mazeInJavaScript,
  printout,
  runProgram,
} from "./problem/programs.ts";

const site = await siteForTests();
const { client } = site;

const NEIGHBOURS = `H, W = map(int, input().split())
rows = ["." * (W + 2)] + ["." + input() + "." for _ in range(H)] + ["." * (W + 2)]
mine = lambda i, j: sum(row[j - 1:j + 2].count("#") for row in rows[i - 1:i + 2])
for i in range(1, H + 1): print("".join("#" if rows[i][j] == "#" else str(mine(i, j)) for j in range(1, W + 1)))
`;

const link = (page, name) => page.getByRole("link", { name });
const titleOf = (id) => findProblem(id).title.en;

const EXAMPLES = Object.entries(await examples());

function modelOf(id, ending) {
  return EXAMPLES.find(
    ([path]) => path.startsWith(`${id}/accepted/`) && path.endsWith(ending),
  )?.[1];
}

async function visitWithBests(scores, hash) {
  const page = await site.visit("#/rules");
  const bests = Object.entries(scores).map(([problem, score]) => ({ problem, score }));
  await page.evaluate((all) => localStorage.setItem("masume.v1.bests", JSON.stringify(all)), bests);
  await page.goto(`${site.origin}/${hash}`);
  return page;
}

test("every step has a lesson with a picture of a real case, and every problem has hints", () => {
  for (const { id } of STEPS) {
    const { problem, input } = LESSONS[id].picture;
    expect(findProblem(problem).isCase(input), id).toBe(true);
  }
  expect(PROBLEMS.filter(({ statement }) => statement.hints.length === 0)).toEqual([]);
});

test("every batch problem has a model solution in each of the page's languages", () => {
  for (const { id } of PROBLEMS.filter(({ kind }) => kind === "batch")) {
    for (const ending of [".py", ".cpp", ".js"])
      expect(modelOf(id, ending), id + ending).toBeTruthy();
  }
});

test("a newcomer goes from the front page through a lesson and hints to the second problem", {
  timeout: 400_000,
}, async () => {
  const page = await site.visit("", { isNewcomer: true });
  await link(page, `Start with “${titleOf("neighbours")}”`).click();
  await link(page, "Read the lesson").click();
  await textOf(page.locator("h1")).toBe("Step 1: Indices and padding");
  await page.locator(".lesson svg[role=img]").waitFor();
  await link(page, titleOf("neighbours")).click();
  expect(await page.getByLabel("Language", { exact: true }).inputValue()).toBe("python");

  const hints = () => eventually(() => page.locator(".hints li").count());
  await hints().toBe(0);
  await button(page, /^Show hint 1/).click();
  await hints().toBe(1);
  await button(page, /^Show hint 2/).click();
  await hints().toBe(2);
  await textOf(page.locator(".model")).toContain("once you score 100 points");

  await runProgram(page, NEIGHBOURS);
  await button(page, "Show the model solution").click();
  await textOf(printout(page, "Model solution in Python")).toBe(modelOf("neighbours", ".py"));
  await textOf(page.locator(".cm-content")).toContain("mine = lambda");
  await chooseLanguage(page, "JavaScript");
  await textOf(printout(page, "Model solution in JavaScript")).toBe(modelOf("neighbours", ".js"));

  await link(page, `Next: ${titleOf("conveyor")}`).click();
  await link(page, "All problems").click();
  await textOf(page.locator(".course-progress")).toBe(`1 of ${PROBLEMS.length} solved`);
  await textOf(page.locator(".step").first()).toContain("1 of 2 solved");
  await link(page, "Masume").click();
  await link(page, `Go on with “${titleOf("conveyor")}”`).waitFor();
});

test("on a phone, the first screen has both offers and the castle's form", async () => {
  const page = await site.visit("", PHONE);
  for (const part of [link(page, "Start with"), page.getByRole("textbox").first()]) {
    expect((await centreOf(part)).y).toBeLessThan(PHONE.viewport.height);
  }
  await link(page, "Make a contest").click();
  await page.getByRole("heading", { name: "Make a contest" }).waitFor();
});

test("someone who wrote JavaScript without ever choosing it keeps it", async () => {
  const page = await site.visit("#/rules", { isNewcomer: true });
  await page.evaluate(() => localStorage.setItem("masume.v1.program.maze.javascript", '"// mine"'));
  await page.goto(`${site.origin}/#/problems/maze`);
  await textOf(page.locator(".cm-content")).toBe("// mine");
  await page.goto(`${site.origin}/#/problems/castle`);
  await textOf(page.locator(".cm-content")).toContain("require(");
});

test("golf is solved near par, and the jigsaw's model earns full marks in the page", {
  tags: ["slow"],
  timeout: 400_000,
}, async () => {
  const page = await visitWithBests({ jigsaw: 100, "jigsaw-golf": 80 }, "#/problems/jigsaw-golf");
  await button(page, "Show the model solution").click();
  const solver = await printout(page, "Model solution in JavaScript").innerText();
  await page.goto(`${site.origin}/#/problems/jigsaw`);
  await textOf(page.locator(".model")).toContain("once you score 160 points");
  await runProgram(page, solver);
  await textOf(figure(page, "Score")).toBe("160 / 160");
});

test("a contest shows help only if its owner says so, and a model only to whoever solved it there", async () => {
  const contest = await client.createContest({
    title: "Club",
    problems: [{ id: "maze" }, { id: "diagonals" }],
  });
  const pass = await playInContest(client, contest, "Aoi");
  const page = await visitWithBests({ maze: 100 }, playerAddress(pass));
  await link(page, `Write and submit: ${titleOf("maze")}`).click();
  await button(page, "Submit").waitFor();
  expect(await page.locator(".hints, .model, .lesson-link, .solved-offer").count()).toBe(0);

  const owner = await site.visit(manageAddress(contest, "tab=settings"));
  await owner.getByText("practice outside the contest always has").waitFor();
  await owner.getByLabel("Show lessons, hints and model solutions").check();
  await button(owner, `Adjust: ${titleOf("maze")}`).click();
  await owner.getByLabel("Its time limit").fill("61");
  await owner.getByText("Give from 0.1 to 60 seconds.").waitFor();
  await owner.getByLabel("Its time limit").fill("7.5");
  await owner.getByLabel("Its memory limit").fill("512");
  await button(owner, "Save").click();

  await textOf(page.locator(".heading").first()).toContain("7.5 seconds and 512 MiB");
  await link(page, "Read the lesson").click();
  await link(page, "Back to the problem").click();
  await button(page, /^Show hint 1/).waitFor();
  await submitBatch(client, pass, "diagonals", rightly);
  await textOf(page.locator(".model")).toContain("100 points for this problem in the contest");
  await writeProgram(page, mazeInJavaScript());
  await confirm(page, "Submit");
  await finished(page);
  await button(page, "Show the model solution").waitFor();
});

test("a contest that cannot be loaded still gives the editor, and its limits once it can", async () => {
  const contest = await client.createContest({
    title: "Club",
    problems: [{ id: "maze", timeLimit: 7 }],
  });
  const pass = await playInContest(client, contest, "Aoi");
  const page = await site.visit(playerAddress(pass), { expected: /ERR_FAILED/ });
  await link(page, `Write and submit: ${titleOf("maze")}`).waitFor();
  let isCut = true;
  await page.route(/\/api\/v1\/contests/, (route) => (isCut ? route.abort() : route.continue()));
  await page.goto(`${site.origin}/#/problems/maze/${contest.id}`);
  await textOf(page.getByRole("alert")).toContain("cannot be reached");
  await page.locator(".editor").waitFor();
  isCut = false;
  await button(page, "Try again").click();
  await textOf(page.locator("main")).toContain("7 s");
});
