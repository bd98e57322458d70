import { expect, test } from "vitest";
import {
  joinLink,
  readJoinLink,
  readSessionLink,
  replayLink,
} from "../../src/server/http/links.ts";

const server = "http://192.0.2.7:8787";

test("a join link gives back its parts, whatever the code holds", () => {
  const joinCode = "あい/こと #ば%'";
  expect(joinLink(server, "c0", joinCode)).not.toContain("'");
  expect(readJoinLink(joinLink(server, "c0", joinCode))).toEqual({
    server,
    contest: "c0",
    joinCode,
  });
  expect([`${server}/#/join/c0`, `${server}/#/join/c0/%`, "c0"].map(readJoinLink)).toEqual([
    null,
    null,
    null,
  ]);
});

test.each([
  replayLink(server, "a1"),
  `${server}/#/jigsaw/a1`,
  `${server}/api/v1/jigsaw/sessions/a1?format=text`,
])("%s names its session", (link) =>
  expect(readSessionLink(link)).toEqual({ server, session: "a1" }),
);
