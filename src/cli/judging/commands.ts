import type { Command } from "commander";

export function addJudgingCommands(_program: Command): void {}
