import { expect, test } from "vitest";
import { api, call } from "../support/api.ts";
import { outcome, TestContest } from "../support/contests.ts";
import { closeCode, openSocket, pathOf } from "../support/sessions.ts";

/** Botan leads, and Aoi is second. */
async function classWith(settings) {
  const contest = await TestContest.create(settings);
  const [aoi, botan] = [await contest.join("Aoi"), await contest.join("Botan")];
  const replay = await contest.pass(botan, 1, "25");
  return { contest, aoi, botan, replay };
}

const rowsOf = ({ standings }) => standings.map(({ rank, name }) => `${rank} ${name}`);
const EVERYONE = ["1 Botan", "2 Aoi"];

async function signedIn({ path }, token) {
  const socket = await openSocket(`${path}/socket?signIn=true`);
  socket.send(token);
  return socket;
}

const heard = async (socket) => JSON.parse(await socket.next());

test.each([
  [undefined, EVERYONE, EVERYONE],
  ["link", EVERYONE, EVERYONE],
  ["players", [], EVERYONE],
  ["owner", [], ["null Aoi"]],
])(
  "with scoreboard %s, JSON, CSV and the socket show the same rows",
  async (scoreboard, outsider, player) => {
    const { contest, aoi } = await classWith({ scoreboard });
    const callers = [
      [undefined, outsider],
      ["nonsense", outsider],
      [aoi.token, player],
      [contest.ownerToken, EVERYONE],
    ];
    for (const [token, rows] of callers) {
      const json = await call("GET", `${contest.path}/scoreboard`, { token });
      const csv = await api("GET", `${contest.path}/scoreboard?format=csv`, { token });
      const lines = (await csv.text()).trimEnd().split("\r\n").slice(1);
      if (rows.length === 0) expect([json.status, csv.status]).toEqual([401, 401]);
      else {
        expect(rowsOf(json.body)).toEqual(rows);
        const cells = lines.map((line) => line.split(","));
        expect(cells.map(([rank, , name]) => `${rank || null} ${name}`)).toEqual(rows);
      }
      const header = token && { authorization: `Bearer ${token}` };
      const sockets = [await openSocket(`${contest.path}/socket`, header)];
      if (token) sockets.push(await signedIn(contest, token));
      for (const socket of sockets) {
        const message = await heard(socket);
        expect([rowsOf(message), message.contest.scoreboard]).toEqual([rows, scoreboard ?? "link"]);
        socket.close();
      }
    }
  },
);

test("open sockets obey a new setting, a replaced token and a removal", async () => {
  const { contest, aoi, botan } = await classWith({});
  const outsider = await openSocket(`${contest.path}/socket`);
  const aois = await signedIn(contest, aoi.token);
  expect(rowsOf(await heard(aois))).toEqual(EVERYONE);
  const botans = await signedIn(contest, botan.token);
  for (const socket of [outsider, botans]) expect(rowsOf(await heard(socket))).toEqual(EVERYONE);
  const next = async (...sockets) => (await Promise.all(sockets.map(heard))).map(rowsOf);

  await contest.asOwner("PATCH", "", { scoreboard: "owner" });
  expect(await next(outsider, aois, botans)).toEqual([[], ["null Aoi"], ["null Botan"]]);
  await contest.asOwner("PATCH", "", { scoreboard: "players" });
  expect(await next(outsider, aois, botans)).toEqual([[], EVERYONE, EVERYONE]);
  await contest.asOwner("POST", `/players/${aoi.id}/token`);
  expect(await next(aois, botans)).toEqual([[], EVERYONE]);
  await contest.asOwner("DELETE", `/players/${botan.id}`);
  expect(await next(botans)).toEqual([[]]);
  const refused = await call("GET", `${contest.path}/scoreboard`, { token: aoi.token });
  expect(refused.body.cause).toBe("token-replaced");
});

test("a player who sees only their own row hears of their grade, and not that others have scored", async () => {
  const { contest, aoi, botan } = await classWith({ scoreboard: "owner" });
  const aois = await signedIn(contest, aoi.token);
  expect(await heard(aois)).toMatchObject({ hidden: "others", standings: [{ score: 0 }] });
  const owners = await signedIn(contest, contest.ownerToken);
  await contest.pass(botan, 1, "24");
  await contest.join("Chiyo");
  while ((await heard(owners)).standings.length < 3);
  await contest.asOwner("PUT", `/players/${aoi.id}/problems/jigsaw/grade`, { score: 3 });
  expect((await heard(aois)).standings).toMatchObject([{ name: "Aoi", score: 3, rank: null }]);
});

test("a socket takes one token, and only if it said that one would come", async () => {
  const { contest, aoi } = await classWith({ scoreboard: "players" });
  for (const socket of [await openSocket(`${contest.path}/socket`), await signedIn(contest, "x")]) {
    expect((await heard(socket)).hidden).toBe("everyone");
    socket.send(aoi.token);
    expect(await closeCode(socket)).toBe(1008);
  }
  expect(await closeCode(await signedIn(contest, "x".repeat(1000)))).toBe(1008);
});

test("neither the settings, a replay nor a refusal to join names a player", async () => {
  const { contest, botan, replay } = await classWith({ scoreboard: "owner", maxPlayers: 2 });
  for (const path of [contest.path, pathOf(replay), `${pathOf(replay)}/review`]) {
    const { status, body } = await call("GET", path);
    expect(status).toBe(200);
    expect(JSON.stringify(body)).not.toMatch(new RegExp(`Botan|${botan.id}`));
  }
  expect(outcome(await contest.tryToJoin("Botan"))).toBe("full");
  await contest.asOwner("PATCH", "", { maxPlayers: 3, joining: false });
  expect((await contest.tryToJoin("Botan")).body.cause).toBe("joining-stopped");
  expect(outcome(await contest.asOwner("PATCH", "", { scoreboard: "all" }))).toBe("bad-request");
});
