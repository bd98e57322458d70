// Takes a student's path, from the join link to the gradebook, through Firefox and WebKit:
//   npm run browsers -- [firefox] [webkit] [--pictures FOLDER]
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Client } from "../src/client/client.ts";
import { SOURCE_LANGUAGES } from "../src/core/source-languages.ts";
import { addProblem, doubles } from "../test/support/packages.ts";
import { TestServer } from "../test/support/server.ts";
import { joinAddress, mazeSource, ownerOf } from "../test/support/web/classes.ts";
import { OTHER_BROWSERS, openBrowser, programsOf } from "../test/support/web/other-browsers.ts";
import { eventually, Student } from "../test/support/web/student.ts";

/** A `slip` spoils one line of the maze's model solution, and `doubling` solves the coach's problem. */
const PROGRAMS = {
  cpp: {
    slip: ["k >= H", "k > H"],
    outcome: /^RTE.*outside a vector/s,
    doubling: "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }",
  },
  python: {
    slip: ["moves[si][sj] = 0", "moves[si][sj] = 1"],
    outcome: /^WA.*cells/s,
    doubling: "print(2 * int(input()))",
  },
  javascript: {
    slip: ["waiting.shift()", "waiting.shfit()"],
    outcome: /^RTE.*exited with status 1/s,
    doubling: 'console.log(2 * require("fs").readFileSync(0, "utf8"));',
  },
};

const NAME = "Aoi";

/** The server and the browser are in process groups of their own, which Ctrl+C does not reach. */
const interrupted = once(process, "SIGINT").then(() => assert.fail("Interrupted."));

async function takePath(client, student, language, photograph) {
  const { name, extensions } = SOURCE_LANGUAGES[language];
  const { slip, outcome, doubling } = PROGRAMS[language];
  const contest = await client.createContest({
    title: `Grids in ${name}`,
    problems: [{ id: "maze" }, { id: "jigsaw", cases: ["10", "11"] }],
  });
  const owner = ownerOf(contest);
  await addProblem(client, owner, "doubles", doubles());
  const gradeOf = async (problem) => (await client.gradebook(owner)).players[0].problems[problem];

  async function open(problem) {
    await student.click(`a[href="#/problems/${problem}/${contest.id}"]`);
    await student.sees(".submit", new RegExp(`Playing as ${NAME}`));
    await student.press(name);
  }
  async function submit(problem, score) {
    await student.confirm("Submit");
    await student.sees(".submit .run-status", /^Finished/);
    await student.sees(".submit", new RegExp(`Your best here is ${score} of ${score}`));
    await eventually(async () => assert.equal((await gradeOf(problem)).score, score));
    const [{ id: player }] = (await client.gradebook(owner)).players;
    const { source } = await client.submission(owner, { player, problem, number: 1 });
    assert.equal(source.language, language);
    return source.text;
  }

  await student.visit(joinAddress(contest));
  await student.type("form input", NAME);
  await student.press("Join");

  await open("maze");
  const right = mazeSource(`accepted/search${extensions[0]}`, language).text;
  const line = right.split("\n").findIndex((text) => text.includes(slip[0])) + 1;
  await student.paste(right.replace(...slip));
  await student.press("Run");
  await student.sees(".feedback .run-status", /^Finished/);
  await student.sees(".outcome", outcome);
  await student.sees(".findings li", new RegExp(`^Line ${line}: `));
  await photograph("wrong");

  await student.paste(right);
  await student.reload();
  await student.sees(".submit", /Submissions left/);
  assert.equal(await submit("maze", 100), right, "A reload keeps the program.");
  await photograph("right");

  await student.press("Your page");
  await open("doubles");
  await student.paste(doubling);
  await submit("doubles", 100);

  await student.press("Your page");
  await open("jigsaw");
  const canWait = await student.driver.executeScript(() => "Suspending" in WebAssembly);
  const isPlayable = canWait || language === "javascript";
  if (isPlayable) await submit("jigsaw", 4);
  else {
    await student.confirm("Submit");
    await student.sees(".submit [role=alert]", /cannot make C\+\+ or Python wait.*masume submit/s);
    await student.sees(".submit", /No submission was spent/);
    assert.equal((await gradeOf("jigsaw")).submissions, 0);
  }
  await photograph("jigsaw");

  const total = new RegExp(`\\b${isPlayable ? 204 : 200}\\b`);
  await student.press("Your page");
  await student.sees(".who .figures", total);
  await photograph("player");
  await student.press("Scoreboard");
  await student.sees("tbody tr", total);
  await photograph("scoreboard");
  return `the maze and a coach's problem scored, and the jigsaw ${isPlayable ? "too" : "was refused, for lack of JSPI"}`;
}

async function tryBrowser(name, server, folder) {
  const browser = await openBrowser(name, server.url);
  const student = new Student(browser);
  const client = new Client({ server: server.url });
  try {
    console.log(name, (await browser.driver.getCapabilities()).getBrowserVersion());
    for (const language of Object.keys(PROGRAMS)) {
      // Only when asked, since WebKit's driver now and then never answers a call for a picture.
      const photograph = (view) =>
        folder && student.photograph(join(folder, `${name}-${language}-${view}.png`));
      const report = await Promise.race([
        takePath(client, student, language, photograph),
        interrupted,
      ]).catch(async (error) => {
        await photograph("failure");
        throw error;
      });
      console.log(`  ${SOURCE_LANGUAGES[language].name}: ${report}.`);
    }
  } finally {
    for (const host of browser.refused) console.warn(`  It asked for ${host}, and was refused.`);
    await browser.close();
  }
}

const { values, positionals } = parseArgs({
  options: { pictures: { type: "string" } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : OTHER_BROWSERS;
for (const name of names) programsOf(name);
if (values.pictures) mkdirSync(values.pictures, { recursive: true });

const server = await TestServer.start();
try {
  for (const name of names) await tryBrowser(name, server, values.pictures);
} finally {
  await server.stop();
}
