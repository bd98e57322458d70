// A coach's folder or zip, as it is understood.

import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { fullScoreOf } from "../../src/judge/score.ts";
import { textOf } from "../../src/problems/package/files.ts";
import { packageProblem } from "../../src/problems/package/problem.ts";
import { readPackage } from "../../src/problems/package/read.ts";
import { overwrittenParts, withEarlierParts } from "../../src/problems/package/replacing.ts";
import { entriesOfZip } from "../../src/problems/package/zip.ts";
import { doubles, packageOf } from "../support/packages.ts";

const MIB = 2 ** 20;
const entryOf = ([path, given]) => {
  const bytes = given.hex
    ? Buffer.from(given.hex, "hex")
    : strToU8(given.target ?? given.text ?? given);
  return {
    path,
    size: given.size ?? bytes.length,
    isLink: Boolean(given.target),
    bytes: () => bytes,
  };
};
const read = (files) => readPackage("folder", Object.entries(files).map(entryOf));
/** Each file holds its own path. */
const named = (paths) => Object.fromEntries(paths.split(" ").map((path) => [path, `${path}\n`]));
const kattis = (tests, others = {}) =>
  read({
    ...named(tests.replace(/\S+/g, "data/$&.in data/$&.ans")),
    ...others,
  });
const pointsOf = ({ groups, tests }) =>
  groups.map(({ name, points }) => [
    name,
    points,
    tests.filter(({ group }) => group === name).length,
  ]);

describe("pairs of files", () => {
  test.for([
    ["1.in", "1.out", "1"],
    ["1.in", "1.ans", "1"],
    ["A.IN", "a.Out", "A"],
    ["1.in", "1.sol", "1"],
    ["input/input_small.txt", "output/output_small.txt", "input_small"],
    ["in/1_in.txt", "out/1_out.txt", "1_in"],
    ["01", "01.a", "01"],
    ["I.1", "O.1", "1"],
    ["input1.txt", "output1.txt", "1"],
    ["input_00.txt", "output_00.txt", "00"],
    ["case1_in.txt", "case1_out.txt", "case1"],
    ["1.in.txt", "1.out.txt", "1"],
    ["castle.in.3", "castle.out.3", "castle.3"],
    ["castle.in.3b", "castle.out.3b", "castle.3b"],
    ["input.txt", "output.txt", "test"],
    ["in/01-01.txt", "out/01-01.txt", "01-01"],
    ["input/input00.txt", "output/output00.txt", "00"],
    ["in/out-of-range.txt", "out/out-of-range.txt", "out-of-range"],
    ["week 1/in-class/tests/max_in_row.in", "week 1/in-class/tests/max_in_row.out", "max_in_row"],
    ["tests\\1.in", "tests\\1.out", "1"],
  ])("%s goes with %s", ([input, answer, name]) => {
    const { tests, groups } = read({ [answer]: "answer\n", [input]: "input\n" });
    expect(tests.map((one) => [one.name, textOf(one.input), textOf(one.answer)])).toEqual([
      [name, "input\n", "answer\n"],
    ]);
    expect(groups).toEqual([{ name: "all", points: 100 }]);
  });

  test("samples come first, then the rest by number, and other files are named", () => {
    const { tests, leftOut } = read(
      named(
        "10.in 10.out 2.in 2.out sample1.in sample1.out main.cpp a.out __MACOSX/._2.in .DS_Store",
      ),
    );
    expect(tests.map(({ name, isSample }) => [name, isSample])).toEqual([
      ["sample1", true],
      ["2", false],
      ["10", false],
    ]);
    expect(leftOut).toEqual(["a.out", "main.cpp"]);
  });

  test.for([
    [
      "00-sample 01-01 01-02 02-01 03-01",
      [
        ["sample", 0, 1],
        ["subtask1", 33, 2],
        ["subtask2", 33, 1],
        ["subtask3", 34, 1],
      ],
    ],
    [
      "subtask1/a subtask2/a",
      [
        ["subtask1", 50, 1],
        ["subtask2", 50, 1],
      ],
    ],
    ["01_small 02_large", [["all", 100, 2]]],
    [
      "subtask3_1 subtask7_1",
      [
        ["subtask3", 50, 1],
        ["subtask7", 50, 1],
      ],
    ],
    ["10_10 500_500", [["all", 100, 2]]],
    ["sample/1 small/1 large/1", [["all", 100, 3]]],
    ["random_1 max_1", [["all", 100, 2]]],
  ])("the groups of %s", ([names, groups]) => {
    expect(pointsOf(read(named(names.replace(/\S+/g, "$&.in $&.out"))))).toEqual(groups);
  });

  test("a file saved on Windows gives the same text", () => {
    const [{ input }] = read({ "1.in": "\ufeff1 2\r\n壁\r\n", "1.out": "3" }).tests;
    expect(textOf(input)).toBe("1 2\n壁\n");
  });

  test("a short file is read in the encoding of the longer ones", () => {
    // 的一是不了人我在有他 three times, and 是, in GBK. Alone, the second is also Shift_JIS.
    const long = "b5c4d2bbcac7b2bbc1cbc8cbced2d4dad3d0cbfb".repeat(3);
    const [{ answer }] = read({ "1.in": { hex: long }, "1.out": { hex: "cac7" } }).tests;
    expect(textOf(answer)).toBe("是");
  });

  test.for(["checkerboard.py", "check_brackets.py", "a/my1.out", "a/gen.py b/gen.py"])(
    "%s is only left out",
    (paths) => {
      expect(read(named(`a/1.in a/1.out b/1.in b/1.out ${paths}`)).leftOut).toEqual(
        paths.split(" "),
      );
    },
  );
});

describe("a Kattis package", () => {
  const SCORING = {
    "problem.yaml": "type: scoring",
    "data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample",
    "data/secret/testdata.yaml": "grader_flags: first_error accept_if_any_accepted",
  };
  const NEWER = { "problem.yaml": "problem_format_version: 2025-09\ntype: scoring" };
  const TESTS = "sample/1 secret/a/1 secret/a/2 secret/b/1 secret/b/2";
  const subtask = (points) => `on_reject: break\naccept_score: ${points}\ngrader_flags: min`;

  test.for([
    ["pass-fail", {}, [["all", 100, 5]]],
    [
      "subtasks",
      {
        ...SCORING,
        "data/secret/a/testdata.yaml": subtask(30),
        "data/secret/b/testdata.yaml": subtask(70),
      },
      [
        ["sample", 0, 1],
        ["secret/a", 30, 2],
        ["secret/b", 70, 2],
      ],
    ],
    [
      "a mean",
      {
        ...SCORING,
        "data/secret/a/testdata.yaml": subtask(30),
        "data/secret/b/testdata.yaml": "accept_score: 70\ngrader_flags: avg",
      },
      [
        ["sample", 0, 1],
        ["secret/a", 30, 2],
        ["secret/b/1", 35, 1],
        ["secret/b/2", 35, 1],
      ],
    ],
    [
      "the newer groups",
      {
        ...NEWER,
        "data/secret/a/test_group.yaml": "max_score: 40",
        "data/secret/b/test_group.yaml": "max_score: 60\nscore_aggregation: sum",
      },
      [
        ["sample", 0, 1],
        ["secret/a", 40, 2],
        ["secret/b/1", 30, 1],
        ["secret/b/2", 30, 1],
      ],
    ],
  ])("is scored by %s", ([, files, groups]) => {
    expect(pointsOf(kattis(TESTS, files))).toEqual(groups);
  });

  test("gives its title, limit, flags, validator and examples, at any depth", () => {
    const files = {
      ...named(
        "data/secret/1.in data/secret/1.ans output_validators/v/check.cpp output_validators/v/check.h",
      ),
      ...named(
        "submissions/accepted/a.py submissions/accepted/a.hs submissions/wrong_answer/w/w.cpp",
      ),
      "problem.yaml":
        "name: {en: Walls, ja: 壁}\nvalidation: custom\nvalidator_flags: 1e-6\nlimits:\n",
      "output_validators/README": "",
      "data/secret/testdata.yaml": "output_validator_flags: 010",
      "domjudge-problem.ini": "timelimit = '2.5'\r\n",
    };
    const found = read(
      Object.fromEntries(Object.entries(files).map(([path, text]) => [`top/p/${path}`, text])),
    );
    expect(found).toMatchObject({
      title: { en: "Walls", ja: "壁" },
      timeLimit: 2.5,
      tests: [{ name: "secret/1", flags: ["1e-6", "010"] }],
      validator: { source: { path: "top/p/output_validators/v/check.cpp" } },
      examples: [{ declared: "accepted" }, { declared: "wrong_answer" }],
      leftOut: ["top/p/submissions/accepted/a.hs"],
    });
  });

  test("fills in its constants", () => {
    const { tests, validator } = kattis("secret/1", {
      "problem.yaml":
        "problem_format_version: 2025-09\nconstants: {eps: 1e-6, n: {value: 5, tex: five}}",
      "data/secret/test_group.yaml": "output_validator_args: [{{eps}}]",
      "output_validator/check.py": "{{n}} {{n.tex}} {{other}}",
    });
    expect([tests[0].flags, textOf(validator.source)]).toEqual([["1e-6"], "5 five {{other}}"]);
  });

  test("loses marks for one failed test of many", () => {
    const names = Array.from({ length: 400 }, (_, at) => `secret/${at}`);
    const problem = packageProblem("p", kattis(names.join(" "), NEWER));
    expect([fullScoreOf(problem), fullScoreOf(problem, names.slice(1))]).toEqual([100, 99.75]);
  });

  test("follows links to files and folders, and those that Git saved as text", () => {
    const { tests } = kattis("secret/a/1", {
      "data/secret/b/1.in": { target: "../a/1.in" },
      "data/secret/b/1.ans": "../a/1.ans",
      "data/secret/c": { target: "b" },
      "data/secret/d": "c",
      "data/secret/e/1.in": { target: "../d/1.in" },
      "data/secret/e/1.ans": { target: "../d/1.ans" },
    });
    expect(tests.map(({ name, input, answer }) => [name, textOf(input), textOf(answer)])).toEqual(
      ["a", "b", "c", "d", "e"].map((name) => [
        `secret/${name}/1`,
        "data/secret/a/1.in\n",
        "data/secret/a/1.ans\n",
      ]),
    );
  });

  test.for([
    [{ "problem.yaml": "validation: custom interactive" }, /needs an interactor/],
    [{ "problem.yaml": "type: [scoring, multi-pass]" }, /several passes/],
    [{ "problem.yaml": "validation: custom score" }, /scores from its validator/],
    [{ "problem.yaml": "validation: custom" }, /output_validators\/ has none/],
    [{ "output_validators/Check.java": "" }, /one source in C\+\+ or Python/],
    [{ "include/cpp/grader.cpp": "" }, /include\//],
    [{ "data/secret/a/1.yaml": "args: [x]" }, /arguments for the program/],
    [
      { "problem.yaml": "validator_flags: float_tolerance" },
      /"float_tolerance" is unknown, or lacks/,
    ],
    [{ "problem.yaml": "name: [a" }, /"problem.yaml" is not valid YAML/],
    [{ "problem.yaml": "limits: {time_limit: 2s}" }, /wrong value for "limits.time_limit"/],
    [{ ".timelimit": "0" }, /not a number of seconds/],
    [{ "problem.yaml": "type: scoring" }, /on_reject: break in "secret\/a"/],
    [{ ...SCORING, "data/secret/b/testdata.yaml": "grader_flags: max" }, /max in "secret\/b"/],
    [{ ...SCORING, "data/secret/testdata.yaml": "grading: custom" }, /grading: custom/],
    [
      { ...NEWER, "data/secret/a/test_group.yaml": "max_score: 9\nrequire_pass: sample" },
      /require_pass/,
    ],
    [named("output_validators/a/a.cpp output_validators/b/b.hs"), /one source in C/],
    [named("static_validator/a.py"), /static validator/],
    [named("checker/check.cpp"), /check.cpp" seems to be a checker/],
    [named("config.yaml"), /"config.yaml" may set/],
    [named("data/secret/9.out"), /no input file/],
    [{ "domjudge-problem.ini": "special_compare='float'" }, /special_compare/],
    [
      {
        ...SCORING,
        "data/testdata.yaml": "grader_flags: ignore_sample",
        "data/secret/testdata.yaml": "on_reject: continue",
      },
      /break in "data"/,
    ],
    [named("data/secret/a/1.IN"), /stand for the same file/],
    [{ "data/secret/9.in": "../gone/9.in", "data/secret/9.ans": "" }, /leads to no file/],
    [{ "data/secret/9.ans": "" }, /no input file for "data\/secret\/9.ans"/],
    [{ "data/secret/9.in": "" }, /no answer file for "data\/secret\/9.in"/],
  ])("is refused by name, with %j", ([files, words]) => {
    expect(() => kattis(TESTS, files)).toThrow(words);
  });
});

const manyTests = Array.from({ length: 501 }, (_, at) => `${at}.in ${at}.out`).join(" ");
const multiplyingLinks = { "0/file": "" };
for (let at = 10; at < 80; at++) {
  const level = Math.floor(at / 10);
  multiplyingLinks[`${level}/${at}`] = { target: `../${level - 1}` };
}

test.for([
  ["no tests", named("main.cpp"), /no tests here/],
  ["no answers", named("1.in 2.in 3.in 4.in 5.in 5.out"), /for "1.in", "2.in", "3.in" and 1 more/],
  ["two answers", named("1.in 1.out 1.ans"), /"1.ans" and "1.out" stand for the same/],
  ["a checker", named("1.in 1.out files/check.cpp"), /"files\/check.cpp"/],
  [
    "a checker of any name",
    { ...named("1.in 1.out"), "a.cc": "registerTestlibCmd(argc, argv);" },
    /"a.cc" seems/,
  ],
  ["an interactor", named("1.in 1.out maze_interactor.py"), /"maze_interactor.py" seems/],
  ["another judge's settings", named("1.in 1.out init.yml"), /"init.yml" may set points/],
  [
    "settings and no data/secret",
    named("data/1.in data/1.ans problem.yaml"),
    /"problem.yaml" may set/,
  ],
  ["a checker in camel case", named("1.in 1.out MyChecker.java"), /seems to be a checker/],
  ["an answer of another name", named("small.in little.out"), /no input file for "little.out"/],
  [
    "numbered problems",
    named("1/1.in 1/1.out 1/task.md 2/1.in 2/1.out 2/task.md"),
    /several problems/,
  ],
  ["no input", named("1.in 1.out 2.out"), /no input file for "2.out"/],
  [
    "an unclear encoding",
    { "1.in": "", "1.out": { hex: "cac7" } },
    /encoding of "1.out" is unclear/,
  ],
  ["two problems", named("A/1.in A/1.out A/a.py B/1.in B/1.out B/b.py"), /here: "A\/", "B\/"/],
  ["links that multiply", multiplyingLinks, /over 10000 files/],
  ["two packages", named("a/data/secret/1.in b/data/secret/1.in"), /several problems/],
  ["a path upwards", named("../1.in ../1.out"), /leads out of/],
  ["an absolute path", named("C:\\1.in"), /leads out of/],
  ["a link outwards", { "1.in": { target: "/elsewhere/1.in" } }, /leads out of/],
  ["a link to itself", { "1.in": { target: "1.in" } }, /leads to no file/],
  ["a link to its own folder", { "a/b": { target: "." } }, /leads to no file/],
  ["too many tests", named(manyTests), /501 tests/],
  [
    "a large file",
    { "1.in": { text: "", size: 30 * MIB + 1 }, "1.out": "" },
    /"1.in" takes 30.1 MiB/,
  ],
])("a folder with %s is refused", ([, files, words]) => {
  expect(() => read(files)).toThrow(words);
});

describe("a zip", () => {
  const namesIn = (zip) => readPackage("zip", entriesOfZip(zip)).tests.map(({ name }) => name);
  const pair = (stem) => ({ [`${stem}.in`]: strToU8("1\n"), [`${stem}.out`]: strToU8("2\n") });

  test("may have names in Shift_JIS, with no mark", () => {
    // テストケース, which takes the place of as many ASCII bytes.
    const name = Buffer.from("8365835883678350815b8358", "hex");
    const zip = Buffer.from(zipSync(pair("x".repeat(12)), { level: 0 }));
    for (let at = zip.indexOf("x".repeat(12)); at >= 0; at = zip.indexOf("x".repeat(12)))
      name.copy(zip, at);
    expect(namesIn(zip)).toEqual(["テストケース"]);
  });

  test("may have names in UTF-8, with accents apart as on macOS", () => {
    expect(namesIn(zipSync({ ...pair("が".normalize("NFD")), ...pair("é") }))).toEqual(["é", "が"]);
  });

  test("may hold links", () => {
    const link = (target) => [strToU8(target), { os: 3, attrs: 0o120777 << 16 }];
    const zip = zipSync({ ...pair("1"), "2.in": link("1.in"), "2.out": link("1.out") });
    expect(textOf(readPackage("zip", entriesOfZip(zip)).tests[1].answer)).toBe("2\n");
  });

  test("is refused if a byte of a test has changed", () => {
    const zip = Buffer.from(zipSync({ ...pair("1"), "1.out": strToU8("answer") }, { level: 0 }));
    zip.write("A", zip.indexOf("answer"));
    expect(() => namesIn(zip)).toThrow(/zip cannot be read/);
  });

  test("is refused if it understates a file's size", () => {
    const zip = Buffer.from(zipSync(pair("1"), { level: 0 }));
    zip.writeUInt32LE(1, zip.indexOf("PK\x01\x02", 0, "latin1") + 24);
    expect(() => namesIn(zip)).toThrow(/zip cannot be read/);
  });

  test("is refused if it is cut short, or says that it is too large", () => {
    const zip = Buffer.from(zipSync(pair("1"), { level: 0 }));
    expect(() => entriesOfZip(zip.subarray(0, -30))).toThrow(/zip cannot be read/);
    zip.writeUInt32LE(300 * MIB, zip.indexOf("PK\x01\x02", 0, "latin1") + 24);
    expect(() => entriesOfZip(zip)).toThrow(/limit is 256 MiB/);
  });
});

test("a replacement names what it would overwrite, and nothing that it only adds", () => {
  const named = (yaml, more) =>
    packageOf(doubles({ "problem.yaml": yaml, ...more }, "data/secret/"));
  const earlier = named("name: Mended\nlimits: {memory: 256}", { "problem.md": "Mended." });
  const next = named("name: First\nlimits: {memory: 512, time_limit: 2}", {
    "problem.md": "First.",
  });
  expect(overwrittenParts(next, earlier)).toEqual(["statement", "title", "memory limit"]);
  expect(overwrittenParts(withEarlierParts(next, earlier), earlier)).toEqual([]);
});
