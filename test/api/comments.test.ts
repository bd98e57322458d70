import { abortAllDurableObjects } from "cloudflare:test";
import { expect, test } from "vitest";
import { call } from "../support/api.ts";
import { outcome, TestContest } from "../support/contests.ts";
import { sql } from "../support/objects.ts";

/** A player with two submissions, and the calls on the comment of the second. */
async function submitted() {
  const contest = await TestContest.create();
  const player = await contest.join("Aoi");
  for (const number of [1, 2]) await contest.begin(player, "jigsaw", number);
  const path = contest.submissionPath("jigsaw", 2, player.id);
  const { ownerToken } = contest;
  return {
    contest,
    player,
    path,
    write: (text) => call("PUT", `${path}/comment`, { token: ownerToken, json: { text } }),
    remove: () => call("DELETE", `${path}/comment`, { token: ownerToken }),
    markRead: ({ writtenAt }) =>
      call("PUT", `${path}/comment/read`, { token: player.token, json: { writtenAt } }),
    shown: async () => (await call("GET", path, { token: player.token })).body.comment,
    marks: async () =>
      (await contest.progress(player)).problems[0].submissions.map(({ comment }) => comment?.read),
  };
}

test("a comment is new until its player has been shown that very text", async () => {
  const { write, remove, markRead, shown, marks } = await submitted();
  const first = (await write(" <b>Good</b>\r\n\tよくできました ")).body;
  await abortAllDurableObjects();
  expect(await shown()).toEqual({ ...first, text: "<b>Good</b>\n\tよくできました", read: false });
  expect(await marks()).toEqual([undefined, false]);

  await markRead(first);
  expect((await write(first.text)).body).toEqual({ ...first, read: true });
  expect(await marks()).toEqual([undefined, true]);

  await write("Look at line 3.");
  await markRead(first);
  expect(await marks()).toEqual([undefined, false]);

  expect([await remove(), await remove(), await markRead(first)].map(outcome)).toEqual([
    204, 204, 204,
  ]);
  expect([await shown(), await marks()]).toEqual([undefined, [undefined, undefined]]);
});

test("a bad comment is refused, and the earlier one stays", async () => {
  const { contest, player, write, shown } = await submitted();
  const longest = "あ".repeat(4000);
  await write(longest);
  for (const text of [" \n", `${longest}あ`, "\u001b[2J", 7])
    expect((await write(text)).body).toMatchObject({ code: "bad-request", field: "text" });
  for (const [id, number] of [
    [player.id, 3],
    [player.id, 1002],
    ["nobody", 1],
  ]) {
    const path = `/players/${id}/problems/jigsaw/submissions/${number}/comment`;
    expect(outcome(await contest.asOwner("PUT", path, { text: "x" }))).toBe("not-found");
  }
  expect((await shown()).text).toBe(longest);
});

test("another player cannot read a comment or mark it, and it goes with its player", async () => {
  const { contest, player, path, write } = await submitted();
  const { writtenAt } = (await write("For Aoi.")).body;
  const { token } = await contest.join("Botan");
  const marked = await call("PUT", `${path}/comment/read`, { token, json: { writtenAt } });
  expect([marked.status, (await call("GET", path, { token })).status]).toEqual([403, 403]);
  await contest.asOwner("DELETE", `/players/${player.id}`);
  expect(await sql(contest.stub, "SELECT * FROM comments")).toEqual([]);
});
