// The flag of every subcommand that takes the path of a coach's own problem.
import type { Command } from "commander";
import { CommandError } from "../exit.ts";

export interface ModelOptions {
  model?: string;
}

export function takesModel(command: Command): Command {
  return command.option(
    "--model <file>",
    "a right program's source, which makes the answers that your own tests lack",
  );
}

/** For a built-in problem. */
export function refuseModel({ model }: ModelOptions): void {
  if (model === undefined) return;
  throw new CommandError("--model needs the path of your own tests, such as ./my-problem.");
}
