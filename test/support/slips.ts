// Right programs, and slips to make in them. Each slip names the finding that should come first.
import { edited } from "../problems/contract/examples.ts";

export const RIGHT = {
  python: `from collections import deque
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
seen = [[False] * cols for _ in range(rows)]
sizes = []
for top in range(rows):
    for left in range(cols):
        if grid[top][left] == "#" and not seen[top][left]:
            size = 0
            seen[top][left] = True
            todo = deque([(top, left)])
            while todo:
                y, x = todo.popleft()
                size += 1
                for dy in range(-1, 2):
                    for dx in range(-1, 2):
                        ny, nx = y + dy, x + dx
                        if 0 <= ny < rows and 0 <= nx < cols:
                            if grid[ny][nx] == "#" and not seen[ny][nx]:
                                seen[ny][nx] = True
                                todo.append((ny, nx))
            sizes.append(size)
print(len(sizes))
print(*sorted(sizes))
`,
  cpp: `#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;
int rows, cols;
vector<string> grid;
int dy[] = {-1, -1, -1, 0, 0, 1, 1, 1};
int dx[] = {-1, 0, 1, -1, 1, -1, 0, 1};
int sink(int y, int x) {
  grid[y][x] = '.';
  int size = 1;
  for (int k = 0; k < 8; k++) {
    int ny = y + dy[k], nx = x + dx[k];
    if (ny < 0 || ny >= rows || nx < 0 || nx >= cols) continue;
    if (grid[ny][nx] == '#') size += sink(ny, nx);
  }
  return size;
}
int main() {
  cin >> rows >> cols;
  grid.resize(rows);
  rep(y, rows) cin >> grid[y];
  vector<int> sizes;
  rep(y, rows) rep(x, cols) {
    if (grid[y][x] == '#') sizes.push_back(sink(y, x));
  }
  sort(sizes.rbegin(), sizes.rend());
  int count = sizes.size();
  cout << count << endl;
  while (!sizes.empty()) {
    cout << sizes.back() << " ";
    sizes.pop_back();
  }
}
`,
  javascript: `const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const grid = lines.slice(1).map((line) => [...line]);
const sizes = [];
grid.forEach((row, top) => row.forEach((_, left) => {
  const todo = [[top, left]];
  let size = 0;
  let next = 0;
  while (next < todo.length) {
    const [y, x] = todo[next];
    next++;
    if (grid[y]?.[x] !== "#") continue;
    grid[y][x] = ".";
    size++;
    for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) todo.push([y + dy, x + dx]);
  }
  if (size > 0) sizes.push(size);
}));
console.log(sizes.length);
console.log(sizes.sort((a, b) => a - b).join(" "));
`,
};

export const FILES = { python: "main.py", cpp: "main.cpp", javascript: "main.js" };

const slip = (language, name, changes, line, basis, says = "") => {
  const source = edited(RIGHT[language], changes);
  return { problem: "islands", language, name, source, line, basis, says };
};

const SHARED = ["[[False] * cols for _ in range(rows)]", "[[False] * cols] * rows"];
const RESET_ONCE = ["            size = 0\n", "\n", "sizes = []", "sizes = []\nsize = 0"];

export const SLIPS = [
  slip("python", "a copied name", ["x + dx", "y + dx"], 17, "edit", "200 fresh inputs"),
  slip("python", "shared rows", SHARED, 4, "edit"),
  slip("python", "a reset in the wrong place", RESET_ONCE, 6, "edit"),
  slip("python", "both of those", [...SHARED, ...RESET_ONCE], 4, "edit", "and one more"),
  slip("python", "a block's indent", ["    sizes.append", "        sizes.append"], 22, "edit"),
  slip("python", "a missing pop", ["todo.popleft()", "todo[0]"], 13, "edit"),
  slip("python", "one bound", ["nx < cols", "nx <= cols"], 18, "edit"),
  slip("python", "no lower bounds", ["0 <= ny", "ny", "0 <= nx", "nx"], 18, "edit"),
  slip("python", "a prompt", ["input().split", 'input("Size? ").split'], 2, "edit"),
  slip(
    "python",
    "a crash that no edit mends",
    ["= y + dy, x + dx", "= grid[y][x + 60]"],
    17,
    "crash",
    "`x = 0`",
  ),
  slip(
    "python",
    "a loop that no edit mends",
    ["y, x = todo.popleft()", "y, x = [*todo][0]", "print(len(sizes))", "print(sum([]))"],
    12,
    "hang",
    "the size of `todo` stays",
  ),
  slip(
    "cpp",
    "a vector's index",
    ["ny < 0 || ", ""],
    17,
    "crash",
    "`ny` was -1, which is outside `grid`",
  ),
  slip(
    "cpp",
    "an array's index",
    ["k < 8", "k <= 9"],
    15,
    "crash",
    "index 8 of an array of type int",
  ),
  slip(
    "cpp",
    "an empty vector",
    ["!sizes.empty()", "count-- >= 0"],
    33,
    "crash",
    "`back` on `sizes`, which was empty",
  ),
  slip(
    "cpp",
    "an overflow",
    ["= sizes.size();", "= sizes.size();\n  count += 2147483647;"],
    31,
    "crash",
    " + 2147483647",
  ),
  slip(
    "cpp",
    "a missing pop",
    ["    sizes.pop_back();\n", ""],
    32,
    "hang",
    "the size of `sizes` stays",
  ),
  slip("cpp", "no mark", ["  grid[y][x] = '.';", ""], 17, "hang", "called itself"),
  slip("cpp", "== for =", ["[x] = '.'", "[x] == '.'"], 12, "warning", "assigns nothing"),
  slip(
    "cpp",
    "a comparison before &",
    ["grid[ny][nx] == '#'", "grid[ny][nx] & 63 == 35"],
    17,
    "warning",
    "before `&`",
  ),
  slip(
    "cpp",
    "a chained comparison",
    ["ny < 0 || ny >= rows", "!(0 <= ny < rows)"],
    16,
    "warning",
    "gives 0 or 1",
  ),
  slip(
    "cpp",
    "a label",
    ["cout << count", 'cout << "Islands: " << count'],
    31,
    "warning",
    "`Islands:`",
  ),
  slip("javascript", "a missing row", ["grid[y]?.[x]", "grid[y][x]"], 11, "crash", "TypeError"),
  slip(
    "javascript",
    "a counter that stands still",
    ["    next++;\n", ""],
    8,
    "hang",
    "`next` stays 0",
  ),
];

/** The source with a finding's edit made. */
export function withEdit(source, edit) {
  const lines = source.split("\n").map((text) => ({ above: [], text }));
  for (const { line, before, after } of edit) {
    lines[line - 1] ??= { above: [] };
    if (before === undefined) lines[line - 1].above.push(after);
    else lines[line - 1].text = lines[line - 1].text === before ? after : "not the line";
  }
  return lines.flatMap(({ above, text }) => [...above, text ?? []].flat()).join("\n");
}
