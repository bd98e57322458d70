// Records data that this version writes, in test/releases/VERSION, for later releases to open.
// Run `npm run record-release` once for each release, and never change an older folder.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PLAYER_FILE } from "../src/cli/contest/player-file.ts";
import { SAMPLE } from "../test/support/dialogues.ts";
import { scratchFolder } from "../test/support/masume.ts";
import { ANY_WORDING, RECORDED_AT, writeCourse } from "../test/support/released-course.ts";
import { commandIn, ownerLink, signIn, writeTerm } from "../test/support/released-term.ts";
import {
  clientOf,
  hostContest,
  jigsawCases,
  solveRemotely,
  startJigsawCase,
} from "../test/support/remote.ts";
import { writeBrowser } from "../test/support/web/released-browser.ts";
import { Site } from "../test/support/web/site.ts";
import { startWorkerAt } from "../test/support/wrapped-worker.ts";

async function writeSessions(client, api) {
  const create = async (order) => (await client.createSession(order)).id;
  const ids = { open: await create(SAMPLE) };
  await client.ask(ids.open, 0, [[1, 4, 2, 2]]);
  ids.correct = (await solveRemotely(client, await client.createSession({ case: "19" }))).id;
  ids.forfeited = (await client.forfeit(await create({ case: "25" }), "signal", "落ちた")).id;
  for (const [name, body] of [
    ["wrong", "! 1 1 2 1 3 1 4 1"],
    ["badLine", "? 1 3 2 3\nデバッグ"],
    ["overBudget", "? 1 1 1 1\n".repeat(4)],
  ]) {
    ids[name] = await create({ ...SAMPLE, budget: 3 });
    await fetch(`${api}/jigsaw/sessions/${ids[name]}/lines`, { method: "POST", body });
  }
  return ids;
}

async function writeContest(client) {
  const { owner, join } = await hostContest(client, {
    title: "練習会",
    ...jigsawCases(["23", "25"]),
    closesAt: "2100-01-02T00:00:00Z",
  });
  const [leader, player, removed] = [
    await join("ます目"),
    await join("team-2"),
    await join("left"),
  ];
  await client.removePlayer(owner, removed.id);
  const solved = await solveRemotely(client, await startJigsawCase(client, leader, 1, "23"));
  const open = await startJigsawCase(client, player, 1, "25");
  return { owner, leader, player, sessions: [solved.id, open.id] };
}

const inContest = (path, { contest, token }) => ({ path: `/contests/${contest}${path}`, token });
const ofSession = (id) => ({ path: `/jigsaw/sessions/${id}` });

function contestReads({ owner, leader, player, sessions }) {
  return [
    ...sessions.map(ofSession),
    ...["", "/players", "/results", "/scoreboard"].map((path) => inContest(path, owner)),
    ...[leader, player].map((pass) => inContest("/players/me", pass)),
  ];
}

async function courseReads(client, { owner, players }) {
  const reads = [
    ...["", "/players", "/results", "/gradebook", "/mistakes", "/final-test"],
    ...["/scoreboard", "/scoreboard?live=true"],
  ].map((path) => inContest(path, owner));
  for (const pass of Object.values(players)) {
    reads.push(inContest("/players/me", pass));
    for (const { id: problem, submissions } of (await client.history(pass)).problems) {
      for (const { number } of submissions) {
        const { cases } = await client.submission(pass, { problem, number });
        reads.push(
          inContest(`/players/${pass.id}/problems/${problem}/submissions/${number}`, owner),
          ...cases.flatMap(({ session }) => (session ? ofSession(session) : [])),
        );
      }
    }
  }
  return reads;
}

async function termReads(client, term) {
  return [...(await courseReads(client, term)), inContest("/problems/doubles/package", term.owner)];
}

/** Leaves out what a later release, or another server, may say differently. */
function lasting(key, value) {
  if (key === "joinUrl") return undefined;
  return value && ["message", "summary", "advice"].includes(key) ? ANY_WORDING : value;
}

async function addReplies(client, reads) {
  for (const read of reads) read.reply = await client.requester.json("get", read.path, read);
}

/** Gives the passes to the data, and the replies that it must go on giving. */
async function record(server, cwd) {
  const [client, api] = [clientOf(server), `${server.url}/api/v1`];
  const sessions = await writeSessions(client, api);
  const contest = await writeContest(client);
  const course = await writeCourse(client);
  const reads = [
    ...Object.values(sessions).map(ofSession),
    ...contestReads(contest),
    ...(await courseReads(client, course)),
  ];
  await addReplies(client, reads);
  const term = await writeTerm(server, cwd);
  term.reads = await termReads(client, term);
  await addReplies(client, term.reads);
  await signIn(server, cwd, contest.leader);
  await commandIn(cwd, "backup", ownerLink(server, term.owner), "--out", "backup.zip");
  return { sessions, contest, course, term, reads };
}

/** The page needs its files served, so this is done on a copy of the data, which is then dropped. */
async function recordBrowser(data, contents) {
  const site = await Site.start(data);
  return writeBrowser(site, contents).finally(() => site.stop());
}

/** Drops each database's log and free pages, which are far larger than what it holds. */
function compact(data) {
  // The cache holds nothing of ours.
  rmSync(join(data, "cache"), { recursive: true, force: true });
  const databases = readdirSync(data, { recursive: true }).filter((file) =>
    file.endsWith(".sqlite"),
  );
  const script = `import sqlite3, sys
for file in sys.argv[1:]:
    database = sqlite3.connect(file)
    database.execute("VACUUM")
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    database.close()`;
  execFileSync("python3", ["-c", script, ...databases], { cwd: data });
}

const folder = join("test/releases", JSON.parse(readFileSync("package.json", "utf8")).version);
if (existsSync(folder)) throw new Error(`${folder} is recorded already. Raise the version first.`);
const [data, cwd] = [scratchFolder(), scratchFolder()];
for (const { remove } of [data, cwd]) process.once("exit", remove);
const server = await startWorkerAt(RECORDED_AT, data.path);
const contents = await record(server, cwd.path).finally(server.stop);
compact(data.path);
const browser = await recordBrowser(data.path, contents);

cpSync(data.path, join(folder, "data"), { recursive: true });
cpSync(join(cwd.path, "backup.zip"), join(folder, "backup.zip"));
// Under its own name, git would ignore it.
cpSync(join(cwd.path, PLAYER_FILE), join(folder, "player.json"));
writeFileSync(join(folder, "browser.json"), `${JSON.stringify(browser, null, 2)}\n`);
writeFileSync(join(folder, "contents.json"), `${JSON.stringify(contents, lasting)}\n`);
console.log(`Recorded ${folder}.`);
