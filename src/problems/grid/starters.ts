// Programs to start from, which read a size, a grid and any queries, and print nothing.
import type { Language, Phrase } from "../../core/phrase.ts";
import { type StarterSources, type Starters, startersFrom } from "../../judge/problem.ts";
import type { GridFormat } from "./format.ts";

type InputForm = Pick<GridFormat<unknown>, "header" | "cellType" | "queryNames">;

const INDICES: Phrase = {
  en: "grid[i][j] is the cell in row i and column j, both counted from 0.",
  ja: "grid[i][j] は i 行 j 列のマスです（どちらも 0 から数えます）。",
};

/** `notes` are comments that stand where the student's code goes, a line each. */
export function gridStarters(format: InputForm, notes: readonly Phrase[]): Starters {
  return startersFrom((language) => gridSources(format, notes, language));
}

/** Lines that read `Q` and the queries into `queries`, to follow those that read the grid. */
function queryReading({ cellType, queryNames: names }: InputForm): StarterSources {
  if (!names) return { cpp: "", python: "", javascript: "" };
  const fields = names.map((name, at) => `${name}: numbers[at${at > 0 ? ` + ${at}` : ""}]`);
  return {
    cpp: `
    struct Query { int ${names.join(", ")}; };
    int Q;
    cin >> Q;
    vector<Query> queries(Q);
    for (Query &query : queries) cin${names.map((name) => ` >> query.${name}`).join("")};`,
    python: `
Q = int(input())
queries = []
for _ in range(Q):
    ${names.join(", ")} = map(int, input().split())
    queries.append((${names.join(", ")}))`,
    javascript: `
const [Q, ...numbers] = words.slice(2 + ${cellType === "letters" ? "H" : "H * W"}).map(Number);
const queries = [];
for (let at = 0; at < ${names.length} * Q; at += ${names.length}) {
  queries.push({ ${fields.join(", ")} });
}`,
  };
}

function gridSources(
  format: InputForm,
  notes: readonly Phrase[],
  language: Language,
): StarterSources {
  const { header, cellType } = format;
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
  const queries = queryReading(format);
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
    ${reading.cpp}${queries.cpp}

${comments("    //")}
}
`,
    python: `${pythonHeader}
grid = [${reading.python} for _ in range(H)]${queries.python}

${comments("#")}
`,
    javascript: `const words = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);
const ${first} = Number(words[0]);
const ${second} = Number(words[1]);
const grid = ${reading.javascript}${queries.javascript}

${comments("//")}
`,
  };
}
