import { Command, Help } from "commander";
import { expect, test, vi } from "vitest";
import { SUBCOMMANDS } from "../../../src/cli/subcommands.ts";

// It imports a module that only the build can make.
vi.mock("../../../src/cli/export/export.ts", () => ({ exportProblem() {} }));

test.for(Object.keys(SUBCOMMANDS))("the list of subcommands says what %s takes", async (name) => {
  const { takes, load } = SUBCOMMANDS[name];
  const command = new Command(name);
  (await load()).define(command);
  expect(new Help().subcommandTerm(command)).toBe(`${name} ${takes}`.trimEnd());
});
