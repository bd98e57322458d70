// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are programs
import { expect, test } from "vitest";
import { distinctNames, safeName } from "../../src/web/contest/sources/file-names.ts";
import { Matches } from "../../src/web/contest/sources/matches.ts";
import { shapeOf } from "../../src/web/contest/sources/shape.ts";

const match = (language, a, b) => shapeOf({ language, text: a }) === shapeOf({ language, text: b });

test.each([
  [
    "python",
    "def f(a, b=1):\n    return a+b\nprint(f(2, b=3))",
    "# mine\r\ndef 和(x,y = 1):\r\n\t'''Adds.'''\r\n\treturn x + y # sum\r\n\r\nprint(和(2,y=3))",
  ],
  [
    "python",
    "h, (w, *z) = g()\ncount = [r.count(1) for r in z]",
    "a, (b, *c) = g()\nn = [s.count(1) for s in c]",
  ],
  ["python", "for i, j in x: print(f'{i} {j}')", "for a, b in x:\n  print(f'{a} {b}')"],
  [
    "python",
    "class A:\n def go(self): self.n = 1\nA().go()",
    "class B:\n def run(me): me.k = 1\nB().run()",
  ],
  [
    "python",
    "import sys as s\nf = lambda v: s.exit(v)",
    "import sys as t\ng = lambda w: t.exit(w)",
  ],
  [
    "javascript",
    "const [a, b] = f(); // x\nfor (const c of a) console.log(`${c} ${b}`);",
    "const [p,q]=f()\n/* y */ for(const r of p)console.log(`${r} ${q}`)",
  ],
  ["javascript", "function f(n) { return { at: n }.at }", "function g(m) { return { to: m }.to }"],
  [
    "cpp",
    "#define rep(i,n) for(int i=0;i<n;i++)\nvector<int> f(int size){vector<int> v(size);rep(k,v.size())v[k]=1;return v;}",
    "#define REP(j, m) for (int j = 0; j < m; j++)\n// mine\nvector<int> go(int n) {\n vector<int> a(n);\n REP(x, a.size()) a[x] = 1; /* ! */\n return a;\n}",
  ],
  ["cpp", "struct P{int x;}; int main(){P p; p.x=1;}", "struct Q{int y;}; int main(){Q q; q.y=1;}"],
  ["cpp", "int main(){int 高さ=1; return 高さ;}", "int main(){int h=1; return h;}"],
  ["java", "class A { } // x", "class A{}"],
])("%s: %j matches its copy", (language, a, b) => {
  expect(match(language, a, b)).toBe(true);
});

test.each([
  ["python", "a = 1\nprint(min(a, 2))", "a = 1\nprint(max(a, 2))"],
  ["python", "if a:\n  b()\n  c()", "if a:\n  b()\nc()"],
  ["python", "print('a # b')", "print('a # c')"],
  ["python", "print('a\\n b')", "print('a\\nb')"],
  ["python", "x = 1\nprint(f'{x} {x}')", "x = 1\nprint(f'{x}{x}')"],
  ["python", "for i, j in x: g[i][j]", "for i, j in x: g[j][i]"],
  ["python", "q.pop()", "q.popleft()"],
  ["python", "print(1, end='')", "print(1, sep='')"],
  ["python", "from heapq import heappush\nheappush(a)", "from heapq import heappop\nheappop(a)"],
  ["javascript", "let a = Math.min(1, 2)", "let a = Math.max(1, 2)"],
  ["javascript", "let a = 1 < 2", "let a = 1 <= 2"],
  ["cpp", "int f(int a){return min(a,1);}", "int f(int a){return max(a,1);}"],
  ["cpp", "int main(){queue<int> q;}", "int main(){stack<int> q;}"],
  ["cpp", "int main(){p.first;}", "int main(){p.second;}"],
  ["cpp", 'int main(){puts("a // b");}', 'int main(){puts("a // c");}'],
])("%s: %j does not match %j", (language, a, b) => {
  expect(match(language, a, b)).toBe(false);
});

test("starters, empty sources and a player's own repeats are not flagged", () => {
  const python = (text) => ({ language: "python", text });
  const matches = new Matches([python("n = input() # Go on.")]);
  const texts = {
    a: ["m = input()", "# nothing", "print(1)", "print( 1 )", "x = 2"],
    b: ["n = input()", "", "y = 2"],
  };
  for (const [id, own] of Object.entries(texts))
    for (const text of own) matches.add(python(text), { player: { id }, text });
  expect(matches.groups().map((group) => group.map(({ text }) => text))).toEqual([
    ["x = 2", "y = 2"],
  ]);
});

test("file names are safe on Windows, and distinct", () => {
  const names = ["../a", "CON", "nul.txt", "Jr.", 'a<>:"\\|?*b', "..", "山田 太郎"];
  expect(names.map(safeName)).toEqual([
    "_._a",
    "_CON",
    "_nul.txt",
    "Jr_",
    "a________b",
    "__",
    "山田 太郎",
  ]);
  expect(Buffer.byteLength(safeName("𠮷".repeat(90)))).toBe(200);
  const nameOf = distinctNames();
  const asked = [
    ["1", "a/b"],
    ["2", "A?B"],
    ["3", "a_b (2)"],
    ["1", "renamed"],
  ];
  expect(asked.map(([id, name]) => nameOf(id, name))).toEqual([
    "a_b",
    "A_B (2)",
    "a_b (2) (2)",
    "a_b",
  ]);
});
