import { createInterface } from "node:readline";
import type { Command } from "commander";
import { JudgeReader } from "../../problems/jigsaw/judge-reader.ts";
import { moveLine } from "../../problems/jigsaw/protocol.ts";
import { Solver } from "../../problems/jigsaw/solver/solver.ts";

export function define(command: Command): void {
  command
    .description(
      "Play the jigsaw on standard input and output, as a contestant's program does, with as few questions as the solver can manage.",
    )
    .addHelpText("after", "\nExample:\n  masume judge -- masume solve")
    .action(solve);
}

export async function solve(): Promise<void> {
  const lines = createInterface({ input: process.stdin, crlfDelay: Infinity });
  const judge = new JudgeReader(lines[Symbol.asyncIterator]());
  try {
    const solver = new Solver(await judge.board());
    for (;;) {
      const move = solver.next();
      process.stdout.write(`${moveLine(move)}\n`);
      if (move.kind === "answer") return;
      solver.learn(move.query, await judge.reply());
    }
  } finally {
    // The judge may keep its end open until this program has gone.
    process.stdin.destroy();
  }
}
