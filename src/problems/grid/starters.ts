import type { Language, Phrase } from "../../core/phrase.ts";
import { type StarterSources, type Starters, startersFrom } from "../../judge/problem.ts";

export interface GridInput {
  cells: "integers" | "letters";
  /** `H W` on one line unless it says otherwise. */
  header?: "H W" | "W H" | "H\nW";
  /** Comments that stand where the student's code goes, a line each. */
  notes: readonly Phrase[];
}

const INDICES: Phrase = {
  en: "grid[i][j] is the cell in row i and column j, both counted from 0.",
  ja: "grid[i][j] は i 行 j 列のマスです（どちらも 0 から数えます）。",
};

/** For a problem whose input is a size and then a grid. They read it, and print nothing. */
export function gridStarters(input: GridInput): Starters {
  return startersFrom((language) => gridSources(input, language));
}

function gridSources(input: GridInput, language: Language): StarterSources {
  const { cells, header = "H W", notes } = input;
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
  }[cells];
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
