// Runs Wrangler with its telemetry and its open storage explorer turned off, on any shell.
import { execa } from "execa";

const { exitCode } = await execa("wrangler", process.argv.slice(2), {
  preferLocal: true,
  stdio: "inherit",
  reject: false,
  env: {
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_SEND_ERROR_REPORTS: "false",
    WRANGLER_HIDE_BANNER: "true",
    CLOUDFLARE_CF_FETCH_ENABLED: "false",
    X_LOCAL_EXPLORER: "false",
  },
});
process.exitCode = exitCode ?? 1;
