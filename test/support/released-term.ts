// A contest that holds every kind of data that came after release 1.1.0, for a release's record.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { masume } from "./masume.ts";
import { doubles, zipOf } from "./packages.ts";
import { clientOf, hostContest } from "./remote.ts";

export const DOUBLING = "print(2 * int(input()))\n";
/** Passes what students run, and fails a test that is held back. */
const LUCKY = "n = int(input())\nprint(0 if n == 5 else 2 * n)\n";
/** One edit mends it, so it gets a finding. */
const OFF_BY_ONE = "n = int(input())\nprint(2 * n + 1)\n";

const january = (day) => new Date(Date.UTC(2100, 0, day)).toISOString();

export const ownerLink = (server, { contest, token }) =>
  `${server.url}/#/manage/${contest}/${token}`;

/** Runs the command in `cwd`, which also holds its cache. Status 1 is only a program that failed. */
export async function commandIn(cwd, ...words) {
  const run = await masume(words, { cwd, env: { XDG_CACHE_HOME: cwd } });
  if (run.exitCode !== 0 && !run.stdout.includes("Score:")) throw new Error(run.message);
  return run.stdout;
}

/** Makes `cwd` this player's folder. */
export function signIn(server, cwd, { contest, token }) {
  return commandIn(cwd, "join", `${server.url}/#/join/${contest}/-`, "--token", token, "--force");
}

export async function submitPython(server, cwd, pass, problem, text) {
  await signIn(server, cwd, pass);
  writeFileSync(join(cwd, "main.py"), text);
  return commandIn(cwd, "submit", "--problem", problem, "main.py");
}

/** Gives each source that waits the verdicts that running it would. */
async function runFinalTest(client, owner) {
  const { seed, problems, entries } = await client.startFinalTest(owner, ["doubles"]);
  for (const { player, source } of entries.filter(({ state }) => state === "waiting")) {
    const name = { player: player.id, problem: "doubles", number: source.submission };
    const { text } = (await client.submission(owner, name)).source;
    const cases = problems[0].cases.map((one) =>
      text === OFF_BY_ONE || (text === LUCKY && one === "5")
        ? { case: one, reason: "wrong-output", used: 0, output: "0\n" }
        : { case: one, reason: "correct", used: 0 },
    );
    await client.postFinalResult(owner, "doubles", source.hash, { seed, cases });
  }
  await client.publishFinalTest(owner, true, ["doubles"]);
}

/** Moves the server's clock on, and gives the passes and the time at which the contest is read. */
export async function writeTerm(server, cwd) {
  const client = clientOf(server);
  const { owner } = await hostContest(client, {
    title: "一学期",
    scoreboard: "owner",
    closesAt: january(2),
    lateUntil: january(20),
    problems: [{ id: "islands", cases: ["corners"], timeLimit: 5, memoryLimit: 256 }],
  });
  writeFileSync(join(cwd, "doubles.zip"), zipOf(doubles({ "statement.md": "Print $2n$." })));
  await commandIn(cwd, "add", "doubles.zip", "--contest", ownerLink(server, owner));
  const enrolled = await client.enrol(owner, {
    players: [
      { name: "Ada", studentId: "007" },
      { name: "山田 太郎", studentId: "8" },
      { name: "Ren", studentId: "9" },
    ],
  });
  const [lucky, late, extended] = enrolled.players.map((one) => ({
    contest: owner.contest,
    ...one,
  }));

  await submitPython(server, cwd, lucky, "doubles", LUCKY);
  await submitPython(server, cwd, lucky, "islands", "print([][0])\n");
  await submitPython(server, cwd, late, "doubles", OFF_BY_ONE);
  await client.putComment(owner, { player: late.id, problem: "doubles", number: 1 }, "惜しい！");
  await client.changePlayer(owner, extended.id, { closesAt: { doubles: january(10) } });
  await client.setGrade(owner, extended.id, "islands", { score: 0, note: "Copied." });

  await server.setClock(january(3));
  await runFinalTest(client, owner);
  await submitPython(server, cwd, late, "doubles", DOUBLING);
  await runFinalTest(client, owner);
  await client.putComment(owner, { player: lucky.id, problem: "doubles", number: 1 }, "Try 5.");
  return { owner, players: { lucky, late, extended }, time: january(3) };
}
