import { type Command, Option } from "commander";
import { exportProblem } from "../export/export.ts";
import { HOSTS } from "../export/options.ts";

const HELP = `
Examples:
  masume export maze-route --out mazeroute
  masume export maze --out maze.zip --for domjudge --pass-fail

The package's validators run on Node.js 20 or later, which the judge's host must have.
Anyone who guesses your --seed has the secret cases.`;

export function define(command: Command): void {
  command
    .description(
      "Write a problem in the legacy Kattis package format: its statement, cases, validators and example programs.",
    )
    .argument("<id>", "the problem")
    .requiredOption("--out <path>", "a new or empty folder, or a new .zip file")
    .option("--seed <text>", "the same seed gives the same package (default: a new one)")
    .addOption(
      new Option("--for <judge>", "the judge that will read it").choices(HOSTS).default("kattis"),
    )
    .option("--pass-fail", "give no points, as an ICPC-style contest in DOMjudge needs")
    .addHelpText("after", HELP)
    .action(exportProblem);
}
