import { once } from "node:events";
import { createServer, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { CommandError } from "../exit.ts";

/** Fails in plain words where the runtime would fail with a dump. */
export async function checkCanListen(host: string, port: number): Promise<void> {
  const probe = createServer();
  try {
    await once(probe.listen(port, host), "listening");
    await once(probe.close(), "close");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") {
      throw new CommandError(
        `Port ${port} is already in use. Stop what holds it (a killed server can leave a process named workerd), or choose another with --port.`,
      );
    }
    throw new CommandError(
      `Cannot listen on ${host}, port ${port} (${code}). Check --host and --port.`,
    );
  }
}

function origin(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The address for this machine, and those by which others on its networks reach it. */
export function addressesOf(
  host: string,
  port: number,
  interfaces = networkInterfaces(),
): { own: string; shared: string[] | null } {
  if (host !== "0.0.0.0" && host !== "::") return { own: origin(host, port), shared: null };
  const shared = Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => origin(address, port));
  return { own: origin("127.0.0.1", port), shared };
}
