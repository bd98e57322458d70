import type { Command } from "commander";

export function addContestCommands(_program: Command): void {}
