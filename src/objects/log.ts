/** Ids and tokens are long runs of hex. A platform error can quote one, and logs must not. */
const SECRET = /[0-9a-f]{16,}/gi;

export function logFault(doing: string, error: unknown): void {
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  console.error(`Fault while ${doing}: ${text.replace(SECRET, "[hidden]")}`);
}
