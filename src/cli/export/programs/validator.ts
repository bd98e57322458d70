// A package's validators, as the Kattis format calls them:
//   validator.cjs input PROBLEM < case.in
//   validator.cjs output PROBLEM case.in case.ans FEEDBACK_FOLDER < the program's output
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { likelyMistakes } from "../../../judge/mistakes.ts";
import { playCase } from "../../../judge/play.ts";
import type { BuiltInProblem } from "../../../judge/problem.ts";
import type { Execution } from "../../../judge/runner.ts";
import { pointsFor } from "../../../judge/score.ts";
import { passed, verdictLine } from "../../../judge/verdicts.ts";
import { findProblem } from "../../../problems/catalogue.ts";

const ACCEPTED = 42;
const REJECTED = 43;
/** Any other status is the judge's own fault. */
const MISCALLED = 1;

/** The host runs the program and keeps its clock, so all that can be seen here is its output. */
function programOnStandardStreams(): Execution {
  const chunks = process.stdin.setEncoding("utf8")[Symbol.asyncIterator]();
  // A program that has gone reads no reply.
  process.stdout.on("error", () => {});
  return {
    flushAdvice: { en: "", ja: "" },
    send: (reply) => void process.stdout.write(reply),
    closeInput() {},
    async next() {
      const { done, value } = await chunks.next();
      return done ? { kind: "ended", fault: null } : { kind: "output", text: value };
    },
    leave: async () => null,
    stop: async () => ({ seconds: 0, stderr: "" }),
  };
}

async function validateInput(problem: BuiltInProblem): Promise<number> {
  const { judge } = problem;
  const input = await text(process.stdin);
  if (!problem.isCase(input)) {
    console.error(`The input breaks the constraints of ${problem.id}.`);
    return REJECTED;
  }
  const tidy =
    judge.kind === "batch" ? judge.tidy(input) : judge.start(input).opening + judge.answer(input);
  if (input === tidy) return ACCEPTED;
  const line = input.split("\n").findIndex((one, index) => one !== tidy.split("\n")[index]);
  console.error(
    line < 0
      ? "The input must end in a newline."
      : `Line ${line + 1} is not laid out as the statement says.`,
  );
  return REJECTED;
}

async function validateOutput(
  problem: BuiltInProblem,
  inputPath: string,
  feedback: string,
  flags: string[],
): Promise<number> {
  const { judge } = problem;
  const write = (name: string, lines: string[]) =>
    writeFileSync(join(feedback, name), `${lines.join("\n")}\n`);
  const input = readFileSync(inputPath, "utf8");
  if (!problem.isCase(input)) throw new Error(`${inputPath} is no case of ${problem.id}.`);
  const played = await playCase(problem, input, async () => programOnStandardStreams());

  const [mistake] = likelyMistakes(problem, [played]);
  const hint = mistake ? [`Likely mistake: ${mistake.advice.en}`] : [];
  const sketch = judge.kind === "batch" && !passed(played) && judge.sketch(input, played.output);
  write("judgemessage.txt", [
    verdictLine(played),
    ...hint,
    ...(sketch ? ["", sketch.heading.en, ...sketch.lines] : []),
    ...(judge.kind === "interactive" ? judge.review(played) : []),
  ]);
  // A team may be shown this, so it leaves out the case and its answer.
  if (mistake) write("teammessage.txt", [...hint, mistake.advice.ja]);
  if (!passed(played)) return REJECTED;

  const score = scoreOfCase(problem, flags, played.used);
  if (score !== undefined) write("score.txt", [score.toFixed(6)]);
  return ACCEPTED;
}

/** What a passed case earns, where the flags ask for that: `score GROUP`. The sample earns 0. */
function scoreOfCase(
  problem: BuiltInProblem,
  [flag, group]: string[],
  used: number,
): number | undefined {
  if (flag !== "score") return undefined;
  const played = problem.cases.find((one) => one.group === group);
  const points = problem.groups.find(({ name }) => name === group)?.points ?? 0;
  const share = points / problem.cases.filter((one) => one.group === group).length;
  return played ? pointsFor(problem, played, share, used) : 0;
}

async function main([role, id = "", inputPath, , feedback, ...flags]: string[]): Promise<number> {
  const problem = findProblem(id);
  if (problem && role === "input") return validateInput(problem);
  if (problem && feedback) return validateOutput(problem, inputPath, feedback, flags);
  throw new Error("Usage: run INPUT_FILE ANSWER_FILE FEEDBACK_FOLDER < OUTPUT");
}

main(process.argv.slice(2)).then(process.exit, (error) => {
  console.error(String(error));
  process.exit(MISCALLED);
});
