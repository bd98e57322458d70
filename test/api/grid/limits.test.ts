import { describe, expect, test } from "vitest";
import { MAX_CASES, MAX_CELLS, MAX_DETAILED_CELLS, MAX_LINES } from "../../../src/core/limits.ts";
import { LIMITS } from "../../../src/server/http/limits.ts";
import { api, call, streamOf } from "../../support/api.ts";

const JSON_TYPE = { "content-type": "application/json" };
const encode = (text) => new TextEncoder().encode(text);

/** The error's code, or the status if there is none. */
async function outcome(path, body, headers) {
  const response = await api("POST", path, { body, headers });
  await response.arrayBuffer();
  return response.headers.get("masume-error") ?? response.status;
}

const castleRow = (cells) => `${"15 ".repeat(cells)}\n`;
const mazeRow = (cells) => `${".".repeat(cells)}\n`;

test.each([
  ["/castle", "cells", MAX_CELLS, (n) => `1 ${n}\n${castleRow(n)}`],
  ["/castle", "cells in a row with no header", MAX_LINES, castleRow],
  ["/castle", "cells over two cases", MAX_CELLS, (n) => `1 1\n15\n1 ${n - 1}\n${castleRow(n - 1)}`],
  ["/castle", "cases", MAX_CASES, (n) => "1 1\n15\n".repeat(n)],
  ["/castle", "counted cases", MAX_CASES, (n) => `${n}\n${"1 1\n15\n".repeat(n)}0 0\n`],
  ["/castle?include=sizes", "cells", MAX_DETAILED_CELLS, (n) => `1 ${n}\n${castleRow(n)}`],
  ["/castle?format=svg", "cells", MAX_DETAILED_CELLS, (n) => `1 ${n}\n${castleRow(n)}`],
  ["/maze", "cells", MAX_CELLS, (n) => `1 ${n}\n${mazeRow(n)}`],
  ["/maze", "cells in one row", MAX_CELLS, mazeRow],
  ["/maze", "cells in one column", MAX_CELLS, (n) => ".\n".repeat(n)],
  ["/maze", "cases", MAX_CASES, (n) => "1 2\nSG\n".repeat(n)],
  ["/maze?include=distances", "cells", MAX_DETAILED_CELLS, mazeRow],
  ["/maze?format=svg", "cells", MAX_DETAILED_CELLS, mazeRow],
  ["/diagonals", "characters", MAX_DETAILED_CELLS, mazeRow],
  ["/diagonals", "values", MAX_DETAILED_CELLS, (n) => `${"1,".repeat(n - 1)}1`],
  ["/diagonals", "Japanese values", MAX_DETAILED_CELLS, (n) => "あい　".repeat(n)],
  ["/diagonals", "rows", MAX_DETAILED_CELLS, (n) => "x\n".repeat(n)],
])("%s takes %s up to %i and no more", async (path, _, limit, textWith) => {
  expect(await outcome(path, textWith(limit))).toBe(200);
  expect(await outcome(path, textWith(limit + 1))).toBe("too-large");
});

test.each([
  ["/castle?include=labels", (n) => ({ cells: [Array(n).fill(15)] })],
  ["/diagonals", (n) => ({ cells: [Array(n).fill(1)] })],
  ["/diagonals", (n) => ({ rows: 1, cols: n })],
])("%s holds JSON to the same limit on cells", async (path, jsonWith) => {
  expect((await call("POST", path, { json: jsonWith(MAX_DETAILED_CELLS) })).status).toBe(200);
  expect((await call("POST", path, { json: jsonWith(MAX_DETAILED_CELLS + 1) })).status).toBe(413);
});

describe.each([
  ["with a Content-Length", encode],
  ["with none", (text) => streamOf(encode(text), 1 << 20)],
])("a body %s", (_, bodyOf) => {
  const asText = (text) => (size) => text.padEnd(size);
  const inJson = (text) => (size) =>
    `${JSON.stringify({ text })
      .slice(0, -2)
      .padEnd(size - 2)}"}`;
  test.each([
    ["/castle", "text", LIMITS.textBytes, asText("1 2\n15 15\n"), {}],
    ["/maze", "text", LIMITS.textBytes, asText("SG\n"), {}],
    ["/diagonals", "text", LIMITS.textBytes, asText("ab\n"), {}],
    ["/castle", "JSON text", LIMITS.textBytes, inJson("1 2\n15 15\n"), JSON_TYPE],
    ["/castle", "JSON cells", LIMITS.cellsBytes, asText('{"cells":[[15,15]]}'), JSON_TYPE],
    ["/diagonals", "JSON cells", LIMITS.cellsBytes, asText('{"cells":[[1]]}'), JSON_TYPE],
  ])("of %s as %s may have %i bytes and no more", async (path, _, limit, sized, headers) => {
    expect(await outcome(path, bodyOf(sized(limit)), headers)).toBe(200);
    expect(await outcome(path, bodyOf(sized(limit + 1)), headers)).toBe("too-large");
  });
});

test.each([
  ["/castle", "4000000000 4000000000\n15\n"],
  ["/maze", "4000000000 4000000000\nSG\n"],
])("%s refuses a giant header before it makes room", async (path, text) => {
  expect(await outcome(path, text)).toBe("too-large");
});

test("large JSON text reads as JSON does: escapes, places and faults", async () => {
  const text = `"入力例" 😀\\\n${"S".padEnd(1000, ".")}\r\n${`${".".repeat(1000)}\r\n`.repeat(1100)}${"．".repeat(999)}`;
  const json = JSON.stringify({ text: `${text}G` });
  const send = (body) => call("POST", "/maze", { body, headers: JSON_TYPE });
  for (const body of [json, json.replaceAll("．", "\\uff0e").replace("😀", "\\ud83d\\ude00")]) {
    expect((await send(body)).body).toMatchObject({
      cases: [{ distance: 2100 }],
      warnings: [{ message: expect.stringContaining("😀\\") }],
    });
  }
  expect((await send(json.replace('G"', '?"'))).body).toMatchObject({ line: 1103, column: 1000 });
  expect((await send(json.replace('G"', 'G","other":""'))).body.detail).toContain('"other"');
  expect((await send(json.replace('G"', '\\G"'))).body.detail).toContain("not valid JSON");
});
