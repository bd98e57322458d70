import { readFile } from "node:fs/promises";
import type { Command } from "commander";
import { openBackup } from "../../client/backup-file.ts";
import { restoreBackup } from "../../client/backups.ts";
import { ApiError } from "../../client/requester.ts";
import { CommandError, EXIT_FAILED } from "../exit.ts";
import { hastyClient, patientClient } from "../network.ts";
import { type OwnerLink, ownerLink, serverOrigin } from "../options/addresses.ts";
import { withProgress } from "../terminal/progress.ts";
import { harmless, paint, print, withLocalTimes } from "../terminal/style.ts";

interface RestoreOptions {
  owner: OwnerLink;
  server?: string;
  key?: string;
}

const HELP = `
Example:
  masume restore term.zip --owner "OWNER_LINK" --server https://masume.example.workers.dev

It never overwrites a contest. A restore that was cut goes on when the same command is run again.`;

export function define(command: Command): void {
  command
    .description("Make a contest again from its backup, with the same id and tokens.")
    .argument("<file>", "what masume backup or the owner's page saved")
    .requiredOption("--owner <link>", "the secret link that the contest's owner had", ownerLink)
    .option("--server <url>", "where to make it (default: the link's server)", serverOrigin)
    .option("--key <key>", "the upload key of a server on Cloudflare")
    .addHelpText("after", HELP)
    .action((path: string, options: RestoreOptions) =>
      restore(path, options).catch((error) => {
        if (!(error instanceof ApiError) || error.problem.cause !== "upload-key") throw error;
        throw new CommandError(`${error.message} Give it with --key.`, EXIT_FAILED);
      }),
    );
}

async function restore(path: string, options: RestoreOptions): Promise<void> {
  const { owner, server = owner.server, key: uploadKey } = options;
  const bytes = await readFile(path).catch((error: Error) => {
    throw new CommandError(`Cannot read ${path}. (${error.message})`);
  });
  const file = await openBackup(bytes);
  // A wrong address is told of at once.
  await hastyClient(server).suite();
  const { id, title } = await withProgress("uploading", (onProgress, clear) =>
    restoreBackup(patientClient(server, clear), owner, file, { uploadKey, onProgress }),
  );
  print([
    paint.bold(
      harmless(`Restored ${title}, as it was at ${withLocalTimes(file.manifest.takenAt)}.`),
    ),
    `The owner's link: ${server}/#/manage/${id}/${owner.token}`,
    `Players keep their tokens. They can paste their old links at ${server}/#/contests.`,
  ]);
}
