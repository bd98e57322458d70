// Right and wrong programs for `maze-areas`, most of them one edit away from a plain solution. Each
// names the verdicts that its cases get; NJ is for the page alone, and means that it must decline.
import { edited } from "../problems/contract/examples.ts";

const CPP = `#include <bits/stdc++.h>
using namespace std;
int H, W;
char g[50][51];
bool seen[50][50];
//top
void flood(int i, int j) {
  if (i < 0 || j < 0 || i >= H || j >= W || g[i][j] == '#' || seen[i][j]) return;
  seen[i][j] = true;
  flood(i + 1, j), flood(i - 1, j), flood(i, j + 1), flood(i, j - 1);
}
int main() {
  cin >> H >> W;
  for (int i = 0; i < H; i++) cin >> g[i];
  int areas = 0;
  //body
  for (int i = 0; i < H; i++)
    for (int j = 0; j < W; j++)
      if (g[i][j] == '.' && !seen[i][j]) areas++, flood(i, j);
  cout << areas << endl;
}
`;

const PYTHON = `import sys
sys.setrecursionlimit(10**6)
def main():
    H, W = map(int, input().split())
    g = [list(input()) for _ in range(H)]
    #body
    def flood(i, j):
        if not (0 <= i < H and 0 <= j < W) or g[i][j] != ".":
            return 0
        g[i][j] = "#"
        for di, dj in (1, 0), (-1, 0), (0, 1), (0, -1):
            flood(i + di, j + dj)
        return 1
    print(sum(flood(i, j) for i in range(H) for j in range(W)))
main()
`;

const JAVASCRIPT = `const fs = require("fs");
const g = fs.readFileSync(0, "utf8").trim().split("\\n").slice(1).map((row) => [...row]);
//body
function flood(i, j) {
  const todo = [[i, j]];
  for (const [y, x] of todo) {
    if (g[y]?.[x] !== ".") continue;
    g[y][x] = "#";
    todo.push([y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]);
  }
  return Number(todo.length > 1);
}
console.log(g.flatMap((row, i) => row.map((_, j) => flood(i, j))).reduce((a, b) => a + b));
`;

const variants = (language, base, rows) =>
  rows.map(([name, verdicts, ...edits]) => ({
    name: `${language}: ${name.replace(/^\*+/, "")}`,
    isForRelease: name.startsWith("*"),
    isForEveryChange: name.startsWith("**"),
    problem: "maze-areas",
    language,
    source: edited(base, edits),
    verdicts,
  }));

const PRINT = "cout << areas << endl;";
const READ = "cin >> g[i];";
const top = (text) => ["//top", text];
const body = (text) => ["//body", text];
const headers = (...names) => [
  "#include <bits/stdc++.h>",
  names.map((name) => `#include <${name}>`).join("\n"),
];
const DEEP =
  "int descend(int n) { if (n == 0) return 0; int below = descend(n - 1); seen[0][0] = false; return below + H; }";

// A star marks those that a release must pass, and two stars those that run on every change too.
// biome-ignore format: a program to a row
const CPP_ROWS = [
  ["plain", "AC"],
  ["**long, with its suffixes, limits and formats", "AC", ...top("const long INF = 1L << 60; void show(long) {}\nvoid show(long long) {}"), ...body("unsigned long mask = 1UL << 40; int64_t wide = max(int64_t(0), 0L); areas += (INF < 1e18) + (mask == 0) + wide + (LONG_MAX < 1e18) + (__builtin_popcountl(mask) != 1) + (labs(-INF) != stol(to_string(INF)));"), PRINT, 'string none; printf("%.0ld%.0lu%.0d%d\\n", 0L, none.size(), none.size(), areas);'],
  ["long read by scanf", "AC", "cin >> H >> W;", 'long h = -1, w = -1; scanf("%ld %ld", &h, &w); H = h >> 32 ? 0 : h, W = w;'],
  ["long printed by %d", "AC", PRINT, 'printf("%.0d%d\\n", 0L, (long)areas);'],
  ["%d cuts a long long", "WA", PRINT, 'printf("%d\\n", ((1LL << 32) + 9999));'],
  ["printf with stars, characters and reals", "AC", PRINT, `char text[99]; sprintf(text, "%*d%c%%%.1f%s%.1Lf", 2, 7, 'x', 1.5f, "y", 2.5L); printf("%d\\n", areas + strcmp(text, " 7x%1.5y2.5"));`],
  ["int defined as long long", "AC", ...top("#define int long long"), "int main", "signed main"],
  ["long defined as long long", "AC", ...top("#define long long long"), ...body("long big = 1; areas += (big << 40) == 0;")],
  ["a macro that ends in long", "AC", ...top("#define ll long\nlong one = 1;"), ...body("areas += (one << 40) == 0 || sizeof(ll) != 8;")],
  ["long double and long int", "AC", ...body("long double half = 0.5L; long unsigned int n = 1; areas += sizeof n != 8 || half != 0.5;")],
  ["a cast to long", "AC", ...body("areas += (long(H) << 40 >> 40) - H + long{0} + long(*seen[0]);")],
  ["a size compared with a long", "AC", ...body("areas += max(string().size(), 0UL);")],
  ["a size compared with a size_t", "AC", ...body("size_t most = 0; areas += max(string().size(), most);")],
  ["a difference of iterators compared with a long", "NJ", ...body("areas += max(g[0] - g[0], 0L);")],
  ["**sizes and failed searches in 64 bits", "AC", ...top("#define DOWN(i, n) for (long long i = (n) - 1; i >= 0; i--)"), ...body(`vector<int> none; DOWN(i, none.size()) areas += none[i]; DOWN(i, strlen("")) areas++; string row = g[0]; long long wide = row.find('x'); int narrow = row.rfind('x'); areas += (wide != -1) + (wide != string::npos) + (narrow < row.npos) + ((long long)row.find('x') != string::npos) + ((long long)row.find('x') != -1) + (row.find('x') < W) + (row.substr(0, row.find('x')) != row);`)],
  ["sizes beside a size_t", "AC", ...body(`string row = "abc"; size_t i = 0, none = row.find('x'); long long copied = none; std::size_t read = -1; sscanf("7", "%zu", &read); unordered_set<int, Hash> one{1}; areas += (i - 1 + row.size()) % row.size() - 2 + (none != row.rfind('x')) + (copied != -1) + (read != 7) + !one.count(1) + (*set<long long>{4294967295}.find(4294967295) < 0);`), ...top("struct Hash { size_t operator()(int n) const { return n; } };")],
  ["the largest size_t", "AC", ...top("template <class T> int cells(const T&) { return 1; }\ntemplate <class T, size_t N> int cells(const array<T, N>&) { return N; }"), ...body(`vector<int> none; size_t most = -1, failed = (size_t)string().find('x'), last = size(none) - 1; { vector<int> size(1); } char text[30]; sprintf(text, "%zu", most); areas += (most != SIZE_MAX) + (failed != string::npos) + (last != most) + (strlen(text) != 20) + (cells(array<int, 3>()) != 3);`)],
  ["a misspelt builtin", "CE", ...body("areas += __builtin_popcont(0);")],
  ["addresses in macros, and a range from a first row", "AC", ...top("int dp[5][5];\n#define ALL dp[0], dp[0] + 25\n#define AT(i, j) *(dp[0] + (i) * 5 + (j))"), ...body("\nfill(ALL, 0);\nfill(*dp, dp[5], 0);\nareas += AT(4, H % 5);\n")],
  ["a size and a find that are no size_t", "AC", ...top("struct Sets { int all = 0; int& size() { return all; } } sets;"), ...body("sets.size() = -1; set<int> one{0}; areas += (sets.size() > 0) + *one.find(0) + (one.find(1) != one.end()) + ((int)vector<int>().size() - 1 > 0);")],
  ["a loop up to size() - 1 of nothing", "RTE", ...body("vector<int> none; for (int i = 0; i < none.size() - 1; i++) areas += none[i];")],
  ["the names of GCC's library for types", "AC", ...top("using namespace __gnu_cxx;\n#define ONE uint(1)\nvector<ushort> none;"), ...body("ulong big = ONE; areas += (big << 40) == 0;")],
  ["a function that only GCC's library has", "NJ", ...body("areas += bitset<9>(1)._Find_first();")],
  ["*a vector never resized", "RTE", ...top("vector<int> marks;"), ...body("areas += marks[0];")],
  ["a vector read before its bounds test", "RTE", ...body("vector<int> row(W); for (int j = -1; j < W; j++) areas += row[j] == 9 && j >= 0;")],
  ["a vector of bool, one before its start", "RTE", ...body("vector<vector<bool>> was(H, vector<bool>(W)); if (was[0][-1]) seen[0][0] = false;")],
  ["a string past its end", "RTE", ...body("string row = g[0]; areas += row[W + 1] == 'x';")],
  ["the front of an empty queue", "RTE", ...body("queue<int> todo; areas += todo.front();")],
  ["popping an empty stack", "RTE", ...body("stack<int> todo; todo.pop();")],
  ["at() out of range", "RTE", ...body("areas += vector<int>(1).at(H);")],
  ["a std::array past its end", "RTE", ...body("array<int, 1> one{}; areas += one[H];")],
  ["**an array read before its bounds test", "AC RTE", "i < 0 || j < 0 || i >= H || j >= W || g[i][j] == '#'", "g[i][j] == '#' || i < 0 || j < 0 || i >= H || j >= W"],
  ["a far negative index", "RTE", ...body("areas += seen[0][H - 1000000];")],
  ["an array too small", "AC RTE", "seen[50][50]", "seen[20][20]"],
  ["an array of a variable length", "RTE", ...body("int row[W]; row[0] = 0; areas += row[W];")],
  ["an array at the end of a struct", "RTE", ...top("struct Cell { int id, sides[4]; } cells[9], *cell = cells;"), ...body("areas += cell->sides[3 + H];")],
  ["*whole tables filled through their first rows", "AC", ...top("#define CLEAR(a) fill(*a, *a + 2500, 0)"), ...body("\nfill(seen[0], seen[0] + 2500, true);\nfill(&seen[0][0], &seen[50][0], true);\n\t/* 表 */ CLEAR(seen);\n")],
  ["ranges that end at an address", "AC", ...top("int t[2][9][9];\n#define INIT(a, k) fill(a[k][0], a[k][0] + 81, -1)"), ...body("\nINIT(t, 1);\nfill(&t[0][0][0], &t[0][0][81], 0);\nfill(&t[0][0][0],\n&t[2][0][0], 0);\nvector<int> v(W); sort(&v[0], &v[W]);\n")],
  ["any algorithm on a range that ends at an address", "AC", ...top("#define ALL(a, n) a, (a) + (n)\n#define CLEAR(a) fill(ALL(a[0], 2500), 0)"), ...body("\nCLEAR(seen);\nvector<int> v(W); next_permutation(&v[0], &v[W]); sort(&v[min(0, H)], &v[W]); nth_element(&v[0], &v[W / 2], &v[W]); areas += binary_search(&v[0], &v[W], 5);\n")],
  ["**an index in a macro that adds", "RTE", ...top("int counts[4];\n#define ADD(a, b) a = (a + b) % 7"), ...body("ADD(counts[H - 1000000], 1);")],
  ["an index on the line of a range", "RTE", ...top("int t[3][3], counts[4];"), ...body("fill(t[0], t[3], 0); areas += counts[H + 4];")],
  ["an index given to a find of its own", "RTE", ...top("int up[3]; int find(int*, int x) { return x; }"), ...body("areas += find(up, up[H + 5]);")],
  ["a size_t read by %lu", "AC", ...body('struct { size_t h; int w; } z{0, 3}; sscanf("7", "%lu", &z.h); areas += z.h + z.w - 10;')],
  ["a vector of a negative size", "MLE", ...body("areas += vector<int>(-H)[0];")],
  ["**scanf without its &", "RTE", "cin >> H >> W;", 'scanf("%d %d", H, W);'],
  ["a null pointer read", "RTE", ...top("int* counts;"), ...body("areas += *counts;")],
  ["a null pointer indexed", "RTE", ...top("int* counts;"), ...body("areas += counts[H];")],
  ["a null pointer written", "RTE", ...top("int* counts;"), ...body("counts[H] = 1;")],
  ["a null pointer's member", "RTE", ...top("struct Node { int id, size; }* root;"), ...body("areas += root->size;")],
  ["a null pointer given to strcpy", "RTE", ...top("char* copied;"), ...body("strcpy(copied, g[0]);")],
  ["a file that is not there", "RTE", "cin >> H >> W;", 'fscanf(fopen("maze.txt", "r"), "%d %d", &H, &W);'],
  ["a division by zero", "RTE", ...body("areas += H / (W - (int)strlen(g[0]));")],
  ["a missing return", "RTE", ...top("int clear() { seen[0][0] = false; }"), ...body("clear();")],
  ["a failed assertion", "RTE", ...body("assert(H == 0);")],
  ["an exit status", "RTE", PRINT, `${PRINT} return 1;`],
  ["**a loop that never advances", "TLE", ...body("for (int j = 0; j < W; ) areas += g[0][j] == '.';")],
  ["a counter that is never set", "AC", "int areas = 0;", "int areas;"],
  ["a local table that is never cleared", "AC", ...top("int unset() { int marks[99], sum = 0; for (int i = 0; i < W; i++) sum += marks[i]; return sum; }"), ...body("areas += unset();")],
  ["new memory that is never cleared", "AC", ...body("int* marks = new int[5000]; for (int i = 0; i < 5000; i++) areas += marks[i] != 0;")],
  ["an overflow that wraps", "AC", ...body("int most = INT_MAX - (H < 0); areas += most + 1 > most;")],
  ["**a recursion 500,000 deep, also through std::function", "AC", ...top(DEEP), ...body("function<double(int, long long)> sink = [&](int n, long long k) { return n ? sink(n - 1, k) + 1 : k; }; areas += (descend(500000) != 500000 * H) + (sink(250000, 1LL << 40) != 250000 + 0x1p40);")],
  ["two functions that call each other deeply", "AC", ...top("float odd(int); float even(int n) { return n ? odd(n - 1) + seen[0][0] : 1; } float odd(int n) { return n ? even(n - 1) + seen[0][0] : 0; }"), ...body("areas += even(400000 + 2 * H) != 1;")],
  ["exit() from deep in a recursion", "AC", ...top("void leave(int n) { if (n == 0) exit(0); leave(n - 1); H++; }"), PRINT, `${PRINT} leave(50000); return 1;`],
  ["a recursion that never ends", "RTE", ...top(DEEP), ...body("areas += descend(-H);")],
  ["a recursion with large frames that never ends", "RTE", ...top("void sink(int n) { char line[999]; sprintf(line, \"%d\", n); sink(n + 1); puts(line); }"), ...body("sink(0);")],
  ["no main", "CE", "int main()", "/* main */ int mian()"],
  ["void main", "CE", "int main()", "void main()"],
  ["main with arguments", "AC", "int main()", "int main(int argc, char** argv)"],
  ["main with no type", "AC", "int main()", "main()"],
  ["a missing semicolon", "CE", "int areas = 0;", "int areas = 0"],
  ["*cin into an offset, as C++17 allows", "AC", READ, "cin >> g[i] + 0;", ...headers("iostream")],
  ["a global named data", "AC", ...top("int data[9];"), ...body("areas += data[0];"), ...headers("iostream", "string")],
  ["a variable named concept", "AC", ...body("int concept = 0; areas += concept;"), ...headers("iostream")],
  ["gets", "AC", READ, "{ if (i == 0) getchar(); gets(g[i]); }", ...headers("cstdio", "iostream")],
  ["register", "AC", "for (int j", "for (register int j"],
  ["integers through cin and cout, at their limits and in other forms", "AC", ...top(`string through(string text) { istringstream in(text); ostringstream out; auto* keptIn = cin.rdbuf(in.rdbuf()); auto* keptOut = cout.rdbuf(out.rdbuf()); long long a = 7; int b = 7; cin >> a; cout << a << 0 << cin.fail() << cin.eof(); cin.clear(); cin >> b; cout << setw(3) << b << cin.fail() << hex << 255 << dec; cin.rdbuf(keptIn); cout.rdbuf(keptOut); return out.str(); }`), ...body('areas += (through("-9223372036854775808 +5") != "-9223372036854775808000  50ff") + (through("9223372036854775808 2147483648") != "922337203685477580701021474836471ff") + (through("010x") != "10000  01ff") + (through("-") != "0011  71ff");')],
  ["cin mixed with scanf, and a character put back", "AC", "cin >> H >> W;", 'cin.get(); cin.unget(); cin >> H; scanf("%d", &W);'],
  ["unsynced streams", "AC", "cin >> H", "ios::sync_with_stdio(false), cin.tie(nullptr); cin >> H", "endl", `"\\n"`],
  ["unsynced cin mixed with scanf", "AC WA", "cin >> H", "ios::sync_with_stdio(false); cin >> H", READ, 'scanf("%s", g[i]);'],
  ["castle.in and castle.out", "AC", "cin >> H", 'freopen("castle.in", "r", stdin), freopen("castle.out", "w", stdout); cin >> H'],
  ["a flood of output", "OLE", ...body("for (;;) puts(g[0]);")],
  ["a flood into castle.out", "OLE", ...body('ofstream out("castle.out"); for (;;) out << string(999, 0);')],
  ["a queue that grows without end", "MLE", ...body("for (queue<array<int, 999>> todo; H; ) todo.push({H});")],
  ["2 GiB in one vector", "MLE", ...body("vector<char> all(2LL << 30, H); areas += all[W] == 0;")],
  ["1.5 GiB from malloc", "MLE", ...top("char* volatile all;"), ...body("all = (char*)malloc(3 << 29); memset(all, H, 3 << 29);")],
  ["half a GiB", "AC", ...body("vector<char> all(1 << 29, H); areas += all[W] == 0;")],
  ["exceptions", "NJ", ...body("try { throw 1; } catch (int) {}")],
  ["diagonal moves", "AC WA", "flood(i + 1, j),", "flood(i + 1, j), flood(i + 1, j + 1),"],
];

const CALL = "\nmain()";
const IN_THREAD = [
  CALL,
  "\nimport threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=main).start()",
];
const step = (text) => ["#body", text.replaceAll("\n", "\n    ")];

// biome-ignore format: a program to a row
const PYTHON_ROWS = [
  ["plain", "AC"],
  ["**a recursion that never ends", "RTE", ...step("def sink(n): return sink(n + 1)\nsink(0)")],
  ["the usual recursion limit", "AC RTE", "sys.setrecursionlimit(10**6)", ""],
  ["a recursion 250,000 deep", "AC", ...step("def descend(n): return n and 1 + descend(n - 1)\ndescend(250000)")],
  ["a recursion through map", "NJ", ...step("def descend(n): return n and list(map(descend, [n - 1]))\ndescend(5000)")],
  ["in a thread", "AC", ...IN_THREAD],
  ["**an exception in a thread", "RTE", ...IN_THREAD, ...step("g[H]")],
  ["a thread that waits for another", "NJ", ...step("import queue, threading\nq = queue.Queue()\nthreading.Thread(target=q.get).start()\nq.put(1)")],
  ["a package imported in a function", "NJ", ...step("import ctypes")],
  ["a daemon thread", "NJ", ...step("import threading, time\nthreading.Thread(target=time.sleep, args=[99], daemon=True).start()")],
  ["in a daemon thread that it waits for", "AC", CALL, "\nimport threading\nthread = threading.Thread(target=main, daemon=True)\nthread.start()\nthread.join()"],
  ["a misspelt function of os", "RTE", ...step("import os\nos.exit(0)")],
  ["an optional package in a function", "AC", ...step("def fast(): import no_such_package\ntry: fast()\nexcept ImportError: pass")],
  ["an alarm", "NJ", ...step("import signal\nsignal.alarm(99)")],
  ["a function that the page's resource lacks", "NJ", ...step("from resource import getrusage")],
  ["an optional alarm", "AC", ...step("import signal\ntry: signal.alarm(99)\nexcept Exception: pass")],
  ["**a lack under a bare except", "NJ", ...step("import ctypes"), CALL, "\ntry: main()\nexcept: pass"],
  ["a recursion through map under a bare except", "NJ", ...step("def descend(n): return n and list(map(descend, [n - 1]))\ntry: descend(5000)\nexcept: return")],
  ["a cached recursion that never ends", "RTE", "sys.setrecursionlimit(10**6)", "import functools", ...step("@functools.cache\ndef sink(n): return sink(n + 1)\nsink(0)")],
  ["an optional package", "AC", ...step("try: import no_such_package\nexcept ImportError: pass")],
  ["a name that a module lacks", "RTE", ...step("from collections import dequeue")],
  ["the standard library", "AC", ...step("import bisect, datetime, heapq, json, random, statistics, textwrap")],
  ["a negative index", "AC WA", "0 <= i < H and 0 <= j < W", "i < H and j < W"],
  ["a misspelt name", "RTE", ...step("gird[0]")],
  ["a line too many", "RTE", ...step("input()")],
  ["a syntax error", "CE", "def main():", "def main()"],
  ["a prompt", "WA", "input().split()", 'input("size: ").split()'],
  ["a loop that never ends", "TLE", ...step("while H: pass")],
  ["exit() after the answer", "AC", CALL, `${CALL}\nexit()\nprint(0)`],
  ["exit with a message", "RTE", CALL, `${CALL}\nsys.exit("done")`],
  ["castle.in and castle.out", "AC", CALL, `\nsys.stdin = open("castle.in")\nsys.stdout = open("castle.out", "w")${CALL}`],
  ["a file of its own", "RTE", ...step('open("input.txt")')],
  ["a file left by an earlier case", "AC", ...step('open("left", "x").close()')],
  ["a flood of output", "OLE", ...step("while H: print(g)")],
  ["a flood into castle.out", "OLE", ...step('out = open("castle.out", "w")\nwhile H: out.write("x" * 9999)')],
  ["a list that grows without end", "MLE", ...step('while H: g.append(b"x" * 10**7)')],
  ["2 GiB at once", "MLE", ...step('all = b"x" * (2**31 - 999)')],
  ["large numbers", "AC", ...step("assert 2**200 % 998244353 == pow(2, 200, 998244353)")],
];

// biome-ignore format: a program to a row
const JAVASCRIPT_ROWS = [
  ["plain", "AC"],
  ["**a recursion deeper than the browser's stack", "NJ", ...body("(function descend(n) { if (n) descend(n - 1); })(99999);")],
  ["such a recursion within try", "NJ", ...body("try { (function descend(n) { if (n) descend(n - 1); })(99999); } catch {}")],
  ["such a recursion behind catch()", "NJ", ...body("(async () => (function descend(n) { if (n) descend(n - 1); })(99999))().catch(console.error);")],
  ["errors that it catches", "AC", ...body("try { null.x; } catch (error) { error.message.length; } try { throw [1]; } catch ([one]) {} ({ catch(a) {} }).catch(); Promise.reject(1).catch(() => {});")],
  ["**2 GB of typed arrays", "MLE", ...body("const kept = []; while (kept.length < 20) kept.push(new Uint8Array(1e8).fill(1));")],
  ["2 GB in one typed array", "MLE", ...body("new Int32Array(5e8).fill(1);")],
  ["2 GB in copies", "MLE", ...body("const kept = [Buffer.alloc(1e8, 1)]; while (kept.length < 20) kept.push(Uint8Array.prototype.slice.call(kept[0]));")],
  ["2 GB of typed arrays, one at a time", "NJ", ...body("for (let n = 0; n < 200; n++) new Uint8Array(1e7).fill(1);")],
  ["typed arrays as they are used", "AC", ...body('class Row extends Int32Array {} const row = new Row(1e6); if (!(row.subarray(1) instanceof Int32Array) || Int8Array.from([1]).constructor !== Int8Array) throw 1;')],
  ["a function of Node's that the page lacks", "NJ", ...body("process.memoryUsage();")],
  ["a module chosen as it runs", "NJ", ...body('require(["cry", "pto"].join(""));')],
  ["a row that is not there", "AC RTE", "g[y]?.[x]", "g[y][x]"],
  ["a misspelt name", "RTE", ...body("gird[0];")],
  ["a syntax error", "CE", ...body("let = = 1;")],
  ["a rejected promise", "RTE", ...body("Promise.reject(new Error());")],
  ["a loop that never ends", "TLE", ...body("for (;;);")],
  ["a flood into castle.out", "OLE", ...body('for (;;) fs.appendFileSync("castle.out", "x".repeat(9999));')],
  ["a debug line", "WA", ...body("console.log(g[0]);")],
];

export const PROGRAMS = [
  ...variants("cpp", CPP, CPP_ROWS),
  ...variants("python", PYTHON, PYTHON_ROWS),
  ...variants("javascript", JAVASCRIPT, JAVASCRIPT_ROWS),
];
