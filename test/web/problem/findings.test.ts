// Findings in the editor, and beside a submission's source.
import { expect, test } from "vitest";
import { manageAddress, playerAddress } from "../../support/web/classes.ts";
import {
  button,
  confirm,
  eventually,
  siteForTests,
  textOf,
  writeProgram,
} from "../../support/web/harness.ts";
import {
  CASTLE_IN_CPP,
  chooseLanguage,
  finished,
  firstGroupOf,
  MAZE_IN_PYTHON,
  runProgram,
  visitAsPlayer,
} from "./programs.ts";

const site = await siteForTests();
const { client } = site;
const listed = (page) => page.locator(".findings li");
const looking = (page) => page.getByText("Looking for the line…");
const searched = (page) => eventually(() => button(page, "Stop").isDisabled()).toBe(true);

const SLIP = "ny, nx = y + dy, y + dx";
const MAZE_WITH_SLIP = `from collections import deque
H, W = map(int, input().split())
grid = [input() for _ in range(H)]
start = divmod("".join(grid).index("S"), W)
moves, queue = {start: 0}, deque([start])
while queue:
    y, x = queue.popleft()
    for dy, dx in (-1, 0), (1, 0), (0, -1), (0, 1):
        ${SLIP}
        if 0 <= ny < H and 0 <= nx < W and grid[ny][nx] != "#" and (ny, nx) not in moves:
            moves[ny, nx] = moves[y, x] + 1
            queue.append((ny, nx))
print(moves.get(divmod("".join(grid).index("G"), W), -1))
`;

async function visitIn(language, problem) {
  const page = await site.visit(`#/problems/${problem}`);
  await chooseLanguage(page, language);
  return page;
}

test("a slip is marked, its change waits to be asked for, and the coach sees it and can withhold it", {
  timeout: 400_000,
}, async () => {
  const { page, pass, owner } = await visitAsPlayer(site, firstGroupOf("maze"));
  await chooseLanguage(page, "Python");
  await writeProgram(page, MAZE_WITH_SLIP);
  await confirm(page, "Submit");
  await finished(page);
  await textOf(listed(page).first()).toMatch(/^Line 9: /);
  await searched(page);
  await textOf(page.locator(".cm-errorLine").first()).toContain(SLIP);
  const mended = page.locator(".findings ins").first();
  expect(await mended.isVisible()).toBe(false);
  await page.getByText("Show the change").first().click();
  await textOf(mended).toContain("x + dx");
  await textOf(page.locator(".findings del").first()).toContain(SLIP);
  await textOf(page.locator(".cm-content")).toContain(SLIP);

  const name = { player: pass.id, problem: "maze", number: 1 };
  await eventually(async () => (await client.submission(owner, name)).findings[0]?.line).toBe(9);
  const query = `player=${pass.id}&problem=maze&submission=1`;
  const contest = { id: owner.contest, ownerToken: owner.token };
  const coach = await site.visit(manageAddress(contest, "tab=settings"));
  await coach.getByLabel("Let players see the change").uncheck();
  await button(coach, "Save").click();
  await eventually(() => page.getByText("Show the change").count()).toBe(0);
  await textOf(listed(page).first()).toMatch(/^Line 9: /);

  await coach.goto(`${site.origin}/${manageAddress(contest, `tab=players&${query}`)}`);
  await textOf(coach.locator(".source .marked").first()).toContain(SLIP);
  await coach.getByText("come from the student's machine").waitFor();
  await coach.getByText("Show the change").first().click();
  await textOf(coach.locator(".findings ins").first()).toContain("x + dx");

  await page.goto(`${site.origin}/${playerAddress(pass)}?${query}`);
  await textOf(page.locator(".source .marked").first()).toContain(SLIP);
  expect(await page.getByText(/Show the change|student's machine/).count()).toBe(0);

  await page.goto(`${site.origin}/#/problems/maze/${pass.contest}`);
  await button(page, "日本語").click();
  await textOf(listed(page).first()).toMatch(/^9行目/);
  await textOf(page.locator(".cm-errorMessage").first()).toMatch(/[ぁ-ん]/);
});

test("a C++ program that passes is still told of a warning, in amber", {
  tags: ["slow"],
  timeout: 400_000,
}, async () => {
  const page = await visitIn("C++", "castle");
  await runProgram(page, CASTLE_IN_CPP.replace("int rooms = 0,", "int rooms,"));
  await textOf(listed(page).first()).toMatch(/^Line \d+, warning: .*rooms/);
  await textOf(page.locator(".cm-warningLine").first()).toContain("rooms");
  expect(await page.locator(".cm-errorLine").count()).toBe(0);
});

test("an index outside a vector is marked on the student's own line, once", {
  tags: ["slow"],
  timeout: 400_000,
}, async () => {
  const page = await visitIn("C++", "castle");
  const outside = "  vector<int> sizes(H);\n  sizes[H] = 1;\n  int rooms";
  await runProgram(page, CASTLE_IN_CPP.replace("  int rooms", outside));
  await textOf(listed(page).first()).toMatch(/^Line 14: /);
  await searched(page);
  await textOf(page.locator(".cm-errorLine")).toContain("sizes[H] = 1;");
  expect(await page.locator(".cm-errorMessage").count()).toBe(1);
});

test("the search outlasts a look at another page, and Stop ends it and keeps the verdict", {
  tags: ["slow"],
  timeout: 400_000,
}, async () => {
  const page = await visitIn("Python", "maze");
  // The search waits for its code, so it cannot end by itself first.
  await page.route(/\/find-[^/]*\.js$/, () => {});
  await runProgram(page, `${MAZE_IN_PYTHON}print("done")\n`);
  await looking(page).waitFor();
  await page.getByRole("link", { name: "All problems" }).click();
  await page.locator(".problem-list").first().waitFor();
  await page.goBack();
  await looking(page).waitFor();
  await button(page, "Stop").click();
  await searched(page);
  expect(await looking(page).count()).toBe(0);
  await finished(page);
});
