import type { Command } from "commander";
import { PROBLEM_SPACE_MB } from "../../server/http/limits.ts";
import { CommandError } from "../exit.ts";
import { wholeNumber } from "../options/numbers.ts";
import type { ServeOptions } from "../server/serve.ts";

export function define(command: Command): void {
  command
    .description("Run the API and the page on this machine, until Ctrl-C.")
    .option("--port <port>", "port to listen on; 0 takes a free one", wholeNumber(0, 65535), 8787)
    .option("--host <host>", "address to listen on; 0.0.0.0 lets a class in", "127.0.0.1")
    .option("--data <dir>", "folder for sessions and contests", "masume-data")
    .option(
      "--problem-space <MB>",
      "room for uploaded problems and restored contests",
      wholeNumber(0, 1e6),
      PROBLEM_SPACE_MB,
    )
    .addHelpText("after", "\nExample:\n  masume serve --host 0.0.0.0 --data ~/friday-class")
    .action(async (options: ServeOptions) => {
      if (!IS_ONE_FILE) return (await import("../server/serve.ts")).serve(options);
      throw new CommandError(
        "This one file has every command but serve. To run a server, install the whole package, or run npm start in a checkout.",
      );
    });
}
