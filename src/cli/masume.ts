#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { InputError } from "../core/input-error.ts";
import { printable } from "../core/quote.ts";
import { CommandError, EXIT_FAILED, EXIT_TROUBLE } from "./exit.ts";
import { SUBCOMMANDS } from "./subcommands.ts";
import { withCalledName, withoutStrayQuotes } from "./terminal/shell.ts";

/** Says what went wrong, and gives the exit status for it. */
async function report(error: unknown): Promise<number> {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_TROUBLE;
  const say = (message: string) => console.error(message.split("\n").map(printable).join("\n"));
  if (error instanceof InputError || error instanceof CommandError) {
    say(`masume: ${error.message}`);
    return error instanceof CommandError ? error.exitCode : EXIT_FAILED;
  }
  const { CannotStartError } = await import("../runners/process/program.ts");
  if (error instanceof CannotStartError) {
    say(`masume: ${error.message}`);
    return EXIT_TROUBLE;
  }
  const { ApiError, UnreachableError } = await import("../client/requester.ts");
  if (error instanceof ApiError) {
    const { withLocalTimes } = await import("./terminal/style.ts");
    const { code, cause, status } = error.problem;
    say(`masume: ${withLocalTimes(error.message)} (${cause ?? code})`);
    return status < 500 ? EXIT_FAILED : EXIT_TROUBLE;
  }
  if (error instanceof UnreachableError) {
    let cause: unknown = error;
    while (cause instanceof Error && cause.cause) cause = cause.cause;
    say(`masume: ${error.message} Check the address, and that the server is running. (${cause})`);
  } else {
    say(
      `masume: a fault of ours, please report it.\n${error instanceof Error ? error.stack : error}`,
    );
  }
  return EXIT_TROUBLE;
}

/** Commander would need every subcommand loaded, to see what each takes. Its own is `help`. */
function listedAs(command: Command): string {
  const name = command.name();
  const takes = name === "help" ? "[command]" : SUBCOMMANDS[name].takes;
  return `${name} ${takes}`.trimEnd();
}

/** The subcommand that is to run, or whose help is asked for. */
function namedIn(words: readonly string[]): string | undefined {
  const [first, second] = words.filter((word) => !word.startsWith("-"));
  return first === "help" ? second : first;
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

const program = new Command("masume")
  .description("Solve, understand and practise grid problems from programming contests.")
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError("Add --help to see the options.")
  .configureOutput({
    writeOut: (help) => process.stdout.write(withCalledName(help)),
    writeErr: (help) =>
      process.stderr.write(help.startsWith("Usage:") ? withCalledName(help) : help),
  })
  .configureHelp({ subcommandTerm: listedAs })
  .exitOverride();

try {
  const words = process.argv.slice(2).map(withoutStrayQuotes);
  for (const [name, { summary, load }] of Object.entries(SUBCOMMANDS)) {
    const hidden = IS_ONE_FILE && name === "serve";
    const command = program.command(name, { hidden }).summary(summary);
    if (name === namedIn(words)) (await load()).define(command);
  }
  await program.parseAsync(words, { from: "user" });
} catch (error) {
  process.exitCode = await report(error);
}
