import { expect, test } from "vitest";
import { decodeSource } from "../../../src/core/text/source.ts";

const doubtOf = (language, bytes) => decodeSource(Buffer.from(bytes, "latin1"), language).doubt?.en;

test.each([
  ["python", "# coding: latin-1\nx = 1\ngr\xf6\xdfe = 2\n", 3],
  ["python", 'x = 1 # caf\xe9\nprint("# caf\xe9")\n', 2],
  ["python", 'rows = """\n\x81\xa1"""\n', 2],
  // In Big5 this is a word, and in Shift_JIS it ends in a backslash.
  ["cpp", "int n; // \xa6\xa8\xa5\\\r\nn++;\r\n", 1],
  ["cpp", '/* \xe9\n */ puts("// \xe9");\n', 2],
  ["javascript", "console.log(`\n// \xe9`);\n", 2],
])("%s %j is not run on a guess", (language, bytes, line) => {
  expect(doubtOf(language, bytes)).toContain(`line ${line} depends on it`);
});

test.each([
  ["python", 'def f():\n    """caf\xe9\n    au lait"""\n    print("#") # it\'s \xe9\n'],
  ["cpp", "char wall = '\"'; // \x83\x5c\n/* \xb9\xe6 \n*/\n"],
  ["cpp", "int m = 1'000'000'007; // c'est tr\xe8s grand\n"],
  ["cpp", "int m = 1'000; // tr\xe8s grand, n'est-ce pas\n"],
  ["python", 'def f():\n    r"""caf\xe9"""\n'],
  ["python", 'print("\xc3\xa9")'],
])("%s %j is the same program in any encoding, or has a sure one", (language, bytes) => {
  expect(doubtOf(language, bytes)).toBeUndefined();
});
