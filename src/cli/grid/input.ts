import { createReadStream } from "node:fs";
import { bytesText, LIMITS } from "../../server/http/limits.ts";
import { CommandError, EXIT_FAILED } from "../exit.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** A file's bytes, or standard input's. Reading stops at the limit, so an endless pipe is safe. */
export async function readInput(file = "-"): Promise<Uint8Array> {
  if (file === "-" && process.stdin.isTTY) {
    const keys = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
    console.error(`Type or paste the input, then press ${keys} on an empty line.`);
  }
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > LIMITS.textBytes) break;
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new CommandError(
      `cannot read ${file === "-" ? "standard input" : file}: ${CAUSES[code] ?? message}`,
    );
  }
  if (length > LIMITS.textBytes) {
    throw new CommandError(
      `the input is over the limit of ${bytesText(LIMITS.textBytes)} (too-large)`,
      EXIT_FAILED,
    );
  }
  return Buffer.concat(chunks);
}
