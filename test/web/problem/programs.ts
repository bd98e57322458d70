// Programs for the page's tests, and the steps that they share.
import { findProblem } from "../../../src/problems/catalogue.ts";
import { hostContest } from "../../support/remote.ts";
import { button, writeProgram } from "../../support/web/harness.ts";

/** `plus: 1` counts cells where it should count moves. */
export const mazeInJavaScript = ({ plus = 0 } = {}) => `
const [H, W, ...grid] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);
const start = grid.join("").indexOf("S");
const queue = [[Math.floor(start / W), start % W, 0]], seen = new Set([start]);
let answer = -1;
for (const [i, j, moves] of queue) {
  if (grid[i][j] === "G") answer = moves + ${plus};
  for (const [k, l] of [[i - 1, j], [i + 1, j], [i, j - 1], [i, j + 1]]) {
    if ((grid[k]?.[l] ?? "#") === "#" || seen.has(k * W + l)) continue;
    seen.add(k * W + l);
    queue.push([k, l, moves + 1]);
  }
}
console.log(answer);`;

export const MAZE_IN_PYTHON = `from collections import deque
H, W = map(int, input().split())
grid = [input() for _ in range(H)]
start = divmod("".join(grid).index("S"), W)
moves, queue = {start: 0}, deque([start])
while queue:
    i, j = queue.popleft()
    for k, l in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
        if 0 <= k < H and 0 <= l < W and grid[k][l] != "#" and (k, l) not in moves:
            moves[k, l] = moves[i, j] + 1
            queue.append((k, l))
print(moves.get(divmod("".join(grid).index("G"), W), -1))
`;

export const CASTLE_IN_CPP = `#include <bits/stdc++.h>
using namespace std;
int H, W, walls[50][50], seen[50][50];
int room(int i, int j) {
  if (seen[i][j]++) return 0;
  int di[] = {0, -1, 0, 1}, dj[] = {-1, 0, 1, 0}, cells = 1;
  for (int d = 0; d < 4; d++) if (!(walls[i][j] >> d & 1)) cells += room(i + di[d], j + dj[d]);
  return cells;
}
int main() {
  cin >> H >> W;
  for (int i = 0; i < H; i++) for (int j = 0; j < W; j++) cin >> walls[i][j];
  int rooms = 0, largest = 0;
  for (int i = 0; i < H; i++) for (int j = 0; j < W; j++)
    if (int cells = room(i, j)) rooms++, largest = max(largest, cells);
  cout << rooms << "\\n" << largest << "\\n";
}
`;

/** A contest's problem with only its smallest cases, which are worth 30 points. */
export function firstGroupOf(id) {
  const cases = findProblem(id).cases.filter(({ group }) => group === "basic");
  return { id, cases: cases.map(({ name }) => name) };
}

export const chooseLanguage = (page, name) =>
  page.getByLabel("Language", { exact: true }).selectOption(name);

export const finished = (page) => page.getByText(/^Finished\./).waitFor({ timeout: 380_000 });

/** Writes a program, presses a button that runs it, and waits for the end. */
export async function runProgram(page, source, control = "Run") {
  await writeProgram(page, source);
  await button(page, control).click();
  await finished(page);
}

export const printout = (page, label) => page.getByRole("group", { name: label, exact: true });

/** A contest of one problem with two submissions each, and that problem's page as its player sees it. */
export async function visitAsPlayer(site, problem, options) {
  const { owner, join } = await hostContest(site.client, {
    problems: [problem],
    maxSubmissions: 2,
  });
  const pass = await join("Aoi");
  const page = await site.visit("#/rules", options);
  const joined = [{ contest: pass.contest, token: pass.token, title: "Practice" }];
  await page.evaluate(
    (text) => localStorage.setItem("masume.v1.joined", text),
    JSON.stringify(joined),
  );
  await page.goto(`${site.origin}/#/problems/${problem.id}/${pass.contest}`);
  return { page, pass, owner };
}
