// A submission is one source, whatever happens to its file.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { neededFiles } from "../../../src/cli/contest/needed-files.ts";
import { TestServer } from "../../support/server.ts";
import { slowAfter } from "../../support/slow.ts";
import { PATIENTLY, run, runJson } from "../programs.ts";
import { newContest, newFolder, newPlayer } from "./contests.ts";

const server = await TestServer.shared();
const BASIC = ["passage", "wide", "tall", "detour", "no-route", "loops"];
const right = (file) => readFileSync(`src/problems/maze/examples/maze/accepted/${file}`, "utf8");

async function student() {
  const contest = await newContest(server, { problems: [{ id: "maze", cases: BASIC }] });
  const player = await newPlayer(contest, "Aoi");
  const save = (name, text) => writeFileSync(join(player.cwd, name), text);
  const stored = () =>
    contest.client.submission(player.saved().player, { problem: "maze", number: 1 });
  const pause = join(player.cwd, "pause");
  const paused = () => vi.waitFor(() => expect(existsSync(pause)).toBe(true), PATIENTLY);
  return { ...player, contest, save, stored, pause, paused, goOn: () => rmSync(pause) };
}

/**
 * A first few lines, with which a program waits in its third case for as long as `pause` is there.
 * The command first starts it with no input, and may be slow to stop it. That start goes no further.
 */
const PAUSING = {
  py: (pause) => `import os, time
if os.fstat(0).st_size == 0: os._exit(0)
with open(${JSON.stringify(`${pause}.count`)}, "a") as count:
    count.write(".")
    if count.tell() == 3: open(${JSON.stringify(pause)}, "w").close()
while os.path.exists(${JSON.stringify(pause)}): time.sleep(0.02)
`,
  mjs: (pause) => `import fs from "node:fs";
if (fs.fstatSync(0).size === 0) process.exit();
fs.appendFileSync(${JSON.stringify(`${pause}.count`)}, ".");
if (fs.statSync(${JSON.stringify(`${pause}.count`)}).size === 3) fs.writeFileSync(${JSON.stringify(pause)}, "");
while (fs.existsSync(${JSON.stringify(pause)})) await new Promise((go) => setTimeout(go, 20));
`,
};
const SLOWLY = "submit --jobs 1 --time-limit 100";
const reasonsOf = ({ cases }) => cases.flatMap(({ reason }) => reason ?? []);

slowAfter(1, [
  ["py", "print('x')", "print('y')"],
  ["mjs", "console.log('x')", "console.log('y')"],
])(
  "saving a .%s file during its submission changes nothing that runs",
  async ([kind, first, second]) => {
    const aoi = await student();
    const text = PAUSING[kind](aoi.pause) + first;
    aoi.save(`main.${kind}`, text);
    const submitting = run(SLOWLY, [`main.${kind}`], aoi);
    await aoi.paused();
    aoi.save(`main.${kind}`, second);
    aoi.goOn();
    await submitting;
    const { source, cases } = await aoi.stored();
    expect([source.text, cases.map(({ output }) => output)]).toEqual([
      text,
      BASIC.map(() => "x\n"),
    ]);
  },
);

test.for([
  ["python3", "main.py"],
  ["sh", "run.sh"],
])(
  "%s starts no further case once the source is saved",
  {
    tags: ["slow"],
  },
  async (words) => {
    const aoi = await student();
    aoi.save("run.sh", 'exec python3 "$(dirname "$0")/main.py"');
    aoi.save("main.py", `${PAUSING.py(aoi.pause)}print(0)`);
    const submitting = run(`${SLOWLY} --source main.py`, words, aoi);
    await aoi.paused();
    aoi.save("main.py", right("search.py"));
    aoi.goOn();
    expect((await submitting).stderr).toContain('"main.py" has changed');
    expect(reasonsOf(await aoi.stored())).toEqual(Array(3).fill("wrong-output"));
  },
);

slowAfter(1, [
  [["python3", "main.py"], "main.py"],
  [["main.py"], "helper.py"],
  [["main.py"], "deeper.py"],
  [["python3", "main.py"], "deeper.py"],
])("the submission of %j ends when %s changes, which is not stored", async ([words, changed]) => {
  const aoi = await student();
  aoi.save("deeper.py", "");
  aoi.save("helper.py", "import deeper");
  aoi.save("main.py", `import helper\n${PAUSING.py(aoi.pause)}${right("search.py")}`);
  const submitting = run(SLOWLY, words, aoi);
  await aoi.paused();
  aoi.save(changed, "print(0)");
  aoi.goOn();
  await submitting;
  expect(reasonsOf(await aoi.stored()).sort()).toEqual([
    ...Array(3).fill("correct"),
    ...Array(3).fill("skipped"),
  ]);
});

test("--source cannot store another source than the one that runs", async () => {
  const aoi = await student();
  aoi.save("main.py", right("search.py"));
  aoi.save("zero.py", "print(0)");
  for (const words of [["main.py"], ["python3", "main.py"]]) {
    expect((await run("submit --source zero.py", words, aoi)).stderr).toContain(
      "Nothing was submitted",
    );
  }
});

test("--resume spends no case where a module that lay beside the source is missing", {
  tags: ["slow"],
}, async () => {
  const aoi = await student();
  mkdirSync(join(aoi.cwd, "week"));
  aoi.save("week/helper.py", "");
  aoi.save("week/main.py", `import helper\n${PAUSING.py(aoi.pause)}${right("search.py")}`);
  const submitting = run(SLOWLY, ["week/main.py"], aoi);
  await aoi.paused();
  submitting.kill("SIGINT");
  await submitting;
  aoi.goOn();
  expect((await run("submit --resume", [], aoi)).stderr).toContain(
    "needs a module that is not here",
  );
  expect((await runJson("submit --resume", ["week/main.py"], aoi)).score).toBe(30);
});

test("a right program passes as queue.py, finds a module beside it, and is named in its errors", {
  tags: ["slow"],
}, async () => {
  const aoi = await student();
  aoi.save("helper.py", "ready = True");
  aoi.save("queue.py", `from queue import Queue\nfrom helper import ready\n${right("search.py")}`);
  expect((await runJson("submit", ["queue.py"], aoi)).score).toBe(30);
  aoi.save("queue.py", `#!/usr/bin/env python3\nfrom queue import Queue\n${right("search.py")}`);
  chmodSync(join(aoi.cwd, "queue.py"), 0o755);
  expect((await runJson("submit", ["./queue.py"], aoi)).score).toBe(30);
  aoi.save("queue.py", "1 / 0");
  expect((await run("submit", ["queue.py"], aoi)).stdout).toContain('queue.py", line 1');
});

test("a header beside a C++ source is found", { tags: ["slow"] }, async () => {
  const aoi = await student();
  aoi.save("solution.h", right("search.cpp"));
  aoi.save("main.cpp", '#include "solution.h"\n');
  const { stdout, stderr } = await run("submit", ["main.cpp"], aoi);
  expect(stdout).toContain("Score: 30");
  expect(stderr).toContain('only the source is stored, and not "solution.h"');
});

slowAfter(1, [[[]], [["main.py"]], [["python3", "main.py"]]])(
  "Ctrl-C loses no result, and --resume %j finishes with the stored source",
  async ([words]) => {
    const aoi = await student();
    const text = PAUSING.py(aoi.pause) + right("search.py");
    aoi.save("main.py", text);
    const submitting = run(SLOWLY, ["main.py"], aoi);
    await aoi.paused();
    submitting.kill("SIGINT");
    expect((await submitting).exitCode).toBe(130);
    expect(reasonsOf(await aoi.stored())).toEqual(["correct", "correct"]);

    aoi.goOn();
    await aoi.contest.client.changeContest(aoi.contest.owner, { problems: [{ id: "castle" }] });
    aoi.save("main.py", 'print("hello")');
    expect(await runJson("submit --resume", words, aoi)).toMatchObject({
      submission: 1,
      score: 30,
    });
    expect((await aoi.stored()).source.text).toBe(text);
  },
);

slowAfter(1, [
  ["a module", "lib/deeper.py", ["main.py"]],
  ["a script with no source", "main.py", ["python3", "main.py"]],
  ["an executable", "run", ["./run"]],
])("--resume refuses %s that changed while it was stopped", async ([, changed, words]) => {
  const aoi = await student();
  mkdirSync(join(aoi.cwd, "lib"));
  const files = {
    "lib/deeper.py": "",
    "main.py": `from lib import deeper\n${PAUSING.py(aoi.pause)}${right("search.py")}`,
    run: '#!/bin/sh\nexec python3 "$(dirname "$0")/main.py"\n',
  };
  for (const [name, text] of Object.entries(files)) aoi.save(name, text);
  chmodSync(join(aoi.cwd, "run"), 0o755);
  // A school's machine may give no cache that can be written, or that lasts.
  const submitting = run(SLOWLY, words, { ...aoi, env: { XDG_CACHE_HOME: aoi.file } });
  await aoi.paused();
  submitting.kill("SIGINT");
  await submitting;
  aoi.goOn();

  aoi.save(changed, `${files[changed]}\n# mended\n`);
  expect((await run("submit --resume", words, aoi)).stderr).toMatch(
    `${changed}" is not stored with submission 1, and is not as it was`,
  );
  // A submission with no source is not finished by a source file either.
  if (words[0] === "./run")
    expect((await run("submit --resume", ["main.py"], aoi)).stderr).toContain("is not stored");
  expect(reasonsOf(await aoi.stored())).toEqual(["correct", "correct"]);
  aoi.save(changed, files[changed]);
  expect((await runJson("submit --resume", words, aoi)).score).toBe(30);
  expect(readdirSync(aoi.cwd).join()).not.toContain("unfinished");
});

test("a submission with no source is not said to store one", { tags: ["slow"] }, async () => {
  const aoi = await student();
  aoi.save("search.py", right("search.py"));
  aoi.save("main.py", "import search");
  const { stdout, stderr } = await run("submit", ["python3", "main.py"], aoi);
  expect(stdout).toContain("Score:");
  expect((await aoi.stored()).source).toBeNull();
  expect(stderr).not.toContain("only the source is stored");
});

test.for([
  ["cpp", '#include <map>\n#include "lib/a.h"', { "lib/a.h": '#include "b.h"', "lib/b.h": "" }],
  [
    "python",
    "import os, a\nfrom p import (\n b)",
    { "a.py": "", "p/__init__.py": "", "p/b.py": "" },
  ],
  ["javascript", 'require("./lib/a")', { "lib/a.js": 'import "../b.mjs"', "b.mjs": "" }],
  ["java", "class Main { Grid grid; }", { "Grid.java": "" }],
  ["rust", "mod a;", { "a.rs": "mod b;", "a/b.rs": "" }],
])("the files that a source in %s needs are found, and no others", ([language, text, needed]) => {
  const { cwd } = newFolder();
  for (const [name, held] of Object.entries({ ...needed, "map.cpp": "", "Main.java": "" })) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), held);
  }
  expect(neededFiles({ language, text, path: join(cwd, "main") })).toEqual(
    Object.keys(needed).map((name) => join(cwd, name)),
  );
});
