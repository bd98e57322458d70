// Nobody has read an edited program, and an edit may switch on what its author had switched off.
// So only a program that can reach nothing but its case is edited.
import { CASE_FILES } from "../../runner.ts";
import { all, is, type Parsed, sibling } from "../syntax.ts";

const MODULES = `array bisect collections copy dataclasses decimal enum fractions functools heapq
  itertools math operator pprint queue random re resource statistics string sys threading time typing`.split(
  /\s+/,
);

const OWN_FILE = new RegExp(
  `^open\\( *([01]|["'](/dev/stdin|${CASE_FILES.input}|${CASE_FILES.output})["']) *[,)]`,
);
const LOADS_CODE = /^(__import__|exec|modules)$/;

export function isHarmless({ root }: Parsed): boolean {
  const names = all(root, "VariableName", "PropertyName");
  // A template may import what the program never uses.
  const isUnused = (module: string) => names.filter(({ text }) => text === module).length === 1;
  const imports = all(root, "ImportStatement").every((statement) => {
    const isFrom = is(statement.children[0], "from");
    const modules = statement.children.filter((one) =>
      is(sibling(one, -1), ...(isFrom ? ["from"] : ["import", ","])),
    );
    return modules.every(
      (one) =>
        MODULES.includes(one.text) || (!isFrom && !is(sibling(one, 1), "as") && isUnused(one.text)),
    );
  });
  return (
    imports &&
    names.every(({ text, parent }) =>
      text === "open" ? OWN_FILE.test(parent?.text ?? "") : !LOADS_CODE.test(text),
    )
  );
}
