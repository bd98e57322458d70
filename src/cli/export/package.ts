// A problem as the files of a package, in the legacy version of the Kattis format.
import { examples, solver, validator } from "embedded:packages";
import { createHash } from "node:crypto";
import { limitsOf } from "../../judge/limits.ts";
import { type BuiltInProblem, caseSeed } from "../../judge/problem.ts";
import { fullScoreOf } from "../../judge/score.ts";
import { transcriptOf } from "../../judge/transcript.ts";
import { jigsaw } from "../../problems/jigsaw/problems.ts";
import type { ExportOptions } from "./options.ts";
import { htmlStatement, texStatement } from "./statement.ts";

/** Texts by their paths in the package. */
export type Files = Record<string, string>;
type Settings = Required<Pick<ExportOptions, "seed" | "for">> & Pick<ExportOptions, "passFail">;

export const isScript = (path: string) => /\/(build|run)$/.test(path);

export function hasOutputValidator({ judge }: BuiltInProblem): boolean {
  return judge.kind === "interactive" || judge.hasOtherAnswers;
}

/** Each value is written as JSON, which is YAML too. Those that are undefined are left out. */
function yaml(fields: Record<string, unknown>): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return given.map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`).join("");
}

/** Says nothing of the seed, and stays the same when the package is made again. */
function uuidOf(id: string, seed: string): string {
  const hex = createHash("sha256").update(`${id} ${seed}`).digest("hex");
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-a$4-$5");
}

function configuration(problem: BuiltInProblem, { seed, passFail, for: host }: Settings): Files {
  const { id, title, judge, pointsAtPar } = problem;
  const isCustom = hasOutputValidator(problem);
  // DOMjudge reads a score without being told, and takes this word for an unknown validation.
  const declaresScore = pointsAtPar && !passFail && host === "kattis";
  const validation = [
    "custom",
    judge.kind === "interactive" && "interactive",
    declaresScore && "score",
  ];
  return {
    "problem.yaml": yaml({
      name: title.en,
      uuid: uuidOf(id, seed),
      source: "Masume",
      license: "permission",
      rights_owner: "The Masume authors",
      type: passFail ? undefined : "scoring",
      validation: isCustom ? validation.filter(Boolean).join(" ") : undefined,
      validator_flags: isCustom ? undefined : "case_sensitive",
      limits: { memory: limitsOf(problem).memoryLimit },
      grading: passFail ? undefined : { show_test_data_groups: true },
    }),
    "domjudge-problem.ini": `timelimit = ${limitsOf(problem).timeLimit}\n`,
  };
}

const numbered = (index: number, name: string) => `${String(index + 1).padStart(2, "0")}-${name}`;
const groupFolder = (index: number, name: string) => `data/secret/${numbered(index, name)}`;

function data(problem: BuiltInProblem, seed: string): Files {
  const { judge, statement } = problem;
  const { sample } = statement;
  const files: Files = { "data/sample/1.in": sample.input };
  if (judge.kind === "batch") files["data/sample/1.ans"] = sample.output;
  else {
    files["data/sample/1.ans"] = judge.answer(sample.input);
    files["data/sample/1.interaction"] = transcriptOf(judge, sample).replace(/^([<>]) /gm, "$1");
  }
  for (const [place, group] of problem.groups.entries()) {
    const cases = problem.cases.filter((one) => one.group === group.name);
    for (const [index, { name, about }] of cases.entries()) {
      const path = `${groupFolder(place, group.name)}/${numbered(index, name)}`;
      const input = problem.generate(name, caseSeed(seed, name));
      files[`${path}.in`] = input;
      files[`${path}.ans`] = judge.answer(input);
      files[`${path}.desc`] = `${about.en}\n`;
    }
  }
  return files;
}

/** A group earns its points only when all its cases pass, and the groups' points are added. */
function scoring(problem: BuiltInProblem): Files {
  const range = `0 ${fullScoreOf(problem)}`;
  const group = (name: string, points: number) =>
    yaml({
      on_reject: "break",
      range: `0 ${points}`,
      grader_flags: problem.pointsAtPar ? "sum" : "min",
      accept_score: points,
      output_validator_flags: problem.pointsAtPar && `score ${name}`,
    });
  const groups = problem.groups.map(({ name, points }, place) => [
    `${groupFolder(place, name)}/testdata.yaml`,
    group(name, points),
  ]);
  return {
    "data/testdata.yaml": yaml({ on_reject: "continue", range, grader_flags: "ignore_sample" }),
    "data/sample/testdata.yaml": group("sample", 0),
    "data/secret/testdata.yaml": yaml({
      on_reject: "continue",
      range,
      grader_flags: "first_error accept_if_any_accepted",
    }),
    ...Object.fromEntries(groups),
  };
}

/** A folder with `build` and `run` may hold a program in any language. */
function validatorFiles(role: "input" | "output", { id }: BuiltInProblem): Files {
  const folder = `${role}_validators/masume`;
  return {
    [`${folder}/build`]: `#!/bin/sh
node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' && exit 0
echo "This validator needs Node.js 20 or later, as node on the PATH." >&2
exit 1
`,
    [`${folder}/run`]: `#!/bin/sh\nexec node "$(dirname "$0")/validator.cjs" ${role} ${id} "$@"\n`,
    [`${folder}/validator.cjs`]: validator,
  };
}

function submissions(problem: BuiltInProblem, { passFail, for: host }: Settings): Files {
  const files: Files = {};
  if (problem.judge === jigsaw.judge) files["submissions/accepted/solver.js"] = solver;
  for (const [path, source] of Object.entries(examples)) {
    const [id, verdict, name] = path.split("/");
    // Other judges run PyPy, under which a slow Python program may pass.
    if (verdict === "time_limit_exceeded" && name.endsWith(".py")) continue;
    // Only Kattis has a verdict for a program that earns some of the points.
    const hasPartial = host === "kattis" && !passFail;
    const isPartial = verdict === "partially_accepted" || verdict === "time_limit_exceeded";
    const allOrNothing = verdict === "partially_accepted" ? "wrong_answer" : verdict;
    const folder = isPartial && hasPartial ? "partially_accepted" : allOrNothing;
    if (id === problem.id) files[`submissions/${folder}/${name}`] = source;
  }
  return files;
}

export function packageFiles(problem: BuiltInProblem, settings: Settings): Files {
  const { cpp, python, javascript } = problem.starters;
  const hasPoints = !settings.passFail;
  return {
    ...configuration(problem, settings),
    "problem_statement/problem.en.tex": texStatement(problem, hasPoints),
    "problem_statement/problem.html": htmlStatement(problem, hasPoints),
    "attachments/starter.cpp": cpp.en,
    "attachments/starter.py": python.en,
    "attachments/starter.js": javascript.en,
    ...data(problem, settings.seed),
    ...(hasPoints && scoring(problem)),
    ...validatorFiles("input", problem),
    ...(hasOutputValidator(problem) && validatorFiles("output", problem)),
    ...submissions(problem, settings),
  };
}
