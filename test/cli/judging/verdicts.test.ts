import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { afterAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../../support/masume.ts";
import { TestServer } from "../../support/server.ts";
import { slowUnless } from "../../support/slow.ts";
import { altered, broken, compiled, fixture, python, runJson } from "../programs.ts";

const PUZZLE = "judge --size 3x4 --budget 200 --seed 1";
// Only Linux can see at once that a program is blocked. Elsewhere its clock has to run out.
const PATIENT = process.platform === "linux" ? 60 : 4;
const scratch = scratchFolder();
const hasJava = !execaSync("javac", ["-version"], { reject: false }).failed;
const server = await TestServer.shared();

afterAll(scratch.remove);

async function judged(program, { limit = PATIENT, flags = "" } = {}) {
  const { results, exitCode } = await runJson(`${PUZZLE} --time-limit ${limit}${flags}`, program);
  expect(exitCode).toBe(results[0].verdict === "AC" ? 0 : 1);
  return results[0];
}

// biome-ignore format: a table
const ROWS = [
  ["does not flush", broken("unflushed"), "ILE not-flushed", /"\? 1 2 2 1".*flush=True/],
  ["waits for input that will not come", broken("reads-too-much"), "ILE waiting-for-input", /one line after each question/],
  ["computes for ever", broken("spins"), "TLE time-limit", /used up its 0.5 s.*loop/, 0.5],
  ["prints a debug line and goes on", broken("debug-print"), "WA bad-line", /"デバッグ(👨‍👩‍👧)+…".*standard error/u],
  ["asks for ever without reading", broken("never-reads"), "WA over-budget", /Question 201/],
  ["floods its output with no newline", broken("floods"), "OLE output-limit", /4 MiB/],
  ["exits without answering", broken("gives-up"), "WA no-answer", /starts with !/],
  ["exits with an error halfway through a line", broken("raises"), "RTE exit-code", /status 1/],
  ["dies of a signal", broken("segfaults"), "RTE signal", /SIGSEGV.*array bounds/],
  ["guesses", broken("guesses"), "WA wrong-layout", /first wrong joint is between row 1, column 1/],
  ["uses CRLF, spare spaces and no final newline", altered("untidy"), "AC correct", /right/],
  ["crashes after its answer", altered("crashes-after"), "AC correct", /right/],
];

// biome-ignore format: a table
const MORE_ROWS = [
  ["ends a question with no newline", broken("no-newline"), "ILE not-flushed", /with no newline/],
  ["reads several lines too many, and then asks", broken("reads-three-too-many"), "ILE not-flushed", /Either .* buffer, or it reads more lines.*one line after each question/],
  ["complains when its input closes", broken("complains-at-end-of-input"), "ILE waiting-for-input", /reads to the end/],
  ["waits for the end of input in Node", [process.execPath, "-e", "process.stdin.resume()"], "ILE waiting-for-input", /reads to the end/],
  ["reads all its input before it asks", python("-c", "import sys; sys.stdin.read(); print('? 1 1 2 2', flush=True)"), "ILE waiting-for-input", /reads to the end/],
  ["parses all its input as numbers", python("-c", "import sys; [[*map(int, line.split())] for line in sys.stdin]"), "ILE waiting-for-input", /more lines than it was sent/],
  ["computes while another thread reads", broken("spins-beside-a-reader"), "TLE time-limit", /computing/, 0.5],
  ["sleeps", broken("sleeps"), "TLE time-limit", /used up its 0.5 s/, 0.5],
  ["is slow on every question", broken("dawdles"), "TLE time-limit", /used up its 0.5 s/, 0.5],
  ["prints a bad line and crashes", broken("bad-line-then-crash"), "WA bad-line", /needs 4 numbers/],
  ["gives half an answer and waits", broken("short-answer"), "WA bad-line", /needs 24 numbers/],
  ["floods its output with blank lines", broken("floods-blank-lines"), "OLE output-limit", /4 MiB/],
  ["reads directions the other way", altered("other-way"), "WA wrong-layout", /directions read the other way/],
  ["prints its layout by columns", altered("by-columns"), "WA wrong-layout", /rows and columns swapped/],
  ["waits after an answer with no newline", altered("reads-after"), "AC correct", /right/],
];

function expectVerdict(result, [habit, , verdict, message]) {
  expect(`${result.verdict} ${result.reason}`, habit).toBe(verdict);
  expect(result.message, habit).toMatch(message);
}

// Starting the command costs more than most of these programs, so one start judges many in turn.
test.concurrent.for([
  ["ends or blocks", undefined],
  ["runs out of time", 0.5],
])("each program that %s gets its own verdict", async ([name, limit]) => {
  const rows = [...ROWS, ...MORE_ROWS].filter((row) => row[4] === limit);
  const commands = join(scratch.path, name);
  writeFileSync(commands, JSON.stringify(rows.map(([, program]) => program)));
  const { results } = await runJson(
    `${PUZZLE} --time-limit ${limit ?? PATIENT} --runs ${rows.length} --jobs 1`,
    python(fixture("in-turn.py"), commands),
  );
  for (const [index, row] of rows.entries()) expectVerdict(results[index], row);
});

describe.concurrent("a program that", () => {
  for (const row of [...ROWS, ...MORE_ROWS]) {
    const [habit, program, , , limit] = row;
    const options = slowUnless(habit === "crashes after its answer");
    test(`${habit} gets its verdict alone, with an exit status to match`, options, async () => {
      expectVerdict(await judged(program, { limit }), row);
    });
  }

  for (const row of ROWS) {
    const [habit, program, , , limit] = row;
    // A fault that only the command can see, and a verdict of the server's own.
    const options = slowUnless(["does not flush", "guesses"].includes(habit));
    test(`${habit} gets the same verdict from a server, which records it`, options, async () => {
      const result = await judged(program, { limit, flags: ` --server ${server.url}` });
      expectVerdict(result, row);
      const reply = await fetch(`${server.api}/jigsaw/sessions/${result.replay.split("/").at(-1)}`);
      expect(await reply.json()).toMatchObject({
        used: result.used,
        result: { reason: result.reason },
      });
    });
  }

  test("uses printf and scanf is told which of the two hangs it has", {
    tags: ["slow"],
  }, async () => {
    const program = compiled(fixture("unflushed.cpp"), scratch.path);
    for (const questions of ["3", "100000"]) {
      expect(await judged([program, questions])).toMatchObject({
        reason: "not-flushed",
        message: expect.stringContaining("fflush(stdout)"),
      });
    }
    expect(await judged([program, "ahead"])).toMatchObject({
      reason: "waiting-for-input",
      message: expect.stringContaining('scanf("%d\\n")'),
    });
  });

  test.runIf(hasJava)("does not flush a PrintWriter is told so", { tags: ["slow"] }, async () => {
    expect(await judged(["java", fixture("Unflushed.java")])).toMatchObject({
      reason: "not-flushed",
      message: expect.stringContaining("PrintWriter"),
    });
  });

  test("never reads 10,000 replies does not deadlock the judge", { tags: ["slow"] }, async () => {
    const { results } = await runJson(
      "judge --case a5 --seed 1 --time-limit 60",
      broken("never-reads"),
    );
    expect(results).toMatchObject([{ reason: "over-budget", used: 10_000 }]);
  });

  test("hangs after its right answer passes, with a warning", async () => {
    const result = await judged(altered("hangs-after"));
    expect(result).toMatchObject({
      verdict: "AC",
      warning: expect.stringContaining("did not exit"),
    });
  });

  test("opens /dev/stdin and /dev/stderr finds them there", async () => {
    const script = "read line < /dev/stdin; echo $line > /dev/stderr";
    expect(await judged(["sh", "-c", script])).toMatchObject({
      reason: "no-answer",
      stderr: "3 4 200\n",
    });
  });
});
