import { chromium } from "playwright-core";
import { Client } from "../../../src/client/client.ts";
import { sharedAddress, TestServer } from "../server.ts";
import { CLASSROOM_HOST, launchChromium } from "./chromium.ts";

export const WIDE = { viewport: { width: 1280, height: 860 } };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

const PATIENCE_MS = 60_000;

const GRID_ROUTE = /\/api\/v1\/(castle|maze|diagonals)\?/;

/** After a tap, the headless shell moves a mouse that no phone has back to the top left corner. */
function ignoreStrayMouse() {
  const ignore = (event) => {
    if (event.clientX === 0 && event.clientY === 0) event.stopPropagation();
  };
  addEventListener("mouseleave", ignore, { capture: true });
}

/** As a visitor who chose it on some earlier problem. Sandboxes have no storage. */
function preferJavaScript() {
  if (window !== top || !location.protocol.startsWith("http")) return;
  const chosen = [{ problem: "earlier", language: "javascript" }];
  localStorage["masume.v1.programLanguages"] ??= JSON.stringify(chosen);
}

/** A real server and a real browser. Whatever a page does wrong is noted in `faults`. */
export class Site {
  faults = [];

  #ownBrowser;

  constructor(server, browser) {
    this.server = server;
    this.browser = browser;
    this.origin = server.url.replace("127.0.0.1", CLASSROOM_HOST);
    this.client = new Client({ server: server.url });
  }

  /** With a server and a browser of its own, as a script needs. */
  static async start(data) {
    const [server, launched] = await Promise.all([
      TestServer.start(data),
      launchChromium({ isAsUsersHaveIt: true }),
    ]);
    const site = new Site(server, await chromium.connect(launched.wsEndpoint()));
    site.#ownBrowser = launched;
    return site;
  }

  /** In the test run's browser, where it sees only its own visitors. */
  static async shared({ ownServer = false, data } = {}) {
    const [server, browser] = await Promise.all([
      ownServer ? TestServer.start(data) : TestServer.shared(),
      sharedAddress("browser").then((address) => chromium.connect(address)),
    ]);
    return new Site(server, browser);
  }

  /**
   * Opens an address as a new visitor, over plain HTTP. Chromium logs every refused or failed
   * request as an error, so `expected` matches those that the test brings about. Unless `isNewcomer`,
   * the visitor writes JavaScript, which has no runtime to load.
   */
  async visit(hash, { origin = this.origin, expected, init, isNewcomer, ...options } = {}) {
    const context = await this.browser.newContext({ ...WIDE, locale: "en-GB", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const note = (fault) => expected?.test(fault) || this.faults.push(fault);
    const checkAddress = (url) => {
      if (!url.replace(/^ws/, "http").startsWith(origin) && !url.startsWith("blob:")) note(url);
    };
    context.on("console", (message) => {
      // A grid that is being typed is refused until it is whole.
      const isRefusal = /\b422\b/.test(message.text()) && GRID_ROUTE.test(message.location().url);
      if (message.type() === "error" && !isRefusal) note(message.text());
    });
    context.on("weberror", (event) => note(String(event.error())));
    context.on("request", (request) => checkAddress(request.url()));
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", ({ violatedDirective }) =>
        console.error(`Violated ${violatedDirective}`),
      ),
    );
    if (options.hasTouch) await context.addInitScript(ignoreStrayMouse);
    if (!isNewcomer) await context.addInitScript(preferJavaScript);
    if (init) await context.addInitScript(init);
    const page = await context.newPage();
    page.on("websocket", (socket) => checkAddress(socket.url()));
    await page.goto(hash.startsWith("http") ? hash : `${origin}/${hash}`);
    return page;
  }

  /** Closes every visitor's pages, and returns the faults since the last call. */
  async tidy() {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
    return this.faults.splice(0);
  }

  async stop() {
    await this.browser.close();
    await this.#ownBrowser?.close();
    await this.server.stop();
  }
}
