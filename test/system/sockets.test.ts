import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { execa } from "execa";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { watchScoreboard } from "../../src/client/scoreboard-watch.ts";
import { SessionLink } from "../../src/client/session-link.ts";
import { MessageSocket } from "../../src/client/socket.ts";
import { SAMPLE } from "../support/dialogues.ts";
import { Line } from "../support/line.ts";
import {
  clientOf,
  hostContest,
  jigsawCases,
  openSocket,
  socketTo,
  solveRemotely,
  startJigsawCase,
} from "../support/remote.ts";
import { TestServer } from "../support/server.ts";

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.stop());

const patiently = { timeout: 60_000, interval: 100 };
const ask = (query) => ({ kind: "question", query });

/** An object's write-ahead log exists exactly while the runtime has the object in memory. */
function objectsInMemory() {
  return readdirSync(join(server.data, "do"), { recursive: true }).filter((file) =>
    /[0-9a-f]{64}\.sqlite-wal$/.test(file),
  ).length;
}

test("every kind of socket goes on working after its object has hibernated", {
  tags: ["slow"],
}, async () => {
  const client = clientOf(server);
  const { id } = await client.createSession(SAMPLE);
  const { contest, join } = await hostContest(client, jigsawCases(["a5"]));
  const { cases } = await client.startSubmission(await join("p"), { problem: "jigsaw", number: 1 });
  // With a heartbeat, no wait of theirs has a time limit.
  const open = (path) =>
    new MessageSocket(openSocket(client.requester.socketAddress(path)), {
      quietMs: 3_600_000,
      onLine() {},
    });
  const playing = open(`/jigsaw/sessions/${id}/socket`);
  const submitting = open(`/submissions/${cases[0].socket}/socket`);
  const watching = open(`/contests/${contest.id}/socket`);
  const step = async (one) => {
    submitting.send(JSON.stringify([{ case: "a5", ...one }]));
    return JSON.parse(await submitting.next())[0];
  };
  await Promise.all([playing.next(), watching.next(), step()]);
  playing.send("? 1 4 2 2");
  await Promise.all([playing.next(), step({ lines: ["? 1 1 1 1"] })]);

  await vi.waitUntil(() => objectsInMemory() === 0, patiently);
  playing.send("? 1 3 2 3\n! 1 4 2 2 4 1 3 2");
  expect(await playing.next()).toBe("yes\nAC\n");
  expect(await step({ at: 1, lines: ["? 2 2 2 2"] })).toMatchObject({
    replies: ["no\n"],
    saved: 1,
  });
  await join("late");
  while (JSON.parse(await watching.next()).standings.length < 2);
  for (const socket of [watching, submitting]) socket.close();
});

test("a program that only speaks lines solves a 6×6 over the socket, with a restart halfway", {
  tags: ["slow"],
}, async () => {
  const { id } = await clientOf(server).createSession({ rows: 6, cols: 6, seed: "restart" });
  const program = execa(process.execPath, ["examples/jigsaw.js"], { buffer: false });
  let socket = socketTo(server, `/jigsaw/sessions/${id}/socket`);
  program.stdin.write(await socket.next());
  let [asked, reply] = [0, ""];
  for await (const line of createInterface({ input: program.stdout })) {
    if (asked === 50) {
      await server.kill("SIGTERM");
      await server.start();
      socket = socketTo(server, `/jigsaw/sessions/${id}/socket?at=${asked}`);
    }
    socket.send(line);
    reply = await socket.next();
    if (line.startsWith("!")) break;
    asked++;
    program.stdin.write(reply);
  }
  await program;
  expect([reply, asked > 50]).toEqual(["AC\n", true]);
  expect((await clientOf(server).session(id)).used).toBe(asked);
});

test("a link replays a half-played session for free, and goes on after someone else's question", async () => {
  const client = clientOf(server);
  const { id } = await client.createSession(SAMPLE);
  await client.ask(id, 0, [
    [1, 3, 2, 3],
    [1, 1, 1, 1],
  ]);
  const link = new SessionLink(client, await client.session(id), openSocket);
  expect([await link.play(ask([1, 3, 2, 3])), await link.play(ask([2, 2, 2, 2]))]).toEqual([
    { joined: true },
    { joined: false },
  ]);
  await client.ask(id, 3, [[3, 3, 3, 3]]);
  await link.play(ask([4, 4, 4, 4]));
  const { finished } = await link.play({ reason: "no-answer", phrase: { en: "😀".repeat(5000) } });
  expect(finished.queries.map(([, side]) => side)).toEqual([3, 1, 2, 3, 4]);
  expect(finished.result.reason).toBe("no-answer");
});

test("an interrupted submission is still offered after a later one", async () => {
  const client = clientOf(server);
  const pass = await (await hostContest(client, jigsawCases(["25"]))).join("p");
  await startJigsawCase(client, pass, 1, "25");
  await solveRemotely(client, await startJigsawCase(client, pass, 2, "25"));
  expect((await client.history(pass)).problems[0].unfinished).toMatchObject({ number: 1 });
});

test("a watcher says that a silent line is down, and polls where sockets are refused", {
  tags: ["slow"],
}, async () => {
  const { contest, join } = await hostContest(clientOf(server));
  const line = await Line.to(server);
  const events = [];
  const stop = watchScoreboard(clientOf(line), contest.id, openSocket, (event) =>
    events.push(event),
  );
  onTestFinished(() => {
    stop();
    line.close();
  });
  await vi.waitUntil(() => events.at(-1)?.scoreboard, patiently);
  line.isCut = true;
  await vi.waitUntil(() => events.at(-1).kind === "offline", patiently);
  line.refusesSockets = true;
  line.mend();
  await join("p");
  await vi.waitFor(() => expect(events.at(-1).scoreboard?.standings).toHaveLength(1), patiently);
});

async function expectWatcherToFollow({ restarts }) {
  const client = clientOf(server);
  const { contest, owner, join } = await hostContest(client);
  const events = [];
  watchScoreboard(client, contest.id, openSocket, (event) => events.push(event));
  await vi.waitUntil(() => events.length > 0, patiently);
  if (restarts) await server.restart();
  await join("p");
  await vi.waitUntil(() => events.at(-1).scoreboard?.standings.length === 1, patiently);
  await client.deleteContest(owner);
  await vi.waitFor(() => expect(events.at(-1)).toEqual({ kind: "deleted" }), patiently);
  const latecomerHears = await new Promise((resolve) =>
    watchScoreboard(client, contest.id, openSocket, resolve),
  );
  expect(latecomerHears).toEqual({ kind: "deleted" });
}

test("a watcher follows the scoreboard until the contest is deleted", () =>
  expectWatcherToFollow({ restarts: false }));

test("a watcher follows it across a restart", { tags: ["slow"] }, () =>
  expectWatcherToFollow({ restarts: true }),
);

test("a contest takes 512 watchers, and one client only a quarter of them", {
  tags: ["slow"],
}, async () => {
  const { contest } = await hostContest(clientOf(server));
  const sockets = [];
  const admitted = async (name, count) => {
    const headers = { "masume-client": name };
    const opened = Array.from({ length: count }, () =>
      socketTo(server, `/contests/${contest.id}/socket`, { headers }),
    );
    sockets.push(...opened);
    const outcomes = await Promise.allSettled(opened.map((socket) => socket.next()));
    return outcomes.filter(({ status }) => status === "fulfilled").length;
  };
  const counts = [];
  for (const name of "abcde") counts.push(await admitted(name, 129));
  expect(counts).toEqual([128, 128, 128, 128, 0]);
  for (const socket of sockets) socket.close();
  await vi.waitUntil(() => admitted("f", 1), patiently);
  sockets.at(-1).close();
});

test("a session whose file is ruined is refused and logged, and the log holds no secret", {
  tags: ["slow"],
}, async () => {
  const client = clientOf(server, { patienceMs: 0 });
  const { id } = await client.createSession(SAMPLE);
  const { contest, join: enter } = await hostContest(client);
  const { token } = await enter("p");
  await server.kill();
  const folder = join(server.data, "do", "masume-SessionObject");
  for (const file of readdirSync(folder).filter((name) => !name.startsWith("metadata"))) {
    if (file.endsWith(".sqlite")) writeFileSync(join(folder, file), "not a database".repeat(100));
    else rmSync(join(folder, file));
  }
  await server.start();

  await expect(client.session(id)).rejects.toMatchObject({ problem: { code: "busy" } });
  await expect(
    startJigsawCase(client, { contest: contest.id, token }, 1, "25"),
  ).resolves.toBeDefined();
  await vi.waitUntil(() => server.output.includes("Fault while calling an object"), patiently);
  expect(
    [id, token, contest.id, contest.ownerToken].filter((secret) => server.output.includes(secret)),
  ).toEqual([]);
});
