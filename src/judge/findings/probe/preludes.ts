// What a probed program is given, in each language. Each report is a line of JSON on standard error.
//
// `enter(site)` says that a loop begins, and `turn(site, values)` that it goes round or that a
// function calls itself. A site reports whenever its turns have doubled, so its last report is a
// late one, however the program ends. Of a container, the value is the size.

export const MARK = "masume-probe ";

const cpp = String.raw`#include <stdio.h>
#include <stdlib.h>
#include <time.h>
namespace masume {
struct Value { const char *kind; long long number; };
template <class T> auto look(const T &it, int) -> decltype(it.size(), Value()) { return {"size", (long long)it.size()}; }
template <class T> auto look(const T &it, int) -> decltype(it % 1, Value()) { return {"number", (long long)it}; }
template <class T> Value look(const T &, char) { return {"other", 0}; }
Value look(const volatile void *, char) { return {"other", 0}; }

struct Site { long long entries, turns, changes[4], last[4]; } sites[SITES + 1];
bool enter(int at) { return !++sites[at].entries; }
template <class... Values> bool turn(int at, Values... given) {
  Site &site = sites[at];
  const Value values[] = {given..., Value()};
  const int count = sizeof...(given);
  for (int k = 0; k < count; k++) site.changes[k] += values[k].number != site.last[k], site.last[k] = values[k].number;
  const long long before = site.turns++;
  if (before & site.turns) return false;
  fprintf(stderr, "\n${MARK}{\"site\":%d,\"entries\":%lld,\"turns\":%lld,\"seconds\":%f,\"values\":[", at, site.entries, site.turns, 1.0 * clock() / CLOCKS_PER_SEC);
  for (int k = 0; k < count; k++) fprintf(stderr, "%s[\"%s\",%lld,%lld]", k ? "," : "", values[k].kind, values[k].number, site.changes[k]);
  fprintf(stderr, "]}\n");
  return false;
}
// An endless recursion has shown itself long before it fills the stack, which costs a browser dear.
void call(int at) { if (turn(at), sites[at].turns > MOST_CALLS) exit(1); }

void stop(int at, long long index, long long size) {
  fprintf(stderr, "\n${MARK}{\"access\":%d,\"index\":%lld,\"size\":%lld}\n", at, index, size);
  exit(1);
}
// Only a sequence has bounds, and a string has a 0 after its end.
template <class T> auto bounded(const T &it, int) -> decltype(it.front(), true) { return true; }
template <class T> bool bounded(const T &, char) { return false; }
bool bounded(const volatile void *, char) { return false; }
template <class T> auto ended(const T &it, int) -> decltype(it.c_str(), true) { return true; }
template <class T> bool ended(const T &, char) { return false; }
bool ended(const volatile void *, char) { return false; }
template <class T> T subscript(int at, Value size, bool isBounded, bool takesEnd, T index) {
  const long long number = look(index, 0).number;
  if (isBounded && (number < 0 || number >= size.number + takesEnd)) stop(at, number, size.number);
  return index;
}
void take(int at, Value size) { if (*size.kind == 's' && !size.number) stop(at, 0, 0); }
}
#define MASUME_INDEX(at, of, takesEnd, ...) masume::subscript(at, masume::look(of, 0), masume::bounded(of, 0), takesEnd, (__VA_ARGS__))
`;

const python = String.raw`class masume:
    import json, os, time
    sites = [{"site": at, "entries": 0, "turns": 0, "values": [["", 0, 0] for _ in range(4)]} for at in range(SITES)]
    start = time.time()
    def enter(at):
        masume.sites[at]["entries"] += 1
    def turn(at, *values):
        site = masume.sites[at]
        for value, kept in zip(values, site["values"]):
            now = ["number", value] if type(value) is int else ["size", value.__len__()] if hasattr(value, "__len__") else ["other", 0]
            kept[:] = *now, kept[2] + (now[1] != kept[1])
        site["turns"] += 1
        if site["turns"] & (site["turns"] - 1) == 0:
            site["seconds"] = masume.time.time() - masume.start
            masume.os.write(2, ("\n${MARK}" + masume.json.dumps(site) + "\n").encode())
`;

const javascript = String.raw`const masume = {
  sites: Array.from({ length: SITES }, (_, site) => ({ site, entries: 0, turns: 0, values: [] })),
  start: Date.now(),
  enter: (at) => void masume.sites[at].entries++,
  second: (_, value) => value,
  turn(at, ...values) {
    const site = masume.sites[at];
    values.forEach((value, k) => {
      const size = value?.length ?? value?.size;
      const now = Number.isFinite(value) ? ["number", value] : size >= 0 ? ["size", size] : ["other", 0];
      const [, last, changes = 0] = site.values[k] ?? [];
      site.values[k] = [...now, changes + (now[1] !== last)];
    });
    if (site.turns++ & site.turns) return;
    console.error("\n${MARK}" + JSON.stringify({ ...site, seconds: (Date.now() - masume.start) / 1000 }));
  },
};
`;

export const PRELUDES = { cpp, python, javascript };

/** Runs a Python source, and if it raises an error, reports on these expressions as they then stood. */
export const pythonInspector = (
  source: string,
  expressions: string[],
) => String.raw`import json, sys
source, expressions = json.loads(${JSON.stringify(JSON.stringify([source, expressions]))})
try:
    exec(compile(source, "inspected", "exec"), {"__name__": "__main__"})
except Exception as error:
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == "inspected":
            frame = trace.tb_frame
        trace = trace.tb_next
    for expression in expressions:
        try:
            value = eval(expression, frame.f_globals, frame.f_locals)
            is_short = type(value) in (int, float, bool, type(None)) or (type(value) is str and len(value) < 20)
            report = {"expression": expression, **({"text": repr(value)} if is_short else {"size": len(value)})}
            print("\n${MARK}" + json.dumps(report), file=sys.stderr)
        except Exception:
            pass
`;
