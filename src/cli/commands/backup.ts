import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Command } from "commander";
import { takeBackup } from "../../client/backups.ts";
import type { PieceCache } from "../../client/packages.ts";
import { CommandError } from "../exit.ts";
import { hastyClient, patientClient } from "../network.ts";
import { type OwnerLink, ownerLink } from "../options/addresses.ts";
import { withProgress } from "../terminal/progress.ts";
import { harmless, paint, print } from "../terminal/style.ts";

interface BackupOptions {
  out: string;
  force?: boolean;
}

const HELP = `
Example:
  masume backup "http://192.168.0.5:8787/#/manage/ID/TOKEN" --out term.zip

Students may go on submitting. A backup that was cut goes on when the same command is run again.
Until then, what it has fetched is kept in the folder FILE.masume-partial.`;

export function define(command: Command): void {
  command
    .description("Write a whole contest as one file, which masume restore makes again.")
    .argument("<link>", "the owner's secret link", ownerLink)
    .requiredOption("--out <file>", "the file to write, which is a zip")
    .option("--force", "replace the file if it exists, once the new one is whole")
    .addHelpText("after", HELP)
    .action((link: OwnerLink, options: BackupOptions) =>
      backUp(link, options).catch((error) => {
        if (!error.syscall) throw error;
        throw new CommandError(`Cannot write ${options.out}. (${error.message})`);
      }),
    );
}

async function backUp(pass: OwnerLink, { out, force }: BackupOptions): Promise<void> {
  if (existsSync(out) && !force)
    throw new CommandError(`${out} exists already. Name another file, or add --force.`);
  // A wrong link is told of at once, and leaves no folder behind.
  await hastyClient(pass.server).players(pass);
  const folder = `${resolve(out)}.masume-partial`;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const cache: PieceCache = {
    read: (hash) => readFile(join(folder, hash)).catch(() => undefined),
    write: (hash, bytes) => writeFile(join(folder, hash), bytes),
  };
  const { manifest, chunks } = await withProgress("downloading", (onProgress, clear) =>
    takeBackup(patientClient(pass.server, clear), pass, cache, onProgress),
  );
  const draft = join(folder, `${process.pid}.zip`);
  await writeFile(draft, chunks, { mode: 0o600, flush: true });
  await rename(draft, out);
  await rm(folder, { recursive: true, force: true });
  const megabytes = ((await stat(out)).size / 1e6).toFixed(1);
  print([
    paint.bold(harmless(`Backed up ${manifest.title} to ${out} (${megabytes} MB).`)),
    "Restoring it needs the owner's link, so keep that too. Keep both from students.",
  ]);
}
