import { once } from "node:events";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { TestServer } from "../../support/server.ts";
import { newContest, newFolder, newPlayer } from "./contests.ts";

const server = await TestServer.shared();

const namesIn = async ({ client, owner }) =>
  (await client.players(owner)).players.map(({ name }) => name);

test("joining keeps the token in a private file with a version, and can be repeated", async () => {
  const contest = await newContest(server);
  const folder = newFolder();
  expect((await folder.join(contest.joinUrl, "--name", "葵")).exitCode).toBe(0);
  const saved = folder.saved();
  expect(statSync(folder.file).mode & 0o777).toBe(0o600);
  expect(saved).toEqual({
    version: 1,
    player: {
      server: server.url,
      contest: contest.id,
      name: "葵",
      id: expect.any(String),
      token: expect.any(String),
    },
  });

  const { stdout } = await folder.join(contest.joinUrl, "--name", "葵");
  expect(stdout).toContain('Joined "金曜の練習" as "葵".');
  expect(stdout).not.toContain(saved.player.token);
  expect(folder.saved()).toEqual(saved);
});

test("another player replaces this folder's only with --force, and only once the join succeeds", {
  tags: ["slow"],
}, async () => {
  const contest = await newContest(server);
  const folder = await newPlayer(contest, "Aoi");
  const saved = folder.saved();
  const refused = await folder.join(contest.joinUrl, "--name", "Ren");
  expect(refused).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('joined as "Aoi"'),
  });
  const wrongCode = await folder.join(`${contest.joinUrl}X`, "--name", "Ren", "--force");
  expect(wrongCode).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("join code is wrong"),
  });
  expect(folder.saved()).toEqual(saved);

  await folder.join(contest.joinUrl, "--name", "Ren", "--force");
  expect(folder.saved().player.name).toBe("Ren");

  const other = newFolder();
  expect((await other.join(contest.joinUrl, "--name", "ａｏｉ")).stderr).toContain("name-taken");
  expect(existsSync(other.file)).toBe(false);
});

test("a join whose reply was lost is finished by running it again", {
  tags: ["slow"],
}, async () => {
  const contest = await newContest(server);
  const folder = newFolder();
  let joining = null;
  // Passes requests on, but kills the first joiner just as the server has accepted it.
  const relay = createServer(async (request, response) => {
    const { method, headers } = request;
    const body = method === "POST" ? await buffer(request) : undefined;
    const reply = await fetch(server.url + request.url, { method, headers, body });
    if (method === "POST" && !joining.killed) joining.kill("SIGKILL");
    else response.writeHead(reply.status).end(await reply.text());
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => relay.close().closeAllConnections());
  const link = contest.joinUrl.replace(server.url, `http://127.0.0.1:${relay.address().port}`);

  joining = folder.join(link, "--name", "Aoi");
  await joining;
  expect(await namesIn(contest)).toEqual(["Aoi"]);
  expect((await folder.join(link, "--name", "Ren")).stderr).toContain("cut short");
  expect((await folder.join(link, "--name", "Aoi")).exitCode).toBe(0);
  expect((await contest.client.progress(folder.saved().player)).name).toBe("Aoi");
  expect(await namesIn(contest)).toEqual(["Aoi"]);
});

test("a token that the owner replaced is taken with --token, here or in a new folder", async () => {
  const contest = await newContest(server);
  const folder = await newPlayer(contest, "Aoi");
  const { token } = await contest.client.replaceToken(contest.owner, folder.saved().player.id);
  expect((await folder.join(contest.joinUrl, "--name", "Aoi")).stderr).toContain("--token TOKEN");

  const other = newFolder();
  await folder.join("--token", token);
  await other.join(contest.joinUrl, "--token", token);
  expect(folder.saved().player).toMatchObject({ name: "Aoi", token });
  expect(other.saved()).toEqual(folder.saved());
});

test.for([
  ['{"version": 2}', "newer masume"],
  ['{"version": 1, "player": ', "damaged"],
])("the file %s is reported, and left as it is", async ([text, message]) => {
  const folder = newFolder();
  writeFileSync(folder.file, text);
  const { exitCode, stderr } = await folder.join(`${server.url}/#/join/a/b`, "--name", "Aoi");
  expect(exitCode).toBe(2);
  expect(stderr).toContain(message);
  expect(readFileSync(folder.file, "utf8")).toBe(text);
});
