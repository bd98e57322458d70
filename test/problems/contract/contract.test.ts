// What every problem in the catalogue must do. A new problem is tested here once it is listed.
import { createHash } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { LANGUAGES } from "../../../src/core/phrase.ts";
import { svgText } from "../../../src/core/svg.ts";
import { quickDiagnosis } from "../../../src/judge/diagnosis.ts";
import { explainFailure } from "../../../src/judge/explain.ts";
import { isLargeCase } from "../../../src/judge/manifest.ts";
import { smallestFirst } from "../../../src/judge/plan.ts";
import { playCase } from "../../../src/judge/play.ts";
import { caseSeed, isBatch, isInteractive } from "../../../src/judge/problem.ts";
import { fullScoreOf, scoreOf } from "../../../src/judge/score.ts";
import { passed, VERDICT_OF } from "../../../src/judge/verdicts.ts";
import { PROBLEMS } from "../../../src/problems/catalogue.ts";
import { COURSE_ORDER } from "../../../src/problems/course/steps.ts";
import { acceptedSource, EXAMPLES, edited, inProcess } from "./examples.ts";
import { NEED_LARGE_CASES, RULES, SLIPS } from "./expectations.ts";

/** For a release. A longer search: `SEEDS=200 npx vitest run test/problems/contract`. */
const SEEDS = Number(process.env.SEEDS ?? 10);
/** For every change. */
const FEW_SEEDS = 2;

/** Stands in for the clock, which ends the shrinking of a case that has to stay large. */
const MOST_TRIES = 100;

const inputsOf = (problem, seed) =>
  problem.cases.map(({ name }) => problem.generate(name, caseSeed(seed, name)));

function scoreFor(problem, runs) {
  const outcomes = runs.map(({ reason, used = 0 }, index) => ({
    case: problem.cases[index].name,
    verdict: VERDICT_OF[reason],
    used,
  }));
  return scoreOf(problem, outcomes).score;
}

function expectBothLanguages({ en, ja }) {
  expect(en).toMatch(/\w/);
  expect(ja).toMatch(/[\u3040-\u9fff≤]/);
}

test("ids are the problems' own, and the course has each once", () => {
  expect(new Set(PROBLEMS.map(({ id }) => id)).size).toBe(PROBLEMS.length);
  expect(PROBLEMS.map(({ id }) => id)).toEqual(COURSE_ORDER);
  expect(PROBLEMS.map(({ id }) => id)).toEqual(
    expect.arrayContaining(EXAMPLES.map(({ id }) => id)),
  );
});

describe.for(PROBLEMS.map((problem) => [problem.id, problem]))("%s", ([id, problem]) => {
  const { cases, groups, statement } = problem;

  test("says everything in both languages, and draws its sample", () => {
    const { task, input, output, constraints, hints, speed, sample } = statement;
    const abouts = cases.map(({ about }) => about);
    expect(hints.length).toBeGreaterThanOrEqual(3);
    [
      problem.title,
      ...hints,
      ...speed,
      ...task,
      ...input,
      ...output,
      ...constraints,
      sample.note,
      ...abouts,
    ].forEach(expectBothLanguages);
    for (const language of LANGUAGES) {
      expect(svgText(problem.draw(sample.input, language, sample.output))).not.toMatch(
        /NaN|undefined/,
      );
    }
  });

  test("has cases that are named once each and fit in a file name, in groups that are all used", () => {
    const names = cases.map(({ name }) => name);
    expect(names).toEqual([...new Set(names)].filter((name) => /^[a-z0-9][a-z0-9-]*$/.test(name)));
    expect(new Set(cases.map(({ group }) => group))).toEqual(
      new Set(groups.map(({ name }) => name)),
    );
  });

  test("gives a seed the same cases in every release, and others without one", async () => {
    const inputs = inputsOf(problem, "frozen");
    expect(inputs.filter((input) => !problem.isCase(input))).toEqual([]);
    const hashes = [...new Set(cases.map(({ since = 1 }) => since))].sort().map((version) => {
      const own = inputs.filter((_, at) => (cases[at].since ?? 1) <= version);
      return `${version} ${createHash("sha256").update(own.join("")).digest("hex")}\n`;
    });
    await expect(hashes.join("")).toMatchFileSnapshot(`__snapshots__/${id}.txt`);
    const small = cases.filter((one) => !isLargeCase(one));
    const unseeded = () => small.map(({ name }) => problem.generate(name)).join("");
    expect(unseeded()).not.toBe(unseeded());
  });

  test.runIf(id in RULES)("agrees with a naive oracle", () => {
    const { answer, mostCells } = RULES[id];
    for (const input of [statement.sample.input, ...inputsOf(problem, "oracle")]) {
      const { rows, cols } = problem.sizeOf(input);
      if (rows * cols > mostCells) continue;
      expect(problem.judge.check(input, answer(input).join("\n")).reason, input).toBe("correct");
    }
  });
});

describe.for(PROBLEMS.filter(isInteractive).map((one) => [one.id, one]))("%s", ([, problem]) => {
  const { judge, statement } = problem;

  test("accepts its sample's dialogue", () => {
    const dialogue = judge.start(statement.sample.input);
    const replies = statement.sample.output
      .trimEnd()
      .split("\n")
      .map((line) => dialogue.hear(line));
    expect(replies.pop()).toMatchObject({ reason: "correct" });
    expect(replies.every((reply) => typeof reply === "string")).toBe(true);
  });

  test("gives full marks for the answers, and none for another seed's or for endless questions", () => {
    const [inputs, others] = [inputsOf(problem, "1"), inputsOf(problem, "2")];
    const answering = (known) =>
      inputs.map((input, index) => judge.start(input).hear(judge.answer(known[index]).trimEnd()));
    expect(scoreFor(problem, answering(inputs))).toBe(fullScoreOf(problem));
    expect(scoreFor(problem, answering(others))).toBe(0);

    const dialogue = judge.start(statement.sample.input);
    const ask = () => dialogue.hear(statement.sample.output.split("\n")[0]);
    for (let used = 0; used < dialogue.budget; used++) expect(ask()).toBeTypeOf("string");
    expect(ask()).toMatchObject({ reason: "over-budget" });
  });
});

const BATCH_PROBLEMS = PROBLEMS.filter(isBatch).map((problem) => [problem.id, problem]);

const validatorOf = (problem) => RULES[problem.id]?.isValid ?? problem.isCase;

describe.for(BATCH_PROBLEMS)("%s", ([, problem]) => {
  const { judge, cases, statement } = problem;
  const isValid = validatorOf(problem);

  test("has 20 to 30 cases for 100 points, and a sample that obeys the statement", () => {
    expect(cases.length).toBeGreaterThanOrEqual(20);
    expect(cases.length).toBeLessThanOrEqual(30);
    expect(fullScoreOf(problem)).toBe(100);
    expect(isValid(statement.sample.input)).toBe(true);
  });

  test("accepts its sample, however the lines end", () => {
    const { input, output } = statement.sample;
    for (const text of [
      output,
      output.trimEnd(),
      `\ufeff${output.replaceAll("\n", " \t\r\n")}\r\n`,
    ]) {
      expect(judge.check(input, text).reason).toBe("correct");
    }
    for (const text of ["", ` ${output}`, `\n${output}`, `${output}0\n`]) {
      expect(judge.check(input, text).reason).toBe("wrong-output");
    }
  });

  test.runIf(statement.speed.length > 0)("has smaller inputs of each large case's kind", () => {
    for (const { name } of cases.filter(isLargeCase)) {
      const [first, second, third] = judge.smaller(name, "1");
      expect([first, second, third].map(isValid), name).toEqual([true, true, true]);
    }
  });

  test.runIf(statement.speed.length > 0)(
    "explains and draws a failure on its largest case",
    { tags: ["slow"] },
    () => {
      const { name } = smallestFirst(cases).at(-1);
      const input = problem.generate(name, "1");
      const run = { ...judge.check(input, "x"), case: name, input, output: "x", stderr: "" };
      expect(judge.suspects(run).every(({ isSeen }) => isSeen)).toBe(true);
      expect(judge.sketch(input, "x")).toBeNull();
      expect(svgText(problem.draw(input, "en", "x"))).not.toMatch(/NaN|undefined/);
    },
  );

  test("explains and draws any output at all, without failing itself", () => {
    const outputs = [
      "",
      "\0",
      "-1",
      "1e999",
      "NO",
      "YES\n8",
      "YES\n8\nconstructor",
      "4\n4\n99 0 S",
      "7 ".repeat(9999),
    ];
    const small = cases.filter((one, index) => !isLargeCase(one) && index % 5 === 0);
    const inputs = small.map(({ name }) => problem.generate(name, caseSeed("1", name)));
    for (const input of [statement.sample.input, ...inputs]) {
      for (const output of outputs) {
        const ending = judge.check(input, output);
        if (passed(ending)) continue;
        const mistakes = judge.suspects({ ...ending, input, output, stderr: "" });
        [ending.phrase, ...mistakes.flatMap(({ summary, advice }) => [summary, advice])].forEach(
          expectBothLanguages,
        );
        expect(ending.phrase.en.length).toBeLessThan(400);
        expect(judge.sketch(input, output)?.lines.join("") ?? "").not.toMatch(/NaN|undefined/);
        expect(svgText(problem.draw(input, "en", output))).not.toMatch(/NaN|undefined/);
      }
    }
  });
});

/** Above this, asking every model of a mistake about a case takes most of a test's time. */
const SMALL_CELLS = 150;

/**
 * What must hold on every seed. The quick form tries one wrong program for each mistake, and
 * shrinks and explains only the small cases, where they are enough.
 */
function testOnSeeds(problem, { seeds, isQuick }) {
  const { id, judge, cases, starters } = problem;
  const isValid = validatorOf(problem);
  const slips = SLIPS[id] ?? [];
  let suites = [];
  beforeAll(() => {
    suites = Array.from({ length: seeds }, (_, index) => inputsOf(problem, `${index + 1}`));
  });

  const smallOf = (ofEachCase) => ofEachCase.filter((_, at) => cases[at].weight <= SMALL_CELLS);
  const playAll = (start, inputs) =>
    Promise.all(inputs.map((input) => playCase(problem, input, start)));

  async function failsAny(start, inputs) {
    for (const input of inputs) if (!passed(await playCase(problem, input, start))) return true;
    return false;
  }

  test("has cases that obey the statement", () => {
    expect(suites.flat().filter((input) => !isValid(input))).toEqual([]);
  });

  test("gives nothing for a constant, for another seed's answers or for the starter", async () => {
    for (const [index, inputs] of suites.entries()) {
      const answers = inputs.map(judge.answer);
      // A constant that earns a group is the answer to that group's first case.
      const constants = problem.groups.map(
        ({ name }) => answers[cases.findIndex(({ group }) => group === name)],
      );
      for (const constant of constants) {
        const runs = inputs.map((input) => judge.check(input, constant));
        const why = `On seed ${index + 1}, printing ${constant.trim()} passes a whole group`;
        expect(scoreFor(problem, runs), why).toBe(0);
      }
      const remembered = suites.at(index - 1).map((input, at) => judge.check(input, answers[at]));
      const why = `Seed ${index + 1} has another seed's answers in a whole group, so vary its cases`;
      expect(scoreFor(problem, remembered), why).toBe(0);
    }
    const runs = await playAll(inProcess(starters.javascript.en), suites[0]);
    expect(runs.map(({ reason }) => reason)).toEqual(cases.map(() => "wrong-output"));
  });

  test("shrinks only to cases that obey the statement, and always comes to an end", () => {
    for (const [index, first] of (isQuick ? smallOf(suites[0]) : suites[0]).entries()) {
      const tried = new Set();
      for (let input = first; input; ) {
        tried.add(input);
        const simpler = [];
        for (const one of judge.simpler(input)) if (simpler.push(one) === 12) break;
        expect(simpler.filter((one) => !isValid(one))).toEqual([]);
        input = simpler[index % simpler.length];
        expect(tried).not.toContain(input);
      }
    }
  });

  test.runIf(id in SLIPS)("gives a right program full marks", async () => {
    const start = inProcess(acceptedSource(id, ".js"));
    for (const inputs of suites) expect(scoreFor(problem, await playAll(start, inputs))).toBe(100);
  });

  for (const [index, [mistake, ...edits]] of slips.entries()) {
    if (isQuick && slips.findIndex(([one]) => one === mistake) < index) continue;
    test(`fails wrong program ${index + 1} on every seed, and names ${mistake ?? "no mistake"}`, async () => {
      const start = inProcess(edited(acceptedSource(id, ".js"), edits));
      for (const inputs of suites) expect(await failsAny(start, inputs)).toBe(true);

      const isSmallEnough = isQuick && !NEED_LARGE_CASES[id]?.includes(mistake);
      const namings = process.env.SEEDS
        ? suites.slice(0, Math.ceil(seeds / 10))
        : [suites[index % suites.length]];
      for (const inputs of namings) {
        const runs = await playAll(start, isSmallEnough ? smallOf(inputs) : inputs);
        const clearest = quickDiagnosis({ problem }, runs).explained.failure;
        let tries = 0;
        const explained = await explainFailure(
          {
            problem: isSmallEnough ? { ...problem, cases: smallOf(cases) } : problem,
            runner: start,
            hasTime: () => tries++ < MOST_TRIES,
          },
          clearest,
          runs,
        );
        expect(explained.mistake?.id, explained.shrunk.input).toBe(mistake);
        expect(isValid(explained.shrunk.input)).toBe(true);
      }
    });
  }
}

describe.for(BATCH_PROBLEMS)(`%s on ${FEW_SEEDS} seeds`, ([, problem]) => {
  testOnSeeds(problem, { seeds: FEW_SEEDS, isQuick: true });
});

describe.for(BATCH_PROBLEMS)(`%s on ${SEEDS} seeds`, { tags: ["slow"] }, ([, problem]) => {
  testOnSeeds(problem, { seeds: SEEDS, isQuick: false });
});
