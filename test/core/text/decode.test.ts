import { expect, test } from "vitest";
import { decodeText } from "../../../src/core/text/decode.ts";
import { ENCODINGS } from "../reading.ts";

const TEXT = "入力例\r\n２　３\r\n3 6 7\r\n";
const FILE_ENCODINGS = Object.keys(ENCODINGS).filter((name) => !name.includes("string"));

test.each(FILE_ENCODINGS)("%s is recognised from the bytes alone", (name) => {
  for (const text of [TEXT, "1 2\n15 15\n", "１　２\n１５　１５"]) {
    expect(decodeText(ENCODINGS[name](text))).toBe(text);
  }
});

const hex = (text) => Buffer.from(text, "hex");

test.each([
  ["Shift_JIS", "955c", "表"],
  ["GBK", "b6c1c8ebc3d4b9aca3acb2a2cdb3bcc6b7bfbce4b5c4cafdc1bf", "读入迷宫，并统计房间的数量"],
  [
    "EUC-KR",
    "b9ccb7ceb8a620c0d0b0ed20b9e6c0c720b0b3bcf6b8a620bcbeb4d9",
    "미로를 읽고 방의 개수를 센다",
  ],
  ["Windows-1252", "72e973756de9", "résumé"],
  ["UTF-8", "7468c3a9", "thé"],
])("a comment in %s is read, among English words", (_, bytes, comment) => {
  const [before, after] = [
    "// read the rows and the columns of the ",
    "\nint the_answer_is_in_there;\n",
  ];
  const file = Buffer.concat([Buffer.from(before), hex(bytes), Buffer.from(after)]);
  expect(decodeText(file)).toBe(before + comment + after);
});
