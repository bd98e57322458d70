// Programs to start from, which read a size and a grid, and print nothing.
import type { Language, Phrase } from "../../core/phrase.ts";
import { type StarterSources, type Starters, startersFrom } from "../../judge/problem.ts";
import type { GridFormat } from "./format.ts";

type InputForm = Pick<GridFormat<unknown>, "header" | "cellType">;

const INDICES: Phrase = {
  en: "grid[i][j] is the cell in row i and column j, both counted from 0.",
  ja: "grid[i][j] は i 行 j 列のマスです（どちらも 0 から数えます）。",
};

/** `notes` are comments that stand where the student's code goes, a line each. */
export function gridStarters(format: InputForm, notes: readonly Phrase[]): Starters {
  return startersFrom((language) => gridSources(format, notes, language));
}

function gridSources(
  { header, cellType }: InputForm,
  notes: readonly Phrase[],
  language: Language,
): StarterSources {
  const [first, second] = header.split(/\s/);
  const comments = (mark: string) =>
    [INDICES, ...notes].map((note) => `${mark} ${note[language]}`).join("\n");
  const reading = {
    letters: {
      cpp: "vector<string> grid(H);\n    for (string &row : grid) cin >> row;",
      python: "input()",
      javascript: "words.slice(2, 2 + H);",
    },
    integers: {
      cpp: "vector<vector<int>> grid(H, vector<int>(W));\n    for (vector<int> &row : grid) {\n        for (int &cell : row) cin >> cell;\n    }",
      python: "list(map(int, input().split()))",
      javascript:
        "[];\nfor (let i = 0; i < H; i++) grid.push(words.slice(2 + i * W, 2 + (i + 1) * W).map(Number));",
    },
  }[cellType];
  const pythonHeader = header.includes("\n")
    ? `${first} = int(input())\n${second} = int(input())`
    : `${first}, ${second} = map(int, input().split())`;
  return {
    cpp: `#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    int H, W;
    cin >> ${first} >> ${second};
    ${reading.cpp}

${comments("    //")}
}
`,
    python: `${pythonHeader}
grid = [${reading.python} for _ in range(H)]

${comments("#")}
`,
    javascript: `const words = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);
const ${first} = Number(words[0]);
const ${second} = Number(words[1]);
const grid = ${reading.javascript}

${comments("//")}
`,
  };
}
