import type { Command } from "commander";

export function addGridCommands(_program: Command): void {}
