// Tries many Python programs in one process, since starting Python takes longer than a small case.
import { limitsOf } from "../../limits.ts";
import { runBatch } from "../../play.ts";
import { CASE_FILES } from "../../runner.ts";
import type { Subject } from "../finding.ts";

/** It hands back what it has after this long, so a batch that is killed has met a program that will not stop. */
const BATCH_SECONDS = 0.4;
const BATCH_CHARACTERS = 300_000;
const FEWEST_AT_ONCE = 20;
const OUTPUT_LIMIT = { characters: 2 ** 24, name: "16 MiB" };

const HARNESS = String.raw`import builtins, io, json, sys, threading, time, warnings

job = json.load(sys.stdin)
report, depth = sys.stdout, sys.getrecursionlimit()
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = threading.stack_size = lambda *_: None
warnings.simplefilter("ignore")

class Stop(BaseException):
    pass

class Kept(io.BytesIO):
    def close(self):
        pass

def run(code, text, most_steps):
    steps = 0
    def count(frame, event, argument):
        nonlocal steps
        steps += 1
        if steps > most_steps:
            raise Stop
        return count
    given = lambda: io.TextIOWrapper(Kept(text.encode()), "utf-8")
    output = io.TextIOWrapper(Kept(), "utf-8", newline="\n", write_through=True)
    def open_case(name, mode="r", *_, **__):
        stream = given() if name in (0, "/dev/stdin", "${CASE_FILES.input}") else output if name in (1, "${CASE_FILES.output}") else None
        return stream.buffer if "b" in mode else stream or io.StringIO()
    sys.stdin, sys.stdout, sys.stderr = given(), output, io.StringIO()
    sys.settrace(lambda frame, *_: count if frame.f_code.co_filename == "tried" else None)
    try:
        exec(code, {"__name__": "__main__", "__builtins__": {**vars(builtins), "open": open_case}})
    except SystemExit as leaving:
        if leaving.code:
            raise
    finally:
        sys.settrace(None)
        sys.setrecursionlimit(depth)
    return {"output": output.buffer.getvalue()[:100_000].decode(), "steps": steps}

start = time.time()
for source in job["sources"]:
    runs = []
    try:
        # A bare except would catch Stop, after which nothing counts the steps.
        code = compile(source.replace("except:", "except Exception:"), "tried", "exec")
        for text, most_steps in job["inputs"]:
            runs.append(run(code, text, most_steps))
    except BaseException:
        pass
    print(json.dumps(runs), file=report, flush=True)
    if time.time() - start > ${BATCH_SECONDS}:
        break
sys.stdout = report
`;

export interface Trial {
  output: string;
  /** About one for each line that ran. */
  steps: number;
}

/** Gives each program's runs on the inputs, up to the first that crashed or took too many steps. */
export type Trials = (
  sources: readonly string[],
  inputs: readonly (readonly [text: string, mostSteps: number])[],
) => Promise<Trial[][]>;

/** Once `hasTime` is false, the programs that are left get no runs. */
export async function trialsFor(subject: Subject, hasTime: () => boolean): Promise<Trials> {
  const { memoryLimit } = limitsOf(subject.problem);
  const runner = await subject.build(HARNESS, { timeLimit: 2, memoryLimit });
  const inTurn: Trials = async (sources, inputs) => {
    const done: Trial[][] = [];
    while (done.length < sources.length && hasTime()) {
      const count = Math.ceil(BATCH_CHARACTERS / sources[0].length);
      const job = JSON.stringify({
        sources: sources.slice(done.length, done.length + count),
        inputs,
      });
      const { output, fault } = await runBatch(runner, job, { outputLimit: OUTPUT_LIMIT });
      const lines = output.split("\n").slice(0, -1);
      done.push(...lines.map((line): Trial[] => JSON.parse(line)));
      if (fault || lines.length === 0) done.push([]);
    }
    return sources.map((_, at) => done[at] ?? []);
  };
  return async (sources, inputs) => {
    const each = Math.max(FEWEST_AT_ONCE, Math.ceil(sources.length / subject.jobs));
    const shares = Array.from({ length: subject.jobs }, (_, at) =>
      sources.slice(at * each, (at + 1) * each),
    );
    return (await Promise.all(shares.map((share) => inTurn(share, inputs)))).flat();
  };
}
