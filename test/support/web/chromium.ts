// Finds a browser for the page's tests, or gets one. Without one they fail; they never skip.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { chromium } from "playwright-core";
import { ORIGINAL_ENV } from "../quick-starts.ts";

/** Resolves to this machine, but is no secure context: a classroom's plain HTTP. */
export const CLASSROOM_HOST = "classroom.test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** Chromium without windows of its own to draw, in which a test costs a quarter less. */
const HEADLESS_SHELL = "chromium-headless-shell";

const HOW_TO = `The page's tests need Chrome or Chromium, and none could be found or installed.
Install either one, or run "npx playwright-core install chromium", or set CHROME_PATH to its program.`;

const DISABLED_FEATURES = [
  // Every window would load these two pages for its address bar, at the cost of a whole visit.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's own, so it repeats those that driving a page depends on.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "PaintHolding",
  // And those that would only try to reach Google.
  "AimEnabled",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
];

// V8 would optimise much of Clang and Python in the background, for a page that is about to close.
// With this it optimises only WebAssembly that has run far longer.
const OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=1000000000";

function onPath(name) {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
}

function installed(names = NAMES) {
  const { CHROME_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH is wrong. ${HOW_TO}`);
  return [
    CHROME_PATH,
    ...names.flatMap(onPath),
    ...["Google Chrome", "Chromium"].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...[PROGRAMFILES, LOCALAPPDATA].map(
      (root) => root && join(root, "Google", "Chrome", "Application", "chrome.exe"),
    ),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

async function install() {
  console.warn("Installing Chromium for the page's tests…");
  const options = { reject: false, stderr: "inherit", env: { DEBIAN_FRONTEND: "noninteractive" } };
  if (process.getuid?.() === 0 && onPath("apt-get").some(existsSync)) {
    await execa("apt-get", ["update", "-q"], options);
    await execa("apt-get", ["install", "-qy", "chromium", "fonts-noto-cjk"], options);
    // On its own, since not every distribution has it.
    await execa("apt-get", ["install", "-qy", HEADLESS_SHELL], options);
  }
  if (installed()) return;
  await execa("playwright-core", ["install", "chromium"], {
    ...options,
    env: ORIGINAL_ENV,
    preferLocal: true,
  });
}

/**
 * Starts a browser for `chromium.connect(browser.wsEndpoint())`. Benchmarks, screenshots and
 * `npm run agreement` need it just as users have it; the other tests take a cheaper one.
 */
export async function launchChromium({
  isAsUsersHaveIt = process.env.npm_lifecycle_event === "agreement",
} = {}) {
  if (!installed()) await install();
  if (!installed()) throw new Error(HOW_TO);
  return chromium.launchServer({
    host: "127.0.0.1",
    executablePath: installed(isAsUsersHaveIt ? NAMES : [HEADLESS_SHELL, ...NAMES]),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-proxy-server",
      // As on a desktop, the sandbox's frame gets a process of its own. The shell must be told so.
      "--site-per-process",
      `--disable-features=${DISABLED_FEATURES}`,
      ...(isAsUsersHaveIt ? [] : [OPTIMISE_LATE]),
      // Any other name fails, so that nothing can leave the machine.
      `--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}
