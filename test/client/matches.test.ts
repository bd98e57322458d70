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
  ["go", "a := `x` // one", "a:=`x` /* two */"],
  ["rust", "fn f(a: &'a str) {} // one", "fn f(a:&'a str){} // two"],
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
  ["go", "a := `x // y`", "a := `x // z`"],
  ["go", "a := `x y`", "a := `x  y`"],
  ["java", 'a = """\n// y\n""";', 'a = """\n// z\n""";'],
  ["rust", 'let a = r#"" // y"#;', 'let a = r#"" // z"#;'],
  ["rust", 'let a = "\n// y\n";', 'let a = "\n// z\n";'],
  ["cpp", "int main(){queue<int> q;}", "int main(){stack<int> q;}"],
  ["cpp", "int main(){p.first;}", "int main(){p.second;}"],
  ["cpp", 'int main(){puts("a // b");}', 'int main(){puts("a // c");}'],
])("%s: %j does not match %j", (language, a, b) => {
  expect(match(language, a, b)).toBe(false);
});

test.each([
  ["#define F @(a,b)", "min", "max"],
  ["#define F(a) a * @(a,1)", "min", "max"],
  ["#define INF @\n", "INT32_MAX", "INT32_MIN"],
  ["#define INF (@)\n", "INT32_MAX", "INT32_MIN"],
  ["#define F(a) a+1\nint b = F(@);", "INT32_MAX", "INT32_MIN"],
  ["int a = @, b;", "INT32_MAX", "INT32_MIN"],
  ["int a = 2; int b = a * @(a, 1);", "min", "max"],
  ["int f(int a){return a < 1 && a > @;}", "INT32_MAX", "INT32_MIN"],
  ["int f(int a){return g(a, @);}", "M_PI", "M_E"],
  ["void f(int a, const @ &b){}", "uint8_t", "uint16_t"],
  ["int main(){cout << @;}", "fixed", "scientific"],
  ["int main(){transform(a, b, c, @);}", "tolower", "toupper"],
])("C++: in %j, the library's %s is not its %s", (text, a, b) => {
  expect(match("cpp", text.replace("@", a), text.replace("@", b))).toBe(false);
});

test.each([
  "int a = f(1, 2), *@, c[3];",
  "const int @ = 1;",
  "void f(const vector<pair<int, int>> &@){}",
  "struct P{}; P *@;",
  "void f(std::ostream &@){}",
  "struct P{int x;} @[9];",
  "typedef long long @; void f(@ &a){}",
  "using ll = long long; void f(ll &@){}",
  "int main(){for (auto &[a, @] : m) g(@);}",
  "int main(){for (auto @ : m) g(@);}",
  "enum E {@, B}; int a = @;",
  "template<class @> @ f(@ a){}",
  "#define @ 5\nint a = @;",
  "#define F(a, @) a+@\n",
  "function<int(int)> @ = g;",
])("C++: in %j, the author's name may change", (text) => {
  expect(match("cpp", text.replaceAll("@", "one"), text.replaceAll("@", "TWO"))).toBe(true);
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
