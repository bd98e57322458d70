// One program, one verdict: each runs as a process and in the page, on the same cases.
// `npm run agreement` runs them all, and `PROGRAMS=FOLDER npm run agreement` files named PROBLEM--NAME.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { SOURCE_LANGUAGES, sourceLanguageOf } from "../../src/core/source-languages.ts";
import { decodeText } from "../../src/core/text/decode.ts";
import { playCase } from "../../src/judge/play.ts";
import { STARTER_LANGUAGES } from "../../src/judge/problem.ts";
import { CompileError } from "../../src/judge/runner.ts";
import { VERDICT_OF } from "../../src/judge/verdicts.ts";
import { findProblem } from "../../src/problems/catalogue.ts";
import { prepareProgram } from "../../src/runners/process/prepare.ts";
import { processRunner } from "../../src/runners/process/runner.ts";
import { scratchFolder } from "../support/masume.ts";
import { Site } from "../support/web/site.ts";
import { openLab } from "./browser/lab.ts";
import { PROGRAMS } from "./programs.ts";

const lab = await openLab(await Site.shared());
const folder = scratchFolder();
afterAll(async () => {
  folder.remove();
  await lab.close();
});

function programsIn(path) {
  return readdirSync(path).flatMap((name) => {
    const [problem] = name.split("--");
    const language = sourceLanguageOf(name);
    if (!findProblem(problem) || !STARTER_LANGUAGES.includes(language)) return [];
    return { name, problem, language, source: decodeText(readFileSync(join(path, name))) };
  });
}

function chosenPrograms({ PROGRAMS: path, npm_lifecycle_event: script }) {
  if (path) return programsIn(path);
  return PROGRAMS.filter(({ isForRelease }) => isForRelease || script === "agreement");
}

async function byCommand({ language, source }, problem, names, timeLimit) {
  const file = join(folder.path, `main${SOURCE_LANGUAGES[language].extensions[0]}`);
  writeFileSync(file, source);
  try {
    const start = processRunner(await prepareProgram([file]), { timeLimit, isExact: true });
    const runs = [];
    for (const name of names) {
      runs.push(await playCase(problem, problem.generate(name, `seed-${name}`), start));
    }
    return runs;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    return names.map(() => ({ reason: "compile-error", stderr: error.message }));
  }
}

async function byPage({ language, source }, problem, names, timeLimit) {
  const runs = await lab.play({ language, source }, problem.id, names, {
    timeLimit,
    isExact: true,
  });
  if (!runs.error) return runs;
  const reason = { CompileError: "compile-error", BrowserLimitError: "not-judged" }[runs.error];
  return names.map(() => ({ reason, stderr: runs.message }));
}

async function expectAgreement(program) {
  const problem = findProblem(program.problem);
  // A program that is to fail in one way fails so on any case, and may be slow about it.
  const failsAlways = /^(TLE|MLE|RTE|NJ)$/.test(program.verdicts);
  const names = problem.cases.map(({ name }) => name).slice(0, failsAlways ? 2 : undefined);
  const timeLimit = program.verdicts === "TLE" ? 1 : program.verdicts ? 60 : 10;
  const sides = await Promise.all(
    [byCommand, byPage].map((runner) => runner(program, problem, names, timeLimit)),
  );
  const [command, page] = sides.map((runs) => runs.map(({ reason }) => VERDICT_OF[reason]));
  const words = sides
    .map((runs) => runs.find(({ reason }) => reason !== "correct"))
    .map((run) => `${run?.phrase?.en} ${run?.stderr?.slice(-600)}`)
    .join("\n---\n");

  if (program.verdicts === "NJ") {
    expect([command, page], words).toEqual([names.map(() => "AC"), names.map(() => "NJ")]);
    return;
  }
  expect(page, words).toEqual(command);
  if (program.verdicts) expect(new Set(page), words).toEqual(new Set(program.verdicts.split(" ")));
}

for (const program of chosenPrograms(process.env)) {
  const tags = program.isForEveryChange ? [] : ["slow"];
  test(program.name, { tags, timeout: 600_000 }, () => expectAgreement(program));
}
