// Firefox and WebKit as a system has them. Playwright drives only its own builds, so these take WebDriver.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import which from "which";
import { openGateway } from "./gateway.ts";

const PATIENCE_MS = 400_000;

/** Geckodriver turns off updates, telemetry, safe browsing and the search for a captive portal. */
const FIREFOX_PREFERENCES = {
  "intl.accept_languages": "en-GB",
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

/** `needs` lists each program by the names that it goes by, with where to get it. */
const BROWSERS = {
  firefox: {
    needs: [
      [["firefox-esr", "firefox"], "Debian's package firefox-esr"],
      [["geckodriver"], "geckodriver, from conda-forge or with `cargo install geckodriver`"],
    ],
    command: ([, driver], port) => [driver, `--port=${port}`, "--websocket-port=0"],
    // Without this a release of Firefox ignores `services.settings.server`.
    environment: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    capabilities: ([binary], proxy) => ({
      proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy },
      "moz:firefoxOptions": {
        binary,

        args: ["-headless", "-width", "1280", "-height", "1000"],
        prefs: FIREFOX_PREFERENCES,
      },
    }),
  },
  webkit: {
    needs: [
      [["WebKitWebDriver"], "Debian's package webkit2gtk-driver"],
      [["xvfb-run"], "Debian's packages xvfb and xauth"],
    ],
    command: ([driver, display], port) => [display, "--auto-servernum", driver, `--port=${port}`],
    // WebDriver's own setting for a proxy would leave WebSockets out.
    capabilities: (_, proxy) => ({
      "webkitgtk:browserOptions": { args: ["--automation", `--proxy=http://${proxy}`] },
    }),
    // With no graphics card, compositing would take more time than the programs do.
    environment: { WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  },
};

export const OTHER_BROWSERS = Object.keys(BROWSERS);

/** Throws, saying what to install, unless the browser and its driver are on the PATH. */
export function programsOf(name) {
  if (!OTHER_BROWSERS.includes(name))
    throw new Error(`There is no browser "${name}". Choose ${OTHER_BROWSERS.join(" or ")}.`);
  return BROWSERS[name].needs.map(([names, source]) => {
    const path = names.map((one) => which.sync(one, { nothrow: true })).find(Boolean);
    if (!path) throw new Error(`${names[0]} is not on the PATH. Install ${source}.`);
    return path;
  });
}

/** A new visitor's browser, which reaches that server at `origin`, over plain HTTP, and nothing else. */
export async function openBrowser(name, serverUrl) {
  const programs = programsOf(name);
  const { command, capabilities, environment } = BROWSERS[name];
  const [gateway, port] = await Promise.all([openGateway(serverUrl), findFreePort("127.0.0.1")]);
  // With no space in its name, which xvfb-run cannot take.
  const home = mkdtempSync(join(tmpdir(), "masume-browser-"));
  const [file, ...args] = command(programs, port);
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8", ...environment };
  // In a process group, so that the browser and its display end with the driver.
  const child = execa(file, args, { env, extendEnv: false, detached: true, reject: false });
  async function end() {
    if (child.exitCode === null) process.kill(-child.pid);
    await child;
    gateway.close();
    rmSync(home, { recursive: true, maxRetries: 5 });
  }
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, 60_000);
    const driver = WebDriver.createSession(new Executor(new HttpClient(address)), {
      ...capabilities(programs, gateway.address),
      timeouts: { script: PATIENCE_MS },
    });
    await driver.getSession();
    const close = () => driver.quit().finally(end);
    return { driver, origin: gateway.origin, refused: gateway.refused, close };
  } catch (cause) {
    await end();
    throw new Error(`${name} did not start.\n${(await child).stderr}`, { cause });
  }
}
