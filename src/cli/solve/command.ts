import type { Command } from "commander";

export function addSolveCommand(program: Command): void {
  program
    .command("solve")
    .summary("play the jigsaw as a contestant's program")
    .description(
      "Play the jigsaw on standard input and output, as a contestant's program does, with as few questions as the solver can manage.",
    )
    .addHelpText("after", "\nExample:\n  masume judge -- masume solve")
    .action(async () => (await import("./solve.ts")).solve());
}
