import { expect, test } from "vitest";
import { jigsawCases } from "../../support/remote.ts";
import { TestServer } from "../../support/server.ts";
import { example, python, run, runJson } from "../programs.ts";
import { newContest, newPlayer } from "./contests.ts";

const server = await TestServer.shared();

test("submit tells a rank only where the owner allows it, and shows a new comment once", async () => {
  const contest = await newContest(server, { ...jigsawCases(["09"]), scoreboard: "players" });
  const { client, owner } = contest;
  const [aoi] = [await newPlayer(contest, "Aoi"), await newPlayer(contest, "Ren")];
  const program = python(example("jigsaw.py"));
  expect(await runJson("submit", program, aoi)).toMatchObject({ rank: 1, players: 2 });

  await client.changeContest(owner, { scoreboard: "owner" });
  const name = { player: aoi.saved().player.id, problem: "jigsaw", number: 1 };
  await client.putComment(owner, name, "Good.\n\tNow ask less.");
  expect(await runJson("submit", program, aoi)).toMatchObject({ rank: null, players: null });
  expect((await run("submit", program, aoi)).stdout).toMatch(
    /\nRanks are private.*\n\nThe owner's comment on submission 1 to jigsaw:\n {2}Good\.\n {6}Now ask less\.\n$/,
  );
  expect((await client.submission(owner, name)).comment.read).toBe(true);
});
