// Every subcommand, as `masume --help` lists it. Its options and its work are in `commands/`, in a
// file that is loaded only when it is named.
import type { Command } from "commander";

interface Subcommand {
  /** What follows its name in the list. */
  takes: string;
  summary: string;
  load(): Promise<{ define(command: Command): void }>;
}

export const SUBCOMMANDS: Record<string, Subcommand> = {
  serve: {
    takes: "[options]",
    summary: "run the API and the page on this machine",
    load: () => import("./commands/serve.ts"),
  },
  castle: {
    takes: "[options] [file]",
    summary: "find a castle's rooms and its best wall",
    load: () => import("./commands/castle.ts"),
  },
  maze: {
    takes: "[options] [file]",
    summary: "find a shortest route through a maze",
    load: () => import("./commands/maze.ts"),
  },
  diagonals: {
    takes: "[options] [file]",
    summary: "list a grid's diagonals, and align two of them",
    load: () => import("./commands/diagonals.ts"),
  },
  problem: {
    takes: "[options] [id]",
    summary: "list the problems, or print a statement or a starter",
    load: () => import("./commands/problem.ts"),
  },
  gen: {
    takes: "[options] <id>",
    summary: "write a problem's cases to files",
    load: () => import("./commands/gen.ts"),
  },
  export: {
    takes: "[options] <id>",
    summary: "write a problem package for Kattis or DOMjudge",
    load: () => import("./commands/export.ts"),
  },
  judge: {
    takes: "[options] <program...>",
    summary: "judge a program, and explain why it failed",
    load: () => import("./commands/judge.ts"),
  },
  stress: {
    takes: "[options] <program...>",
    summary: "hunt for an input that a program fails on, and shrink it",
    load: () => import("./commands/stress.ts"),
  },
  interactor: {
    takes: "[options]",
    summary: "be the jigsaw's judge on standard input and output",
    load: () => import("./commands/interactor.ts"),
  },
  solve: {
    takes: "",
    summary: "play the jigsaw as a contestant's program",
    load: () => import("./commands/solve.ts"),
  },
  add: {
    takes: "[options] <path>",
    summary: "upload your own problem to a contest",
    load: () => import("./commands/add.ts"),
  },
  backup: {
    takes: "[options] <link>",
    summary: "write a whole contest as one file",
    load: () => import("./commands/backup.ts"),
  },
  restore: {
    takes: "[options] <file>",
    summary: "make a contest again from its backup",
    load: () => import("./commands/restore.ts"),
  },
  join: {
    takes: "[options] [link]",
    summary: "join a contest",
    load: () => import("./commands/join.ts"),
  },
  submit: {
    takes: "[options] [program...]",
    summary: "submit a program to the contest that you joined",
    load: () => import("./commands/submit.ts"),
  },
};
